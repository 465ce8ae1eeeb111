"""What is known of a session as a whole: its title, where it ran, what it did, and how it ended."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from lib.archive.query import STANDING, Query
from lib.core.display import one_line
from lib.core.ids import digest
from lib.core.message import REQUESTS
from lib.hosts import resume_command
from lib.recall.turns import in_order, place_of
from lib.recall.work import Work, deeds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.reader import Stored
    from lib.recall.scope import Scope
    from lib.recall.sessions import Session

_TITLE_WIDTH = 100


class Facts:
    """The values of each session's facts, in order and with no repeats."""

    def __init__(self, scope: Scope, keys: Iterable[int] | None, names: Sequence[str] | None = None) -> None:
        keys = None if keys is None else set(keys)
        self._values: dict[tuple[int, str], dict[str, None]] = {}
        for fact in sorted(scope.each(lambda file: file.facts(keys, names)), key=lambda fact: fact.position):
            self._values.setdefault((fact.session_key, fact.name), {})[fact.value] = None

    def sessions(self) -> set[int]:
        return {key for key, _ in self._values}

    def all(self, key: int, name: str) -> list[str]:
        return list(self._values.get((key, name), ()))

    def first(self, key: int, name: str) -> str | None:
        return next(iter(self.all(key, name)), None)

    def given_title(self, key: int) -> str | None:
        """The user's name for it, or else the host's."""
        return next(reversed(self.all(key, "name") or self.all(key, "title")), None)


class Card:
    """`continues` names the session that this one carries on or was forked from, and `parent` the one whose subagent
    it is. `folder` is where it began. `deeds` are its own and its subagents'."""

    def __init__(
        self,
        session: Session,
        facts: Facts,
        opening: Stored | None,
        reply: Stored | None,
        deeds: Sequence[Stored],
        parent: str | None,
    ) -> None:
        self.session = session
        self.title = one_line(facts.given_title(session.key) or (opening.text if opening else ""), _TITLE_WIDTH)
        told = (deed.action.branch for deed in deeds if deed.action.branch)
        self.branches = list(dict.fromkeys([*facts.all(session.key, "branch"), *told]))
        self.folder = facts.first(session.key, "folder")
        self.continues = facts.first(session.key, "continues") or facts.first(session.key, "forked_from")
        self.reply = reply
        self.deeds = deeds
        self.work = Work(deeds)
        self.parent = parent

    def resume(self) -> str | None:
        return resume(self.session, self.folder)


def resume(session: Session, folder: str | None) -> str | None:
    """A host resumes neither a subagent nor a session by a name that only we gave it."""
    if session.is_subagent or digest(session.name) != session.host_key:
        return None
    return resume_command(session.source, session.name, folder)


def read_cards(scope: Scope, sessions: Sequence[Session]) -> list[Card]:
    keys = {session.key for session in sessions}
    within = Query(sessions=keys) & STANDING
    facts = Facts(scope, keys)
    openings = in_order(scope, within & Query(roles=REQUESTS), "first of each session")
    if unasked := keys - {opening.session_key for opening in openings}:
        openings += in_order(scope, Query(sessions=unasked) & STANDING, "first of each session")
    opening_of = {place_of(each)[:2]: each for each in reversed(openings)}
    replies = in_order(scope, within & Query(roles=["assistant"]), "last of each session")
    reply_of = {place_of(each)[:2]: each for each in replies}
    done: dict[tuple[int, int], list[Stored]] = {}
    for deed in deeds(scope, within):
        done.setdefault(place_of(deed)[:2], []).append(deed)
    parents = scope.each(lambda file: file.parents())
    parent_names = {key: name for key, _, name in parents}
    if helped := {key: parent for key, parent, _ in parents if parent in keys}:
        for deed in deeds(scope, Query(sessions=helped)):
            done.setdefault((deed.file.project_id, helped[deed.session_key]), []).append(deed)

    def card(session: Session) -> Card:
        place = session.project_id, session.key
        its_deeds = done.get(place, [])
        if session.key in helped.values():
            its_deeds.sort(key=lambda deed: deed.time or 0)
        parent = parent_names.get(session.key)
        return Card(session, facts, opening_of.get(place), reply_of.get(place), its_deeds, parent)

    return list(map(card, sessions))
