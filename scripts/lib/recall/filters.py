"""Narrows a read within its scope."""

from __future__ import annotations

import time
from collections.abc import Iterable

from lib.archive.database import literal
from lib.core.errors import UsageError
from lib.core.message import ROLES
from lib.core.sqlite import number_list
from lib.core.times import DAY_MS, parse_time
from lib.sources.formats import FORMATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.recall.scope import Scope

# A message whose source gave no time counts as said on the day it was archived.
TIME = f"coalesce(m.time, m.day * {DAY_MS})"
SAID = "m.role NOT IN ('note', 'memory')"  # what belongs to a conversation
_NO_UNAPPROVED_NOTE = "(m.role != 'note' OR m.day IS NULL)"
_UNIT_MS = {"s": 1000, "m": 60_000, "h": 3_600_000, "d": DAY_MS, "w": 7 * DAY_MS}


class Filters:
    """`condition` is SQL on `messages m` for any file. It leaves out notes that are not active, unless `status` asks.

    `narrowing` is the user's filters alone, "1" when there are none. `arguments` repeat them.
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
        conditions = []
        if self.sessions is not None:
            conditions.append(f"m.session IN (SELECT n FROM sessions WHERE key IN ({number_list(self.sessions)}))")
        if role:
            conditions.append(f"m.role IN ({','.join(map(literal, self.roles))})")
        if tool:
            conditions.append(f"m.tool COLLATE NOCASE IN ({','.join(map(literal, _listed(tool)))})")
        if source:
            names = ",".join(map(literal, _sources(scope, source)))
            conditions.append(f"m.session IN (SELECT n FROM sessions WHERE source IN ({names}))")
        if since:
            start = _moment("--since", since)
            conditions.append(f"coalesce(m.time >= {start}, m.day >= {start // DAY_MS}, 1)")
        if until:
            whole_day = ":" not in until and not until.strip().isdecimal() and _ago(until) is None
            conditions.append(f"{TIME} <= {_moment('--until', until) + whole_day * (DAY_MS - 1)}")
        if status:
            conditions.append(with_status(status))
        self.narrowing = " AND ".join(conditions) or "1"
        self.condition = " AND ".join(conditions if status else [*conditions, _NO_UNAPPROVED_NOTE])


def with_status(status: str) -> str:
    return f"m.id IN (SELECT id FROM notes WHERE status = {literal(status)})"


def _listed(text: str) -> list[str]:
    return [name.strip() for name in text.split(",") if name.strip()]


def _choices(flag: str, text: str | None, known: Iterable[str]) -> list[str]:
    names, known = _listed((text or "").lower()), list(dict.fromkeys(known))
    if not set(names) <= set(known):
        raise UsageError(f"{flag} takes one or more of: {', '.join(known)}.")
    return names


def _sources(scope: Scope, text: str) -> list[str]:
    stored = scope.each(lambda file: file.database.column("SELECT DISTINCT source FROM sessions"))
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
