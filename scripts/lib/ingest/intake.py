"""Reads families of transcripts into batches that may be stored."""

from __future__ import annotations

import time
from collections.abc import Iterable, Iterator

from lib.archive.batch import Clue, Slice
from lib.core.errors import BadInput, UsageError
from lib.core.message import HOST
from lib.ingest.costs import is_costly, learn_in_haste
from lib.ingest.identify import Identifier
from lib.redaction.known import Secrets
from lib.sources import unreadable
from lib.sources.transcript import Reading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.core.message import Message
    from lib.ingest.cleaning import Cleaner
    from lib.ingest.families import Family, Task

# A batch is one transaction: large enough to spread the cost of a commit, small enough to keep locks short.
_BATCH_CHARACTERS = 3_000_000
_BATCH_MESSAGES = 4000


class Intake:
    """With a `deadline`, on the monotonic clock, it is hurried: it leaves costly messages for a later run, and ends
    with the batch that passes the deadline.
    """

    def __init__(self, cleaner: Cleaner, deadline: float | None = None) -> None:
        self.cleaner = cleaner
        self.deadline = deadline
        self.is_hurried = deadline is not None
        self.was_cut_short = False
        self.skipped = 0
        self.warnings: list[str] = []
        self.failures: list[BadInput] = []
        self._characters = self._count = 0
        self._has_advanced = False

    def is_past_deadline(self) -> bool:
        return self.deadline is not None and time.monotonic() > self.deadline

    def batches(self, families: Iterable[Family]) -> Iterator[list[Slice]]:
        batch: list[Slice] = []
        self._characters = self._count = 0
        for family in families:
            if self._must_stop():
                break
            gate = _Gate(self, family)
            for task in family.tasks:
                for part, messages in self._slices(task, family):
                    gate.unclean.append((task, part, messages))
                    batch.append(part)
                    if self._is_full():
                        self._has_advanced |= gate.clean()
                        if self._must_stop():
                            gate.close(part)
                        self._characters = self._count = 0
                        yield batch
                        batch = []
                        if self.was_cut_short:
                            return
            self._has_advanced |= gate.clean()
            gate.close(batch[-1])
        if batch:
            yield batch

    def _must_stop(self) -> bool:
        """Never before something new was read: some transcripts can only be read from their start."""
        self.was_cut_short = self._has_advanced and self.is_past_deadline()
        return self.was_cut_short

    def _is_full(self) -> bool:
        return self._characters > _BATCH_CHARACTERS or self._count >= _BATCH_MESSAGES

    def _slices(self, task: Task, family: Family) -> Iterator[tuple[Slice, list[Message]]]:
        """Each with its raw messages. All but the last fill a batch."""
        transcript = task.transcript
        reading = Reading(transcript, task.cursor)
        identifier = _identifier_for(task)(transcript.source, reading, self.cleaner.label)
        part, messages, seen = _slice(task), list["Message"](), set[int]()
        try:
            for message in identifier.identify(transcript.read(reading)):
                if message.role == HOST:
                    part.left_out += [message.id] if task.corrects else []
                    continue
                if message.id == task.ends_before:
                    task.has_ended = True
                    break
                seen.add(message.id)
                if self.is_hurried and is_costly(message.text, message.cue, self.cleaner):
                    if task.corrects or not (family.progress and family.progress.held(task.session.key, [message.id])):
                        part.is_waiting = True
                    continue
                if self._is_full():
                    part.undone, part.facts = identifier.undone(), identifier.session_facts() or []
                    yield part, messages
                    part, messages = _slice(task), []
                part.cursor = reading.cursor
                messages.append(message)
                self._characters += len(message.text)
                self._count += 1
            if not (seen or task.cursor) and transcript.anonymous and reading.skipped:
                raise BadInput(f"{transcript.path} has no message that could be read. The warnings say why.")
        except (BadInput, OSError) as error:
            self.failures.append(unreadable(transcript.path, error) if isinstance(error, OSError) else error)
        else:
            part.stamp = transcript.stamp
            if not (self.is_hurried or task.cursor):  # it has read every message
                part.is_waiting = False
            if reading.stands_after is not None and family.progress and not task.ends_before:
                after = identifier.id_of(reading.stands_after) if reading.stands_after else None
                part.undone = {each: each not in seen for each in family.progress.ids_after(task.session.key, after)}
        part.undone.update(identifier.undone())
        facts = identifier.session_facts()
        part.cursor = None if facts is None else reading.cursor  # facts with no message yet are read again
        part.facts, part.left_out = facts or [], [each for each in part.left_out if each not in seen]
        self.skipped += reading.skipped
        self.warnings += [f"{transcript.path}: record {at} {cause}." for cause, at in reading.problems.items()]
        if self._is_full():  # a family must end in a batch that is still open, which takes its scrubbing
            empty = Slice(task.session, task.cursor_key)
            empty.cursor, empty.stamp, part.stamp = part.cursor, part.stamp, ""
            yield part, messages
            part, messages = empty, []
        yield part, messages


def _identifier_for(task: Task) -> type[Identifier]:
    if not task.is_restored:
        return Identifier
    from lib.ingest.stored import Restorer

    return Restorer


def _slice(task: Task) -> Slice:
    part = Slice(task.session, task.cursor_key)
    part.fills_gaps, part.may_extend, part.corrects = task.fills_gaps, task.may_extend, task.corrects
    return part


class _Gate:
    """Cleans one family's messages, with all of its secrets in view."""

    def __init__(self, intake: Intake, family: Family) -> None:
        self.unclean: list[tuple[Task, Slice, list[Message]]] = []
        self._intake = intake
        self._family = family
        self._secrets = Secrets()
        self._must_scrub = False
        self._rounds = 0
        if family.progress:
            from lib.ingest.secrets import relearn

            self._must_scrub = relearn(family, self._learn)

    def _learn(self, text: str, cue: str) -> None:
        if self._intake.is_hurried:
            learn_in_haste(text, cue, self._intake.cleaner, self._secrets)
        else:
            self._intake.cleaner.text(text, cue, self._secrets)

    def clean(self) -> bool:
        """Turns the raw messages into their slices' entries. True if any was new."""
        cleaner, secrets = self._intake.cleaner, self._secrets
        # Every text first, so that a secret which a later message names is also taken out of the earlier ones.
        redacted = [(part, list(self._redact(task, part, messages))) for task, part, messages in self.unclean]
        for part, messages in redacted:
            part.entries = [cleaner.entry(message, secrets, is_held) for message, is_held in messages]
            facts = [(name, each.id, value) for each, _ in messages if each.facts for name, value in each.facts.items()]
            part.facts = [(name, at, cleaner.detail(value, secrets)) for name, at, value in facts + part.facts]
        self.unclean, self._rounds = [], self._rounds + 1
        return any(not is_held for _, messages in redacted for _, is_held in messages)

    def _redact(self, task: Task, part: Slice, messages: list[Message]) -> Iterator[tuple[Message, bool]]:
        """Each message that is to be stored, and whether its session holds it already."""
        intake, progress, known = self._intake, self._family.progress, self._secrets.values
        ids = [message.id for message in messages]
        held = progress.held(task.session.key, ids) if progress and task.was_read else set()
        stored = progress.texts(task.session.key, ids) if progress and task.corrects else {}
        for message in messages:
            if message.id in held:
                yield message, True
                continue
            had_text, count = bool(message.text), len(known)
            try:
                intake.cleaner.message(message, self._secrets, stored.get(message.id))
            except UsageError:
                raise  # a rule of the user's is at fault, and the message is to be read again once it is mended
            except Exception:  # whatever went wrong, unredacted text must not go on
                intake.skipped += 1
                intake.warnings.append(f"{part.session.origin}: record {message.record} could not be redacted.")
                continue
            if len(known) > count:
                part.clues.append(Clue(message.id, message.cue, *message.place, message.record))
                self._must_scrub = True
            if message.text or not had_text:
                yield message, False

    def close(self, last: Slice) -> None:
        if self._must_scrub:
            last.scrub, last.family = self._secrets.remove_from, self._family.host_keys
            last.is_whole_family = self._rounds == 1 and not self._family.progress
