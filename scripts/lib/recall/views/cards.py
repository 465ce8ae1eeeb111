"""`--sessions`: a card for each session that meets the filters and the query."""

from __future__ import annotations

from lib.archive.query import EVERY_TURN, SAID, Query
from lib.core.display import counted, one_line
from lib.core.ids import to_hex
from lib.core.times import iso
from lib.recall.cards import Card, Facts, read_cards
from lib.recall.output import WHOLE, short_id
from lib.recall.sessions import Session, conversations, newest_first
from lib.recall.turns import followed_by_calls
from lib.recall.views.summaries import some, work_fields, work_lines
from lib.recall.work import Work

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.reader import Stored
    from lib.recall.filters import Filters
    from lib.recall.output import Output
    from lib.recall.search.reading import Hit

_WIDTHS = (400, 200, 110)
_JSON_WIDTH = 1000
_LEAST_CARD = 500  # characters; reading more cards than a page holds is wasted time
_MATCHES_SHOWN = 5
_SHARE_IN_TITLE = 0.6  # of a wording's words


def list_sessions(output: Output, filters: Filters) -> str:
    scope, request = output.scope, output.request
    scope.warn_if_outdated()
    if request.query:
        sessions, hits = _matching(output, filters)
        order = "best first"
    else:
        sessions = newest_first(conversations(scope, SAID & filters.asked))
        sessions, hits = sorted(sessions, key=lambda session: session.is_subagent), {}
        order = "newest first"
    if request.sort:
        sessions.sort(key=lambda session: session.ended or 0, reverse=request.sort == "newest")
        order = f"{request.sort} first"
    window = output.window(sessions, _LEAST_CARD, _MATCHES_SHOWN if request.query else WHOLE)
    if filters.arguments:  # they chose the sessions, and a card tells of the whole of one
        whole = conversations(scope, SAID & Query(sessions=[session.key for session in window]))
        by_place = {(session.project_id, session.key): session for session in whole}
        window = [by_place.get((session.project_id, session.key), session) for session in window]
    read = read_cards(scope, window)
    replies = [card.reply for card in read if card.reply]
    last_turns = Query(turns=[(reply.session_key, reply.turn) for reply in replies])
    cards = _Cards(output, filters, hits, followed_by_calls(scope, last_turns, replies))
    if request.query and output.budget and not request.sort:  # the best match is mostly the answer
        cards.narrow = set(read[1:])
    return output.page(
        "sessions",
        f"{counted(len(sessions), 'session')} in {scope.in_words()}" + (f", {order}." if sessions else "."),
        read,
        len(sessions),
        cards.fields,
        cards.text,
        (_JSON_WIDTH if output.budget else WHOLE,) if output.as_json else _WIDTHS if output.budget else (WHOLE,),
        "Its turns: --outline --session NAME",
    )


def _matching(output: Output, filters: Filters) -> tuple[list[Session], dict[int, Hit]]:
    """Those whose title says it, then those with the best hits; and the hits by session."""
    from lib.recall.search.ranker import Ranking
    from lib.recall.views.similarity import meaning

    scope, request = output.scope, output.request
    ranked = Ranking(scope, filters, list(request.query), request.exact).of_sessions()
    hits = {hit.message.session_key: hit for hit in ranked}
    rank = {key: number for number, key in enumerate(hits)}
    facts, wordings = Facts(scope, None, ("name", "title")), list(filter(None, map(meaning, request.query)))

    def is_titled(key: int) -> bool:
        title = facts.given_title(key) or ""
        if request.exact or not title:
            return any(wording.lower() in title.lower() for wording in request.query)
        words = meaning(title)
        return any(len(wording & words) >= _SHARE_IN_TITLE * len(wording) for wording in wordings)

    titled = set(filter(is_titled, facts.sessions()))
    found = newest_first(conversations(scope, SAID & filters.asked & Query(sessions=[*titled, *hits])))
    return sorted(found, key=lambda session: (session.key not in titled, rank.get(session.key, len(rank)))), hits


def _ranges(numbers: list[int], width: int) -> str:
    firsts = [number for number in numbers if number - 1 not in numbers]
    lasts = [number for number in numbers if number + 1 not in numbers]
    return some([f"{first}-{last}" if last > first else str(first) for first, last in zip(firsts, lasts)], width)


class _Cards:
    def __init__(self, output: Output, filters: Filters, hits: dict[int, Hit], midway: set[Stored]) -> None:
        self.narrow: set[Card] = set()
        self._midway = midway
        self._output = output
        self._turns = sorted(each for each in filters.turns or () if each[1] != EVERY_TURN)
        self._hits = hits
        self._current = output.scope.session_keys(output.scope.running)

    def fields(self, card: Card, width: int) -> dict[str, object]:
        session, hit = card.session, self._hits.get(card.session.key)
        text_width = min(width, _WIDTHS[1])
        fields = {
            **{"session": session.name, "source": session.source, "project": session.project, "title": card.title},
            **{"started": iso(session.started), "ended": iso(session.ended), "turns": session.turns},
            **{"messages": session.count, "subagent": session.is_subagent, "current": session.key in self._current},
            **{"branches": card.branches, **work_fields(card.work, width)},
            "last_reply": card.reply and one_line(card.reply.text, min(width, _WIDTHS[0])),
            **{"continues": card.continues, "parent": card.parent, "resume": card.resume()},
        }
        if hit:
            fields["hit"] = {
                "id": to_hex(hit.message.id),
                "turn": hit.message.turn,
                "snippet": hit.snippet(text_width),
            }
        return fields

    def text(self, card: Card, width: int) -> str:
        output, session = self._output, card.session
        width = min(width, _WIDTHS[-1]) if card in self.narrow else width
        started, ended = output.time(session.started), output.time(session.ended)
        span = f"{started} to {ended[11:] if started[:10] == ended[:10] else ended}"
        labels = [session.name, session.source, span, counted(session.turns, "turn")]
        if session.is_subagent:
            labels.append(f"subagent of {output.session_name(card.parent)}" if card.parent else "subagent")
        if session.key in self._current:
            labels.append("current")
        if output.names_projects():
            labels.append(f"project {session.project}")
        lines = [one_line(" · ".join(labels), 600), card.title]
        if card.branches:
            lines.append(f"On: {some(card.branches, width)}")
        if card.continues:
            lines.append(f"Continues: {one_line(card.continues, 100)}")
        work, chosen = card.work, [turn for key, turn in self._turns if key == session.key]
        deeds = list(card.deeds)
        if branches := output.request.branch:  # or what it did on another branch would pass for the answer
            work = Work(deeds := [deed for deed in deeds if deed.action.branch in ("", *branches)])
        if 0 < len(chosen) < session.turns:
            work = Work(deed for deed in deeds if deed.session_key == session.key and deed.turn in chosen)
            lines.append(f"Turns that match: {_ranges(chosen, width // 2)}" + (". In those:" if work else ""))
        lines += work_lines(work, output.request, (card.folder, session.project), width)
        if others := [url for url in card.work.pull_requests if url not in work.pull_requests]:
            lines.append(f"Pull requests of other turns: {some(others, width)}")
        if hit := self._hits.get(session.key):
            lines.append(f"Match [{short_id(hit.message.id)}], turn {hit.message.turn}: {hit.snippet(min(width, 200))}")
        if reply := card.reply:
            when = f", in turn {reply.turn}" if reply.turn < session.turns else ""
            label = "Last said, midway" if reply in self._midway else "Last reply"
            lines.append(f"{label} [{short_id(reply.id)}]{when}: {one_line(reply.text, min(width, _WIDTHS[0]))}")
        if session.key not in self._current and (resume := card.resume()):
            lines.append(f"Resume: {resume}")
        return "\n    ".join(lines)
