"""Which project a folder belongs to."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator

from lib.core.ids import digest
from lib.core.paths import SKILL_DIR, absolute

_GET_INODE_GENERATION = 0x80087601  # Linux's FS_IOC_GETVERSION


class Project:
    """`label` is the folder or key for people to read; it is redacted before it is stored. `id` never is."""

    def __init__(self, label: str, project_id: int | None = None) -> None:
        self.label = label
        self.id = digest(os.path.normcase(label)) if project_id is None else project_id

    @property
    def is_session_key(self) -> bool:
        """OpenClaw's projects are its chats."""
        return self.label.startswith("agent:")


UNFILED = Project("unfiled")
GLOBAL = Project("global", digest("", "global"))  # what every project sees; no folder or chat key hashes to this id


def named(name: str) -> Project:
    """What `--project` means: a folder, or the key of a project that is not one."""
    if Project(name).is_session_key or (name == UNFILED.label and not os.path.isdir(name)):
        return Project(name)
    return of_folder(absolute(name))


def of_current_folder() -> Project:
    try:
        return of_folder(os.getcwd())
    except FileNotFoundError:
        return UNFILED


def of_folder(folder: str) -> Project:
    if not os.path.isabs(folder):
        # Another platform's absolute path still names a project; a relative one cannot be placed.
        return Project(folder) if folder.startswith(("/", "\\\\")) or folder[1:3] in (":\\", ":/") else UNFILED
    folder = real_folder(folder)
    if (folder + os.sep).startswith(SKILL_DIR + os.sep):
        return UNFILED
    return Project(_repository(folder) or folder)


def lineage(label: str) -> Iterator[int]:
    """The id that this folder has as a project, and those of the folders above it."""
    yield Project(label).id
    while (parent := os.path.dirname(label)) not in ("", label):
        label = parent
        yield Project(label).id


def real_folder(folder: str) -> str:
    """With links resolved, and in the case and Unicode form that the file system keeps, where it takes several."""
    parent, names = os.path.realpath(folder), []
    while (split := os.path.split(parent))[1]:
        parent = split[0]
        names.append(_as_listed(*split))
    return os.path.join(parent, *reversed(names))


def _as_listed(parent: str, name: str) -> str:
    if name.isascii() and (name == name.swapcase() or not os.path.lexists(os.path.join(parent, name.swapcase()))):
        return name
    try:
        if name in (listed := os.listdir(parent)) or not os.path.lexists(os.path.join(parent, name)):
            return name
    except OSError:
        return name
    from unicodedata import normalize

    wanted = normalize("NFD", name).casefold()
    return next((each for each in listed if normalize("NFD", each).casefold() == wanted), name)


def folder_identity(folder: str) -> int | None:
    """What stays when a folder is renamed. An inode's number alone would not do: the next folder may get it."""
    if not os.path.isabs(folder):
        return None
    try:
        status = os.stat(folder)
        birth = getattr(status, "st_birthtime", status.st_ctime if sys.platform == "win32" else None)
        if sys.platform == "linux":
            import fcntl

            descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
            try:
                birth = fcntl.ioctl(descriptor, _GET_INODE_GENERATION, bytes(8))
            finally:
                os.close(descriptor)
    except (OSError, ValueError):
        return None
    return digest(str(status.st_ino), str(birth)) if birth else None


def _repository(folder: str) -> str | None:
    home = os.path.realpath(os.path.expanduser("~"))
    while folder != home and folder != os.path.dirname(folder):
        git = os.path.join(folder, ".git")
        if os.path.isdir(git):
            return folder
        if os.path.isfile(git):
            return _main_checkout(git) or folder
        folder = os.path.dirname(folder)
    return None


def _main_checkout(git_file: str) -> str | None:
    """A worktree's `.git` is a file that points to `<repository>/.git/worktrees/<name>`."""
    try:
        with open(git_file, "rb") as file:
            target = os.fsdecode(file.readline(4096)).removeprefix("gitdir:").strip()
        worktrees = os.path.dirname(os.path.realpath(os.path.join(os.path.dirname(git_file), target)))
    except (OSError, ValueError):
        return None
    common, name = os.path.split(worktrees)
    if name != "worktrees":
        return None
    return os.path.dirname(common) if os.path.basename(common) in (".git", ".bare") else common
