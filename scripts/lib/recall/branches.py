"""Which git branch a turn ran on. Some hosts record only where a session began, so git's own word counts too."""

from __future__ import annotations

from lib.archive.query import EVERY_TURN, NAMING_A_BRANCH, STANDING, Query
from lib.recall.runs import starter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.recall.scope import Scope

_MOST_ALIKE = 8


def turns_on(scope: Scope, branch: str) -> list[tuple[int, int]]:
    """The session's key and the number of each such turn. With none, a warning names the branches like it."""
    told = scope.each(lambda file: file.select(NAMING_A_BRANCH & STANDING, text=False, action=True))
    keys = {result.session_key for result in told if result.action.branch == branch}
    sessions = scope.each(lambda file: file.on_branch(branch))
    whole = {key for key, _, always in sessions if always} - {key for key, _, always in sessions if not always}
    whole -= {result.session_key for result in told if result.action.branch != branch}
    keys = (keys | {key for key, ever, _ in sessions if ever}) - whole
    calls = Query(ids=(starter(result) for result in told if result.session_key in keys))
    elsewhere = {
        call.id for call in scope.each(lambda file: file.select(calls, text=False, action=True)) if call.action.folder
    }
    facts = scope.each(lambda file: file.facts(keys, ["branch"]))
    events = [(fact.session_key, fact.position, fact.turn, "host", fact.value) for fact in facts]
    events += [
        (
            each.session_key,
            each.position,
            each.turn,
            "aside" if starter(each) in elsewhere else "git",
            each.action.branch,
        )
        for each in told
        if each.session_key in keys
    ]
    found = [(key, EVERY_TURN) for key in whole]
    recorded: dict[int, str] = {}
    current: dict[int, str] = {}
    for key, _, turn, teller, name in sorted(events):
        # Git's word for the working folder holds until the host names another branch than it did before.
        if teller == "git" or (teller == "host" and recorded.get(key) != name):
            current[key] = name
        if teller == "host":
            recorded[key] = name
        if (name if teller == "aside" else current[key]) == branch:
            found.append((key, turn))
    if not found:
        _suggest(scope, branch.lower(), [result.action.branch for result in told])
    return found


def _suggest(scope: Scope, asked: str, told: list[str]) -> None:
    known = dict.fromkeys([*(fact.value for fact in scope.each(lambda file: file.facts(None, ["branch"]))), *told])
    if alike := [name for name in known if asked in name.lower() or asked.endswith(f"/{name.lower()}")]:
        scope.warnings.append(f"No turn ran on a branch of just that name. Try: {', '.join(alike[:_MOST_ALIKE])}")
