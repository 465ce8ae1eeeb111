"""The archive folder: its marker, its lock and the names of its files."""

from __future__ import annotations

import errno
import os
import sys
import time

from lib.core.errors import ArchiveError, BadPath, Busy, Failure, Refused
from lib.core.ids import from_hex, to_hex
from lib.core.paths import archive_dir
from lib.core.permissions import OTHER_OWNER, Guard, foreign, left_alone

MARKER = ".infinity-context-archive"
LEDGER = "ledger.sqlite"
SIDE_FILES = ("-journal", "-wal", "-shm")
DEFAULT_WAIT = 120.0
# What file managers and sync tools put in any folder. macOS also adds names that start with `._`.
_LITTER = (".DS_Store", "Thumbs.db", "desktop.ini", ".directory", ".stfolder", "lost+found", "Icon\r")
_UNLINKING = ".infinity-context-copy"


def stem_for(name: str) -> str:
    """A session key or a project's folder, as the readable half of a file name."""
    name = name.replace("\\", "/").rstrip("/").rpartition("/")[2]
    safe = "".join(letter if letter.isalnum() or letter in "._-" else "-" for letter in name)
    return safe.strip(".-")[:48] or "session"


def file_name(stem: str, project_id: int) -> str:
    return f"{stem}-{to_hex(project_id)}.db"


def split_name(path: str) -> tuple[str, int] | None:
    """An archive file's stem and project. None for any other name."""
    name = os.path.basename(path)
    stem, _, project = name[:-3].rpartition("-")
    if name.endswith(".db") and stem and len(project) == 16 and not project.strip("0123456789abcdef"):
        return stem, from_hex(project)
    return None


def stem_of(path: str) -> str:
    return (split_name(path) or ("", 0))[0]


def project_of(path: str) -> int:
    """0 for a file that does not have an archive file's name."""
    return (split_name(path) or ("", 0))[1]


def archive_files(folder: str, *project_ids: int) -> list[str]:
    """Those of these projects, or of all."""
    try:
        names = sorted(os.listdir(folder))
    except FileNotFoundError:
        return []
    except OSError as error:
        raise storage_failure(folder, error) from None
    endings = tuple(file_name("", project_id) for project_id in project_ids) or ".db"
    paths = [os.path.join(folder, name) for name in names if name.endswith(endings) and split_name(name)]
    allow_open_files(len(paths))
    return paths


def delete_file(path: str) -> None:
    """With its side files. The caller holds the folder alone."""
    try:
        for doomed in (*filter(os.path.lexists, (path + suffix for suffix in SIDE_FILES)), path):
            os.remove(doomed)
    except OSError as error:
        raise storage_failure(path, error) from None


def allow_open_files(count: int) -> None:
    """A run may have each file open twice, and macOS starts a process with a limit of 256."""
    if count > 8 and sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * count + 64
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted if hard < 0 else min(wanted, hard), hard))


def refuse_planted(path: str) -> None:
    """For readers. A link could bring another project's text into this one, and opening a FIFO would never end."""
    for each in (path, *(path + suffix for suffix in SIDE_FILES)):
        try:
            reason = foreign(each)
        except (FileNotFoundError, NotADirectoryError):
            continue
        except OSError as error:
            raise storage_failure(each, error) from None
        if reason and reason != OTHER_OWNER:
            raise ArchiveError(str(left_alone(each, reason)))


def _contents(folder: str) -> list[str]:
    try:
        names = os.listdir(folder) if os.path.isdir(folder) else []
    except OSError as error:
        raise storage_failure(folder, error) from None
    return [name for name in names if name not in _LITTER and not name.startswith("._")]


def _has_marker(folder: str) -> bool:
    marker = os.path.join(folder, MARKER)
    return os.path.isfile(marker) and not os.path.islink(marker)


def is_marked(folder: str) -> bool:
    """Copying `archive/*` leaves the marker behind. So a folder that holds our files and nothing else counts too."""
    if _has_marker(folder):
        return True
    names = {name.removesuffix("-journal") for name in _contents(folder)}
    return bool(names) and all(name == LEDGER or split_name(name) for name in names)


def refuse_unmarked(folder: str, may_be_empty: bool = True) -> None:
    if not is_marked(folder) and (not may_be_empty or _contents(folder)):
        raise Refused(
            f"{folder} is not an archive folder: it has no {MARKER} file. Name an archive, or a new folder. "
            "If it is an archive, make an empty file of that name in it."
        )


def existing_archive(given: str | None, mend: bool = False) -> str:
    """For commands that make no archive. Only the default folder may be missing or empty."""
    folder = os.path.realpath(archive_dir(given))
    refuse_unmarked(folder, may_be_empty=not given)
    if is_marked(folder) and not _has_marker(folder):
        if not mend:
            raise Refused(f"{folder} has lost its {MARKER} file. secure_fs.py --fix, or the next run, puts it back.")
        with Folder(folder):
            pass
    return folder


def storage_failure(path: str, error: OSError) -> Failure:
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return ArchiveError(f"The disk that holds {path} is full. Free some space and run again.")
    if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        return Refused(f"No permission to use {path}. Run outside the sandbox, or choose another archive folder.")
    return BadPath(f"Cannot use {path}: {error.strerror}. Choose another folder, or pass --allow-dir-fallback.")


class Folder:
    """The folder as a writer sees it. Entering makes it if need be, proves it private, and takes the lock.

    Writers share the lock. Whoever deletes or renames files holds it `alone`, so no writer has one of them open.
    `wait` is how many seconds to wait for this lock, or for a busy file.
    """

    def __init__(self, path: str, guard: Guard | None = None, wait: float = DEFAULT_WAIT, alone: bool = False) -> None:
        self.path = os.path.realpath(path)
        self.guard = guard or Guard()
        self.wait = wait
        self._alone = alone
        self._created: list[str] = []
        self._marker = -1

    def __enter__(self) -> Folder:
        return self.take()

    def take(self) -> Folder:
        try:
            self._make(self.path)
            refuse_unmarked(self.path)
            self.guard.secure(self.path, is_new=not os.listdir(self.path), is_folder=True)
            self._marker = os.open(self.private_file(os.path.join(self.path, MARKER)), os.O_RDWR)
            if self._hard_linked() or os.path.lexists(os.path.join(self.path, _UNLINKING)):
                self._lock(alone=True)
                self._part_from_backup()
            self._lock(self._alone)
        except (OSError, Failure) as error:
            self.release(error)
            raise storage_failure(self.path, error) if isinstance(error, OSError) else error from None
        return self

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        self.release(error)

    def release(self, error: object) -> None:
        """If the run was refused, what it created goes too."""
        if self._marker >= 0:
            os.close(self._marker)
        if isinstance(error, (OSError, Refused, BadPath)):
            self._remove_created()

    def _remove_created(self) -> None:
        for path in reversed(self._created):
            try:
                if os.path.isdir(path):
                    os.rmdir(path)
                elif not os.path.getsize(path) and (MARKER not in path or len(os.listdir(self.path)) == 1):
                    os.remove(path)
            except OSError:
                return

    def _make(self, path: str) -> None:
        if os.path.isdir(path) or path == os.path.dirname(path):
            return
        self._make(os.path.dirname(path))
        try:
            os.mkdir(path, 0o700)
            self._created.append(path)
        except FileExistsError:
            if not os.path.isdir(path):
                raise

    def _hard_linked(self) -> list[str]:
        linked = []
        for name in os.listdir(self.path):
            path = os.path.join(self.path, name)
            try:
                is_ours = name == LEDGER or split_name(name.removesuffix("-journal"))
                if is_ours and os.lstat(path).st_nlink > 1 and not foreign(path):
                    linked.append(path)
            except FileNotFoundError:
                continue  # a journal whose writer has just committed
        return linked

    def _part_from_backup(self) -> None:
        """After `cp -al` a write would change the backup too. So each file gives way to a copy of itself."""
        import shutil

        temporary = os.path.join(self.path, _UNLINKING)
        try:
            for path in self._hard_linked():
                with open(path, "rb") as old, open(self.private_file(temporary), "wb") as new:
                    shutil.copyfileobj(old, new)
                    new.flush()
                    os.fsync(new.fileno())
                os.replace(temporary, path)
        finally:
            if os.path.lexists(temporary):  # ours, or that of a run that was killed
                os.remove(temporary)

    def _lock(self, alone: bool) -> None:
        if sys.platform != "win32":  # Windows itself refuses to delete or rename an open file
            import fcntl

            deadline = time.monotonic() + self.wait
            while True:
                try:
                    return fcntl.flock(self._marker, (fcntl.LOCK_EX if alone else fcntl.LOCK_SH) | fcntl.LOCK_NB)
                except BlockingIOError:
                    if time.monotonic() > deadline:
                        raise Busy(f"{self.path} is in use by another run. Try again when it has ended.") from None
                    time.sleep(0.01)
        return None

    def private_file(self, path: str) -> str:
        """Creates the file if it is missing, and makes sure that it and its side files are ours alone."""
        try:
            is_new = not os.path.lexists(path)
            if is_new:
                try:
                    os.close(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600))
                    self._created.append(path)
                except FileExistsError:
                    is_new = False
            self.guard.secure(path, is_new)
            for suffix in SIDE_FILES:
                try:
                    self.guard.secure(path + suffix)
                except FileNotFoundError:
                    continue
        except OSError as error:
            raise storage_failure(path, error) from None
        return path

    def record_run(self) -> None:
        """The marker's time is the time of the last archiving run."""
        os.utime(os.path.join(self.path, MARKER))
