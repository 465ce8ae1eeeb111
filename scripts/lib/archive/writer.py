"""Adds batches of cleaned messages to one archive file, each batch in one transaction."""

from __future__ import annotations

from collections.abc import Iterable

from lib.archive import index
from lib.archive.database import damaged
from lib.archive.schema import POSITION_BITS
from lib.core.ids import digest
from lib.core.message import REQUESTS
from lib.core.sqlite import number_list
from lib.core.times import today

TYPE_CHECKING = False
if TYPE_CHECKING:
    from threading import Thread

    from lib.archive.database import Database
    from lib.archive.ledger import Ledger
    from lib.core.message import Message

_NULL_IF_EMPTY = "nullif(?, '')"


class SessionRow:
    """The keys are hashes: of the session as a whole, of its host's id, of its name, and of its parent's id."""

    def __init__(
        self, key: int, host_key: int, name_key: int, parent_key: int | None, name: str, source: str, origin: str
    ) -> None:
        self.key = key
        self.forgettable_by = (host_key, name_key, parent_key)
        self.name = name
        self.source = source
        self.origin = origin


class Slice:
    """Consecutive messages of one transcript, and the cursor after them. `stamp` is set once it is read to its end."""

    def __init__(self, session: SessionRow, cursor_key: int) -> None:
        self.session = session
        self.cursor_key = cursor_key
        self.messages: list[Message] = []
        self.cursor: str | None = None
        self.stamp = ""


def message_ids(batch: Iterable[Slice]) -> set[int]:
    return {message.id for part in batch for message in part.messages}


def stored_ids(database: Database, ids: Iterable[int]) -> set[int]:
    return set(database.column(f"SELECT id FROM messages WHERE id IN ({number_list(ids)})"))


class Writer:
    def __init__(self, database: Database, ledger: Ledger, project_id: int) -> None:
        self.database = database
        self._project_id = project_id
        self._added: list[Message] = []
        self._ledger = ledger
        self._indexer: Thread | None = None
        self._indexer_error: BaseException | None = None

    def store(self, batch: list[Slice], cleaned: dict[int, Message], in_background: bool = False) -> None:
        """Text comes from `cleaned` alone; any other message is only linked to a copy that is already here.

        `wait` must follow. In the background, indexing and the commit overlap with reading the next batch.
        """
        self.database.__enter__()
        try:
            added, new_texts = self._insert(batch, cleaned)
            indexing = index.insertion(new_texts) if new_texts else None
        except BaseException as error:
            self.database.__exit__(type(error), error, None)
            raise
        if in_background:
            from threading import Thread

            self._indexer = Thread(target=self._finish, args=(indexing, added))
            self._indexer.start()
        else:
            self._finish(indexing, added)

    def _finish(self, indexing: tuple[str, list[object]] | None, added: list[Message]) -> None:
        try:
            try:
                if indexing:
                    self.database.run(*indexing)
            except BaseException as error:
                self.database.__exit__(type(error), error, None)
                raise
            self.database.__exit__(None, None, None)
            self._added = added
        except Exception as error:
            self._indexer_error = error

    def wait(self) -> list[Message]:
        """The messages that the last batch added."""
        if self._indexer:
            self._indexer.join()
        error, self._indexer, self._indexer_error = self._indexer_error, None, None
        if error:
            raise error
        added, self._added = self._added, []
        return added

    def append(self, session: SessionRow, messages: list[Message]) -> list[int]:
        """Adds cleaned notes or memory inside the caller's transaction, and returns their row numbers."""
        number, length, _ = self.open_session(session)
        texts, new_texts = self._insert_texts([message.text for message in messages])
        first, day = (number << POSITION_BITS) + length + 1, today()
        rows = [
            (row, number, each.id, text, day, each.role, each.time, each.speaker, each.source_id, each.record)
            for row, (each, text) in enumerate(zip(messages, texts), first)
        ]
        columns = "n, session, id, text, day, role, time, speaker, source_id, record, turn, failed"
        self.database.run_many(f"INSERT INTO messages ({columns}) VALUES ({'?, ' * 10}0, 0)", rows)
        self.database.run("UPDATE sessions SET length = ? WHERE n = ?", (length + len(rows), number))
        index.add(self.database, new_texts)
        return [row[0] for row in rows]

    def _insert(self, batch: list[Slice], cleaned: dict[int, Message]) -> tuple[list[Message], list[tuple[int, str]]]:
        # The ledger is read under the write lock: whatever is forgotten after this, its sweep finds here.
        forgotten = self._ledger.forgotten_sessions(self._project_id)
        batch = [part for part in batch if forgotten.isdisjoint(part.session.forgettable_by)]
        ids = message_ids(batch)
        ids -= self._ledger.gone(ids)
        rows = self.database.rows(f"SELECT id, session, text, day FROM messages WHERE id IN ({number_list(ids)})")
        placed = {(message_id, session) for message_id, session, _, _ in rows}
        stored = {message_id: (text, day) for message_id, _, text, day in rows}
        added = [message for message_id, message in cleaned.items() if message_id in ids and message_id not in stored]
        numbers, new_texts = self._insert_texts([message.text for message in added])
        day = today()
        stored.update((message.id, (number, day)) for message, number in zip(added, numbers))
        for part in batch:
            self._insert_slice(part, stored, placed, cleaned)
        return added, new_texts

    def _insert_texts(self, texts: list[str]) -> tuple[list[int], list[tuple[int, str]]]:
        """Each text's row number, and the rows that are new. Identical text is stored and indexed once."""
        digests = [digest(text) for text in texts]
        numbers = dict(self.database.rows(f"SELECT digest, n FROM texts WHERE digest IN ({number_list(digests)})"))
        first = (self.database.value("SELECT max(n) FROM texts") or 0) + 1
        rows: list[tuple[int, int, str]] = []
        for text_digest, text in zip(digests, texts):
            if text_digest not in numbers:
                numbers[text_digest] = first + len(rows)
                rows.append((numbers[text_digest], text_digest, text))
        self.database.run_many("INSERT INTO texts VALUES (?, ?, ?)", rows)
        return [numbers[text_digest] for text_digest in digests], [(number, text) for number, _, text in rows]

    def _insert_slice(
        self, part: Slice, stored: dict[int, tuple[int, int]], placed: set[tuple[int, int]], cleaned: dict[int, Message]
    ) -> None:
        session, length, turn = self.open_session(part.session)
        rows, repeats = [], []
        for message in part.messages:
            if message.id not in stored or (message.id, session) in placed:
                continue
            placed.add((message.id, session))
            length += 1
            if message.after_reset:
                self.database.run("UPDATE sessions SET reset = ? WHERE n = ?", (length, session))
            # A rewritten transcript counts from 1 again; a purged archive has lost count.
            turn = max(message.turn, turn + (message.role in REQUESTS))
            place = (session << POSITION_BITS) + length, session, turn, message.record
            if cleaned.get(message.id) is message:
                # sqlite3 binds None and bool several times slower than text and integers.
                labels = message.tool or "", message.speaker or "", message.call_id or "", message.source_id or ""
                details = message.role, message.time, int(message.failed)
                rows.append((*place, message.id, *stored[message.id], *details, *labels))
            else:
                repeats.append((*place, message.id))
        shared = "id, text, day, role, time, failed, tool, speaker, call, source_id"
        insert = f"INSERT INTO messages (n, session, turn, record, {shared})"
        self.database.run_many(f"{insert} VALUES ({', '.join(['?'] * 10 + [_NULL_IF_EMPTY] * 4)})", rows)
        self.database.run_many(f"{insert} SELECT ?, ?, ?, ?, {shared} FROM messages WHERE id = ? LIMIT 1", repeats)
        self.database.run("UPDATE sessions SET length = ?, turn = ? WHERE n = ?", (length, turn, session))
        cursor = (part.cursor_key, session, part.stamp, part.cursor)
        self.database.run("INSERT OR REPLACE INTO cursors VALUES (?, ?, ?, ?)", cursor)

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
