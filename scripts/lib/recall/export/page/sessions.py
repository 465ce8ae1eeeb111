"""Each session on the page: its card, what each turn did, and its messages."""

from __future__ import annotations

import ntpath
from collections.abc import Iterator

from lib.archive.query import Query
from lib.core.display import one_line
from lib.core.ids import digest, to_hex
from lib.core.message import REQUESTS
from lib.recall.cards import Card, Facts, read_cards
from lib.recall.sessions import conversations
from lib.recall.views.summaries import relative
from lib.recall.work import Work, deeds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.reader import Stored
    from lib.recall.export.page.blocks import Texts
    from lib.recall.filters import Filters
    from lib.recall.scope import Scope

_TITLE_WIDTH = 100
_LINE_WIDTH = 200


def session_entries(scope: Scope, filters: Filters, texts: Texts) -> Iterator[dict[str, object]]:
    """A message that several sessions hold comes once. The others link to the last one that they share."""
    scope.warn_if_outdated()
    query = filters.query & ~Query(roles=["note"])
    cards = read_cards(scope, conversations(scope, query))
    family, titles = _Family(cards), Facts(scope, None, ("name", "title"))
    exported = {deed.id for deed in deeds(scope, query)}
    holders: dict[tuple[int, int], Card] = {}
    for card in sorted(cards, key=lambda card: (card.session.started or 0, family.generation(card))):
        session = card.session
        own: list[Stored] = []
        shared: list[int] = []
        for message in session.messages(query, action=True):
            if holders.setdefault((session.project_id, message.id), card) is card:
                own.append(message)
            else:
                shared.append(message.id)
        if not own:
            continue
        origin = holders[session.project_id, shared[-1]] if shared else family.origin(card)
        parent = family.named(card, own[0].parent_key)
        counted = exported.difference(shared)
        done = [deed for deed in card.deeds if deed.id in counted]
        yield {
            "address": family.address(card),
            "name": session.name,
            "title": _title(card, origin, own, titles),
            "source": session.source,
            "project": session.project,
            "branches": card.branches,
            "resume": card.resume(),
            "subagent": session.is_subagent,
            "parent": parent and family.address(parent),
            "origin": origin and family.address(origin),
            "continues": card.continues,
            "shared": shared and to_hex(shared[-1]),
            "work": _work(card, done),
            "turns": _work_by_turn(card, [deed for deed in done if deed.session_key == session.key]),
            "messages": [_message(card, message, texts) for message in own],
        }


class _Family:
    """Finds the session that another was forked from or started by."""

    def __init__(self, cards: list[Card]) -> None:
        self._by_host_key: dict[tuple[int, int | None], Card] = {}
        self._by_name: dict[str, Card] = {}
        for card in cards:
            self._by_host_key.setdefault((card.session.project_id, card.session.host_key), card)
            self._by_name.setdefault(card.session.name, card)

    def named(self, card: Card, host_key: int | None) -> Card | None:
        found = self._by_host_key.get((card.session.project_id, host_key))
        return None if found is card else found

    def origin(self, card: Card) -> Card | None:
        return self.named(card, digest(card.continues)) if card.continues else None

    def generation(self, card: Card) -> int:
        """A fork begins when its origin did, so time alone cannot tell whose the shared messages are."""
        line = [card]
        while (origin := self.origin(line[-1])) and origin not in line:
            line.append(origin)
        return len(line) + card.session.is_subagent

    def address(self, card: Card) -> str:
        """What a link calls it: its name, which is the same in every export."""
        session = card.session
        is_first = self._by_name[session.name] is card
        return session.name if is_first else f"{session.name}~{to_hex(session.key ^ session.project_id)}"


def _title(card: Card, origin: Card | None, own: list[Stored], titles: Facts) -> str:
    """The card's title may quote a request that is the origin's, or that the filters left out."""
    if own[0].role == "memory":
        return card.session.name
    given = titles.given_title(card.session.key)
    if given and not (origin and given == titles.given_title(origin.session.key)):
        return card.title
    standing = [message for message in own if not message.undone] or own
    return one_line(next((each for each in standing if each.role in REQUESTS), standing[0]).text, _TITLE_WIDTH)


def _work_by_turn(card: Card, done: list[Stored]) -> dict[int, object]:
    turns: dict[int, list[Stored]] = {}
    for deed in done:
        turns.setdefault(deed.turn, []).append(deed)
    return {turn: _work(card, each) for turn, each in turns.items()}


def _work(card: Card, done: list[Stored]) -> dict[str, object]:
    work = Work(done)
    inside_first = sorted(work.files, key=lambda path: _short(card, path) == path)
    return {
        "files": [_short(card, path) for path in inside_first],
        "commits": work.commits,
        "pulls": work.pull_requests,
    }


def _short(card: Card, path: str) -> str:
    return relative(path, (card.folder, card.session.project))


def _message(card: Card, message: Stored, texts: Texts) -> list[object]:
    action, of_tool = message.action, message.role.startswith("tool_")
    more: dict[str, object] = {"undone": message.undone, "speaker": message.speaker}
    if message.role == "tool_call":
        paths = ", ".join(_short(card, path) for path in action.paths)
        subjects = (paths, action.command) if action.kind == "change" else (action.command, paths)
        arguments = message.text.removeprefix(message.tool or "")
        line = one_line(next(filter(None, (*subjects, action.description)), arguments), _LINE_WIDTH)
        more.update(tool=message.tool, kind=action.kind, line=texts.number(line, True), steps=list(action.steps))
        if action.kind == "change" and action.paths:
            more.update(file=ntpath.basename(action.paths[0]), isCommand=bool(action.command))
    elif of_tool:
        call = message.call_id and to_hex(message.call_id)
        more.update(tool=message.tool, call=call, outcome=message.outcome, startedBy=action.started_by)
    return [to_hex(message.id), message.role, message.time, message.turn, texts.number(message.text, of_tool), more]
