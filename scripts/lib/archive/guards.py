"""Triggers of notes, and the warnings that a session has had. It loads before each tool call, so imports little."""

from __future__ import annotations

import os

from lib.archive.database import Database
from lib.archive.folder import LEDGER, refuse_planted
from lib.core.ids import digest, to_hex
from lib.core.sqlite import file_uri
from lib.core.trigger import Trigger

_WAIT_SECONDS = 0.2
_REMEMBERED_DAYS = 30


def tie(database: Database, note_id: int, triggers: list[Trigger]) -> None:
    rows = [(note_id, trigger.pattern, trigger.blocks) for trigger in triggers]
    database.run_many("INSERT OR REPLACE INTO guards VALUES (?, ?, ?)", rows)


def triggers(database: Database) -> dict[int, list[Trigger]]:
    """By their notes' ids."""
    found: dict[int, list[Trigger]] = {}
    for note_id, pattern, blocks in database.rows("SELECT id, pattern, blocks FROM guards"):
        found.setdefault(note_id, []).append(Trigger(pattern, bool(blocks)))
    return found


def _glance(path: str) -> Database:
    refuse_planted(path)
    return Database(path, file_uri(path, "ro"), _WAIT_SECONDS)


def active_patterns(path: str) -> list[str]:
    database = _glance(path)
    if not database.value("SELECT 1 FROM sqlite_master WHERE name = 'guards'"):
        return []  # format 1
    return database.column("SELECT pattern FROM guards JOIN notes USING (id) WHERE status = 'active'")


def projects_of(folder: str, session: str) -> list[int]:
    """Those that the session is archived in."""
    ledger = _glance(os.path.join(folder, LEDGER))
    return ledger.column("SELECT project FROM homes WHERE session = ?", (digest(session),))


def _shown_in(session: str) -> str:
    """How the names start under which the ledger's settings hold this session's warnings."""
    return f"shown {to_hex(digest(session))} "


def is_first_showing(ledger: Database, session: str, agent: str, note_id: int, today: int) -> bool:
    """Records it too, inside a transaction. A subagent has a context of its own."""
    ledger.run("DELETE FROM settings WHERE name GLOB 'shown *' AND value < ?", (today - _REMEMBERED_DAYS,))
    name = _shown_in(session) + to_hex(digest(agent, str(note_id)))
    is_first = ledger.setting(name) is None
    ledger.set(name, today)
    return is_first


def has_shown(folder: str, session: str) -> bool:
    path, query = os.path.join(folder, LEDGER), "SELECT 1 FROM settings WHERE name GLOB ?"
    is_there = os.path.exists(path) and os.path.getsize(path)
    return bool(is_there and _glance(path).value(query, (f"{_shown_in(session)}*",)))


def forget_showings(ledger: Database, session: str) -> None:
    ledger.run("DELETE FROM settings WHERE name GLOB ?", (f"{_shown_in(session)}*",))
