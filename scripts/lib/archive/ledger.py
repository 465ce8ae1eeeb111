"""What the folder remembers after text is gone. It holds hashes, settings and project names, and no message text."""

from __future__ import annotations

import os
import time
from collections.abc import Callable, Iterable, Iterator

from lib.archive.database import Database, Schema, literal
from lib.archive.folder import LEDGER, archive_files, refuse_planted
from lib.archive.query import with_id_prefix
from lib.archive.schema import DEFAULT_RETENTION_DAYS
from lib.core.ids import digest
from lib.core.projects import Project, lineage, real_folder
from lib.core.sqlite import file_uri, number_list
from lib.core.times import today

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.folder import Folder

EVERY_PROJECT = 0
_ERASED = "forgotten"  # in place of the name of a forgotten project
_VERSION_1 = (
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value) WITHOUT ROWID",
    "CREATE TABLE expired (id INTEGER PRIMARY KEY)",
    "CREATE TABLE forgotten (id INTEGER PRIMARY KEY)",
    "CREATE TABLE forgotten_sessions (key INTEGER, project INTEGER, PRIMARY KEY (key, project)) WITHOUT ROWID",
    """CREATE TABLE homes (
        session INTEGER, start INTEGER, project INTEGER NOT NULL, label TEXT NOT NULL, stem TEXT NOT NULL, name TEXT,
        PRIMARY KEY (session, start)) WITHOUT ROWID""",
    """CREATE TABLE chats (
        path TEXT, name INTEGER, has_key INTEGER NOT NULL, opening TEXT NOT NULL, session TEXT NOT NULL,
        PRIMARY KEY (path, name)) WITHOUT ROWID""",
    "CREATE TABLE moves (old INTEGER NOT NULL, time REAL NOT NULL, project INTEGER NOT NULL, label TEXT NOT NULL)",
    "CREATE TABLE retentions (project INTEGER, stem TEXT, days INTEGER NOT NULL, PRIMARY KEY (project, stem))",
)
_VERSION_2 = (
    "CREATE TABLE expiries (id INTEGER PRIMARY KEY, day INTEGER NOT NULL)",  # replaces `expired`, which has no day
    "CREATE TABLE withheld_sessions (key INTEGER PRIMARY KEY)",
    "CREATE TABLE barred (id INTEGER PRIMARY KEY)",  # their messages and forgotten sessions', which a fork may copy
    "CREATE TABLE barred_transcripts (key INTEGER PRIMARY KEY)",  # a hash of the path and stamp, once read for ids
    "CREATE TABLE forgotten_projects (key INTEGER, below INTEGER, PRIMARY KEY (key, below)) WITHOUT ROWID",
    "CREATE TABLE folders (project INTEGER PRIMARY KEY, identity INTEGER NOT NULL)",
)
SCHEMA = Schema(_VERSION_1, _VERSION_2)


def first_kept_day(retention_days: int | None) -> int:
    """A message is kept for the rest of the UTC day it was archived on, and then this many whole days."""
    return today() - retention_days if retention_days else 0


def is_lost(folder: str) -> bool:
    """The ledger is made before any archive file."""
    path = os.path.join(folder, LEDGER)
    return bool(archive_files(folder)) and not (os.path.exists(path) and os.path.getsize(path))


def is_ledger(path: str) -> bool:
    """Of one of our databases, whatever its name."""
    database = Database(path, file_uri(path, "ro"), Database.reader_wait)
    return bool(database.value("SELECT 1 FROM sqlite_master WHERE name = 'homes'"))


class Home:
    """Where a session is archived: its project, its file's stem (empty until chosen) and the name it was given."""

    def __init__(self, project: Project, stem: str, name: str | None) -> None:
        self.project = project
        self.stem = stem
        self.name = name


class Ledger:
    def __init__(self, database: Database) -> None:
        self.database = database

    @classmethod
    def for_writing(cls, folder: Folder) -> Ledger:
        return cls(Database.for_writing(folder, os.path.join(folder.path, LEDGER), SCHEMA))

    @classmethod
    def for_reading(cls, folder: str) -> Ledger:
        refuse_planted(os.path.join(folder, LEDGER))
        return cls.at(os.path.join(folder, LEDGER))

    @classmethod
    def at(cls, path: str) -> Ledger:
        database = Database.for_reading(path, SCHEMA)
        return cls(database) if database else cls.empty()

    @classmethod
    def empty(cls) -> Ledger:
        return cls(Database.in_memory(SCHEMA))

    def gone(self, ids: Iterable[int], days: int | None = DEFAULT_RETENTION_DAYS) -> set[int]:
        """Those of these messages that a file with this retention may not take in."""
        ids = set(ids)
        return self.forgotten_among(ids) | self.expired_among(ids, days)

    def forgotten_among(self, ids: Iterable[int]) -> set[int]:
        ids = set(ids)
        return self._among("forgotten", ids) | self._among("barred", ids)

    def expired_among(self, ids: Iterable[int], days: int | None) -> set[int]:
        """Those that were purged, and that this retention would still not keep, by today's clock."""
        ids = set(ids)
        return self._among("expiries", ids, f"day < {first_kept_day(days)}") | self._among("expired", ids)

    def _among(self, table: str, ids: Iterable[int], condition: str = "1") -> set[int]:
        if not self.database.value(f"SELECT 1 FROM {table} LIMIT 1"):
            return set()
        return set(self.database.column(f"SELECT id FROM {table} WHERE id IN ({number_list(ids)}) AND {condition}"))

    def gone_with_prefix(self, prefix: str) -> set[int]:
        """The ids that start this way and were ever forgotten or purged."""
        query = f"SELECT id FROM {{}} m WHERE {with_id_prefix(prefix)}"
        tables = "forgotten", "expiries", "expired"
        return {found for table in tables for found in self.database.column(query.format(table))}

    def expire(self, messages: Iterable[tuple[int, int]]) -> None:
        """Each comes as its id and the day it was archived."""
        with self.database:
            self.database.run_many(
                "INSERT INTO expiries VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET day = max(day, excluded.day)",
                messages,
            )

    def has_undated_expiries(self) -> bool:
        return bool(self.database.value("SELECT 1 FROM expired LIMIT 1"))

    def date_expiries(self, limits: Iterable[int]) -> None:
        """Version 1 kept no day. Its ids get the latest one that has expired under every limit now in force."""
        longest = max(self.retention(), 1, *limits, *self.database.column("SELECT days FROM retentions"))
        with self.database:
            self.database.run(
                "INSERT OR IGNORE INTO expiries SELECT id, ? FROM expired", (first_kept_day(longest) - 1,)
            )
            self.database.run("DELETE FROM expired")

    def withhold(self, session: int) -> None:
        """Keeps a session's later messages out, and erases nothing."""
        self.database.run("INSERT OR IGNORE INTO withheld_sessions VALUES (?)", (session,))

    def barred_sessions(self) -> set[int]:
        """In any project."""
        return set(self.database.column("SELECT key FROM withheld_sessions UNION SELECT key FROM forgotten_sessions"))

    def has_barred(self, transcript: int) -> bool:
        return bool(self.database.value("SELECT 1 FROM barred_transcripts WHERE key = ?", (transcript,)))

    def note_barred(self, transcript: int) -> None:
        self.database.run("INSERT OR IGNORE INTO barred_transcripts VALUES (?)", (transcript,))

    def bar(self, ids: Iterable[int]) -> None:
        """Keeps these messages from being taken in, and erases nothing."""
        with self.database:
            self.database.run_many("INSERT OR IGNORE INTO barred VALUES (?)", zip(ids))

    def take_bans(self, other: Database) -> None:
        """What another ledger forgot is forgotten here. A name that it only kept out erases nothing here either."""
        sessions = other.rows("SELECT key, project FROM forgotten_sessions")
        withheld = other.column("SELECT key FROM withheld_sessions")
        withheld += [key for key, project_id in sessions if project_id == EVERY_PROJECT]
        with self.database:
            self.database.run_many("INSERT OR IGNORE INTO withheld_sessions VALUES (?)", zip(withheld))
            if not self.projects():  # elsewhere they might erase work that was allowed since
                rows = other.rows("SELECT key, below FROM forgotten_projects")
                self.database.run_many("INSERT OR IGNORE INTO forgotten_projects VALUES (?, ?)", rows)
        self.bar(other.column("SELECT id FROM barred"))
        self.forget(other.column("SELECT id FROM forgotten"), [row for row in sessions if row[1] != EVERY_PROJECT])

    def forget(self, ids: Iterable[int] = (), sessions: Iterable[tuple[int, int]] = ()) -> None:
        """Sessions come as a key and a project.

        Also makes the sweep due, so that the next run erases them if this one is killed first.
        """
        with self.database:
            self.database.run_many("INSERT OR IGNORE INTO forgotten VALUES (?)", zip(ids))
            self.database.run_many("INSERT OR IGNORE INTO forgotten_sessions VALUES (?, ?)", sessions)
            self.make_sweep_due()

    def make_sweep_due(self) -> None:
        self.database.set("revision", os.urandom(8).hex())  # a count would start again in a ledger made anew

    def revision(self) -> str:
        return str(self.database.setting("revision") or 0)

    def forgotten(self) -> Iterator[int]:
        return (row[0] for page in self.database.pages("id", "0", "forgotten") for row in page)

    def forgotten_sessions(self, project_id: int) -> set[int]:
        query = "SELECT key FROM forgotten_sessions WHERE project IN (?, ?)"
        return set(self.database.column(query, (project_id, EVERY_PROJECT)))

    def keeps_out(self, sessions: Iterable[int], project_id: int) -> bool:
        """Whether one of these names was forgotten, or ran under the off switch."""
        listed = number_list(sessions)
        query = f"""SELECT 1 FROM forgotten_sessions WHERE key IN ({listed}) AND project IN (?, ?)
            UNION ALL SELECT 1 FROM withheld_sessions WHERE key IN ({listed})"""
        return bool(self.database.value(query, (project_id, EVERY_PROJECT)))

    def keeps_project_out(self, project: Project, folder: str | None = None) -> bool:
        """Whether this project, this folder, or a folder above either was forgotten."""
        if not self.database.value("SELECT 1 FROM forgotten_projects LIMIT 1"):
            return False
        keys = [
            project.id,
            *lineage(project.label),
            *(lineage(real_folder(folder)) if folder and os.path.isabs(folder) else ()),
        ]
        return bool(self.database.value(f"SELECT 1 FROM forgotten_projects WHERE key IN ({number_list(keys)})"))

    def forget_projects(self, folder: Project, project_ids: Iterable[int]) -> None:
        """Each gets a row for `folder` and for every folder above it, since allowing any of those lets it in."""
        rows = [(key, below) for key in (folder.id, *project_ids) for below in lineage(folder.label)]
        with self.database:
            self.database.run_many("INSERT OR IGNORE INTO forgotten_projects VALUES (?, ?)", rows)
            self.make_sweep_due()

    def erase_names(self, is_forgotten_path: Callable[[str], bool]) -> None:
        """Of forgotten projects. Their sessions and moves keep pointing at them, and so stay out."""
        forgotten, run = "project IN (SELECT key FROM forgotten_projects)", self.database.run
        with self.database:
            sessions = set(self.database.column(f"SELECT session FROM homes WHERE {forgotten}"))
            for path, name, _, _, session in self.chats():
                if digest(session, path) in sessions or is_forgotten_path(path):
                    run("UPDATE OR REPLACE chats SET path = ? WHERE path = ? AND name = ?", (session, path, name))
            run(f"UPDATE homes SET label = ?, stem = '', name = NULL WHERE {forgotten}", (_ERASED,))
            run(f"UPDATE moves SET label = ? WHERE {forgotten}", (_ERASED,))
            for table in ("retentions", "folders"):
                run(f"DELETE FROM {table} WHERE {forgotten}")

    def has_forgotten_below(self, folder: Project) -> bool:
        return bool(self.database.value("SELECT 1 FROM forgotten_projects WHERE below = ?", (folder.id,)))

    def allow_projects(self, folder: Project) -> None:
        allowed = "SELECT key FROM forgotten_projects WHERE below = ?"
        with self.database:
            self.database.run(f"DELETE FROM forgotten_projects WHERE key IN ({allowed})", (folder.id,))
            for table in ("homes", "moves"):
                self.database.run(
                    f"DELETE FROM {table} WHERE label = ? AND project NOT IN (SELECT key FROM forgotten_projects)",
                    (_ERASED,),
                )

    def projects(self) -> list[Project]:
        """Those that a session was archived in or moved to."""
        rows = self.database.rows("SELECT label, project FROM homes UNION SELECT label, project FROM moves")
        return [Project(*row) for row in rows if row[0] != _ERASED]

    def folder_identities(self) -> dict[int, int]:
        return dict(self.database.rows("SELECT project, identity FROM folders"))

    def retention(self, stem: str = "", project_id: int = 0) -> int:
        """The limit for a new file: what its namesake had when cleanup deleted it, else the folder's."""
        days = self.database.value("SELECT days FROM retentions WHERE project = ? AND stem = ?", (project_id, stem))
        days = self.database.setting("retention_days") if days is None else days
        return DEFAULT_RETENTION_DAYS if days is None else int(days)

    def keep_retention(self, stem: str, project_id: int, days: int) -> None:
        self.database.run("INSERT OR REPLACE INTO retentions VALUES (?, ?, ?)", (project_id, stem, days))

    def set_folder_retention(self, days: int) -> None:
        with self.database:
            self.database.set("retention_days", days)
            self.database.run("DELETE FROM retentions")

    def home(self, session: int, start: int) -> Home | None:
        query = "SELECT project, label, stem, name FROM homes WHERE session = ? AND start = ?"
        for project_id, label, stem, name in self.database.rows(query, (session, start)):
            return Home(Project(label, project_id), stem, name)
        return None

    def project_of(self, session: int) -> Project | None:
        """None unless the session is in exactly one project."""
        rows = self.database.rows("SELECT label, project FROM homes WHERE session = ? GROUP BY project", (session,))
        return Project(*rows[0]) if len(rows) == 1 else None

    def names_in(self, project_id: int) -> list[str]:
        """Those that the project's files were named after."""
        return self.database.column("SELECT DISTINCT coalesce(name, label) FROM homes WHERE project = ?", (project_id,))

    def caught_up(self, project_id: int) -> float:
        """When a hook began its last complete look for the project's transcripts, if no ban has changed since."""
        revision, _, moment = (self.database.setting(f"caught_up {project_id}") or "").partition(" ")
        return float(moment) if revision == self.revision() and float(moment) < time.time() else 0

    def note_caught_up(self, project_id: int, moment: float) -> None:
        self.database.set(f"caught_up {project_id}", f"{self.revision()} {moment}")

    def reviewed(self, project_id: int, now: int) -> tuple[int, int]:
        """When the weekly review was last offered, and last looked for. A time in the future was a wrong clock's."""
        told, looked = map(int, (self.database.setting(f"reviewed {project_id}") or "0 0").split())
        return (told, looked) if looked <= now else (0, 0)

    def note_reviewed(self, project_id: int, told: int, looked: int) -> None:
        self.database.set(f"reviewed {project_id}", f"{told} {looked}")

    def remember(self, homes: dict[tuple[int, int], Home], identities: dict[int, int]) -> None:
        """A session keeps its first home. `identities` are those of the projects' folders."""
        rows = [(*key, home.project.id, home.project.label, home.stem, home.name) for key, home in homes.items()]
        if rows:
            with self.database:
                self.database.run_many("INSERT OR IGNORE INTO homes VALUES (?, ?, ?, ?, ?, ?)", rows)
                self.database.run_many("INSERT OR REPLACE INTO folders VALUES (?, ?)", identities.items())

    def chats(self) -> list[tuple[str, int, bool, str, str]]:
        return self.database.rows("SELECT path, name, has_key, opening, session FROM chats")

    def remember_chats(self, chats: set[tuple[str, int, bool, str, str]]) -> None:
        if chats and (changed := chats.difference(self.chats())):
            with self.database:
                self.database.run_many("INSERT OR REPLACE INTO chats VALUES (?, ?, ?, ?, ?)", changed)

    def move(self, old: Project, new: Project, stems_with_files: Iterable[str]) -> None:
        """Sessions with no file go now: once the last file has moved, a run after a crash finds nothing to do."""
        stems, run = ",".join(map(literal, stems_with_files)), self.database.run
        with self.database:
            run("INSERT INTO moves VALUES (?, ?, ?, ?)", (old.id, time.time(), new.id, new.label))
            forgotten = "SELECT key, ? FROM forgotten_sessions WHERE project = ?"
            run(f"INSERT OR IGNORE INTO forgotten_sessions {forgotten}", (new.id, old.id))
            homeless = f"project = {old.id} AND stem NOT IN ({stems})"
            run(f"UPDATE homes SET project = ?, label = ? WHERE {homeless}", (new.id, new.label))
            run("UPDATE OR IGNORE folders SET project = ? WHERE project = ?", (new.id, old.id))

    def after_moves(self, project: Project, modified: float) -> Project:
        """A transcript from before a move follows it. A later one is new work under the old name."""
        query = "SELECT label, project, time FROM moves WHERE old = ? AND time > ? ORDER BY time LIMIT 1"
        while moves := self.database.rows(query, (project.id, modified)):
            project, modified = Project(*moves[0][:2]), moves[0][2]
        return project
