"""Which project a folder belongs to."""

from __future__ import annotations

import os

from lib.core.ids import digest
from lib.core.paths import SKILL_DIR, absolute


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
    folder = os.path.realpath(folder)
    if (folder + os.sep).startswith(SKILL_DIR + os.sep):
        return UNFILED
    return Project(_repository(folder) or folder)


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
