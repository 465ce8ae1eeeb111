"""A turn as a request and what came of it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from lib.archive.query import STANDING, Query
from lib.core.message import REQUESTS
from lib.recall.work import Work, deeds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.reader import Stored
    from lib.recall.scope import Scope

    Place = tuple[int, int, int]  # a project's id, a session's key, and a turn's number


class Turn:
    """`first` is its request, or its earliest message where it has none. `reply` is the last one.

    It `is_midway` if calls followed it, so that it is no account of how the turn ended.
    """

    def __init__(self, first: Stored, reply: Stored | None, is_midway: bool, work: Work) -> None:
        self.first = first
        self.request = first.text if first.role in REQUESTS else None
        self.reply = reply
        self.is_midway = is_midway
        self.work = work


def place_of(message: Stored) -> Place:
    return message.file.project_id, message.session_key, message.turn


def read_turns(scope: Scope, places: Sequence[Place]) -> list[Turn]:
    """In the order given, without those that were undone. A turn may begin in the archive and end in the live tail."""
    within = Query(turns=[place[1:] for place in places]) & STANDING
    firsts = {place_of(each): each for each in reversed(in_order(scope, within, "first of each turn"))}
    answers = in_order(scope, within & Query(roles=["assistant"]), "last of each turn")
    replies = {place_of(each): each for each in answers}
    done: dict[Place, list[Stored]] = {}
    for deed in deeds(scope, within):
        done.setdefault(place_of(deed), []).append(deed)
    midway = followed_by_calls(scope, within, replies.values())
    return [
        Turn(firsts[place], replies.get(place), replies.get(place) in midway, Work(done.get(place, ())))
        for place in places
        if place in firsts
    ]


def followed_by_calls(scope: Scope, within: Query, replies: Iterable[Stored]) -> set[Stored]:
    """The replies after which the agent went on working in the same turn."""
    calls = scope.each(lambda file: file.select(within & Query(roles=["tool_call"]), "last of each turn", text=False))
    ends = {place_of(call): call.position for call in sorted(calls, key=lambda call: call.position)}
    return {reply for reply in replies if ends.get(place_of(reply), -1) > reply.position}


def in_order(scope: Scope, query: Query, which: str) -> list[Stored]:
    """What each file selects, by position."""
    return sorted(scope.each(lambda file: file.select(query, which)), key=lambda message: message.position)
