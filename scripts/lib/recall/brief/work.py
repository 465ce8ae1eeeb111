"""What a session has done and has left to do, read from its tool calls."""

from __future__ import annotations

import re
from collections.abc import Sequence

from lib.core.sqlite import number_list
from lib.recall import calls

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.reader import Stored
    from lib.recall.sessions import Session

REACH = 10_000  # messages from the end; this keeps the cost level however long a session grows

# Each call of these holds the whole list.
_LISTS = ("TodoWrite", "todowrite", "todo_write", "write_todos", "update_plan", "progress_card")
_TASKS = ("TaskCreate", "TaskUpdate")
_CLOSED = ("completed", "done", "cancelled", "canceled", "deleted")
_MOST_TASK_CALLS = 400
_MOST_EDITS = 150
_MOST_COMMANDS = 30
_SCRIPT_REACH = 2000  # messages; a tool that is called through another shows only in that call's text


class Step:
    """One item of a plan, and the call that last told of it."""

    def __init__(self, call: Stored, text: str, status: str) -> None:
        self.call = call
        self.text = text
        self.status = status

    @property
    def is_open(self) -> bool:
        return self.status not in _CLOSED


class Work:
    def __init__(self, session: Session, start: int, end: int) -> None:
        self._session = session
        self._start = max(start, end - REACH)
        self._recent = end - _SCRIPT_REACH

    def _latest(self, condition: str, limit: int, first: int = 0) -> list[Stored]:
        return self._session.messages(condition, max(first, self._start), limit=limit, from_end=True)

    def _wrapped(self, tools: Sequence[str], text: str, limit: int) -> list[Stored]:
        return self._latest(f"{calls.of_tools(tools)} AND {calls.mentioning(text)}", limit, self._recent)

    def _results(self, asked: list[Stored]) -> dict[int | None, Stored]:
        """The last result of each call, by the call's id."""
        if not asked:
            return {}
        tools = calls.of_tools({call.tool or "" for call in asked}, "tool_result")
        answering = f"{tools} AND m.call IN ({number_list(call.id for call in asked)})"
        first = min(call.position for call in asked)
        return {result.call_id: result for result in self._session.messages(answering, first)}

    def _succeeded(self, asked: list[Stored]) -> list[Stored]:
        """In order. A call with no result yet counts, since hosts write late."""
        failed = {call for call, result in self._results(asked).items() if calls.has_failed(result)}
        return sorted((call for call in asked if call.id not in failed), key=lambda call: call.position)

    def plan(self) -> list[Step]:
        """The latest to-do list, closed items included."""
        lists = self._latest(calls.of_tools(_LISTS), 3)
        lists += self._wrapped(["exec"], "tools.update_plan(", 3)
        lists = self._succeeded(lists + self._wrapped(["tool_call"], "\nid: progress_card", 3))
        tasks = self._latest(calls.of_tools(_TASKS), _MOST_TASK_CALLS)
        if tasks and not (lists and lists[-1].position > tasks[-1].position):
            return self._replay(tasks)
        return _steps(lists[-1]) if lists else []

    def _replay(self, tasks: list[Stored]) -> list[Step]:
        """Claude Code numbers a task in the result of the call that creates it."""
        results = self._results(tasks)
        steps: dict[str, Step] = {}
        for call in tasks:
            result, subject = results.get(call.id), calls.argument(call, "subject")
            if result and result.failed:
                continue
            if call.tool == "TaskCreate":
                number = re.search(r"#(\w+)", result.text) if result else None
                steps[number[1] if number else str(len(steps) + 1)] = Step(call, subject, "pending")
            elif step := steps.get(calls.argument(call, "taskId")):
                step.text, step.status = subject or step.text, calls.argument(call, "status") or step.status
        return [step for step in steps.values() if step.status != "deleted"]

    def written_plan(self) -> Stored | None:
        """The last plan in prose that the user did not turn down."""
        return next(
            reversed(self._succeeded(self._latest(calls.of_tools(["ExitPlanMode", "exit_plan_mode"]), 1))), None
        )

    def answers(self) -> list[tuple[Stored, str]]:
        """What the user said in recent dialogues: answers to questions, and reasons for turning a call down."""
        results = self._latest(calls.of_tools(["AskUserQuestion"], "tool_result"), 5, self._recent)
        results += self._latest("m.role = 'tool_result' AND m.failed", 50, self._recent)
        return [(result, words) for result in results if (words := calls.users_words(result))]

    def files(self) -> dict[str, Stored]:
        """Each file and its last change, the latest first."""
        edits = self._latest(calls.of_tools(calls.EDITORS), _MOST_EDITS)
        edits += self._wrapped(calls.SHELLS, "*** Begin Patch", 100)
        changed: dict[str, Stored] = {}
        for call in reversed(self._succeeded(edits)):
            for path in calls.changed_files(call):
                changed.setdefault(path, call)
        return changed

    def commands(self) -> list[tuple[str, Stored, Stored | None]]:
        """Each recent command line, its last call and how that ended, the latest first."""
        asked = self._latest(calls.of_tools(calls.SHELLS), _MOST_COMMANDS)
        results = self._results(asked)
        last: dict[str, Stored] = {}
        for call in reversed(asked):
            if (line := calls.command(call)) and "*** Begin Patch" not in line:
                last.setdefault(line, call)
        return [(line, call, self._ending(results.get(call.id))) for line, call in last.items()]

    def _ending(self, result: Stored | None) -> Stored | None:
        """Hosts answer a slow command at once, and tell how it ended later. None while it runs."""
        running = calls.running(result) if result else None
        if not result or not running:
            return result
        if running[2]:
            told = f"{calls.of_tools(['task-notification'], 'tool_result')} AND {calls.mentioning(running[2])}"
            return next(iter(self._latest(told, 1, result.position)), None)
        polls = self._latest(
            f"{calls.of_tools(['write_stdin'])} AND {calls.mentioning(running[1])}", 3, result.position
        )
        return next((poll for poll in self._results(polls).values() if "Process exited" in poll.text[:200]), None)


def _steps(call: Stored) -> list[Step]:
    if calls.is_script(call):
        script = call.text.rpartition("tools.update_plan(")[2]
        pairs = re.findall(rf"""\b(step|status)["']?: *({calls.STRING})""", script)
        texts, statuses = ([calls.unquoted(value) for name, value in pairs if name == of] for of in ("step", "status"))
        return [Step(call, text, status) for text, status in zip(texts, statuses)]
    steps = []
    for item in re.split(r"\n +- (?=\w+: )", call.text)[1:]:
        fields = dict(line.strip().partition(": ")[::2] for line in reversed(item.split("\n")))
        if text := next(filter(None, map(fields.get, ("content", "step", "description", "title"))), None):
            steps.append(Step(call, text, fields.get("status", "pending")))
    return steps
