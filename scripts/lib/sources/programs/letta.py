"""Letta's local transcripts: `conversations/<key>/messages.jsonl`, pi's entries around messages with their own ids."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice

from lib.sources.authors import keep_only
from lib.sources.containers import jsonl
from lib.sources.content import text_of
from lib.sources.programs import pi
from lib.sources.transcript import Reading, Transcript

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.core.message import Message
    from lib.sources.sample import Sample
    from lib.sources.transcript import Record

_SKILL = r'(?s)<skill_content name="(?P<name>[^"]*)">\n.*\n</skill_content>(?:\n\n(?P<typed>.*))?'


def transcripts(sample: Sample) -> Iterator[Transcript]:
    header = pi.header_of(sample)
    found = Reading().convert(islice(sample.head(), 3), lambda entry: [dict(entry.get("message", entry)["metadata"])])
    about: Record = next(filter(None, found), {})
    # Conversations are numbered from 1 in each store, and every agent has one called `default`.
    session = str(about.get("conversation_id") or header["id"])
    if session == "default":
        session = about.get("agent_id") or f"default-{header.get('timestamp')}"

    def read(reading: Reading) -> Iterator[Message]:
        return reading.convert(jsonl.records(sample.path, reading), _LettaEntries(header, reading).convert)

    yield Transcript(sample.path, session, read, folder=header.get("cwd"))


class _LettaEntries(pi.Entries):
    def convert(self, entry: Record) -> Iterator[Message]:
        if "role" in entry:  # the first builds wrote bare messages
            entry = {"type": "message", "id": entry["id"], "message": entry}
        self._said = entry.get("message") or {}
        return super().convert(entry)

    def _key(self, role: str, source_id: object, time: int | None) -> str:
        """A changed message is appended again, in a new entry."""
        if "id" not in self._said:
            return super()._key(role, source_id, time)
        about = self._said.get("metadata") or {}
        return f"{about.get('agent_id')} {self._said['id']} {about.get('created_at') or self._reading.session}"

    def _incoming(self, message: Message, said: Record) -> Iterator[Message]:
        if (said.get("metadata") or {}).get("compaction"):
            message.role = "summary"
            yield message
            return
        parts = said["content"] if isinstance(said["content"], list) else [said["content"]]
        text = text_of([_typed(text_of(part)) for part in parts])
        if text.startswith("<task-notification>"):
            message.role, message.tool = "tool_result", "notification"
        yield keep_only(message, text)

    def _result(self, message: Message, said: Record) -> Iterator[Message]:
        # The reason that follows may be the user's or the host's, and nothing says which.
        message.rejected = bool(said.get("isError")) and message.text.startswith("Error: request to call tool denied.")
        return super()._result(message, said)


def _typed(text: str) -> str:
    while text.lstrip().startswith("<system-reminder>") and "</system-reminder>" in text:
        text = text.partition("</system-reminder>")[2].lstrip()
    if text.startswith("<skill_content") and (skill := re.fullmatch(_SKILL, text)):
        return f"/{skill['name']} {skill['typed'] or ''}".rstrip()
    return text
