"""Finds, in one file, the texts that are worth a closer look."""

from __future__ import annotations

from lib.recall.ranking.query import phrase
from lib.recall.ranking.weights import CUED, KIND, WORK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.recall.ranking.postings import Postings
    from lib.recall.ranking.query import Query, Term

_COMMONEST = 0.2  # a term in more of the texts than this is left to the score
_ROLES = {
    "user": "user",
    "note": "note",
    "assistant": "assistant",
    "shell call": "tool_call",
    "shell result": "tool_result",
}


def by_words(postings: Postings, query: Query, terms: list[Term], most: int) -> list[int]:
    """FTS5's own ranking costs time for each match, so a text that has no rare term must have several common ones."""
    counted = sorted(((sum(map(postings.count, term.forms)), n, term) for n, term in enumerate(terms)))
    rare: list[str] = []
    common: list[str] = []
    matches = 0
    for count, _, term in filter(lambda entry: entry[0], counted):
        matches += count
        either = f"({' OR '.join(form for form in term.forms if postings.count(form))})"
        if matches <= WORK["ranked"] + 10 * most or not rare:
            rare.append(either)
        elif count < postings.texts * _COMMONEST or len(rare + common) < 3:
            common.append(either)
    required = " OR ".join(rare + [f"({' AND '.join(common[:3])})"] * (len(common) > 1)) if common else None
    if query.is_phrase:
        required = phrase(query.words)
    return postings.best(" OR ".join(rare + common), required, _role_worth(query), most) if rare else []


def _role_worth(query: Query) -> str:
    """As SQL. It is a rough copy of what the score will add, so that the likely kinds of message are not cut."""
    cued = dict(CUED[cue] for cue in query.cues)
    cases = (f"WHEN '{role}' THEN {1 + 2 * KIND[kind] + cued.get(kind, 0)}" for kind, role in _ROLES.items())
    return f"CASE WHEN m.speaker IS NULL THEN CASE m.role {' '.join(cases)} ELSE 1 END ELSE 1 END"


def verbatim(postings: Postings, query: Query, most: int) -> list[int]:
    """A quote may begin and end in the middle of a word, so its outer words are not relied on."""
    words = query.words
    inner = set(words[1:-1])
    telling = sorted((postings.count(phrase(term.words)), term.label) for term in query.terms if term.label in inner)
    if not words or (len(telling) > 1 and not postings.has(" ".join(phrase([word]) for _, word in telling[:6]))):
        return []
    rows = postings.spelled_as(phrase(words), query.text, most)
    if not rows and len(words) > 2 and (len(words) > 4 or (telling and telling[0][0] < 4 * WORK["ranked"])):
        return postings.spelled_as(phrase(words[1:-1]), query.text, most)
    return rows
