"""`--fixes`: where an error was met before, and what was changed before the same command passed."""

from __future__ import annotations

from collections.abc import Iterator

from lib.archive.query import STANDING, Query
from lib.core.display import counted, one_line
from lib.core.errors import UsageError
from lib.core.ids import to_hex
from lib.core.times import iso
from lib.recall.cards import Facts
from lib.recall.output import short_id
from lib.recall.runs import Run, runs_of, starter
from lib.recall.sessions import Session, once_each
from lib.recall.views.errors import Error
from lib.recall.views.summaries import relative, some
from lib.recall.work import changes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.reader import Stored
    from lib.recall.filters import Filters
    from lib.recall.output import Output
    from lib.recall.scope import Scope

    _Found = tuple[Stored, str, Run, Run, list[Run]]  # the arguments of a Fix

_DEFAULT_LIMIT = 5
_MOST_FAILURES = 400  # read in each file, the newest
_WIDTHS = (300, 160)
_SHOWN_UNFIXED = _SHOWN_COMMANDS = 3
# Options that change what a check prints or how long it may take, but not what it checks.
_COSMETIC = (
    "-v",
    "-vv",
    "-q",
    "-x",
    "-s",
    "--verbose",
    "--quiet",
    "--no-color",
    "--color",
    "--tb",
    "-count",
    "-timeout",
)
_SELECTING = ("-run", "-k", "-t", "--filter")  # with a value; a run without them checks more


class Fix:
    """`edits` are the calls that changed files in between, and `others` the commands that were neither checks nor
    looks. `reason` is what the agent said as it began."""

    def __init__(self, scope: Scope, failure: Stored, error: str, failed: Run, passed: Run, runs: list[Run]) -> None:
        self.failure, self.error, self.failed, self.passed = failure, error, failed, passed
        first, last = failure.position + 1, passed.call.position
        between = Query(sessions=[failure.session_key], first=first, last=last)
        self.edits = {path: call for call in changes(scope, between) for path in call.action.paths}
        worked = (run for run in runs if first <= run.call.position < last and run.result.outcome == "ok")
        self.others = [run.command for run in worked if not run.call.action.checks][-_SHOWN_COMMANDS:]
        begun = min((call.position for call in self.edits.values()), default=last)
        said = Session.holding(scope, failure).messages(Query(roles=["assistant"]), first, begun, 1, from_end=True)
        self.reason = next(iter(said), None)


def list_fixes(output: Output, filters: Filters) -> str:
    scope, request = output.scope, output.request
    scope.warn_if_outdated()
    failures = _failures(scope, filters, Error(request.fixes or ""))
    if request.sort:
        failures.sort(key=lambda each: (each[0].time or 0, each[0].row), reverse=request.sort == "newest")
    wanted = request.offset + (request.limit or _DEFAULT_LIMIT) + 1
    fixes = [fix for _, fix in zip(range(wanted), _fixes(scope, failures))]
    facts = Facts(scope, (fix.failure.session_key for fix in fixes), ["folder"])

    def fields(fix: Fix, width: int) -> dict[str, object]:
        failure = fix.failure
        return {
            **{"session": failure.session, "turn": failure.turn, "time": iso(failure.time)},
            **{"command": one_line(fix.failed.command, width), "error": one_line(fix.error, width)},
            **{"files": list(fix.edits)[: width // 4], "commands": [one_line(each, width) for each in fix.others]},
            **{"failed": to_hex(failure.id), "passed": to_hex(fix.passed.result.id)},
        }

    def text(fix: Fix, width: int) -> str:
        lines = [output.heading(fix.failure), f"Ran: {one_line(fix.failed.command, width)}"]
        lines.append(f"Error: {one_line(fix.error, width)}")
        if fix.reason:
            lines.append(f"Said [{short_id(fix.reason.id)}]: {one_line(fix.reason.text, width)}")
        folders = facts.first(fix.failure.session_key, "folder"), fix.failure.file.project
        edits = [f"{relative(path, folders)} [{short_id(call.id)}]" for path, call in fix.edits.items()]
        lines.append(f"Changed: {some(edits, width * 2)}" if edits else "No change to a file is recorded.")
        lines += [f"Also ran: {one_line(command, width // 2)}" for command in fix.others]
        again = "the same command" if fix.passed.command == fix.failed.command else one_line(fix.passed.command, width)
        return "\n    ".join([*lines, f"Passed [{short_id(fix.passed.result.id)}]: {again}"])

    if fixes:
        heading = f"Failures like this that later passed, in {scope.in_words()}."
    elif failures:
        ids = [short_id(failure.id) for failure, _ in failures[:_SHOWN_UNFIXED]]
        heading = (
            f"Fixes: none. Of {counted(len(failures), 'failure')} like this in {scope.in_words()}, none was followed "
            f"by a pass of the same command. See what did follow: {scope.command('--show', *ids, '--around', '4')}"
        )
    else:
        heading = f"Fixes: none. No command in {scope.in_words()} failed like this."
    hint = "An edit or an output in full: --show ID"
    window = output.window(fixes, 1, _DEFAULT_LIMIT)
    return output.page("fixes", heading, window, len(fixes), fields, text, _WIDTHS, hint, is_counted=False)


def _failures(scope: Scope, filters: Filters, error: Error) -> list[tuple[Stored, str]]:
    """The failed results that hold the error, each with its line: the nearest first, and then the newest."""
    if not (words := error.expression()):
        raise UsageError("--fixes takes an error's words. Give the line that says what failed.")
    query = filters.query & Query(words=words, outcomes=["failed"]) & STANDING
    results = once_each(scope.each(lambda file: file.select(query, "newest", _MOST_FAILURES, action=True)))
    found = [(result, *match) for result in results if (match := error.found_in(result.text))]
    found.sort(key=lambda each: (each[1], each[0].time or 0, each[0].row), reverse=True)
    return [(result, line) for result, _, line in found]


def _fixes(scope: Scope, failures: list[tuple[Stored, str]]) -> Iterator[Fix]:
    """One for each pass, from the first of the failures that it ended."""
    by_session: dict[tuple[int, int], list[tuple[Stored, str]]] = {}
    for failure, line in failures:
        by_session.setdefault((failure.file.project_id, failure.session_key), []).append((failure, line))
    known: dict[int, _Found] = {}
    given = set()
    for failure, _ in failures:
        if together := by_session.pop((failure.file.project_id, failure.session_key), None):
            runs = runs_of(Session.holding(scope, failure))
            by_call = {run.call.id: run for run in runs}
            earliest: dict[Run, _Found] = {}
            for each, line in sorted(together, key=lambda each: each[0].position):
                if (failed := by_call.get(starter(each))) and (passed := _passing(failed, runs)):
                    known[each.id] = earliest.setdefault(passed, (each, line, failed, passed, runs))
        if (found := known.get(failure.id)) and found[3].result.id not in given:
            given.add(found[3].result.id)
            yield Fix(scope, *found)


def _passing(failed: Run, runs: list[Run]) -> Run | None:
    """The run by which each part of the failed command has passed, since any of them may have been at fault."""
    waiting = _parts(failed)
    for run in runs:
        if run.call.position > failed.result.position and run.result.outcome == "ok" and waiting:
            passed = _parts(run)
            if not (waiting := [part for part in waiting if part not in passed and _widened(part) not in passed]):
                return run
    return None


def _parts(run: Run) -> list[list[str]]:
    """Its checks, or else its commands but for what only frames them, as words."""
    if checks := run.call.action.checks:
        return [_without(check.split(), _COSMETIC) for check in checks]
    from lib.ingest.actions.shell import split

    commands = split(run.command)
    piped = {after for before, after in zip(commands, commands[1:]) if before.then == "|"}
    return [each.arguments for each in commands if each not in piped and each.program not in ("", "cd", "echo")]


def _widened(words: list[str]) -> list[str]:
    return _without(words, _SELECTING)


def _without(words: list[str], options: tuple[str, ...]) -> list[str]:
    """A value goes with its option: after one that selects, and wherever it is a number."""
    return [
        word
        for before, word in zip(["", *words], words)
        if word.partition("=")[0] not in options
        and not (before in options and (before in _SELECTING or word[0].isdigit()))
    ]
