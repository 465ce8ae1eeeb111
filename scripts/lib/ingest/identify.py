"""Gives a transcript's messages their ids, turns, actions, facts and cues. Its state, in the cursor, has no text."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

from lib.core.ids import message_id
from lib.core.message import HOST, REQUESTS
from lib.ingest.actions import Actions, cursor_name
from lib.ingest.own_calls import is_own_call
from lib.redaction import cues

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lib.core.message import Message
    from lib.sources.transcript import Reading

_OURS = "identifier"  # the rest of the cursor is the reader's, who clears it all on starting over
_ANSWERED_CALLS = 32  # a call can have several results
_CALLS_OF_EARLIER_TURNS = 1000  # some hosts record no results at all


class Identifier:
    """For one pass over a transcript. `label` cleans a tool's name, which the cursor keeps."""

    def __init__(self, source: str, reading: Reading, label: Callable[[str], str]) -> None:
        self._source = source
        self._reading = reading
        self._state: dict[str, Any] = {}
        self._label = label
        self._actions = Actions(source, reading.state)
        self._result_cues: dict[int, str] = {}
        self._place: tuple[str | None, str | None] = (None, None)

    def id_of(self, key: str) -> int:
        return message_id(self._source, key)

    def identify(self, messages: Iterable[Message]) -> Iterator[Message]:
        """What is not to be stored comes with the role HOST."""
        reading = self._reading
        for message in messages:
            state = self._state = reading.state.get(_OURS) or reading.state.setdefault(_OURS, {})
            message.id = message_id(self._source, message.key)
            role, text = message.role, message.text
            if role != "tool_result" and (not text or text.isspace()):
                message.role = HOST
            elif role in ("tool_call", "tool_result"):
                self._tie(message)
            elif role in REQUESTS:
                self._take_request(message)
            elif role == "assistant" and (cue := cues.of_reply(text)):
                state["asked"] = cue
            if message.role != HOST:
                message.turn, message.record = state.get("turn", 0), reading.record
                if message.place[0] < 0:  # else its reader needs records from further back
                    message.place = reading.place
                message.after_reset = reading.state.pop("reset", False)
                if "first" not in state:
                    state["first"] = message.id
                if message.starts_turn or (message.branch, message.folder) != self._place:
                    self._locate(message)
            message.arguments = message.details = None
            yield message

    def _take_request(self, message: Message) -> None:
        state = self._state
        if message.part_of:
            message.whole = self.id_of(message.part_of)
        if message.whole in self._result_cues:  # an answer in a dialogue, or the reason for a refusal
            message.cue = self._result_cues[message.whole]
            return
        message.starts_turn, message.cue = True, state.pop("asked", "")
        state["turn"], state["request"] = state.get("turn", 0) + 1, message.id
        calls = state.get("open", ())
        while len(calls) > _CALLS_OF_EARLIER_TURNS:
            del calls[next(iter(calls))]

    def _tie(self, message: Message) -> None:
        """Gives a result its call's id, tool and cue. A call of this skill is left out, and so is its result."""
        calls, answered = self._state.setdefault("open", {}), self._state.setdefault("answered", {})
        tool = self._label(str(message.tool)) if message.tool else None
        key = cursor_name(message.call)
        call = calls.get(key) or answered.get(key)
        if message.role == "tool_call":
            is_own, expected = is_own_call(tool, message.arguments), self._actions.of_call(message)
            action = message.action
            assert action
            relayed = self._actions.relayed_cue(action)
            cue = cues.of_call(tool or "", message.arguments, action.command, action.paths, relayed)
            calls[key] = (message.id, tool, is_own, cue, expected)
        elif call and (message.call or not tool or call[1] == tool):
            message.call_id, message.tool, is_own, message.cue, expected = call
            self._actions.of_result(message, expected)
            answered[key] = calls.pop(key, call)
            if len(answered) > _ANSWERED_CALLS:
                del answered[next(iter(answered))]
        else:
            is_own = is_own_call(tool, message.arguments)
            self._actions.of_result(message, None)
            assert message.action
            message.cue = cues.of_call(tool or "", message.arguments, message.action.command, ())
        if message.role == "tool_result":
            self._result_cues[message.id] = message.cue
        if is_own:
            message.role = HOST

    def _locate(self, message: Message) -> None:
        """The branch and folder are facts of each request, and of each message at which they change."""
        self._place = message.branch, message.folder
        for name, value in zip(("branch", "folder"), self._place):
            if message.starts_turn:  # a queued request names neither, and then the next message must
                self._state.pop(f"at {name}", None)
            if value and self._state.get(f"at {name}") != cursor_name(value):
                self._state[f"at {name}"] = cursor_name(value)
                message.facts = {**(message.facts or {}), name: value}

    def session_facts(self) -> list[tuple[str, int, str]] | None:
        """Those met since the last call, each at the session's first message. None while there is no such message."""
        facts, first = self._reading.facts, self._reading.state.get(_OURS, {}).get("first")
        if first is None:
            return None if facts else []
        return [(name, first, facts.pop(name)) for name in list(facts)]

    def undone(self) -> dict[int, bool]:
        """What was taken back, or stands again, since the last call."""
        marks = {self.id_of(key): is_undone for key, is_undone in self._reading.undone.items()}
        self._reading.undone.clear()
        state = self._reading.state.get(_OURS, {})
        if marks.get(state.get("first")):  # facts at an undone message are not shown
            state["first"] = state.get("request", state["first"])
        return marks
