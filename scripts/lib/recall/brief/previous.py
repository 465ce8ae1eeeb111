"""Where a session worked, and which earlier one a new session should hear of."""

from __future__ import annotations

import os
import time

from lib.archive.facts import last_places

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.reader import ArchiveFile, Stored
    from lib.recall.scope import Scope

_JUST_ENDED_SECONDS = 300
_ON_A_BRANCH = "ref: refs/heads/"


def values(scope: Scope, last: Stored, name: str) -> list[str]:
    """Of a fact of the session that ends in `last`. The one in force comes last."""

    def read(file: ArchiveFile) -> list[tuple[int, str]]:
        return last_places(file, last.session_key, name) if file.project_id == last.file.project_id else []

    return list(dict.fromkeys(value for _, value in sorted(scope.each(read), reverse=True)))[::-1]


def just_cleared(scope: Scope) -> list[int]:
    """That session's key, if any. A host names only the new session, so the hook marks the old one as it ends."""
    marks = [(int(fact.value), fact.session_key) for fact in scope.each(lambda file: file.facts(None, ["cleared"]))]
    when, key = max(marks, default=(0, 0))
    return [key] if time.time() - when / 1000 < _JUST_ENDED_SECONDS else []


def nearest(scope: Scope, ends: list[Stored], folder: str, branch: str) -> Stored | None:
    """The newest on this branch, else in this checkout. One that is known to have been elsewhere is another's work."""
    root, checked_out = _checkout(folder)
    branch = branch or checked_out
    best, best_likeness = None, (False, False)
    for end in ends:
        its_folder, its_branch = ("".join(values(scope, end, name)[-1:]) for name in ("folder", "branch"))
        is_here = not its_folder or not folder or _checkout(its_folder)[0] == root
        is_on_branch = its_branch == branch or (is_here and not (its_branch and branch))
        likeness = (bool(branch or is_here) and is_on_branch, is_here)
        if likeness > best_likeness:
            best, best_likeness = end, likeness
        if all(likeness):
            break
    return best


def _checkout(folder: str) -> tuple[str, str]:
    """The top of the git checkout that holds a folder, and its branch now. Outside any, the folder and no branch."""
    top = folder = os.path.realpath(folder) if os.path.isabs(folder) else folder
    # A worktree that has been removed is not the checkout round it.
    while os.path.isdir(top) and not os.path.exists(git := os.path.join(top, ".git")) and top != os.path.dirname(top):
        top = os.path.dirname(top)
    if not os.path.isdir(top) or not os.path.exists(git):
        return folder, ""
    if os.path.isfile(git):
        git = os.path.join(top, _first_line(git).removeprefix("gitdir:").strip())
    head = _first_line(os.path.join(git, "HEAD"))
    return top, head.removeprefix(_ON_A_BRANCH) if head.startswith(_ON_A_BRANCH) else ""


def _first_line(path: str) -> str:
    if not os.path.isfile(path):
        return ""
    try:
        with open(path, "rb") as file:
            return os.fsdecode(file.readline(4096)).strip()
    except OSError:
        return ""
