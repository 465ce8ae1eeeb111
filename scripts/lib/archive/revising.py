"""Changes what a session holds when its transcript is read again. Call these inside a transaction."""

from __future__ import annotations

from collections.abc import Sequence

from lib.archive import texts
from lib.archive.retention import erase, mark_remnants
from lib.archive.schema import LAST_POSITION, POSITION_BITS
from lib.core.sqlite import number_list

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.batch import Entry, Slice
    from lib.archive.database import Database


def _rows_of(session: int) -> str:
    return f"n BETWEEN {session << POSITION_BITS} AND {(session << POSITION_BITS) + LAST_POSITION}"


def correct(database: Database, session: int, part: Slice) -> None:
    """Gives stored messages the role and text that today's readers and rules give them."""
    wrong = f"SELECT n FROM messages WHERE id IN ({number_list(part.left_out)}) AND session = {session}"
    erase(database, database.column(wrong))
    entries = {entry.id: entry for entry in reversed(part.entries) if entry.text is not None}
    stored = database.rows(
        f"""SELECT id, (SELECT text FROM texts WHERE n = m.text), tool, speaker, source_id FROM messages m
        WHERE id IN ({number_list(entries)}) AND session = {session}"""
    )
    found = [(entries[message_id], text, tuple(labels)) for message_id, text, *labels in stored]
    database.run(f"DELETE FROM actions WHERE id IN ({number_list(new.id for new, _, _ in found)})")
    texts.replace(database, "id", {new.id: new.text for new, text, _ in found if new.text != text})
    database.run_many(
        "UPDATE messages SET role = ?, failed = ?, call = ?, tool = ?, speaker = ?, source_id = ? WHERE id = ?",
        [(new.role, new.failed, new.call, new.tool, new.speaker, new.source_id, new.id) for new, _, _ in found],
    )
    if any(labels != (new.tool, new.speaker, new.source_id) for new, _, labels in found):
        mark_remnants(database)


class Gaps:
    """Finds each new message its place among a session's stored ones, and numbers the turns anew."""

    def __init__(self, database: Database, session: int) -> None:
        self._database = database
        self._session = session
        self._rows = database.rows(f"SELECT n, id, turn, day, time, record FROM messages WHERE {_rows_of(session)}")
        self._index = {row[1]: index for index, row in enumerate(self._rows)}

    def open(self, entries: Sequence[Entry]) -> tuple[list[tuple[Entry, int, int, int]], list[Entry]]:
        """Moves stored messages aside, and returns the new ones that go between them and those that go after all.

        The first come with a row number, a turn, and the day on which their neighbour was archived.
        """
        before, last = self._sort(entries)
        again = {entry.id: entry for entry in entries}
        inserts, moves = [], []
        number, turn, old_turn = self._session << POSITION_BITS, 0, 0
        for index, (row, message_id, stored_turn, day, _, _) in enumerate(self._rows):
            for entry in before.get(index, ()):
                number, turn = number + 1, max(entry.turn, turn + entry.starts_turn)
                inserts.append((entry, number, turn, day))
            if known := again.get(message_id):
                turn = max(known.turn, turn + known.starts_turn)
            else:
                turn += stored_turn - old_turn
            number, old_turn = max(number + 1, row), stored_turn
            if (number, turn) != (row, stored_turn):
                moves.append((number, turn, row))
        self._move(moves, number, turn)
        return inserts, last

    def _sort(self, entries: Sequence[Entry]) -> tuple[dict[int, list[Entry]], list[Entry]]:
        """New messages by the index of the stored one that they precede, and those that precede none."""
        before: dict[int, list[Entry]] = {}
        waiting: list[Entry] = []
        following = None
        for entry in entries:
            if (index := self._index.get(entry.id)) is None:
                waiting.append(entry)
            else:
                before.setdefault(index, []).extend(waiting)
                waiting, following = [], max(index + 1, following or 0)
        if waiting and following is None:
            following = self._first_after(waiting[-1])
        if following is None or following == len(self._rows):
            return before, waiting
        before.setdefault(following, []).extend(waiting)
        return before, []

    def _first_after(self, entry: Entry) -> int | None:
        """Times alone can be out of order, and records alone start again in a session's second file."""
        for index, (*_, time, record) in enumerate(self._rows):
            if time and entry.time and time > entry.time and record > entry.record:
                return index
        return None

    def _move(self, moves: list[tuple[int, int, int]], last: int, turn: int) -> None:
        run, start = self._database.run, self._session << POSITION_BITS
        self._database.run_many("UPDATE messages SET n = ?, turn = ? WHERE n = ?", reversed(moves))
        reset = start + self._database.value("SELECT reset FROM sessions WHERE n = ?", (self._session,))
        reset = next((new for new, _, old in moves if old == reset), reset)
        if self._rows:
            change = "length = max(length, ?), turn = ?, reset = ?"
            run(f"UPDATE sessions SET {change} WHERE n = ?", (last - start, turn, reset - start, self._session))
