"""Reads transcripts into batches of messages that have their ids and turns, and cleans each batch."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator
from zlib import crc32

from lib.archive.writer import Slice
from lib.core.errors import BadInput
from lib.core.ids import digest
from lib.core.message import HOST, REQUESTS
from lib.ingest.actions import Actions
from lib.ingest.own_calls import is_own_call
from lib.sources import unreadable
from lib.sources.transcript import Reading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.core.message import Message
    from lib.ingest.cleaning import Cleaner
    from lib.ingest.placement import Placed

# A batch is one transaction: large enough to spread the cost of a commit, small enough to keep locks short.
_BATCH_CHARACTERS = 3_000_000
_BATCH_MESSAGES = 4000
_REMEMBERED_CALLS = 64


class Intake:
    def __init__(self, cleaner: Cleaner) -> None:
        self._cleaner = cleaner
        self.skipped = 0
        self.warnings: list[str] = []
        self.failures: list[BadInput] = []

    def batches(self, work: Iterable[tuple[Placed, str | None]]) -> Iterator[list[Slice]]:
        """Raw messages of each transcript after its cursor."""
        batch: list[Slice] = []
        characters = count = 0
        for placed, cursor in work:
            transcript = placed.transcript
            reading = Reading(transcript, cursor)
            session = placed.session(self._cleaner)
            batch.append(Slice(session, placed.cursor_key))
            is_empty = not cursor
            try:
                for message in self._messages(placed, reading):
                    is_empty = False
                    batch[-1].messages.append(message)
                    characters, count = characters + len(message.text), count + 1
                    if characters > _BATCH_CHARACTERS or count >= _BATCH_MESSAGES:
                        batch[-1].cursor = reading.cursor
                        yield batch
                        batch, characters, count = [Slice(session, placed.cursor_key)], 0, 0
                if is_empty and transcript.anonymous and reading.skipped:
                    raise BadInput(f"{transcript.path} has no message that could be read. The warnings say why.")
            except (BadInput, OSError) as error:
                self.failures.append(unreadable(transcript.path, error) if isinstance(error, OSError) else error)
            else:
                batch[-1].stamp = transcript.stamp
            batch[-1].cursor = reading.cursor
            self.skipped += reading.skipped
            self.warnings += [f"{transcript.path}: record {at} {cause}." for cause, at in reading.problems.items()]
        yield batch

    def _messages(self, placed: Placed, reading: Reading) -> Iterator[Message]:
        source, state = placed.transcript.source, reading.state
        actions = Actions(source, state)
        for message in placed.transcript.read(reading):
            if placed.is_restored:
                yield message
                continue
            if message.role == HOST or message.role != "tool_result" and (not message.text or message.text.isspace()):
                continue
            message.id = digest(source, message.key)
            if message.role in REQUESTS:
                state["turn"] = state.get("turn", 0) + 1
            elif message.role in ("tool_call", "tool_result") and not self._tie(
                message, state.setdefault("calls", {}), actions
            ):
                continue
            message.turn, message.record, message.arguments = state.get("turn", 0), reading.record, None
            message.after_reset = state.pop("reset", False)
            yield message

    def _tie(self, message: Message, calls: dict[str, tuple[int, str | None, bool, object]], actions: Actions) -> bool:
        """Gives a result its call's id and tool. False for a call of this skill, and for its result."""
        tool = self._cleaner.label(str(message.tool)) if message.tool else None
        own = bool(tool) and is_own_call(tool, message.arguments)
        call = str(crc32(str(message.call).encode(errors="replace")))  # the cursor keeps it, so not as it came
        if message.role == "tool_call":
            calls.pop(call, None)
            calls[call] = (message.id, tool, own, actions.of_call(message))
            if len(calls) > _REMEMBERED_CALLS:
                del calls[next(iter(calls))]
        elif call in calls and (message.call or not tool or calls[call][1] == tool):
            message.call_id, message.tool, own, expected = calls[call]
            actions.of_result(message, expected)
        else:
            actions.of_result(message, None)
        return not own

    def clean(self, batch: list[Slice], stored: Container[int]) -> dict[int, Message]:
        """The batch's storable messages by id. Those already `stored` need no text, and so no redaction."""
        cleaned: dict[int, Message] = {}
        for part in batch:
            for message in part.messages:
                if message.id in stored or message.id in cleaned:
                    continue
                had_text = bool(message.text)
                try:
                    self._cleaner.message(message)
                except Exception:  # whatever went wrong, unredacted text must not go on
                    self.skipped += 1
                    self.warnings.append(f"{part.session.origin}: record {message.record} could not be redacted.")
                    continue
                if message.text or not had_text:
                    cleaned[message.id] = message
        return cleaned
