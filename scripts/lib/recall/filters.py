"""Narrows a read within its scope."""

from __future__ import annotations

import time
from collections.abc import Iterable

from lib.archive.query import APPROVED, Query
from lib.archive.query import TIME as TIME
from lib.core.errors import UsageError
from lib.core.message import ROLES
from lib.core.times import DAY_MS, parse_time
from lib.sources.formats import FORMATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.recall.scope import Scope

SAID = "m.role NOT IN ('note', 'memory')"  # what belongs to a conversation
_UNIT_MS = {"s": 1000, "m": 60_000, "h": 3_600_000, "d": DAY_MS, "w": 7 * DAY_MS}


class Filters:
    """`query` is what a read may show. It leaves out notes that are not active, unless `status` asks.

    `asked` is the user's filters alone. `arguments` repeat them, and are empty when there are none.
    """

    def __init__(
        self,
        scope: Scope,
        session: str | None = None,
        role: str | None = None,
        tool: str | None = None,
        source: str | None = None,
        since: str | None = None,
        until: str | None = None,
        status: str | None = None,
    ) -> None:
        given = {"session": session, "role": role, "tool": tool, "source": source, "since": since, "until": until}
        given["status"] = status
        self.arguments = [word for name, value in given.items() if value for word in (f"--{name}", value)]
        self.roles = _choices("--role", role, ROLES)
        self.sessions = scope.session_keys(session, by_prefix=True) if session else None
        if session and not self.sessions:
            scope.warnings.append(f"No session of {scope.in_words()} has that name. --sessions lists them.")
        whole_day = until and ":" not in until and not until.strip().isdecimal() and _ago(until) is None
        self.asked = Query(
            sessions=self.sessions,
            roles=self.roles or None,
            tools=_listed(tool) if tool else None,
            sources=_sources(scope, source) if source else None,
            since=_moment("--since", since) if since else None,
            until=_moment("--until", until) + (DAY_MS - 1 if whole_day else 0) if until else None,
            status=status,
        )
        self.query = self.asked if status else self.asked & APPROVED
        self.narrowing, self.condition = self.asked.sql(), self.query.sql()


def _listed(text: str) -> list[str]:
    return [name.strip() for name in text.split(",") if name.strip()]


def _choices(flag: str, text: str | None, known: Iterable[str]) -> list[str]:
    names, known = _listed((text or "").lower()), list(dict.fromkeys(known))
    if not set(names) <= set(known):
        raise UsageError(f"{flag} takes one or more of: {', '.join(known)}.")
    return names


def _sources(scope: Scope, text: str) -> list[str]:
    stored = scope.each(lambda file: file.sources())
    return _choices("--source", text, [*(known.name for known in FORMATS), *stored])


def _ago(text: str) -> int | None:
    count, unit = text.strip()[:-1].strip(), text.strip()[-1:].lower()
    return int(count) * _UNIT_MS[unit] if count.isdecimal() and len(count) < 10 and unit in _UNIT_MS else None


def _moment(flag: str, text: str) -> int:
    ago = _ago(text)
    moment = parse_time(text) if ago is None else int(time.time() * 1000) - ago
    if moment is None:
        raise UsageError(f"{flag} takes a UTC date such as 2026-05-31 or 2026-05-31T14:00, or an age such as 2h or 3d.")
    return moment
