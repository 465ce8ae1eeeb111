"""The notes in scope: as objects, as a list, and one note's origin and history."""

from __future__ import annotations

from lib.archive.guards import triggers
from lib.archive.notes import SESSION_KEY, STATUSES, TYPES, details, history
from lib.archive.query import EVERYTHING, Query
from lib.core.display import one_line
from lib.core.ids import to_hex
from lib.core.projects import GLOBAL
from lib.core.times import iso

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.reader import ArchiveFile, Stored
    from lib.core.trigger import Trigger
    from lib.recall.filters import Filters
    from lib.recall.output import Output
    from lib.recall.scope import Scope

_SHOWN_CHANGES = 10
_LEAST_NOTE = 50  # characters


class Note:
    """`cites` is the id of the message that it came from, which may since have expired. A guard has `triggers`."""

    def __init__(self, message: Stored, kind: str, status: str, cites: int | None, triggers: list[Trigger]) -> None:
        self.message = message
        self.type = kind
        self.status = status
        self.cites = cites
        self.triggers = triggers
        self.is_global = message.file.project_id == GLOBAL.id

    def fields(self) -> dict[str, object]:
        """What a note has beyond a message's fields."""
        cites = None if self.cites is None else to_hex(self.cites)
        guards = {"guards": [trigger.fields() for trigger in self.triggers]} if self.triggers else {}
        return {"type": self.type, "status": self.status, "global": self.is_global, "cites": cites, **guards}

    def approved_in(self) -> tuple[str | None, str | None]:
        """The host and the session in which it was last made active. Both are None for a person at a terminal."""
        changes = history(self.message.file.database, self.message.id)
        return next(((host, session) for _, status, host, session in changes[::-1] if status == "active"), (None, None))

    def labels(self) -> list[str]:
        cites = "" if self.cites is None else f"cites {to_hex(self.cites)}"
        labels = self.type, self.status, "global" if self.is_global else "", cites, *map(str, self.triggers)
        return list(filter(None, labels))


def notes_in(file: ArchiveFile, query: Query = EVERYTHING) -> list[Note]:
    messages = file.select(query & Query(sessions=[SESSION_KEY]))
    known, tied = (details(file.database), triggers(file.database)) if messages else ({}, {})
    return [Note(each, *known[each.id], tied.get(each.id, [])) for each in messages if each.id in known]


def notes(scope: Scope, status: str | None = None, query: Query = EVERYTHING) -> list[Note]:
    """By status, then by type, a project's own before the global ones, and then oldest first."""
    found = {note.message.id: note for note in scope.each(lambda file: notes_in(file, query & Query(status=status)))}

    def place(note: Note) -> tuple[int, ...]:
        return STATUSES.index(note.status), TYPES.index(note.type), note.is_global, note.message.time or 0

    return sorted(found.values(), key=place)


def provenance(output: Output, message: Stored) -> tuple[dict[str, object], list[str]]:
    """What `--show` says of a note: as fields, and as lines."""
    for note in notes_in(message.file, Query(rows=[message.row])):
        changes = history(message.file.database, message.id)
        left_out = len(changes[1:-_SHOWN_CHANGES])
        del changes[1:-_SHOWN_CHANGES]
        lines = [" · ".join(note.labels())]
        for number, (time, status, host, session) in enumerate(changes):
            where = f"in {host} session {one_line(session, 100)}" if session else "outside a session"
            lines.append(f"{output.time(time)} {'set to' if number else 'written as'} {status}, {where}")
        if left_out:
            lines.insert(2, f"({left_out} more changes)")
        listed = [dict(zip(("time", "status", "source", "session"), (iso(time), *rest))) for time, *rest in changes]
        return {**note.fields(), "history": listed, "changes": len(changes) + left_out}, lines
    return {}, []


def list_notes(output: Output, filters: Filters) -> str:
    scope = output.scope
    found = notes(scope, None, filters.asked)
    counts = [f"{count} {each}" for each in STATUSES if (count := sum(note.status == each for note in found))]
    heading = f"{len(found)} note(s) in {scope.in_words()}" + (f": {', '.join(counts)}." if counts else ".")

    def fields(note: Note, width: int) -> dict[str, object]:
        text = note.message.text
        cut = {"length": len(text)} if width < len(text) else {}
        return {**note.message.fields(), **note.fields(), "text": text[:width], **cut}

    def lines(note: Note, width: int) -> str:
        message = note.message
        labels = [output.time(message.time), *note.labels()]
        if not scope.project and not note.is_global:
            labels.append(f"project {message.file.project}")
        text = message.text if len(message.text) <= width else f"{message.text[:width]}…"
        # Indented, so that a line of a note cannot pass for the heading of another.
        return "\n    ".join([f"[{to_hex(message.id)}] {one_line(' · '.join(labels), 4000)}", *text.splitlines()])

    hint = "Origin and history: --show ID"
    return output.page("notes", heading, output.window(found, _LEAST_NOTE), len(found), fields, lines, hint=hint)
