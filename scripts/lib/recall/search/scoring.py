"""Scores a pool by its terms and by the transcript's structure, without reading its texts."""

from __future__ import annotations

from collections.abc import Iterable
from math import log

from lib.core.times import DAY_MS
from lib.recall.search import weights
from lib.recall.search.pool import STEPS
from lib.recall.search.question import words_of
from lib.recall.search.weights import BONUS, CUED, KIND, LENT, TERM

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    from lib.recall.search.candidate import Candidate, Session
    from lib.recall.search.corpus import Corpus
    from lib.recall.search.pool import Pool
    from lib.recall.search.question import Question, Term

    Key = TypeVar("Key")

_TOOLS = ("tool_call", "tool_result")
_APART = ("note", "memory")  # these only share a session for storage
_MONTH_MS = 30 * DAY_MS
_USUAL_REQUEST, _USUAL_LEAST, _USUAL_MOST = 30, 40, 100  # in words


def score(corpus: Corpus, question: Question, pool: Pool) -> list[Candidate]:
    """The members that the filters allow, with their reasons."""
    speakers = {member.speaker for member in pool.members if member.speaker}
    named = {name: words for name in speakers if (words := set(words_of(name.lower())) & question.telling_words)}
    _weigh_terms(corpus, pool, set().union(*named.values()))
    candidates = [member for member in pool.members if member.is_allowed]
    calls = {(each.session, each.call, each.role): each for each in pool.members if each.call is not None}
    matches = [(sum(each.strengths.values()), _borrowed(pool, calls, each)) for each in candidates]
    best = max(map(sum, matches), default=0) or 1
    turns = _coverage(((each.session, each.turn), each.strengths) for each in pool.members if each.strengths)
    sessions = _coverage((session, strengths) for (session, _), strengths in turns.items())
    turn_worth, session_worth = _shares(turns, BONUS["turn"]), _shares(sessions, BONUS["session"])
    cued = dict(CUED[cue] for cue in question.cues)
    newest = max((each.time for each in candidates), default=0)
    by_wording = _best_in_a_wording(question, candidates)
    for each, (own, borrowed) in zip(candidates, matches):
        each.reasons = reasons = {"words": own / best, "neighbours": borrowed / best}
        reasons["session"] = session_worth.get(each.session, 0)
        reasons["one wording"] = BONUS["one wording"] * by_wording.get(each, 0)
        reasons["length"] = _length_worth(each)
        if not each.speaker:  # named people are peers, and their turns mean nothing
            reasons["turn"] = turn_worth.get((each.session, each.turn), 0)
            reasons["role"] = KIND.get(each.kind, 0) + cued.get(each.kind, 0)
        elif each.speaker in named:
            reasons["speaker"] = BONUS["speaker"]
        if each.has_failed:
            reasons["error"] = BONUS["wanted error" if "output" in question.cues else "error"]
        if each.is_undone:
            reasons["undone"] = BONUS["undone"]
        if question.period:
            reasons["date"] = BONUS["date"] * question.period.nearness(each.time)
        if question.phrases:
            reasons["phrase"] = (
                BONUS["phrase"] * sum(term in each.counts for term in question.phrases) / len(question.phrases)
            )
        if each.session[1] in corpus.current:
            reasons["current session"] = BONUS["current session"]
        reasons["recent"] = BONUS["recent"] * _MONTH_MS / (_MONTH_MS + newest - each.time)
        each.score = sum(reasons.values())
    return candidates


def _best_in_a_wording(question: Question, candidates: list[Candidate]) -> dict[Candidate, float]:
    """How near each comes to the best match of any one wording, so that a short wording is not outvoted."""
    shares: dict[Candidate, float] = {}
    for wording in question.wordings if len(question.wordings) > 1 else ():
        matches = {
            each: sum([strength for term, strength in each.strengths.items() if term in wording.weights])
            for each in candidates
            if each.strengths
        }
        best = max(matches.values(), default=0) or 1
        shares = {each: max(match / best, shares.get(each, 0)) for each, match in matches.items()}
    return shares


def _weigh_terms(corpus: Corpus, pool: Pool, names: set[str]) -> None:
    """BM25, with the whole scope's figures, as if each term occurred once."""
    worth = {term: corpus.rarity(term) * (TERM["speaker"] if term.label in names else 1) for term in corpus.terms}
    for member in pool.members:
        if member.counts:
            damping = corpus.damping(member.length)
            member.strengths = {term: worth[term] * n / (n + damping) for term, n in member.counts.items()}


def _borrowed(pool: Pool, calls: dict[tuple[Session, int, str], Candidate], candidate: Candidate) -> float:
    """What its neighbours' words add to its own."""
    if candidate.role in _APART:
        return 0
    placed = pool.placed[candidate.session]
    near = ((placed.get(candidate.position + step), step) for step in STEPS)
    lenders = [(other, _relation(candidate, other, step)) for other, step in near if other and other.strengths]
    if candidate.call is not None:
        role, relation = ("tool_call", "call") if candidate.role == "tool_result" else ("tool_result", "result")
        if partner := calls.get((candidate.session, candidate.call, role)):
            lenders.append((partner, relation))
    lent: dict[Term, float] = {}
    for other, relation in lenders:
        share = LENT[relation] if candidate.strengths or relation not in ("other", "result") else 0
        for term, strength in other.strengths.items():
            if strength * share > lent.get(term, 0):
                lent[term] = strength * share
    total = 0.0
    for term, strength in lent.items():
        own = candidate.strengths.get(term, 0)
        total += strength - own + weights.REPEATED * own if strength > own else weights.REPEATED * strength
    return total


def _relation(candidate: Candidate, other: Candidate, step: int) -> str:
    if candidate.role == "tool_result":
        if step > 0:
            return "sequel"
        return "call" if step == -1 and candidate.call is None else "other"
    if candidate.role in _TOOLS or other.role in _TOOLS:
        return "other"
    if step == -1 and other.asks:
        return "question"
    is_retelling = step > 0 and candidate.role == "user" and other.role != "user" and not other.speaker
    return "retelling" if is_retelling else "talk"


def _coverage(parts: Iterable[tuple[Key, dict[Term, float]]]) -> dict[Key, dict[Term, float]]:
    """Each term at its strongest within each group."""
    groups: dict[Key, dict[Term, float]] = {}
    for key, strengths in parts:
        group = groups.setdefault(key, {})
        for term, strength in strengths.items():
            if strength > group.get(term, 0):
                group[term] = strength
    return groups


def _shares(groups: dict[Key, dict[Term, float]], most: float) -> dict[Key, float]:
    totals = {key: sum(group.values()) for key, group in groups.items()}
    scale = most / (max(totals.values(), default=0) or 1)
    return {key: total * scale for key, total in totals.items()}


def _length_worth(candidate: Candidate) -> float:
    words = candidate.length + 1
    worth = weights.SHORT * log(_USUAL_LEAST / words) if words < _USUAL_LEAST else 0
    if words > _USUAL_MOST:
        worth = weights.LONG * log(words / _USUAL_MOST)
    if candidate.role == "user" and words > _USUAL_REQUEST and not candidate.speaker:
        worth += weights.LONG_REQUEST * log(words / _USUAL_REQUEST)  # what follows was usually pasted
    return worth
