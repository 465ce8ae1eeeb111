"""Reads our own archive files and JSON Lines exports back, as sessions whose messages already have their ids."""

from __future__ import annotations

import marshal
import os
import zlib
from collections.abc import Iterable, Iterator
from itertools import chain

from lib.archive import notes, portable
from lib.archive.batch import SessionRow
from lib.archive.database import is_our_database
from lib.archive.ledger import Home, Ledger, is_ledger
from lib.archive.reader import open_file
from lib.core.action import KINDS, OUTCOMES, Action
from lib.core.errors import BadInput, Failure
from lib.core.ids import digest, from_hex, to_hex
from lib.core.message import ROLES, Message
from lib.core.projects import GLOBAL, Project
from lib.core.times import parse_time
from lib.core.trigger import Trigger
from lib.ingest.placement import Placed
from lib.sources.sample import Sample
from lib.sources.transcript import Reading, Transcript

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.notes import Change
    from lib.ingest.cleaning import Cleaner
    from lib.sources.transcript import Record

_FIELDS = frozenset(("id", "source", "project", "session", "turn", "role", "text"))


def read_backup(path: str, ledger: Ledger, project: Project | None) -> Backup | None:
    """None if the file is not one of ours. `project` takes everything but what is global."""
    reading = Reading()
    if not is_our_database(path):
        sample = Sample(path)
        is_export = any(record.keys() >= _FIELDS for record in sample.head())
        lines = (record for record in sample.records(reading) if "role" in record)
        return Backup(path, lines, reading, ledger, project) if is_export else None
    try:
        if is_ledger(path):
            return Backup(path, (), reading, ledger, project, is_ledger=True)
        file = open_file(path)
        return Backup(path, portable.records(file) if file else (), reading, ledger, project)
    except Failure as failure:
        raise BadInput(str(failure)) from None


class Backup:
    """An export mixes its projects, so it is read once, and waits here packed until each session's turn."""

    def __init__(
        self,
        path: str,
        records: Iterable[Record],
        reading: Reading,
        ledger: Ledger,
        project: Project | None,
        is_ledger: bool = False,
    ) -> None:
        self.path = path
        self._is_ledger = is_ledger
        self.reading = reading
        self._ledger = ledger
        self._project = project
        self._sessions: dict[tuple[int, int], Restored] = {}
        for restored, record in reading.convert(records, lambda record: [(self._session_of(record), record)]):
            restored.add(record)
        self.sessions = [each for each in self._sessions.values() if each.key != notes.SESSION_KEY]
        self.notes = [each for each in self._sessions.values() if each.key == notes.SESSION_KEY]

    def _session_of(self, record: Record) -> Restored:
        """An export of 0.1.0 has no `restore`, and is placed by its names."""
        restore, name, label = record.get("restore", {}), _text(record["session"]), _text(record["project"])
        project = GLOBAL if label == GLOBAL.label else Project(label)
        if "project" in restore:
            project = Project(label, _id(restore["project"]))
        key, host_key, name_key, *parent = map(_id, restore["session"]) if "session" in restore else _keys(record)
        if (place := (project.id, key)) not in self._sessions:
            transcript = Transcript(self.path, name, lambda reading: self._sessions[place].messages(reading))
            transcript.source, transcript.part = _text(record["source"]), str(place)
            if project.id != GLOBAL.id:
                project = self._project or self._ledger.after_moves(project, transcript.modified)
            restored = Restored(transcript, project, key, (host_key, name_key, parent[0] if parent else None))
            restored.origin = _text(restore.get("origin", self.path))
            restored.retention_days = _number(restore["retention_days"]) if "retention_days" in restore else None
            restored.first_project = Project(label, place[0])
            self._sessions[place] = restored
        return self._sessions[place]

    def prepare(self, ledger: Ledger, cleaner: Cleaner) -> None:
        """Takes over a ledger's bans, and for a file that is yet to be made, a longer limit."""
        if self._is_ledger and not os.path.samefile(self.path, ledger.database.path):
            ledger.take_bans(Ledger.at(self.path).database)
        for restored in self._sessions.values():
            stem, project_id, days = restored.stem(cleaner), restored.home.project.id, restored.retention_days
            limit = ledger.retention(stem, project_id)
            is_longer = days is not None and limit and not 0 < days <= limit
            path = os.path.join(os.path.dirname(ledger.database.path), restored.file_name(cleaner))
            if is_longer and not os.path.exists(path) and not restored.is_forgotten(ledger):
                ledger.keep_retention(stem, project_id, days or 0)


class Restored(Placed):
    """One session of a backup, with the keys that it had there. A message's key is its id."""

    is_restored = True

    def __init__(self, transcript: Transcript, project: Project, key: int, names: tuple[int, int, int | None]) -> None:
        super().__init__(transcript, Home(project, "", None), transcript.session, None)
        self.key = key
        self.origin = transcript.path
        self.retention_days: int | None = None
        self.first_project = project
        self._names = names
        self._packed: list[bytes] = []

    def add(self, record: Record) -> None:
        self._packed.append(zlib.compress(marshal.dumps(record), 1))

    def records(self) -> Iterator[Record]:
        return (marshal.loads(zlib.decompress(packed)) for packed in self._packed)

    def messages(self, reading: Reading) -> Iterator[Message]:
        for message, is_undone in reading.convert(
            self.records(), lambda each: [(message_of(each), each.get("undone"))]
        ):
            if is_undone:
                reading.undo([message.key])
            yield message

    def is_project_barred(self, ledger: Ledger) -> bool:
        return any(map(ledger.keeps_project_out, (self.home.project, self.first_project)))

    def is_session_barred(self, ledger: Ledger) -> bool:
        """Not for the off switch: what a backup holds of such a session was archived before it."""
        forgotten = chain(*map(ledger.forgotten_sessions, (self.home.project.id, self.first_project.id)))
        return not set(forgotten).isdisjoint(self._names)

    def session(self, cleaner: Cleaner) -> SessionRow:
        labels = map(cleaner.label, (self.name, self.transcript.source, self.origin))
        return SessionRow(self.key, *self._names, *labels)


def message_of(record: Record) -> Message:
    """A file can be edited, so each value is checked. All text is still to pass the cleaning gate."""
    restore = record.get("restore", {})
    message = Message(
        _one_of(ROLES, record["role"]), _text(record["text"]), record["id"], parse_time(record.get("time"))
    )
    message.id, message.turn, message.record = (
        _id(record["id"]),
        _number(record["turn"]),
        _number(restore.get("record", 0)),
    )
    message.source_id, message.tool, message.speaker = (record.get(name) for name in ("source_id", "tool", "speaker"))
    message.call_id = _id(restore["call"]) if "call" in restore else None
    message.failed, message.after_reset = bool(restore.get("failed")), bool(restore.get("after_reset"))
    message.facts = {name: _text(value) for name, value in restore.get("facts", {}).items() if name.isidentifier()}
    if stored := restore.get("action"):
        message.action = _action(stored)
    return message


def _action(stored: Record) -> Action:
    """The vocabulary passes no gate, so it may hold nothing but our own words and numbers."""
    action = Action(_one_of(KINDS, stored["kind"]), _one_of(("", *OUTCOMES), stored.get("outcome", "")))
    if "started_by" in stored:
        action.started_by = to_hex(_id(stored["started_by"]))
    if "line" in stored:
        action.line = str(int(stored["line"]))
    for name in {*Action.TEXTS, *Action.LISTS}.intersection(stored):
        setattr(action, name, stored[name].split("\n") if name in Action.LISTS else _text(stored[name]))
    return action


def note_of(record: Record) -> tuple[Message, str, int | None, list[Change], list[Trigger]]:
    """Also its type, what it cites, its history and triggers. An export of 0.1.0 has none, so it awaits review."""
    message = message_of(record)
    note = record.get("restore", {}).get("note") or {"history": [(message.time or 0, "pending", None, None)]}
    history = [
        (int(time), _one_of(notes.STATUSES, status), host and _text(host), session and _text(session))
        for time, status, host, session in note["history"]
    ]
    if not history:
        raise ValueError
    cites = _id(note["cites"]) if note.get("cites") else None
    triggers = [Trigger(_text(guard["when"]), guard["block"] is True) for guard in note.get("guards", ())]
    return message, _one_of(notes.TYPES, note.get("type", "note")), cites, history, triggers


def _keys(record: Record) -> list[int]:
    if record["role"] == "note":
        return [notes.SESSION_KEY] * 3
    name = record["session"]
    return [digest(record["source"], "", name), digest(name), digest(name)]


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError
    return value


def _number(value: int) -> int:
    return range(2**31).index(value)


def _id(value: str) -> int:
    if len(value) != 16:
        raise ValueError
    return from_hex(value)


def _one_of(known: tuple[str, ...], value: str) -> str:
    return known[known.index(value)]
