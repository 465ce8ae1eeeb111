"""Tells what each call did and how it ended, from the raw arguments and result."""

from __future__ import annotations

import re

from lib.core.action import NEW_LIST, Action
from lib.core.ids import to_hex
from lib.core.message import Message
from lib.ingest.actions import tools
from lib.ingest.actions.tools import argument
from lib.sources.content import short_hash

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lib.ingest.actions.tools import Expected

_KINDS = {"shell": "run", "poll": "other", "ask": "other", "to-do list": "plan", "to-do item": "plan"}
_STILL_RUNNING = (
    r"(?m)^(?:Process running with session ID|Script running with cell ID|Command still running \(session|"
    r"started background job|Command [^\n]{0,90}background(?:ed by user)? (?:with |\()ID:) ([\w-]+)"
)
_EXIT_CODE = (
    r"(?m)^(?:Process exited with code|Exit [Cc]ode:|<exit_code>|<summary>.*\(exit code|<exited with exit code) ?"
    r"(-?\d{1,10})|\"exit_?[cC]ode\": ?(-?\d{1,10})"
)
_FRAME = 400  # characters at a result's start or end in which a host tells of the process
_MOST_RUNNING = 32
_LAUNCHES = (
    "Async agent launched",
    "started subagent",
    "You are the newly spawned agent",
    '{"agent_id"',
    '{"task_name"',
    '{"submission_id"',
    '{"status":{}',
)


class Actions:
    """For one transcript, in order. `state` is kept in the cursor, so it holds no text."""

    def __init__(self, source: str, state: dict[str, Any]) -> None:
        self._source = source
        self._state = state

    def of_call(self, call: Message) -> Expected:
        """Sets its `action`. Returns what its result needs to know: small, fit for JSON, and with no text."""
        call.action, expected = _describe(call)
        if self._source == "claude-code" and call.call and call.call == call.source_id:
            expected.update(hidden=1, needs_sign=1)  # the user ran it, and no exit code is kept of those
        return expected

    def relayed_cue(self, call: Action) -> str:
        """Claude Code writes a background command's output to `ID.output`, which is then read as any other file."""
        running = self._state.get("running")
        if not running or ".output" not in (named := " ".join([call.command, *call.paths])):
            return ""
        handles = re.findall(r"([\w*-]{1,40})\.output\b", named)
        keys = running if "*" in "".join(handles) else map(cursor_name, handles)
        return next(filter(None, (running.get(key, {}).get("cue") for key in keys)), "")

    def of_result(self, result: Message, expected: Expected | None) -> None:
        """Sets its `action`. `expected` is None where the call is not known."""
        result.action = action = Action()
        if expected is None:
            own, expected = _describe(result)
            action.command, action.checks = own.command, own.checks
        if result.text.startswith("<task-notification>"):
            task = result.text.partition("<task-id>")[2].partition("<")[0]
            job = re.search(r'<summary>Agent "([^\n]*)" ', result.text[: _FRAME * 3])
            action.description = job[1] if job else ""
            expected = {"kind": "delegate"} if job else {"kind": "other", "polls": cursor_name(task), "unseen": 1}
        if started := self._state.get("running", {}).get(expected.get("polls")):
            expected = {**started, **expected, "kind": started["kind"]}
            action.started_by = expected["started_by"]
            result.cue = started.get("cue", result.cue)  # a slow command prints its secret to a later call
        action.kind = expected["kind"]
        if result.rejected:
            action.outcome = "rejected"
        elif "is_command" in expected:
            self._end_command(result, action, expected)
        else:
            _end_tool(result, action, expected)
        if "commits" in expected or "moves" in expected or "opens" in expected:
            from lib.ingest.actions import made

            made.record(action, result.text, expected)
            has_made = action.commits or action.pushes or action.pull_requests
            if has_made and action.outcome == "unknown" and "checks" not in expected:
                action.outcome = "ok"

    def _end_command(self, result: Message, action: Action, expected: Expected) -> None:
        from lib.ingest.actions import outcome

        text, exit_code = result.text, result.exit_code
        header = text[: max(text.find("\nOutput:"), _FRAME)] if text.startswith("Command: ") else text[:_FRAME]
        is_marked = self._source in tools.MARKING_SOURCES and "polls" not in expected
        # Where a host marks nothing, it writes the code next to the output. Gemini and Qwen do both.
        if exit_code is None and (not is_marked or self._source in ("gemini-cli", "qwen-code")):
            found = re.search(_EXIT_CODE, text if "unseen" in expected else f"{header}\n{text[-_FRAME:]}")
            exit_code = int(found[1] or found[2]) if found else None
        running = None
        if exit_code is None and ("running" in header or "background" in header):
            running = re.search(_STILL_RUNNING, header) if expected["kind"] != "read" or not is_marked else None
        if result.failed:
            exit_code = exit_code or -1
        elif exit_code is None and is_marked:
            exit_code = 0
        if not result.failed and (running or ("polls" in expected and exit_code is None)):
            has_failed = "checks" in expected and outcome.shows_failure(text)
            action.outcome = "failed" if has_failed else "unknown"
            key = cursor_name(running[1]) if running else expected["polls"]
            self._remember(key, {**expected, "seen_failure": 1} if has_failed else expected, result)
        else:
            action.outcome = outcome.of_command(text, exit_code, expected)

    def _remember(self, key: str, expected: Expected, result: Message) -> None:
        """A command that goes on, for the calls that will ask after it."""
        running = self._state.setdefault("running", {})
        running.pop(key, None)
        # Its last output alone may be empty, which then is no sign of success.
        running[key] = {"started_by": to_hex(result.call_id or result.id), **expected, "filtered": 1}
        running[key].pop("unseen", None)
        if result.cue:
            running[key]["cue"] = result.cue
        if len(running) > _MOST_RUNNING:
            del running[next(iter(running))]


def cursor_name(value: object) -> str:
    """Its hash as text, since the cursor is JSON and may key by it."""
    return str(short_hash(value))


def _describe(call: Message) -> tuple[Action, Expected]:
    tool, arguments = call.tool, call.arguments
    if tool == "exec" and isinstance(arguments, str) and "tools." in arguments:
        from lib.ingest.actions.javascript import call_in

        tool, arguments = call_in(arguments)
    elif tool == "tool_call" and isinstance(arguments, dict):  # OpenClaw's way to a tool that is not loaded
        tool, arguments = argument(arguments, ("id",)), arguments.get("args")
    use = tools.use_of(tool)
    if use == "change" and argument(arguments, ("command",)) == "view":
        use = "read"
    action = Action(_KINDS.get(use, use))
    expected: Expected = {}
    folder = call.folder or ""
    if use == "shell":
        from lib.ingest.actions.command_line import describe

        action, expected = describe(_command_line(arguments), folder, argument(arguments, tools.FOLDER))
        expected["is_command"] = 1
    elif use == "poll":
        expected["polls"] = cursor_name(argument(arguments, tools.HANDLE))
    elif use == "delegate":
        action.description = argument(arguments, tools.DESCRIPTION)
    elif use == "ask" and isinstance(arguments, dict):
        asked = arguments["questions"] if isinstance(arguments.get("questions"), list) else [arguments]
        action.description = " ".join(argument(each, ("question",)) for each in asked).strip()
    elif use == "plan":
        action.description = argument(arguments, ("plan",))
    elif use == "to-do item" and (key := argument(arguments, ("taskId",))):
        action.steps = [_step(key, argument(arguments, ("status",)), argument(arguments, ("subject",)))]
    elif use == "other" and str(tool).endswith(("create_pull_request", "create_merge_request")):
        expected["opens"] = 1
    if use in ("read", "change", "shell"):
        patch = arguments if use == "change" and isinstance(arguments, str) else argument(arguments, tools.PATCH)
        paths = tools.patched(patch) if patch else [argument(arguments, tools.PATH)] if use != "shell" else []
        action.paths = [*action.paths, *(tools.absolute(path, folder) for path in paths if path and "\n" not in path)]
        if patch and action.kind == "read":
            action.kind = "change"
    if use in ("to-do list", "shell") and isinstance(arguments, dict):
        action.steps = _listed(arguments)
    expected["kind"] = action.kind
    return action, expected


def _command_line(arguments: object) -> str:
    words = arguments.get("command") if isinstance(arguments, dict) else None
    if not isinstance(words, list):
        return arguments if isinstance(arguments, str) else argument(arguments, tools.COMMAND)
    import shlex

    from lib.ingest.actions.shell import is_script_option

    words = [str(word) for word in words]
    return words[-1] if len(words) > 2 and is_script_option(words[-2]) else shlex.join(words)


def _step(key: str, status: str, text: str) -> str:
    return " ".join(("_".join(key.split()), "_".join(status.split()) or "-", *(text.split() or "-")))


def _listed(arguments: dict[str, Any]) -> list[str]:
    items = next((arguments[name] for name in tools.ITEMS if isinstance(arguments.get(name), list)), None)
    if items is None:
        return []
    steps = [
        _step(argument(item, ("id",)) or str(place), argument(item, ("status",)), argument(item, tools.ITEM_TEXT))
        for place, item in enumerate(items, 1)
    ]
    return steps if arguments.get("merge") is True else [NEW_LIST, *steps]


def _end_tool(result: Message, action: Action, expected: Expected) -> None:
    text = result.text
    is_pending = "polls" in expected or (action.kind == "delegate" and text.startswith(_LAUNCHES))
    action.outcome = "failed" if result.failed or result.exit_code else "unknown" if is_pending else "ok"
    if action.outcome != "ok":
        return
    if action.kind == "change":
        action.line = _first_changed_line(result.details)
    elif action.kind == "plan" and (plan := argument(result.details, ("plan",))):
        action.description = plan  # the user may have edited it
    elif action.kind == "plan" and text.startswith("Task #"):
        key, created, subject = text.removeprefix("Task #").partition(" created successfully: ")
        action.steps = [_step(key, "pending", subject)] if created else []


def _first_changed_line(details: Any) -> str:
    try:
        if "firstChangedLine" in details:
            return str(int(details["firstChangedLine"]))
        hunk = details["structuredPatch"][0]
        return str(hunk["newStart"] + next(n for n, line in enumerate(hunk["lines"]) if line.startswith(("+", "-"))))
    except (AttributeError, LookupError, TypeError, ValueError, OverflowError, StopIteration):
        return ""
