"""The notes on the page, with the commands that approve and reject them."""

from __future__ import annotations

import os

from lib.core import paths
from lib.core.display import script_command
from lib.core.ids import to_hex
from lib.recall.views.notes import Note, notes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.recall.export.page.blocks import Texts
    from lib.recall.filters import Filters
    from lib.recall.scope import Scope


def note_entries(scope: Scope, filters: Filters, texts: Texts) -> list[dict[str, object]]:
    """A page of part of the archive may be for someone else, so only the whole has pending notes unasked."""
    pending = [] if filters.arguments else notes(scope, "pending")
    return [_entry(note, texts) for note in pending + notes(scope, query=filters.query)]


def _entry(note: Note, texts: Texts) -> dict[str, object]:
    message = note.message
    return {
        **note.fields(),
        "id": to_hex(message.id),
        "text": texts.number(message.text, False),
        "guards": list(map(str, note.triggers)),
        "time": message.time,
        "project": None if note.is_global else message.file.project,
        "approve": note.status != "active" and _command(note, "active"),
        "reject": note.status in ("active", "pending") and _command(note, "archived"),
    }


def _command(note: Note, status: str) -> str:
    file = note.message.file
    folder = os.path.dirname(file.database.path)
    project = [] if note.is_global else ["--project", file.project]
    elsewhere = [] if folder == paths.archive_dir() else ["--output-dir", folder]
    return script_command("session_to_sqlite.py", "--set-status", status, to_hex(note.message.id), *project, *elsewhere)
