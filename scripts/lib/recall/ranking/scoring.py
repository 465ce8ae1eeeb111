"""Scores a pool by its terms and by the transcript's structure, without reading any text."""

from __future__ import annotations

from math import log

from lib.message import REQUESTS
from lib.recall.ranking.dates import named_period
from lib.recall.ranking.pool import place
from lib.recall.ranking.query import words_of
from lib.recall.ranking.weights import WEIGHTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from lib.recall.ranking.corpus import Corpus
    from lib.recall.ranking.pool import Candidate, Pool
    from lib.recall.ranking.query import Query, Term

_TOOLS = ("tool_call", "tool_result")
_WANTED_BY_CUE = {"user": "request", "assistant": "reason", "tool_call": "command", "tool_result": "output"}


def score(corpus: Corpus, query: Query, terms: list[Term], pool: Pool) -> list[Candidate]:
    """The candidates that may be hits. Their words count for 1 in the best of them; other reasons add to that."""
    speakers = {member.speaker for member in pool.members if member.speaker}
    named = {name: words for name in speakers if (words := set(words_of(name.lower())).intersection(query.words))}
    names = set().union(*named.values())
    rarity = {term: corpus.rarity(term) * (WEIGHTS["speaker word"] if term.label in names else 1) for term in terms}
    _weigh_terms(corpus, pool, rarity)
    candidates = [member for member in pool.members if member.is_allowed]
    for candidate in candidates:
        own = sum(candidate.strengths.values())
        candidate.reasons = {"words": own, "neighbours": sum(_with_neighbours(pool, candidate).values()) - own}
    best = max((sum(candidate.reasons.values()) for candidate in candidates), default=0) or 1
    sessions, turns = _coverage(pool, False), _coverage(pool, True)
    is_within = named_period(query.words)
    for candidate in candidates:
        reasons = candidate.reasons
        reasons["words"] /= best
        reasons["neighbours"] /= best
        reasons["session"] = WEIGHTS["session"] * sessions.get((candidate.session, 0), 0)
        reasons["turn"] = WEIGHTS["turn"] * turns.get((candidate.session, candidate.turn), 0)
        reasons["role"] = _role_worth(query, candidate)
        reasons["length"] = WEIGHTS["length"] * log(1 + min(candidate.length, 40))
        if not candidate.counts:
            reasons["wordless"] = WEIGHTS["wordless"]
        if candidate.speaker in named:
            reasons["speaker"] = WEIGHTS["speaker"]
        if is_within and is_within(candidate.time):
            reasons["date"] = WEIGHTS["date"]
        if query.phrases and all(term in candidate.counts for term in query.phrases):
            reasons["phrase"] = WEIGHTS["quoted"]
        candidate.score = sum(reasons.values())
    return candidates


def _weigh_terms(corpus: Corpus, pool: Pool, rarity: dict[Term, float]) -> None:
    """BM25, with the whole scope's figures."""
    k1, b = WEIGHTS["k1"], WEIGHTS["b"]
    usual = WEIGHTS["usual length"] * corpus.words / (corpus.texts or 1) or 1
    for member in pool.members:
        if member.counts:
            damping = k1 * (1 - b + b * member.length / usual)
            member.strengths = {term: rarity[term] * n / (n + damping) for term, n in member.counts.items()}


def _with_neighbours(pool: Pool, candidate: Candidate) -> dict[Term, float]:
    """Each term at its strongest, in the message or next to it."""
    strengths = dict(candidate.strengths)
    for neighbour, share in _neighbours(pool, candidate):
        for term, strength in neighbour.strengths.items():
            if strength * share > strengths.get(term, 0):
                strengths[term] = strength * share
    return strengths


def _neighbours(pool: Pool, candidate: Candidate) -> Iterator[tuple[Candidate, float]]:
    project, session, position = place(candidate)
    for step in (-2, -1, 1, 2):
        other = pool.placed.get((project, session, position + step))
        if not other or not other.strengths:
            continue
        if candidate.call is not None and other.call == candidate.call:
            link = "call" if step < 0 else "result"
        elif candidate.role in _TOOLS or other.role in _TOOLS:
            link = "tool previous" if step == -1 else "tool next" if step == 1 else "tool two"
        elif step == 1 and candidate.role in REQUESTS and not candidate.speaker:
            link = "retold"
        else:
            link = "previous" if step == -1 else "next" if step == 1 else "two before" if step < 0 else "two after"
        yield other, WEIGHTS[link]


def _coverage(pool: Pool, by_turn: bool) -> dict[tuple[int, int], float]:
    """How much of the query each session or turn holds, against the one that holds most."""
    groups: dict[tuple[int, int], dict[Term, float]] = {}
    for member in pool.members:
        if member.strengths:
            group = groups.setdefault((member.session, member.turn * by_turn), {})
            for term, strength in member.strengths.items():
                if strength > group.get(term, 0):
                    group[term] = strength
    totals = {key: sum(group.values()) for key, group in groups.items()}
    most = max(totals.values(), default=0) or 1
    return {key: total / most for key, total in totals.items()}


def _role_worth(query: Query, candidate: Candidate) -> float:
    if candidate.speaker:
        return 0.0  # people in a chat are peers
    worth = WEIGHTS[candidate.role]
    if (cue := _WANTED_BY_CUE.get(candidate.role)) in query.cues:
        worth += WEIGHTS[cue] + WEIGHTS["failed"] * candidate.failed
    if candidate.role == "tool_result" and (candidate.tool or "").lower().startswith("read"):
        worth += WEIGHTS["file read"]
    return worth
