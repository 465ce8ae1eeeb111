"""What one archive file knows of how far its transcripts were read."""

from __future__ import annotations

from collections.abc import Iterable

from lib.archive.batch import Clue
from lib.archive.schema import ACTION_COLUMNS, IN_SESSION
from lib.core.sqlite import number_list

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.database import Database

_OF_SESSION = f"FROM sessions s CROSS JOIN messages m ON {IN_SESSION} WHERE s.key = ?"


class Progress:
    """Sessions are given by their keys."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def cursor(self, key: int) -> tuple[str | None, str | None, bool]:
        """A transcript's stamp when it was last read, where that stopped, and whether it left a message waiting.

        The stamp is None if it was never read, and empty if not to its end.
        """
        query = "SELECT stamp, state, key IN (SELECT cursor FROM waiting) FROM cursors WHERE key = ?"
        [(stamp, state, is_waiting)] = self._database.rows(query, (key,)) or [(None, None, False)]
        return stamp, state, bool(is_waiting)

    def stamps(self, keys: Iterable[int]) -> dict[int, str]:
        return dict(self._database.rows(f"SELECT key, stamp FROM cursors WHERE key IN ({number_list(keys)})"))

    def reached(self, session: int) -> tuple[int, int, bool | None] | None:
        """Its length and last turn, and if format 1 began it, whether it is upgraded. None if it is not here."""
        query = "SELECT length, turn, (SELECT is_upgraded FROM outdated WHERE session = n) FROM sessions WHERE key = ?"
        return next(iter(self._database.rows(query, (session,))), None)

    def host_keys(self) -> set[int]:
        return set(self._database.column("SELECT host_key FROM sessions"))

    def parents(self) -> dict[int, int]:
        """By host key."""
        return dict(self._database.rows("SELECT host_key, parent_key FROM sessions WHERE parent_key IS NOT NULL"))

    def families(self) -> list[tuple[list[int], list[int]]]:
        """The keys and host keys of each session and its subagents."""
        parents, found = self.parents(), dict[int, tuple[list[int], list[int]]]()
        for key, host_key in self._database.rows("SELECT key, host_key FROM sessions"):
            keys, host_keys = found.setdefault(lineage(host_key, parents)[-1], ([], []))
            keys.append(key)
            host_keys.append(host_key)
        return list(found.values())

    def start_over(self) -> None:
        self._database.run("DELETE FROM cursors")

    def clues(self, host_keys: Iterable[int]) -> list[tuple[int, str, str, bool, Clue]]:
        """Each after its cursor's key, its session's name and origin, and whether stored text was scrubbed of it."""
        rows = self._database.rows(
            f"""SELECT c.cursor, s.name, s.origin, c.is_scrubbed, {", ".join(f"c.{name}" for name in Clue._fields)}
            FROM clues c CROSS JOIN sessions s ON s.n = c.session WHERE s.host_key IN ({number_list(host_keys)})"""
        )
        return [(row[0], row[1], row[2], row[3], Clue(*row[4:])) for row in rows]

    def held(self, session: int, ids: Iterable[int]) -> set[int]:
        return set(self._database.column(f"SELECT id {self._among(ids)}", (session,)))

    def texts(self, session: int, ids: Iterable[int]) -> dict[int, tuple[str, str]]:
        """Each message's role and text."""
        query = f"SELECT id, role, (SELECT text FROM texts WHERE n = m.text) {self._among(ids)}"
        return {row[0]: row[1:] for row in self._database.rows(query, (session,))}

    @staticmethod
    def _among(ids: Iterable[int]) -> str:
        return f"FROM messages m WHERE id IN ({number_list(ids)}) AND session = (SELECT n FROM sessions WHERE key = ?)"

    def ids_after(self, session: int, message_id: int | None) -> list[int]:
        ids = self._database.column(f"SELECT m.id {_OF_SESSION} ORDER BY m.n", (session,))
        if message_id is None:
            return ids
        return ids[ids.index(message_id) + 1 :] if message_id in ids else []

    def to_upgrade(self) -> list[tuple[int, str, str]]:
        """The key, name and origin of each session that is still as format 1 left it, newest first."""
        query = "SELECT key, name, origin FROM outdated CROSS JOIN sessions ON n = session WHERE NOT is_upgraded"
        return self._database.rows(f"{query} ORDER BY n DESC")

    def lacks_actions(self, session: int) -> bool:
        lacking = "m.role IN ('tool_call', 'tool_result') AND m.id NOT IN (SELECT id FROM actions)"
        return bool(self._database.value(f"SELECT 1 {_OF_SESSION} AND {lacking} LIMIT 1", (session,)))

    def finish_upgrade(self, session: int, actions: Iterable[tuple[object, ...]]) -> None:
        """`actions` each follow a message's id, and count only where the transcript gave none."""
        with self._database as database:
            values = f"?1{', ?' * len(ACTION_COLUMNS)} WHERE EXISTS (SELECT 1 FROM messages WHERE id = ?1)"
            database.run_many(f"INSERT OR IGNORE INTO actions SELECT {values}", actions)
            upgraded = "session = (SELECT n FROM sessions WHERE key = ?)"
            database.run(f"UPDATE outdated SET is_upgraded = 1 WHERE {upgraded}", (session,))

    def mark_last(self, session: int, name: str, value: str) -> None:
        """Records a fact, which holds no text of the session, at its last message."""
        last = f"SELECT s.n, ?, m.id, ? {_OF_SESSION} ORDER BY m.n DESC LIMIT 1"
        self._database.run(f"INSERT OR REPLACE INTO facts {last}", (name, value, session))


def lineage(host_key: int, parents: dict[int, int]) -> list[int]:
    """A session, its parent, and so on."""
    line = [host_key]
    while line[-1] in parents and parents[line[-1]] not in line:
        line.append(parents[line[-1]])
    return line


def mark_undone(database: Database, session: int, undone: dict[int, bool]) -> None:
    standing = number_list(message_id for message_id, is_undone in undone.items() if not is_undone)
    database.run(f"DELETE FROM undone WHERE session = {session} AND id IN ({standing})")
    marks = [(session, message_id) for message_id, is_undone in undone.items() if is_undone]
    database.run_many("INSERT OR IGNORE INTO undone VALUES (?, ?)", marks)
