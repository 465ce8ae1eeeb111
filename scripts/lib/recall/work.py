"""What was done: the files changed, the commits and the pull requests. Undone turns did none of it."""

from __future__ import annotations

import os
import posixpath
from collections.abc import Iterable

from lib.archive.query import CHANGING, EVERY_TURN, PUBLISHED, STANDING, Query
from lib.core.errors import UsageError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.reader import Stored
    from lib.recall.request import Request
    from lib.recall.scope import Scope

_SHORTEST_HASH = 4  # git's own limit
_USUAL_HASH = 7


class Work:
    """Each list is in order of time, with no repeats. A commit is its hash, a space and its subject."""

    def __init__(self, deeds: Iterable[Stored] = ()) -> None:
        actions = [deed.action for deed in deeds]
        self.files = list(dict.fromkeys(path for action in actions for path in action.paths))
        # A host may tell of one commit twice, and once without its subject.
        commits = [commit for action in actions for commit in action.commits]
        fullest = {commit[:_USUAL_HASH]: commit for commit in sorted(commits, key=len)}
        self.commits = list(dict.fromkeys(fullest[commit[:_USUAL_HASH]] for commit in commits))
        self.pull_requests = list(dict.fromkeys(url for action in actions for url in action.pull_requests))

    def __bool__(self) -> bool:
        return bool(self.files or self.commits or self.pull_requests)


def deeds(scope: Scope, query: Query) -> list[Stored]:
    """The calls that changed files, and the results that tell of a commit, branch or pull request, with actions."""
    found = changes(scope, query) + _with_actions(scope, query & PUBLISHED)
    return sorted(found, key=lambda deed: deed.position)


def changes(scope: Scope, query: Query) -> list[Stored]:
    """The calls that changed files. Not one that was refused or failed, but `sed -i ... && make` may fail later."""
    calls = _with_actions(scope, query & CHANGING)
    sessions, ids = {call.session_key for call in calls}, {call.id for call in calls}
    spoiled = Query(sessions=sessions, calls=ids, outcomes=["failed", "rejected"])
    results = scope.each(lambda file: file.select(spoiled, text=False)) if calls else []
    outcomes = {result.call_id: result.outcome for result in results}
    return [
        call for call in calls if call.id not in outcomes or (call.action.kind, outcomes[call.id]) == ("run", "failed")
    ]


def _with_actions(scope: Scope, query: Query) -> list[Stored]:
    return scope.each(lambda file: file.select(query & STANDING, text=False, action=True))


def chosen_turns(scope: Scope, request: Request) -> set[tuple[int, int]]:
    """The session's key and the number of each turn that meets all of --file, --branch and --commit that are given."""
    scope.warn_if_outdated()
    finders = ((_changing, request.file), (_on_branch, request.branch), (_committing, request.commit))
    each = [{turn for value in values for turn in find(scope, value)} for find, values in finders if values]
    return {turn for turn in set().union(*each) if all(turn in one or (turn[0], EVERY_TURN) in one for one in each)}


def _changing(scope: Scope, path: str) -> list[tuple[int, int]]:
    name = posixpath.basename(_plain(path).rstrip("/"))
    calls = changes(scope, Query(path=name))
    return [(call.session_key, call.turn) for call in calls if any(is_file(each, path) for each in call.action.paths)]


def is_file(recorded: str, asked: str) -> bool:
    """Whether `asked` is the recorded path, a tail of it, or a folder above it that ends in a slash."""
    recorded, asked = "/" + recorded.replace("\\", "/").lstrip("/"), "/" + _plain(asked).lstrip("/")
    return asked in recorded if asked.endswith("/") else recorded.endswith(asked)


def _plain(path: str) -> str:
    """With forward slashes, and with no `.`, `..` or `~`."""
    slashed = os.path.expanduser(path).replace("\\", "/")
    plain = posixpath.normpath(os.path.abspath(slashed).replace("\\", "/") if slashed.startswith("../") else slashed)
    return plain + "/" if slashed.endswith("/") else plain


def _on_branch(scope: Scope, branch: str) -> list[tuple[int, int]]:
    from lib.recall.branches import turns_on

    return turns_on(scope, branch)


def _committing(scope: Scope, commit: str) -> list[tuple[int, int]]:
    asked = commit.strip().lower()
    if len(asked) < _SHORTEST_HASH or asked.strip("0123456789abcdef"):
        raise UsageError(f"--commit takes a hash of {_SHORTEST_HASH} or more hex digits. git rev-parse gives it.")

    def is_it(recorded: str) -> bool:
        made = recorded.partition(" ")[0]
        return made.startswith(asked) or asked.startswith(made)

    results = _with_actions(scope, Query(commit=asked[:_SHORTEST_HASH]))
    return [(result.session_key, result.turn) for result in results if any(map(is_it, result.action.commits))]
