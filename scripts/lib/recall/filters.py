"""Narrows a read within its scope."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from lib.archive.query import APPROVED, Query
from lib.core.errors import UsageError
from lib.core.message import ROLES
from lib.recall.request import FILTERS, Request

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.recall.scope import Scope


class Filters:
    """`query` is what a read may show. It leaves out notes that are not active, unless a status is asked for.

    `asked` is the user's filters alone. `arguments` repeat them, and are empty when there are none.
    `turns` are those that a file, branch or commit chose. Days are UTC unless `local`.
    """

    def __init__(self, scope: Scope, request: Request | None = None, local: bool = False) -> None:
        request = request or Request()
        self.arguments = request.arguments(*FILTERS)
        self.roles = _choices("--role", request.role, ROLES)
        self.sessions = scope.session_keys(request.session, by_prefix=True) if request.session else None
        if request.session and not self.sessions:
            scope.warnings.append(
                f"No session of {scope.in_words()} has that name. See --sessions, or add --project for another's."
            )
        self.turns: set[tuple[int, int]] | None = None
        if request.file or request.branch or request.commit:
            from lib.recall.work import chosen_turns

            self.turns = chosen_turns(scope, request)
        self.asked = Query(
            sessions=self.sessions,
            turns=self.turns,
            roles=self.roles or None,
            tools=_listed(request.tool) if request.tool else None,
            sources=_sources(scope, request.source) if request.source else None,
            since=_period("--since", request.since, local)[0] if request.since else None,
            until=_period("--until", request.until, local)[1] if request.until else None,
            status=request.status,
        )
        self.query = self.asked if request.status else self.asked & APPROVED


def _listed(texts: Sequence[str]) -> list[str]:
    return [name.strip() for text in texts for name in text.split(",") if name.strip()]


def _choices(flag: str, texts: Sequence[str], known: Iterable[str]) -> list[str]:
    names, known = [name.lower() for name in _listed(texts)], list(dict.fromkeys(known))
    if not set(names) <= set(known):
        raise UsageError(f"{flag} takes one or more of: {', '.join(known)}.")
    return names


def _sources(scope: Scope, texts: Sequence[str]) -> list[str]:
    from lib.sources.formats import FORMATS

    stored = scope.each(lambda file: file.sources())
    return _choices("--source", texts, [*(known.name for known in FORMATS), *stored])


def _period(flag: str, text: str, local: bool) -> tuple[int, int]:
    from lib.recall.periods import period

    if found := period(text, local):
        return found
    raise UsageError(
        f"{flag} takes a day such as 2026-05-31, yesterday or monday, a time such as 2026-05-31T14:00, "
        "or an age such as 2h or 3d."
    )
