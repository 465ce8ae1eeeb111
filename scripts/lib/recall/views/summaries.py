"""The short forms in which a card and an outline tell of work."""

from __future__ import annotations

from collections.abc import Sequence

from lib.core.display import one_line
from lib.recall.work import is_file

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.recall.request import Request
    from lib.recall.work import Work

_COMMIT_WIDTH = 90
_ITEM_WIDTH = 10  # in JSON, a list gets one item for so many characters of the width


def work_lines(work: Work, request: Request, folders: Sequence[str | None], width: int) -> list[str]:
    """Paths are relative to the first of `folders` that holds them. What the filters asked for comes first, and files
    outside the folders, which are mostly scratch, come last."""
    shown = {path: relative(path, folders) for path in work.files}
    files = sorted(shown, key=lambda path: (not any(is_file(path, one) for one in request.file), shown[path] == path))
    hashes = tuple(commit[:4].lower() for commit in request.commit)
    commits = sorted(work.commits, key=lambda commit: not commit.startswith(hashes))
    lists = {
        "Changed": list(dict.fromkeys(shown[path] for path in files)),
        "Committed": [one_line(commit, _COMMIT_WIDTH) for commit in commits],
        "Pull requests": work.pull_requests,
    }
    return [f"{label}: {some(items, width)}" for label, items in lists.items() if items]


def work_fields(work: Work, width: int) -> dict[str, object]:
    """`left_out` counts what a list lost to the budget."""
    lists = {"files": work.files, "commits": work.commits, "pull_requests": work.pull_requests}
    most = width // _ITEM_WIDTH
    left_out = {name: len(items) - most for name, items in lists.items() if len(items) > most}
    return {**{name: items[:most] for name, items in lists.items()}, **({"left_out": left_out} if left_out else {})}


def some(items: Sequence[str], width: int) -> str:
    """As many as the width holds, and at least one."""
    count, size = 0, 0
    while count < len(items) and (size := size + len(items[count]) + 2) <= width:
        count += 1
    count = max(count, 1)
    rest = f" (+{len(items) - count} more)" if count < len(items) else ""
    return ", ".join(one_line(item, 300) for item in items[:count]) + rest


def relative(path: str, folders: Sequence[str | None]) -> str:
    inside = (folder for folder in folders if folder and path.startswith((f"{folder}/", f"{folder}\\")))
    return next((path[len(folder) + 1 :] for folder in inside), path)
