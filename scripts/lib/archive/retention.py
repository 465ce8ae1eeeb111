"""Erases what has expired or was forgotten, so that no byte of the folder holds it."""

from __future__ import annotations

import os
from collections.abc import Iterable

from lib.archive import index
from lib.archive.database import Database, roll_back
from lib.archive.folder import archive_files, delete_file, project_of, refuse_planted, split_name
from lib.archive.ledger import first_kept_day
from lib.archive.schema import IN_SESSION, SCHEMA
from lib.archive.words import SPLITTER_VERSION
from lib.core.errors import Failure
from lib.core.projects import Project
from lib.core.sqlite import number_list
from lib.core.times import DAY_MS, today

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.folder import Folder
    from lib.archive.ledger import Ledger

_UNHELD = "NOT EXISTS (SELECT 1 FROM messages WHERE messages.text = texts.n)"
_BATCH = 1000
_MOST = 0.75  # past this share of a file, indexing the rest anew is quicker than taking out each text's words


def open_archive(folder: Folder, ledger: Ledger, path: str, label: str = "", days: int | None = None) -> Database:
    """For writing, with `days` as its limit if given. A new file takes `label` as its project."""
    database = Database.for_writing(folder, path, SCHEMA)
    settings = dict(database.rows("SELECT name, value FROM settings"))
    wanted: dict[str, object] = {"splitter": SPLITTER_VERSION}
    if label and not settings.get("project"):
        wanted["project"] = label
    if days is not None or "retention_days" not in settings:
        wanted["retention_days"] = ledger.retention(*split_name(path) or ()) if days is None else days
    if not wanted.items() <= settings.items():
        with database:
            index.match_splitter(database)
            if days is None and database.setting("retention_days") is not None:
                wanted.pop("retention_days", None)  # the run that is creating the file has just set it
            for name, value in wanted.items():
                database.set(name, value)
    return database


def expired_rows(database: Database, days: int | None = None) -> list[tuple[int, int]]:
    """Row numbers and ids, under the file's own limit unless `days` is given."""
    first_day = first_kept_day(database.setting("retention_days") if days is None else days)
    return database.rows("SELECT n, id FROM messages WHERE day < ?", (first_day,))


def session_numbers(database: Database, keys: Iterable[int]) -> list[int]:
    """The sessions that have one of these names, and their subagents at any depth."""
    listed = number_list(keys)
    return database.column(
        f"""WITH RECURSIVE named (n, host_key) AS (
            SELECT n, host_key FROM sessions
            WHERE host_key IN ({listed}) OR name_key IN ({listed}) OR parent_key IN ({listed})
            UNION SELECT child.n, child.host_key FROM sessions child JOIN named ON child.parent_key = named.host_key)
        SELECT n FROM named"""
    )


def enforce(database: Database, ledger: Ledger) -> int:
    """Brings one file in line with its retention and the ledger, and returns how many messages expired.

    Each step can be repeated, and the last records that all were done, so the run after a crash completes it.
    """
    state = f"{today()} {ledger.revision()} {database.setting('retention_days')}"
    if database.setting("enforced") == state and not database.setting("holds_remnants"):
        return 0
    _follow_the_clock(database)
    expired: set[int] = set()
    last = 0
    database.run("CREATE TEMP TABLE IF NOT EXISTS forgotten (id INTEGER PRIMARY KEY)")
    database.run_many("INSERT OR IGNORE INTO temp.forgotten VALUES (?)", zip(ledger.forgotten()))
    while True:
        # Chosen under the write lock: another run may be about to commit such a message, or to reuse its row.
        with database:
            sessions = number_list(session_numbers(database, ledger.forgotten_sessions(project_of(database.path))))
            is_expired = f"day < {first_kept_day(database.setting('retention_days'))}"
            is_due = f"{is_expired} OR id IN temp.forgotten OR session IN ({sessions})"
            if ledger.keeps_project_out(Project("", project_of(database.path))):
                is_due = "1"
            share = 0 if last else database.value(f"SELECT avg(({is_due}) IS 1) FROM messages") or 0
            rows = database.column(f"SELECT n FROM messages WHERE n > {last} AND ({is_due}) ORDER BY n LIMIT {_BATCH}")
            among = "1" if share > _MOST else f"n IN ({number_list(rows)})"
            for page in database.pages("n", "id, day", "messages", f"{among} AND {is_expired}"):
                ledger.expire(row[1:] for row in page)
                expired.update(row[1] for row in page)
            if share > _MOST:
                _erase_most(database, is_due)
            else:
                erase(database, rows)
            if len(rows) < _BATCH:
                if sessions or database.setting("holds_remnants"):
                    erase_empty_sessions(database)
                database.set("enforced", state)
                break
        last = rows[-1]
    remove_remnants(database)
    return len(expired)


def keeps_more_than_before(database: Database) -> bool:
    """True once the limit was raised or the clock went back: its transcripts may hold text that is now to be kept."""
    day, _, days = (database.setting("enforced") or "0 0 0").split()
    first_day_then = int(day) - int(days) if days.isdecimal() and int(days) else 0
    return first_kept_day(database.setting("retention_days")) < first_day_then


def standing_stamps(database: Database) -> list[tuple[int, str]]:
    """Each transcript's cursor key and stamp, unless they are all to be read again."""
    if database.value("PRAGMA user_version") < SCHEMA.version or keeps_more_than_before(database):
        return []
    return database.rows("SELECT key, stamp FROM cursors WHERE key NOT IN (SELECT cursor FROM waiting)")


def _follow_the_clock(database: Database) -> None:
    with database:
        if keeps_more_than_before(database):
            database.run("DELETE FROM cursors")
        database.run(f"UPDATE messages SET day = {_true_day()} WHERE day != {_true_day()}")


def _true_day() -> str:
    """A message that was archived before it was written was archived under a clock that ran behind."""
    written = f"time / {DAY_MS}"
    return f"(CASE WHEN day + 1 < {written} AND {written} <= {today()} THEN {written} ELSE day END)"


def has_wholly_expired(database: Database) -> bool:
    first_day = first_kept_day(database.setting("retention_days"))
    return not database.value(f"SELECT 1 FROM messages WHERE day IS NULL OR {_true_day()} >= {first_day} LIMIT 1")


def delete_expired(database: Database, ledger: Ledger) -> None:
    """Closes and deletes a file that has wholly expired. The caller holds the folder alone."""
    ledger.expire(database.rows(f"SELECT id, {_true_day()} FROM messages"))
    if (days := database.setting("retention_days")) is not None:
        ledger.keep_retention(*split_name(database.path) or ("", 0), days)
    database.close()
    delete_file(database.path)


def erase(database: Database, rows: list[int]) -> None:
    """Deletes these messages, what any table says of them, and the texts that no other message holds.

    Call it in the transaction that chose the rows. `remove_remnants` must follow.
    """
    for start in range(0, len(rows), _BATCH):
        listed = number_list(rows[start : start + _BATCH])
        found = database.rows(f"SELECT id, session, text FROM messages WHERE n IN ({listed})")
        ids, sessions = (number_list({row[column] for row in found}) for column in range(2))
        database.run(f"DELETE FROM messages WHERE n IN ({listed})")
        _erase_orphans(database, f"id IN ({ids})", f"session IN ({sessions})")
        erase_unheld_texts(database, (row[2] for row in found))


def erase_unheld_texts(database: Database, numbers: Iterable[int]) -> None:
    """Deletes those of these texts that no message holds, and their words."""
    unheld = f"n IN ({number_list(numbers)}) AND {_UNHELD}"
    index.remove(database, database.rows(f"SELECT n, text FROM texts WHERE {unheld}"))
    database.run(f"DELETE FROM texts WHERE {unheld}")


def _erase_most(database: Database, condition: str) -> None:
    database.run(f"DELETE FROM messages WHERE {condition}")
    _erase_orphans(database)
    database.run(f"DELETE FROM texts WHERE {_UNHELD}")
    index.rebuild(database)


def _erase_orphans(database: Database, among_ids: str = "1", among_sessions: str = "1") -> None:
    for table, columns in _tables_with(database, "id").items():
        # Forks share an id. A row that names a session goes with that session's copy, any other with the last.
        chosen, copies = among_ids, f"SELECT 1 FROM messages m WHERE m.id = {table}.id"
        if "session" in columns:
            chosen, copies = f"{among_sessions} AND {chosen}", f"{copies} AND m.session = {table}.session"
        database.run(f"DELETE FROM {table} WHERE {chosen} AND NOT EXISTS ({copies})")
    mark_remnants(database)


def erase_empty_sessions(database: Database) -> None:
    """Deletes the sessions that have no message left, and what any table says of them."""
    database.run(f"DELETE FROM sessions AS s WHERE NOT EXISTS (SELECT 1 FROM messages m WHERE {IN_SESSION})")
    for table in _tables_with(database, "session"):
        database.run(f"DELETE FROM {table} WHERE session NOT IN (SELECT n FROM sessions)")


def _tables_with(database: Database, column: str) -> dict[str, set[str]]:
    """The tables that refer to messages or sessions by this integer column, each with all its integer columns.

    They are found in the schema, so that a new table cannot escape erasing. The index's own tables are left out.
    """
    tables: dict[str, set[str]] = {}
    for table, name in database.rows(
        """SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c
        WHERE t.type = 'table' AND t.name != 'messages' AND t.name NOT GLOB 'words*' AND c.type = 'INTEGER'"""
    ):
        tables.setdefault(table, set()).add(name)
    return {table: columns for table, columns in tables.items() if column in columns}


def mark_remnants(database: Database) -> None:
    database.set("holds_remnants", os.urandom(8).hex())  # never the same mark twice


def remove_remnants(database: Database) -> None:
    """The vacuum is there because `secure_delete` misses rows that a rebalance moved."""
    if pending := database.setting("holds_remnants"):
        with database:
            index.drop_deleted_words(database)
        vacuum(database)
        # Another run may have erased more meanwhile; then the mark stays for it.
        database.run("DELETE FROM settings WHERE name = 'holds_remnants' AND value = ?", (pending,))


def vacuum(database: Database) -> None:
    # The working copy can be as large as the archive: keep it out of memory, and in the private folder.
    try:
        database.run("PRAGMA temp_store_directory = '{}'".format(os.path.dirname(database.path).replace("'", "''")))
        database.run("PRAGMA temp_store = FILE")
    except UnicodeEncodeError:
        pass  # SQL cannot name a folder that is not UTF-8, so memory it is
    database.run("VACUUM")
    database.run("PRAGMA temp_store = MEMORY")


def roll_back_crashes(folder: Folder) -> None:
    """Neither a search nor discovery can read a file that a crash left half written."""
    for name in os.listdir(folder.path):
        path = os.path.join(folder.path, name.removesuffix("-journal"))
        if name.endswith("-journal") and split_name(path) and os.path.exists(path):
            try:
                roll_back(folder.private_file(path), wait=0)
            except Failure:
                continue  # most likely its writer is alive


def date_old_expiries(folder: Folder, ledger: Ledger) -> None:
    """Completes the ledger's upgrade, before this run changes any limit."""
    if ledger.has_undated_expiries():
        ledger.date_expiries(map(_limit_of, archive_files(folder.path)))


def _limit_of(path: str) -> int:
    try:
        refuse_planted(path)
        database = Database.for_reading(path, SCHEMA)
    except Failure:
        return 0  # reported when the run comes to write to it
    return (database and database.setting("retention_days")) or 0


def _sweep_state(ledger: Ledger) -> str:
    return f"{today()} {ledger.revision()}"


def is_sweep_due(ledger: Ledger) -> bool:
    return bool(ledger.database.setting("swept") != _sweep_state(ledger))


def sweep(folder: Folder, ledger: Ledger, days: int | None = None, always: bool = False) -> tuple[int, list[Failure]]:
    """Enforces every file, if that is due. Returns how many messages expired, and why files were passed over."""
    state = _sweep_state(ledger)
    if not always and not is_sweep_due(ledger):
        return 0, []
    expired, failures = 0, []
    for path in archive_files(folder.path):
        try:
            expired += enforce(open_archive(folder, ledger, path, days=days), ledger)
        except Failure as failure:
            failures.append(failure)
    if not failures:
        ledger.database.set("swept", state)
    return expired, failures
