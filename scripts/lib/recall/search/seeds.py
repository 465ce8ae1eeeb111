"""Finds, in one file, the texts that are worth a closer look."""

from __future__ import annotations

from lib.recall.search.question import phrase
from lib.recall.search.weights import CUED, KIND, WORK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from lib.archive.postings import Postings
    from lib.recall.search.question import Question, Term, Wording

_MOST_CHECKED = 2000  # texts read to check a short quote by its inner words
_COMMONEST = 0.2  # a term in more of the texts than this is left to the score
_ROLE_OF_KIND = {
    "user": "user",
    "note": "note",
    "assistant": "assistant",
    "command": "tool_call",
    "output": "tool_result",
}


def by_words(postings: Postings, question: Question, terms: list[Term], most: int, enough: int) -> list[int]:
    """FTS5's ranking costs time for each match. While `enough` remain, a text needs a rare term or several others."""
    counted = sorted((sum(map(postings.count, term.forms)), number) for number, term in enumerate(terms))
    present: list[str] = []
    matches = rare = telling = 0  # the last two count terms, from the rarest on
    for count, number in filter(lambda pair: pair[0], counted):
        matches += count
        present.append(_any_form(postings, terms[number]))
        rare += matches <= WORK["ranked"] * most or not rare
        telling += count < postings.texts * _COMMONEST or telling < max(rare, 3)
    if not present:
        return []
    worth, everything = _role_worth(question), " OR ".join(present)
    if question.is_phrase:
        return postings.best(everything, " OR ".join(phrase(term.words) for term in question.phrases), worth, most)
    if rare < len(present):
        required = present[:rare]
        if len(common := present[rare:telling][:3]) > 1:
            required.append(_all_of(common))
        rows = postings.best(" OR ".join(present[:telling]), " OR ".join(required), worth, most)
        if len(rows) >= enough:
            return rows
    return postings.best(everything, None, worth, most)


def by_time(postings: Postings, question: Question, oldest: bool, most: int) -> list[int]:
    """The first or last texts that have every known word of a wording, however BM25 would rank them."""
    forms = ([_any_form(postings, term) for term in each.main_terms if term.texts] for each in question.wordings)
    whole = [_all_of(each) for each in forms if each and all(each)]
    return postings.by_time(" OR ".join(whole), oldest, most) if whole else []


def _any_form(postings: Postings, term: Term) -> str:
    forms = " OR ".join(filter(postings.count, term.forms))
    return forms and f"({forms})"


def _all_of(expressions: Iterable[str]) -> str:
    return f"({' AND '.join(expressions)})"


def _role_worth(question: Question) -> dict[str, float]:
    """A rough copy of what the score will add, so that the likely kinds of message are not cut."""
    cued = dict(CUED[cue] for cue in question.cues)
    return {role: 1 + 2 * KIND[kind] + cued.get(kind, 0) for kind, role in _ROLE_OF_KIND.items()}


def verbatim(postings: Postings, wording: Wording, most: int, is_only: bool) -> list[int]:
    """A quote may begin and end in the middle of a word, so the outer words of an only wording are not relied on."""
    words = wording.words
    sure = set(words[1:-1] if is_only else words)
    telling = sorted((postings.count(phrase(term.words)), term.label) for term in wording.weights if term.label in sure)
    if not words or (telling and not telling[0][0]):
        return []
    if len(telling) > 1 and not postings.count(" ".join(phrase([word]) for _, word in telling[:6])):
        return []
    rows = postings.spelled_as(phrase(words), wording.text, most)
    is_affordable = len(words) > 4 or (len(words) > 2 and telling and telling[0][0] < _MOST_CHECKED)
    if not rows and is_only and is_affordable:
        return postings.spelled_as(phrase(words[1:-1]), wording.text, most)
    return rows
