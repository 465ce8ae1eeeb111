"""Finds what keeps going wrong: calls that fail or are rejected, and what the user has to say again and again."""

from __future__ import annotations

import os
import re
from collections.abc import Hashable, Iterator

from lib.core.display import one_line
from lib.recall import calls
from lib.recall.sessions import Session
from lib.recall.views.instructions import PASTE, instructions, sentences
from lib.recall.views.similarity import leaders, meaning

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.reader import ArchiveFile, Stored
    from lib.recall.scope import Scope

# What is wrong with the machine or the way a tool is called stays wrong, and so is worth more than a bug being fixed.
_SURROUNDINGS = (
    r"command not found|not recognized|permi(?:ssion|tted)|denied|resolve host|connect|\.lock|exec format|no module"
    r"|unknown (?:flag|option|json field)|unrecognized|no matches found|is a directory|not installed|not set"
)
_UNDER_WAY = r"^\W*fail|build failed|undefined|assert|syntax ?error|usage:$|^cancelled|no such file|does not exist"
_MOST_READ = 5000  # of each kind of message in each file, the latest
_PLAIN = 0.1  # the weight of an ordinary request
_RETRY_REACH = 12  # messages


class Finding:
    """`evidence` is newest first. `sessions` is 0 for one that is about notes."""

    def __init__(self, kind: str, text: str, evidence: list[Stored], score: float, sessions: int = 0) -> None:
        self.kind = kind
        self.text = text
        self.evidence = sorted(evidence, key=lambda message: (message.time or 0, message.row), reverse=True)
        self.score = round(score, 6)  # Python 3.12 changed how floats are summed, which reordered ties
        self.sessions = sessions


class Mistakes:
    def __init__(self, scope: Scope, condition: str) -> None:
        self._scope = scope
        self._condition = condition
        query = "SELECT key, coalesce(parent_key, host_key) FROM sessions"
        self._top_session = dict(scope.each(lambda file: file.database.rows(query)))

    def _messages(self, condition: str) -> list[Stored]:
        """One copy of each, since a fork that repeats a mistake has not made it again."""

        def read(file: ArchiveFile) -> list[Stored]:
            return file.messages(f"({condition}) AND {self._condition}", order="m.n DESC", limit=_MOST_READ)

        return list({message.id: message for message in self._scope.each(read)}.values())

    def _sessions(self, evidence: list[Stored]) -> int:
        """A subagent counts as the session that started it."""
        return len({self._top_session.get(message.session_key) for message in evidence})

    def in_calls(self) -> Iterator[Finding]:
        # Codex marks neither of these as failed.
        unmarked = """SELECT rowid FROM words WHERE words MATCH '"rejected by user" OR "verification failed"'"""
        groups: dict[tuple[str, Hashable], list[tuple[Stored, str]]] = {}
        for result in self._messages(f"m.role = 'tool_result' AND (m.failed OR m.text IN ({unmarked}))"):
            if calls.has_failed(result):
                line = next(map(calls.command, result.file.messages("m.id = ?", (result.call_id,), limit=1)), "")
                if way := _way_of_failing(result, calls.without_cd(line)):
                    groups.setdefault(way, []).append((result, calls.without_cd(line)))
        for (kind, _), group in groups.items():
            evidence = [result for result, _ in group]
            if (sessions := self._sessions(evidence)) > 1:
                result, line = min(group, key=lambda each: len(each[1]) or PASTE)
                error = calls.error_line(result)
                told = next(filter(None, map(calls.users_words, evidence)), "") if kind == "rejection" else error
                text = one_line(line or result.tool or "A tool", 120) + (f" → {one_line(told, 200)}" if told else "")
                worth = _worth(kind, result, error, line) * _recurrence(sessions, len(evidence))
                yield Finding(kind, text, evidence, worth, sessions)

    def remedy(self, candidate: Finding) -> Stored | None:
        """A slightly different command that worked soon after."""
        for failed in candidate.evidence[:10]:
            before = next(map(calls.command, failed.file.messages("m.id = ?", (failed.call_id,), limit=1)), "")
            after = Session.holding(self._scope, failed).messages(first=failed.position + 1, limit=_RETRY_REACH)
            worked = {each.call_id for each in after if each.role == "tool_result" and calls.has_succeeded(each)}
            for call in after:
                if call.id in worked and not calls.only_looks(calls.command(call)):
                    old, new = set(before.split()), set(calls.command(call).split())
                    if old != new and len(old & new) * 2 >= len(old | new):
                        return call
        return None

    def in_requests(self) -> Iterator[Finding]:
        # A project's name is in many requests that have nothing else in common.
        names = meaning(" ".join(os.path.basename(file.project) for file in self._scope.files).replace("-", " "))
        said = [
            (message, words, text, weight)
            for message in self._messages("m.role = 'user'")
            for text, weight in _remarks(message.text)
            if 1 < len(words := meaning(text) - names) < 25
        ]
        leader_of = leaders((words for _, words, _, _ in said), 0.4)
        groups: dict[frozenset[str], dict[int, tuple[Stored, str, float, bool]]] = {}
        for message, words, text, weight in sorted(said, key=lambda each: each[3]):
            groups.setdefault(leader_of[words], {})[message.id] = message, text, weight, words == leader_of[words]
        taken: set[int] = set()
        for group in sorted(groups.values(), key=lambda group: -sum(each[2] for each in group.values())):
            evidence = [message for message, *_ in group.values()]
            weights = [weight for _, _, weight, _ in group.values()]
            sessions = self._sessions(evidence)
            telling = sum(weight for weight in weights if weight > _PLAIN)
            # Asking for the same job again is no correction, and two phrases of the same messages are one.
            if telling > (1.5 if sessions > 1 else 5) and not taken.issuperset(group):
                taken.update(group)
                _, text, _, _ = max(group.values(), key=lambda each: (each[2] > 1, each[3], -len(each[1])))
                worth = sum(weights) / len(weights) * _recurrence(sessions, len(evidence))
                yield Finding("correction", one_line(text, 240), evidence, worth, sessions)


def _recurrence(sessions: int, times: int) -> float:
    return float(sessions + (times - sessions) ** 0.5 / 2)


def _way_of_failing(result: Stored, line: str) -> tuple[str, Hashable] | None:
    """What failures share when they are the same one: the error, less its numbers and folders."""
    steps = [step.strip() for step in re.split(r"&&|[|;]", line.partition("\n")[0])]
    doing = next((step for step in reversed(steps) if not calls.only_looks(step)), line)
    program = tuple(word for word in doing.split() if "=" not in word and word != "env")[:2]
    if calls.was_rejected(result):
        is_option = len(program) > 1 and not program[1].isalpha()
        return "rejection", (program[:1] if is_option else program) or result.tool
    error = calls.error_line(result)
    if calls.only_looks(line) and not calls.names_trouble(error):
        return None  # a search that finds nothing also fails
    general = re.sub(r"[^\s'\"]*[/\\](?=[^\s/\\])|\b[0-9a-f]{7,}\b|\d+", "", error.lower())
    if calls.names_trouble(error):
        return "failure", general[:120]
    return ("failure", (program or result.tool, general[:120])) if error or line else None


def _worth(kind: str, result: Stored, error: str, line: str) -> float:
    if kind == "rejection":
        return 2 if line or result.tool not in calls.EDITORS else 0.3  # each rejected edit has its own reason
    if result.tool in (*calls.EDITORS, "Read", "read", None):
        return 0.1  # the host's own message already says what to do
    if re.search(_UNDER_WAY, error.lower()):
        return 0.2
    return 1.5 if re.search(_SURROUNDINGS, error.lower()) else 1


def _remarks(text: str) -> Iterator[tuple[str, float]]:
    """The parts of a request that may be a lesson, each with how much it sounds like one."""
    worded = {sentence for _, sentence in instructions(text)}
    yield from ((sentence, 2) for sentence in sorted(worded))
    if len(text) > PASTE:
        return
    for sentence in sentences(text):
        clauses = [clause for clause in re.split(r", (?:and )?| and (?:then )?|; ", sentence) if meaning(clause)]
        for place, clause in enumerate(clauses):
            if sentence in worded:
                yield clause, 1
            elif "fail" in meaning(clause):
                yield clause, 0.7
            else:  # what is added to a request says how the user wants things done
                yield clause, 0.9 if place else _PLAIN
