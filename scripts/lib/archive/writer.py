"""Adds batches of cleaned messages to one archive file, each batch in one transaction."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from lib.archive import index, texts
from lib.archive.batch import message_ids
from lib.archive.database import damaged
from lib.archive.progress import mark_undone
from lib.archive.schema import ACTION_COLUMNS, IN_SESSION, POSITION_BITS
from lib.core.sqlite import number_list
from lib.core.times import today

TYPE_CHECKING = False
if TYPE_CHECKING:
    from threading import Thread

    from lib.archive.batch import Entry, SessionRow, Slice
    from lib.archive.database import Database
    from lib.archive.ledger import Ledger
    from lib.core.message import Message

_SHARED = "id, text, day, role, time, failed, tool, speaker, call, source_id"  # by every session's copy of a message
_INSERT = f"INSERT INTO messages (n, session, turn, record, {_SHARED})"
_INSERT_NEW = _INSERT + " VALUES (" + "?, " * 10 + ", ".join(["nullif(?, '')"] * 4) + ")"
_INSERT_COPY = f"{_INSERT} SELECT ?, ?, ?, ?, {_SHARED} FROM messages WHERE id = ? LIMIT 1"
_INSERT_ACTION = f"INSERT OR IGNORE INTO actions VALUES (?{', ?' * len(ACTION_COLUMNS)})"
_HAS_MESSAGES = f"SELECT 1 FROM sessions s CROSS JOIN messages m ON {IN_SESSION} WHERE s.n = ? LIMIT 1"


def stored_ids(database: Database, ids: Iterable[int]) -> set[int]:
    return set(database.column(f"SELECT id FROM messages WHERE id IN ({number_list(ids)})"))


def kept_out(ledger: Ledger, batch: list[Slice], days: int | None) -> tuple[set[int], set[int]]:
    """The ids that were forgotten, and those that have expired. What was taken out of a message goes with it."""
    parts = [(entry.id, entry.part_of) for part in batch for entry in part.entries if entry.part_of]
    ids = message_ids(batch).union((whole for _, whole in parts), (fact[1] for part in batch for fact in part.facts))
    forgotten, expired = ledger.forgotten_among(ids), ledger.expired_among(ids, days)
    for gone in (forgotten, expired):
        gone.update([message_id for message_id, whole in parts if whole in gone])
    return forgotten, expired - forgotten


class Writer:
    """It counts what it has committed. If it has revised or scrubbed stored text, `remove_remnants` must follow."""

    def __init__(self, database: Database, ledger: Ledger, project_id: int) -> None:
        self.database = database
        self.added = 0
        self.redactions = 0
        self.expired = 0
        self._ledger = ledger
        self._project_id = project_id
        self._thread: Thread | None = None
        self._error: Exception | None = None
        self._cut_short: set[int] = set()  # cursors that must not pass messages which stayed out

    def store(self, batch: list[Slice], in_background: bool = False) -> None:
        """In the background, a thread indexes and commits while the caller reads on. Then `wait` must follow."""
        self.wait()
        steps = self._transaction(batch)
        next(steps)
        if not in_background:
            next(steps, None)
            return
        from threading import Thread

        def finish() -> None:
            try:
                next(steps, None)
            except Exception as error:
                self._error = error

        self._thread = Thread(target=finish)
        self._thread.start()

    def wait(self) -> None:
        if self._thread:
            self._thread.join()
        error, self._thread, self._error = self._error, None, None
        if error:
            raise error

    def _transaction(self, batch: list[Slice]) -> Iterator[None]:
        """It pauses once, before the part that is nearly all SQLite's work and needs no GIL."""
        with self.database:
            # The ledger is read under the write lock: whatever is forgotten after this, its sweep finds here.
            barred = self._ledger.forgotten_sessions(self._project_id)
            batch = [part for part in batch if barred.isdisjoint(part.session.forgettable_by)]
            forgotten, expired = kept_out(self._ledger, batch, self.database.setting("retention_days"))
            added, new_texts = self._insert(batch, forgotten, expired)
            indexing, redactions = index.insertions(new_texts), sum(entry.redactions for entry in added)
            yield
            for statement in indexing:
                self.database.run(*statement)
            for part in batch:
                if part.scrub:
                    redactions += texts.scrub(self.database, part.family, part.scrub)
                if part.family:
                    texts.note_scrubbed(self.database, part.family)
        self.added += len(added)
        self.redactions += redactions
        self.expired += len(expired & message_ids(batch)) if expired else 0

    def append(self, session: SessionRow, messages: list[Message]) -> list[int]:
        """Adds cleaned notes or memory inside the caller's transaction, and returns their row numbers."""
        number, length, _ = self.open_session(session)
        numbers, new_texts = texts.insert(self.database, [message.text for message in messages])
        first, day = (number << POSITION_BITS) + length + 1, today()
        rows = [
            (row, number, each.id, text, day, each.role, each.time, each.speaker, each.source_id, each.record)
            for row, (each, text) in enumerate(zip(messages, numbers), first)
        ]
        columns = "n, session, id, text, day, role, time, speaker, source_id, record, turn, failed"
        self.database.run_many(f"INSERT INTO messages ({columns}) VALUES ({'?, ' * 10}0, 0)", rows)
        self.database.run("UPDATE sessions SET length = ? WHERE n = ?", (length + len(rows), number))
        index.add(self.database, new_texts)
        return [row[0] for row in rows]

    def open_session(self, session: SessionRow) -> tuple[int, int, int]:
        """Its row number, length and last turn."""
        self.database.run(
            """INSERT INTO sessions (key, host_key, name_key, parent_key, name, source, origin)
            VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (key) DO UPDATE SET origin = excluded.origin""",
            (session.key, *session.forgettable_by, session.name, session.source, session.origin),
        )
        query = "SELECT n, length, turn FROM sessions WHERE key = ?"
        for number, length, turn in self.database.rows(query, (session.key,)):
            if all(isinstance(value, int) for value in (number, length, turn)):
                return number, length, turn
        raise damaged(self.database.path)

    def continue_from(self, session: SessionRow, length: int, turn: int) -> None:
        """For a file in memory, whose messages follow those of the same session in a real one."""
        number, _, _ = self.open_session(session)
        change = "length = max(length, ?), turn = max(turn, ?)"
        self.database.run(f"UPDATE sessions SET {change} WHERE n = ?", (length, turn, number))

    def _insert(
        self, batch: list[Slice], forgotten: set[int], expired: set[int]
    ) -> tuple[list[Entry], list[tuple[int, str]]]:
        database, gone = self.database, forgotten | expired
        for part in batch:
            if part.corrects:  # first, while every stored text is still in the index
                from lib.archive.revising import correct

                correct(database, self.open_session(part.session)[0], part)
        listed = number_list(message_ids(batch))
        placed = set(database.rows(f"SELECT id, session FROM messages WHERE id IN ({listed})"))
        stored = {message_id for message_id, _ in placed}
        new: list[tuple[Entry, tuple[int, ...], int]] = []
        copies, actions = [], []
        for part in batch:
            session, places = self._place(part, placed, gone, expired)
            for entry, number, turn, day in places:
                if entry.id in stored:
                    copies.append((number, session, turn, entry.record, entry.id))
                else:
                    stored.add(entry.id)
                    new.append((entry, (number, session, turn, entry.record, entry.id), day))
            actions += [(each.id, *each.action) for each in part.entries if each.action and each.id in stored]
            self._describe(session, part, gone)
        for part in batch:
            if part.is_whole_family and not copies:
                part.scrub = None  # all that it holds was cleaned just now
        numbers, new_texts = texts.insert(database, [entry.text for entry, _, _ in new])
        rows = [(*place, text, day, *_details(entry)) for (entry, place, day), text in zip(new, numbers)]
        database.run_many(_INSERT_NEW, rows)
        database.run_many(_INSERT_COPY, copies)
        database.run_many(_INSERT_ACTION, actions)
        return [entry for entry, _, _ in new], new_texts

    def _place(
        self, part: Slice, placed: set[tuple[int, int]], gone: set[int], expired: set[int]
    ) -> tuple[int, list[tuple[Entry, int, int, int]]]:
        """The session's number, and each of its new messages with a row number, a turn and a day."""
        session, length, turn = self.open_session(part.session)
        entries = [
            entry
            for entry in _once_each(part.entries)
            if entry.id not in gone and (entry.text is not None or (entry.id, session) in placed)
        ]
        places: list[tuple[Entry, int, int, int]] = []
        if part.fills_gaps:
            from lib.archive.revising import Gaps

            places, entries = Gaps(self.database, session).open(entries)
            _, length, turn = self.open_session(part.session)
        if expired and not self.database.value(_HAS_MESSAGES, (session,)):
            # An expired start keeps its positions, for the live tail to fill.
            length += sum(entry.id in expired for entry in part.entries)
        entries = [entry for entry in entries if (entry.id, session) not in placed]
        if entries and not part.may_extend:
            self._cut_short.add(part.cursor_key)
            entries = []
        start, day = session << POSITION_BITS, today()
        for entry in entries:
            # A rewritten transcript counts from 1 again; a purged archive has lost count.
            length, turn = length + 1, max(entry.turn, turn + entry.starts_turn)
            places.append((entry, start + length, turn, day))
            if entry.after_reset:
                self.database.run("UPDATE sessions SET reset = ? WHERE n = ?", (length, session))
        placed.update([(place[0].id, session) for place in places])
        self.database.run("UPDATE sessions SET length = ?, turn = ? WHERE n = ?", (length, turn, session))
        return session, places

    def _describe(self, session: int, part: Slice, gone: set[int]) -> None:
        run, run_many, cursor = self.database.run, self.database.run_many, part.cursor_key
        facts = [(session, *fact) for fact in part.facts if fact[1] not in gone]
        if part.cursor_key in self._cut_short:
            stored = stored_ids(self.database, [fact[2] for fact in facts])
            facts = [fact for fact in facts if fact[2] in stored]
        else:
            run("INSERT OR REPLACE INTO cursors VALUES (?, ?, ?, ?)", (cursor, session, part.stamp, part.cursor))
        run_many("INSERT OR REPLACE INTO facts VALUES (?, ?, ?, ?)", facts)
        if part.undone:
            mark_undone(self.database, session, part.undone)
        if part.clues:
            clues = [(session, cursor, *clue) for clue in part.clues]
            run_many("INSERT OR IGNORE INTO clues VALUES (?, ?, ?, ?, ?, ?, ?, 0)", clues)
        if part.is_waiting:
            run("INSERT OR IGNORE INTO waiting VALUES (?, ?)", (cursor, session))
        elif part.is_waiting is not None and cursor not in self._cut_short:
            run("DELETE FROM waiting WHERE cursor = ?", (cursor,))


def _details(entry: Entry) -> tuple[object, ...]:
    """sqlite3 binds None several times slower than text."""
    labels = entry.tool or "", entry.speaker or "", entry.call or "", entry.source_id or ""
    return entry.role, entry.time, entry.failed, *labels


def _once_each(entries: list[Entry]) -> Iterable[Entry]:
    first: dict[int, Entry] = {}
    for entry in entries:
        first.setdefault(entry.id, entry)
    return first.values()
