"""Checks the archive folder's permissions and files, and mends what is safe to mend."""

from __future__ import annotations

import os

from lib.archive import index, ledger, schema
from lib.archive.database import Database, damaged, roll_back
from lib.archive.folder import DEFAULT_WAIT, LEDGER, MARKER, SIDE_FILES, archive_files, is_marked
from lib.archive.reader import ArchiveFile
from lib.core.display import script_command
from lib.core.errors import BadInput, Failure, Interrupted, Refused
from lib.core.permissions import foreign, is_owner_only, left_alone, restrict
from lib.core.times import iso
from lib.hosts import HOSTS, plugins, wiring

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def check_hosts() -> tuple[list[dict[str, Any]], list[Failure]]:
    """Whether each host is `found` and `wired`, and the hooks that cannot start, and so leave no record."""
    states: list[dict[str, Any]] = []
    problems: list[Failure] = []
    for name, host in HOSTS.items():
        command = wiring.wired_command(host)
        is_wired = bool(command) or plugins.is_enabled(host)
        states.append({"host": name, "found": os.path.isdir(host.folder()), "wired": is_wired})
        if gone := wiring.missing_parts(command):
            advice = script_command("session_to_sqlite.py", "--setup", name, "--apply")
            problems.append(BadInput(f"The {name} hook cannot start, since {gone[0]} is gone. Run: {advice}"))
    return states, problems


class Health:
    """`problems` are what is still wrong, permissions first; `fixed` is what this run mended."""

    def __init__(self, folder: str, fix: bool) -> None:
        self._fix = fix
        self.problems: list[Failure] = []
        self.fixed: list[str] = []
        self.files: list[dict[str, Any]] = []
        self.marked = is_marked(folder)
        self.owner_only = True
        self.last_run: str | None = None
        if not self.marked:
            return
        marker = os.path.join(folder, MARKER)
        self.last_run = iso(int(os.path.getmtime(marker) * 1000))
        databases = [os.path.join(folder, LEDGER), *archive_files(folder)]
        self._check_access(folder, is_folder=True)
        self._check_access(marker)
        ours = {path + end: self._check_access(path + end) for path in databases for end in ("", *SIDE_FILES)}
        own = [path for path in databases if all(ours[path + end] for end in ("", *SIDE_FILES))]
        self.owner_only = not self.problems
        self.files = [self._check_file(path) for path in own if os.path.exists(path)]

    def _check_access(self, path: str, is_folder: bool = False) -> bool:
        """False for what is not ours to open."""
        try:
            if reason := foreign(path, is_folder):
                self.problems.append(left_alone(path, reason))
                return False
            if is_owner_only(path) and not (self._fix and not os.access(path, os.R_OK | os.W_OK)):
                return True
            if self._fix and restrict(path):
                self.fixed.append(f"{path} is now owner-only.")
            else:
                advice = "This file system cannot mend that; move the archive." if self._fix else "Run --fix."
                self.problems.append(Refused(f"{path} is open to other users. {advice}"))
        except FileNotFoundError:
            pass
        return True

    def _check_file(self, path: str) -> dict[str, Any]:
        fields: dict[str, Any] = {"path": path, "bytes": os.path.getsize(path), "integrity": "ok"}
        try:
            if database := self._open(path):
                is_ledger = os.path.basename(path) == LEDGER
                if not database.is_sound() or not (is_ledger or index.is_whole(database)):
                    raise damaged(path)
                if not is_ledger:
                    file = ArchiveFile(database)
                    fields.update(project=file.project, messages=file.count(), retention_days=file.retention_days)
        except Failure as failure:
            self.problems.append(failure)
            fields["integrity"] = str(failure)
        return fields

    def _open(self, path: str) -> Database | None:
        tables = ledger.SCHEMA if os.path.basename(path) == LEDGER else schema.SCHEMA
        try:
            return Database.for_reading(path, tables)
        except Interrupted:
            if not self._fix:
                raise
        roll_back(path, DEFAULT_WAIT)
        self.fixed.append(f"{path}: the interrupted write was rolled back.")
        return Database.for_reading(path, tables)
