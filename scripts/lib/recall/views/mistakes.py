"""Finds what keeps going wrong: commands that the machine or the user refuses, and what the user says again and again.

Each finding counts only messages that show it. A bug that is being fixed is no lesson, so failing tests are left out.
"""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from itertools import takewhile

from lib.archive.query import STANDING, Query
from lib.core.display import one_line
from lib.ingest.actions.outcome import error_line, failed_tests
from lib.ingest.actions.shell import split
from lib.recall.runs import runs_of, starter
from lib.recall.sessions import Session, once_each
from lib.recall.views.instructions import PASTE, instructions, sentences
from lib.recall.views.similarity import leaders, meaning
from lib.recall.work import changes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.reader import Stored
    from lib.recall.scope import Scope

# What is wrong with the machine, or with the way that a program is called, stays wrong in the next session.
_MACHINE_TROUBLE = (
    *("command not found", "is not recognized", "not installed", "executable file not found", "no module named"),
    *("permission denied", "operation not permitted", "read-only file system", "externally-managed-environment"),
    *("resolve host", "resolve hostname", "no such host", "error connecting", "cannot connect", "could not connect"),
    *("connection refused", "address already in use", "certificate", "authentication failed", "not logged in"),
    *("is not set", "exec format error", "index.lock': file exists", "not trusted", "failed to sign"),
    *("requires python", "requires go", "unsupported engine", "no matches found"),
)
_WRONG_CALL = (
    *("unknown flag", "unknown option", "unknown shorthand", "unknown command", "unknown json field", "is deprecated"),
    *("unrecognized option", "unrecognized arguments", "invalid option", "illegal option", "is a directory"),
    *(
        "missing script",
        "no rule to make target",
        "no task",
        "ignored by one of your",
        "http 404",
        "failed to parse jq",
    ),
    *("syntax error near", "parse error near", "bad substitution"),
)
_VARYING = r"""(?x)
    ^(?:\(eval\)|\S*sh):(?:[ ]line[ ]|[ ])?\d*:?[ ]*    # the shell's name for itself
  | [^\s'"]*[/\\](?=[^\s/\\])                           # a folder
  | \b[0-9a-f]{7,}\b | \d+                              # a hash or a number
  | (?<=no[ ]matches[ ]found).*                         # the glob
"""
_OWN_PROGRAM = r"\b(?:go|cargo) (?:run|build)\b"  # it is given a wrong flag on purpose, or has a bug
# "..., and open a pull request" is the next step of a job, however often it is asked for.
_STEPS = "add branch check comment commit create draft fix merge new open pr pull push reply request review run test"
_STEP_WORDS = meaning(_STEPS)
_CLAUSE_END = r", (?:and )?| and (?:then )?|; "
_NEGATION = r"(?i)\b(?:not|never|no|don['’]?t|avoid|stop|instead|without|rather)\b"
_MOST_READ = 5000  # of each kind of message in each file, the latest
_PATTERN_WORDS = 3
_RETRY_REACH = 12  # messages
_SAME_REMARK = 0.65  # the share of their words that two have in common
_LONGEST_REMARK = 25  # words that carry meaning
_SESSIONS_FOR_A_HABIT = _TIMES_IN_ONE_SESSION = 3
_WORTH = {"rule": 2.0, "rejection": 2.0, "machine": 1.5, "habit": 1.0, "call": 0.75}


class Finding:
    """`evidence` is newest first. `sessions` is 0 for one that is about notes.

    A failure or a rejection has a `pattern` for a guard, if one stands out that matches all of its calls.
    """

    pattern: str | None = None

    def __init__(self, kind: str, text: str, evidence: list[Stored], score: float, sessions: int = 0) -> None:
        self.kind = kind
        self.text = text
        self.evidence = sorted(evidence, key=lambda message: (message.time or 0, message.row), reverse=True)
        self.score = score
        self.sessions = sessions


class Mistakes:
    def __init__(self, scope: Scope, query: Query) -> None:
        self._scope = scope
        self._query = query & STANDING
        self._top_session = dict(scope.each(lambda file: file.top_sessions().items()))

    def all(self) -> list[Finding]:
        return [*self._failures(), *self._rejections(), *self._remarks()]

    def _messages(self, query: Query) -> list[Stored]:
        """One copy of each, since a fork that repeats a mistake has not made it again."""
        wanted = query & self._query
        return once_each(self._scope.each(lambda file: file.select(wanted, "newest", _MOST_READ, action=True)))

    def _with_commands(self, query: Query) -> list[tuple[Stored, str]]:
        results = self._messages(query)
        calls = Query(ids=map(starter, results))
        found = self._scope.each(lambda file: file.select(calls, text=False, action=True))
        commands = {call.id: call.action.command for call in found}
        return [(result, command) for result in results if (command := commands.get(starter(result)))]

    def _sessions(self, evidence: list[Stored]) -> int:
        """A subagent counts as the session that started it."""
        return len({self._top_session.get(message.session_key) for message in evidence})

    def _finding(
        self, kind: str, text: str, evidence: list[Stored], worth: float, pattern: str | None = None
    ) -> Finding:
        sessions = self._sessions(evidence)
        finding = Finding(kind, text, evidence, worth * (sessions + (len(evidence) - sessions) ** 0.5 / 2), sessions)
        finding.pattern = pattern
        return finding

    def _failures(self) -> Iterator[Finding]:
        words = " OR ".join(f'"{trouble}"' for trouble in (*_MACHINE_TROUBLE, *_WRONG_CALL))
        groups: dict[tuple[str, str], list[tuple[Stored, str, str]]] = {}
        for result, command in self._with_commands(Query(words=words, outcomes=["failed"])):
            error = error_line(result.text)
            if (sort := _trouble(command, error.lower())) and not failed_tests(result.text):
                groups.setdefault((sort, re.sub(_VARYING, "", error.lower())[:120]), []).append(
                    (result, command, error)
                )
        for (sort, _), group in groups.items():
            if self._sessions(evidence := [result for result, _, _ in group]) > 1:
                _, command, error = min(group, key=lambda each: len(each[1]))
                pattern = _pattern([command for _, command, _ in group], error)
                yield self._finding("failure", _failure_text(command, error), evidence, _WORTH[sort], pattern)

    def _rejections(self) -> Iterator[Finding]:
        """Of commands that are refused more often than not. The rest were only stopped at a bad moment."""
        groups: dict[str, list[tuple[Stored, str]]] = {}
        for result, command in self._with_commands(Query(outcomes=["rejected"])):
            for name in _programs(command):
                groups.setdefault(name, []).append((result, command))
        told: set[int] = set()
        for name, group in sorted(groups.items(), key=lambda each: -len(each[1])):
            evidence = [result for result, _ in group if result.id not in told]
            if self._sessions(evidence) > 1 and len(group) * 2 > self._times_tried(name):
                told.update(result.id for result in evidence)
                commands = [command for result, command in group if result in evidence]
                text = one_line(min(commands, key=len), 160)
                yield self._finding("rejection", text, evidence, _WORTH["rejection"], _pattern(commands, name))

    def _times_tried(self, name: str) -> int:
        calls = Query(words='"' + name.replace('"', " ") + '"', roles=["tool_call"], kinds=["run", "change", "read"])
        return sum(self._scope.each(lambda file: [file.count(calls & self._query)]))

    def remedy(self, candidate: Finding) -> tuple[str, Stored] | None:
        """One of its failures as text, and a slightly different call that worked soon after with no file changed."""
        for failure in candidate.evidence[:10]:
            runs = runs_of(Session.holding(self._scope, failure))
            command = next((run.command for run in runs if run.call.id == starter(failure)), "")
            old = set(command.split())
            for run in runs:
                if 0 < run.call.position - failure.position <= _RETRY_REACH and run.result.outcome == "ok":
                    new = set(run.command.split())
                    between = Query(sessions=[failure.session_key], first=failure.position, last=run.call.position)
                    if old != new and len(old & new) * 2 >= len(old | new) and not changes(self._scope, between):
                        return _failure_text(command, error_line(failure.text)), run.call
        return None

    def _remarks(self) -> Iterator[Finding]:
        """A rule must come in two sessions, or three times in one. A habit, which is only tacked on, in three."""
        by_sort: dict[tuple[str, bool], list[tuple[Stored, str, frozenset[str]]]] = {}
        for message in self._messages(Query(roles=["user"])):
            for sort, text in _lessons(message.text):
                if 1 < len(words := meaning(text)) < _LONGEST_REMARK:
                    by_sort.setdefault((sort, bool(re.search(_NEGATION, text))), []).append((message, text, words))
        told: set[int] = set()
        for (sort, _), said in sorted(by_sort.items(), key=lambda each: -_WORTH[each[0][0]]):
            leader_of = leaders((words for _, _, words in said), _SAME_REMARK)
            groups: dict[frozenset[str], dict[Stored, str]] = {}
            for message, text, words in sorted(said, key=lambda each: (each[2] != leader_of[each[2]], len(each[1]))):
                groups.setdefault(leader_of[words], {}).setdefault(message, text)
            for group in groups.values():
                sessions = self._sessions(evidence := list(group))
                is_rule = sort == "rule" and (sessions > 1 or len(group) >= _TIMES_IN_ONE_SESSION)
                is_habit = sessions >= _SESSIONS_FOR_A_HABIT and len({message.text for message in group}) > 1
                if (is_rule or is_habit) and not told.issuperset(message.id for message in group):
                    told.update(message.id for message in group)
                    yield self._finding("correction", one_line(group[evidence[0]], 240), evidence, _WORTH[sort])


def _failure_text(command: str, error: str) -> str:
    return f"{one_line(command, 160)} → {one_line(error, 200)}"


def _trouble(command: str, error: str) -> str | None:
    if any(trouble in error for trouble in _MACHINE_TROUBLE):
        return "machine"
    return "call" if any(trouble in error for trouble in _WRONG_CALL) and not re.search(_OWN_PROGRAM, command) else None


def _pattern(lines: list[str], culprit: str) -> str | None:
    """The opening words of a command that all the lines run. Of several, the one that `culprit` names."""
    runs = [_openings(line) for line in lines]
    shared = [name for name in runs[0] if all(name in each for each in runs)]
    named = [name for name in shared if set(name) <= set(re.findall(r"[\w.+-]+", culprit))]
    if len(chosen := named or shared) != 1:
        return None
    return " ".join([*os.path.commonprefix([each[chosen[0]] for each in runs]), "*"])


def _openings(line: str) -> dict[tuple[str, ...], list[str]]:
    """Each command's first plain words, by its program and subcommand. A filter after a pipe does not count."""
    found, before = {}, ""
    for command in split(line):
        words = command.words if command.words[:1] and "=" not in command.words[0] else command.arguments
        plain = list(takewhile(re.compile(r"[\w./:+-]+").fullmatch, words[:_PATTERN_WORDS]))
        if plain and before != "|" and command.program not in ("cd", "echo"):
            found[(plain[0], *filter(str.isalpha, plain[1:2]))] = plain
        before = command.then
    return found


def _programs(command: str) -> set[str]:
    """Each program that a line runs, with its subcommand."""
    commands = (each for each in split(command) if each.program not in ("", "cd", "echo"))
    return {" ".join([each.program, *filter(str.isalpha, each.arguments[1:2])]) for each in commands}


def _lessons(text: str) -> Iterator[tuple[str, str]]:
    """The parts of a typed request that may be one: what is worded as a rule, and what is added to the job."""
    if len(text) > PASTE:
        return
    rules = {sentence for _, sentence in instructions(text)}
    yield from (("rule", sentence) for sentence in sorted(rules))
    for sentence in sentences(text):
        added = re.split(_CLAUSE_END, sentence)[1:]
        yield from (("habit", clause) for clause in added if not meaning(clause) <= _STEP_WORDS)
