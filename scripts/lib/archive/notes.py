"""Notes in an archive file: each is a message, with its type, status and history beside it."""

from __future__ import annotations

from lib.core.ids import digest
from lib.core.times import today

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.database import Database

    Change = tuple[int, str, "str | None", "str | None"]  # time, new status, and the host and session that made it

# Both are in the order in which notes are listed.
TYPES = ("preference", "decision", "command", "session", "note")
STATUSES = ("active", "pending", "archived", "expired")
SESSION_KEY = digest("note", "")  # a file's notes share one row of `sessions`, which no host's name can match


def describe(database: Database, note_id: int, kind: str, cites: int | None, change: Change) -> None:
    """Makes a note of a message that this transaction has added."""
    database.run("INSERT INTO notes (id, type, cites, status) VALUES (?, ?, ?, '')", (note_id, kind, cites))
    set_status(database, note_id, change)


def set_status(database: Database, note_id: int, change: Change) -> None:
    """Inside a transaction. Only an active note has no day; one that stops being active starts its retention then."""
    status = change[1]
    day = "NULL" if status == "active" else today() if status == "pending" else f"coalesce(day, {today()})"
    database.run(f"UPDATE messages SET day = {day} WHERE id = ?", (note_id,))
    database.run("UPDATE notes SET status = ? WHERE id = ?", (status, note_id))
    database.run("INSERT INTO note_changes VALUES (?, ?, ?, ?, ?)", (note_id, *change))


def details(database: Database) -> dict[int, tuple[str, str, int | None]]:
    """Each note's type, status and the message that it cites, by its id."""
    return {row[0]: row[1:] for row in database.rows("SELECT id, type, status, cites FROM notes")}


def history(database: Database, note_id: int) -> list[Change]:
    return database.rows("SELECT time, status, host, session FROM note_changes WHERE id = ? ORDER BY rowid", (note_id,))
