"""Every file in scope as one body of text, and what a query's terms find in it."""

from __future__ import annotations

from math import log

from lib.recall.ranking.postings import Postings
from lib.recall.ranking.substrings import texts_holding
from lib.recall.ranking.weights import WEIGHTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import TypeVar

    from lib.archive.reader import ArchiveFile
    from lib.recall.filters import Filters
    from lib.recall.library import Library
    from lib.recall.ranking.query import Query, Term

    T = TypeVar("T")

_MOST_TERMS = 32
_MOST_WIDENED = 3
_MOST_WORDS_SCANNED = 10_000_000  # about 60 MB of text
_SHORTEST_FRAGMENT = 3
_SHORTEST_MISSPELT = 5


class Corpus:
    """`fragments` are the text rows that hold a term only inside a longer word."""

    def __init__(self, library: Library, filters: Filters) -> None:
        self.library = library
        self._postings = dict(library.each(lambda file: [(file, Postings(file, filters.condition))]))
        self.texts = sum(postings.texts for postings in self._postings.values())
        self.words = sum(postings.words for postings in self._postings.values())
        self.fragments: dict[Term, dict[ArchiveFile, list[int]]] = {}
        self.corrections: dict[str, str] = {}

    def each(self, read: Callable[[Postings], Iterable[T]]) -> list[T]:
        return self.library.each(lambda file: read(self._postings[file]))

    def count(self, form: str) -> int:
        return sum(self.each(lambda postings: [postings.count(form)]))

    def holding(self, text: str) -> dict[ArchiveFile, list[int]]:
        """Reads every text."""
        return dict(self.library.each(lambda file: [(file, texts_holding(file, text))]))

    def rarity(self, term: Term) -> float:
        inverse = log(1 + (max(self.texts - term.texts, 0) + 0.5) / (term.texts + 0.5))
        return term.weight * float(inverse ** WEIGHTS["rarity"])

    def look_up(self, query: Query, widen: bool) -> list[Term]:
        """The terms that occur, the most telling first."""
        for term in query.terms:
            term.texts = max(map(self.count, term.forms))
        if widen:
            self._widen(query)
        found = [term for term in query.terms if term.texts]
        return sorted(found, key=self.rarity, reverse=True)[:_MOST_TERMS]

    def _widen(self, query: Query) -> None:
        """A rare word may be the start of a longer one, and an unknown word its middle, or misspelt."""
        words = [term for term in query.terms if len(term.words) == 1 and not term.stands_in]
        words = [term for term in words if len(term.label) >= _SHORTEST_FRAGMENT]
        is_alone = len(query.words) == 1
        for term in words:
            if not term.texts:
                term.accept(term.label, WEIGHTS["prefix"], as_prefix=True)
                term.texts = max(map(self.count, term.forms))
        may_scan = self.words <= _MOST_WORDS_SCANNED or not any(term.texts for term in words)
        doubtful = [term for term in words if not term.texts or (is_alone and term.texts < 50)]
        for term in sorted(doubtful, key=lambda term: -len(term.label))[:_MOST_WIDENED]:
            if may_scan and (len(term.label) > _SHORTEST_FRAGMENT or is_alone):
                self.fragments[term] = self.holding(term.label)
                term.texts = max(term.texts, sum(map(len, self.fragments[term].values())))
            if not term.texts and _SHORTEST_MISSPELT <= len(term.label) <= 30 and term.label.isalpha():
                self._correct(term)

    def _correct(self, term: Term) -> None:
        from lib.recall.ranking.typos import likeliest

        if meant := likeliest(self, term.label):
            self.corrections[term.label] = meant
            term.accept(meant, WEIGHTS["typo"])
            term.texts = max(map(self.count, term.forms))
