"""Finds, in one file, the texts that are worth a closer look."""

from __future__ import annotations

from lib.recall.search.query import phrase
from lib.recall.search.weights import CUED, KIND, WORK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.recall.search.postings import Postings
    from lib.recall.search.query import Query, Term

_MOST_CHECKED = 2000  # texts read to check a short quote by its inner words
_COMMONEST = 0.2  # a term in more of the texts than this is left to the score
_ROLE_OF_KIND = {
    "user": "user",
    "note": "note",
    "assistant": "assistant",
    "shell call": "tool_call",
    "shell result": "tool_result",
}


def by_words(postings: Postings, query: Query, terms: list[Term], most: int, enough: int) -> list[int]:
    """FTS5's ranking costs time for each match. While `enough` remain, a text needs a rare term or several others."""
    counted = sorted((sum(map(postings.count, term.forms)), number) for number, term in enumerate(terms))
    present: list[str] = []
    matches = rare = telling = 0  # the last two count terms, from the rarest on
    for count, number in filter(lambda pair: pair[0], counted):
        matches += count
        present.append(f"({' OR '.join(filter(postings.count, terms[number].forms))})")
        rare += matches <= WORK["ranked"] * most or not rare
        telling += count < postings.texts * _COMMONEST or telling < max(rare, 3)
    if not present:
        return []
    worth, everything = _role_worth(query), " OR ".join(present)
    if query.is_phrase:
        return postings.best(everything, phrase(query.words), worth, most)
    if rare < len(present):
        common = present[rare:telling][:3]
        required = " OR ".join(present[:rare] + [f"({' AND '.join(common)})"] * (len(common) > 1))
        rows = postings.best(" OR ".join(present[:telling]), required, worth, most)
        if len(rows) >= enough:
            return rows
    return postings.best(everything, None, worth, most)


def _role_worth(query: Query) -> str:
    """As SQL. It is a rough copy of what the score will add, so that the likely kinds of message are not cut."""
    cued = dict(CUED[cue] for cue in query.cues)
    cases = (f"WHEN '{role}' THEN {1 + 2 * KIND[kind] + cued.get(kind, 0)}" for kind, role in _ROLE_OF_KIND.items())
    return f"CASE WHEN m.speaker IS NULL THEN CASE m.role {' '.join(cases)} ELSE 1 END ELSE 1 END"


def verbatim(postings: Postings, query: Query, most: int) -> list[int]:
    """A quote may begin and end in the middle of a word, so its outer words are not relied on."""
    words = query.words
    inner = set(words[1:-1])
    telling = sorted((postings.count(phrase(term.words)), term.label) for term in query.terms if term.label in inner)
    if not words or (len(telling) > 1 and not postings.has(" ".join(phrase([word]) for _, word in telling[:6]))):
        return []
    rows = postings.spelled_as(phrase(words), query.text, most)
    if not rows and len(words) > 2 and (len(words) > 4 or (telling and telling[0][0] < _MOST_CHECKED)):
        return postings.spelled_as(phrase(words[1:-1]), query.text, most)
    return rows
