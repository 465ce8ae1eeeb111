"""Where the work stands: what was published, how each check last ended, and what has changed since."""

from __future__ import annotations

import re
from itertools import takewhile

from lib.archive.query import MILESTONES, STANDING, Query
from lib.core.display import one_line
from lib.recall.brief.layout import DETAIL, STATE, SURPLUS, Entry, Section
from lib.recall.runs import starter
from lib.recall.views.summaries import relative
from lib.recall.work import Work, changes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.reader import Stored
    from lib.recall.scope import Scope
    from lib.recall.sessions import Session

_REACH = 2000  # messages from the end in which commands and edits are read, so that a long session costs no more
_MOST_CHECKS, _MOST_FILES, _MOST_REPORTS, _MOST_NAMES = 6, 30, 5, 8
_LAST_COMMANDS, _LAST_FAILURES = 3, 10  # among how many commands one is shown: any, and one that failed
_MOST_VARIANTS = 2  # of one check that passed, such as `go test` on this package and on that
_FIRST_SERVED, _FIRST_REPORTS = 6, 2  # entries of a list
_COMMAND_WIDTH, _REASON_WIDTH, _SUBJECT_WIDTH = 140, 200, 72
_LABELS = {"ok": "ok", "failed": "FAILED", "rejected": "rejected by the user", "unknown": "result unknown"}


class Standing:
    """Of one session, whose last position is `end`. `folder` is its working folder."""

    def __init__(self, scope: Scope, session: Session, end: int, folder: str) -> None:
        self._session = session
        self._folder = folder
        self._is_partial = end - _REACH > session.reset
        recent = max(session.reset, end - _REACH)
        self.milestones = session.messages(MILESTONES & STANDING, text=False, action=True)
        self._edits = sorted(changes(scope, Query(sessions=[session.key], first=recent)), key=_position)
        ran = session.messages(Query(kinds=["run"]) & STANDING, recent, text=False, action=True)
        self._calls = {call.id: call for call in ran if call.action.command}
        # Of a command's results, the last that tells an outcome counts.
        results = sorted((each for each in ran if each.outcome), key=lambda result: result.outcome != "unknown")
        self._results = {starter(result): result for result in results}
        self._published = [each for each in self.milestones if each.outcome and each.action.kind != "delegate"]
        older = {starter(each) for each in self._published if each.action.kind == "run"} - self._calls.keys()
        found = session.messages(Query(ids=older), text=False, action=True) if older else []
        self._actions = {call.id: call.action for call in [*found, *self._calls.values()]}

    def _place_of(self, result: Stored) -> str:
        """Where its command ran, if that was outside the working folder."""
        place = self._actions.get(starter(result), result.action).folder
        return place if relative(f"{place}/", [self._folder]) == f"{place}/" else ""

    def last_branch(self) -> str:
        """The one that git last named in the working folder."""
        named = (each.action.branch for each in reversed(self._published) if not self._place_of(each))
        return next(filter(None, named), "")

    def sections(self, branch: str) -> list[Section]:
        return [
            Section("commits", "Commits, pushes and pull requests, oldest first", self._commits(branch), "{} more"),
            Section("checks", "Latest result of each test, lint and build command, oldest first", self._checks()),
            Section("commands", "Other recent commands, oldest first", self._commands()),
            *self._files(),
            Section("reports", "Subagents' reports", self._reports()),
        ]

    def _commits(self, branch: str) -> list[Entry]:
        """Of the pushes of one branch, only the last tells anything."""
        commits = {commit[:7]: commit for commit in Work(self._published).commits}
        entries: dict[tuple[str, str], Entry] = {}
        for result in self._published:
            action, place = result.action, self._place_of(result)
            remarks = [f"on {action.branch}" if action.branch not in ("", branch) else "", place and f"in {place}"]
            if len(action.commits) == 1 and " --amend" in self._actions.get(starter(result), action).command:
                remarks.append("by --amend")
            where = f" ({one_line(' '.join(remarks), _COMMAND_WIDTH)})" if any(remarks) else ""
            for commit in (commits[commit[:7]] for commit in action.commits):
                forms = {STATE: commit.partition(" ")[0] + where, DETAIL: one_line(commit, _SUBJECT_WIDTH) + where}
                entries["commit", commit] = Entry(result, forms, mark="-")
            for label, names in (("pushed", action.pushes), ("opened", action.pull_requests)):
                for name in names:
                    entries.pop((label, name), None)
                    entries[label, name] = Entry(result, {STATE: one_line(name, _REASON_WIDTH)}, label, mark="-")
        for age, entry in enumerate(reversed(entries.values())):
            entry.rank = age // 4  # they are short
            if age < _FIRST_SERVED:
                entry.forms = {STATE: entry.forms.get(DETAIL) or entry.forms[STATE]}
        return list(entries.values())

    def _checks(self) -> list[Entry]:
        entries: list[Entry] = []
        seen: set[tuple[str, str]] = set()
        counts = {True: 0, False: 0}  # so that checks which pass never crowd out one that does not
        passed: list[tuple[str, list[str]]] = []
        for call in reversed(self._calls.values()):
            action, result = call.action, self._results.get(call.id)
            fresh = [check for check in action.checks if (action.folder, check) not in seen]
            if not fresh or (result and result.outcome == "rejected"):
                continue
            seen.update((action.folder, check) for check in fresh)
            has_passed = bool(result and result.outcome == "ok")
            if has_passed:
                passed.append((action.folder, [_without_arguments(check) for check in fresh]))
                if passed.count(passed[-1]) > _MOST_VARIANTS:
                    continue
            # Which command of a line failed is not known, so all of them are named.
            named = action.checks if result and result.outcome == "failed" else fresh
            is_whole = len(named) == len(action.checks) and len(action.command) <= _COMMAND_WIDTH
            alike = counts[has_passed] = counts[has_passed] + 1
            if alike > _MOST_CHECKS:
                continue
            priority = DETAIL if has_passed and alike > _LAST_COMMANDS else STATE
            entry = self._ended(call, action.command if is_whole else " … ".join(named), priority, len(entries))
            if self._edits and self._edits[-1].position > call.position:
                entry.label += ", before later edits"
            entries.append(entry)
        return entries[::-1]

    def _commands(self) -> list[Entry]:
        """What is not told elsewhere in the brief."""
        last = {call.action.command: call for call in self._calls.values()}
        entries: list[Entry] = []
        for age, call in enumerate(sorted(last.values(), key=_position)[: -_LAST_FAILURES - 1 : -1]):
            result = self._results.get(call.id)
            outcome = result.outcome if result else None
            has_published = result and (result.action.commits or result.action.pushes or result.action.pull_requests)
            is_told = outcome != "rejected" if call.action.checks else has_published and outcome != "failed"
            if not is_told and (age < _LAST_COMMANDS or outcome in ("failed", "rejected")):
                entry = self._ended(call, call.action.command, STATE if age < _LAST_COMMANDS else DETAIL, age)
                entry.label += f", turn {call.turn}"
                entries.append(entry)
        return entries[::-1]

    def _ended(self, call: Stored, command: str, priority: int, rank: int) -> Entry:
        result = self._results.get(call.id)
        text = one_line(command, _COMMAND_WIDTH)
        if call.action.folder and "cd " not in text and " -C " not in text:
            text += f" (in {one_line(relative(call.action.folder, [self._folder]), _COMMAND_WIDTH)})"
        if result and result.outcome == "failed" and (reason := self._reason(call, result)):
            text += f" → {reason}"
        label = _LABELS.get(result.outcome or "", "") if result else "no result yet"
        return Entry(result or call, {priority: text}, label, rank)

    def _reason(self, call: Stored, result: Stored) -> str:
        from lib.ingest.actions.outcome import error_line, failed_tests

        # A slow command's output comes in parts.
        parts = self._session.messages(Query(outcomes=["failed"]), call.position, result.position, action=True)
        output = "\n".join(part.text for part in parts if starter(part) == call.id)
        names = failed_tests(output) if call.action.checks else []
        more = f" and {len(names) - _MOST_NAMES} more" if len(names) > _MOST_NAMES else ""
        listed = ", ".join(one_line(name, _COMMAND_WIDTH) for name in names[:_MOST_NAMES])
        return listed + more or one_line(error_line(output), _REASON_WIDTH)

    def _files(self) -> list[Section]:
        last = {path: call for call in self._edits for path in call.action.paths if "/.git/" not in path}
        latest_first = sorted(last, key=lambda path: -last[path].position)
        results = self._session.results((last[path] for path in latest_first[:_MOST_FILES]), text=False)
        commits = [each.position for each in self._published if each.action.commits and not self._place_of(each)]
        since: list[Entry] = []
        before: list[Entry] = []
        for age, path in enumerate(latest_first):
            call, short = last[path], relative(path, [self._folder])
            result = results.get(call.id)
            text = one_line(short, _REASON_WIDTH) + (f":{result.action.line}" if result and result.action.line else "")
            is_new = not commits or call.position > commits[-1]
            priority = STATE if age < _FIRST_SERVED * (2 if is_new else 1) else DETAIL if is_new else SURPLUS
            forms = {priority: text} if age < (_MOST_FILES if is_new else _MOST_FILES // 3) else {}
            (since if is_new else before).append(Entry(call, forms, "" if result else "no result yet", age))
        reach = f" in the last {_REACH} messages" if self._is_partial else ""
        when = " since the last commit" if commits else reach
        return [
            Section("files", f"Files changed{when}, by their last edit, latest first", since, "{} more"),
            Section("files", f"Files changed before the last commit{reach}", before, "{} more"),
        ]

    def _reports(self) -> list[Entry]:
        delegated = [each for each in self.milestones if each.action.kind == "delegate"]
        jobs = {each.id: each.action.description for each in delegated}
        reports = [each for each in delegated if each.outcome == "ok"][-_MOST_REPORTS:]
        entries = []
        for age, report in enumerate(reversed(reports)):
            job = one_line(jobs[report.id] or jobs.get(report.call_id or 0) or self._opening(report), _SUBJECT_WIDTH)
            priority = STATE if age < _FIRST_REPORTS else DETAIL
            entries.append(Entry(report, {priority: job}, f"turn {report.turn}", age + _FIRST_SERVED))
        return entries[::-1]

    def _opening(self, report: Stored) -> str:
        """For a job that has no name. A host may wrap the report in JSON, where it is the first value with a space."""
        found = self._session.messages(Query(ids=[report.id]), report.position, report.position)
        text = "".join(each.text for each in found)
        start = re.search(r'(?:^|": ?")(?=[^"<{]* )', text)
        return text[start.end() :] if start else text


def _without_arguments(check: str) -> str:
    """`go test` of `go test ./store -run Save`, but all of `npm run lint:css`."""
    program, *words = check.split(" ")
    return " ".join([program, *takewhile(lambda word: word[:1].isalpha() and "/" not in word, words)])


def _position(message: Stored) -> int:
    return message.position
