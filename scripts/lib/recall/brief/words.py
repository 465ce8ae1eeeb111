"""The user's own words, in order, so that a later request visibly overrides an earlier one."""

from __future__ import annotations

import re

from lib.archive.query import STANDING, Query
from lib.core.display import one_line
from lib.core.ids import to_hex
from lib.recall.brief.layout import DETAIL, ESSENTIAL, OLDER_WORDS, RECENT_WORDS, RULES, Entry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.reader import Stored
    from lib.recall.sessions import Session

_FIRST, _LAST = 50, 350  # requests read, so that a long session costs no more
_RECENT = 8
_SURELY_FIT = 3000  # bytes of requests
_SHORT = 600  # characters; a message up to this long is whole, whatever it holds
_LONGEST_TYPED = 4000
_EDGE = 250  # kept at each end of a long message
_GLIMPSE = 120
TERSE = 80  # a request shorter than this, such as "yes, do 2", leans on what came before it
_QUESTION_WIDTH = 160
_GOAL = "/goal "
_NO_GOAL = ("clear", "stop", "off", "reset", "none", "cancel")
# A code block, a shell's prompt, a place in a file, a time, a log's fields, JSON, or a run of indented lines.
# Each starts with a fixed character, which the engine can skip to.
_PASTED = r"```|❯|⎿|\n\$ |\.\w+:\d|:\d\d:\d\d|=\S+ \w+=|\{\"|\n(?:    |\t)(?:.*\n(?:    |\t)){2}"


def said(session: Session, role: str) -> list[Stored]:
    """The first and the last messages of one role that still stand."""
    query = Query(roles=[role]) & STANDING
    found = session.messages(query, limit=_FIRST)
    if len(found) == _FIRST:
        found += session.messages(query, found[-1].position + 1, limit=_LAST, from_end=True)
    return found


def is_all(requests: list[Stored]) -> bool:
    return len(requests) < _FIRST + _LAST


def entries(session: Session, requests: list[Stored]) -> list[Entry]:
    """Each is marked with its turn. Words that came in a dialogue or with a refusal share the turn before them."""
    labels = _reply_labels(
        session, [later for before, later in zip(requests, requests[1:]) if later.turn == before.turn]
    )
    goals = [request for request in requests if request.text.startswith(_GOAL)]
    goal = goals[-1] if goals and goals[-1].text[len(_GOAL) :].strip() not in _NO_GOAL else None
    is_crowded = sum(len(request.text[:_SHORT].encode(errors="replace")) for request in requests) > _SURELY_FIT
    listed = []
    for place, request in enumerate(requests):
        age = len(requests) - 1 - place
        is_key = place == 0 or age == 0 or request is goal
        priority, rank = RECENT_WORDS if is_key or age < _RECENT else OLDER_WORDS, 0 if is_key else age
        if is_crowded and priority == OLDER_WORDS and (strength := _strength(request.text)):
            priority, rank = RULES, age - strength * len(requests)
        forms = _forms(request, priority, is_key)
        if is_key:
            forms[ESSENTIAL] = one_line(forms[priority], _GLIMPSE)
        label = "goal in force" if request is goal else labels.get(request.id, "")
        listed.append(Entry(request, forms, label, rank if age else -1, mark=f"{request.turn}."))
    return listed


def _reply_labels(session: Session, replies: list[Stored]) -> dict[int, str]:
    """A choice such as "Include it" says nothing without its question. It follows the result that it was taken from."""
    labels = dict.fromkeys((reply.id for reply in replies), "in reply to a question or call")
    terse = {reply.position - 1: reply for reply in replies if len(reply.text) < TERSE}
    if terse:
        results = session.messages(Query(rows=[reply.row - 1 for reply in terse.values()]), text=False)
        answered = {result.call_id: terse[result.position] for result in results if result.call_id}
        for call in session.messages(Query(ids=answered, kinds=["other"]), text=False, action=True):
            if question := one_line(call.action.description, _QUESTION_WIDTH):
                labels[answered[call.id].id] = f'asked by the agent "{question}", answered'
    return labels


def _strength(text: str) -> int:
    """How much a message is worded like a rule. A long one, or one with a paste, may be someone else's words."""
    if len(text) > _SHORT or _has_paste(text):
        return 0
    from lib.recall.views.instructions import ORDER, instructions

    return max((strength for strength, _ in instructions(text, ORDER)), default=0)


def _forms(request: Stored, priority: int, is_key: bool) -> dict[int, str]:
    text = request.text.strip()
    if len(text) <= _SHORT:
        return {priority: " ".join(text.split())}
    forms = {priority: shortened(request)}
    if priority == OLDER_WORDS:  # a paste's ends give way to typed requests
        forms = {priority: shortened(request, _GLIMPSE), DETAIL: forms[priority]}
    if len(text) <= _LONGEST_TYPED and not _has_paste(text):
        forms[RULES if is_key else DETAIL] = " ".join(text.split())
    return forms


def shortened(request: Stored, edge: int = _EDGE) -> str:
    """People type before and after what they paste, so a long message keeps its first and last lines."""
    text = request.text.strip()
    if len(text) <= _SHORT:
        return " ".join(text.split())
    start = text[:edge].partition("```")[0].partition("\n\n")[0]
    end = text[-edge:].rpartition("```")[2].rpartition("\n\n")[2]
    # At a limit, only whole lines are kept, if there are any.
    start = start.rpartition("\n")[0] or start if len(start) == edge else start
    end = end.partition("\n")[2] or end if len(end) == edge else end
    gap = f"[…paste or long text, {len(request.text)} characters in all: --show {to_hex(request.id)}]"
    return " ".join(f"{start} {gap} {end}".split())


def _has_paste(text: str) -> bool:
    """By its look, or by a short line that introduces one long block."""
    first, *others = text.split("\n\n")
    is_introduced = len(first) < _EDGE and first.rstrip().endswith((":", "?", "：", "？"))
    return (is_introduced and any(len(block) > _SHORT for block in others)) or bool(re.search(_PASTED, text))
