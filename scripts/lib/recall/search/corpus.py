"""Every file in scope as one body of text, and what a query's terms find in it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from math import log

from lib.recall.search.postings import Postings
from lib.recall.search.substrings import texts_holding
from lib.recall.search.weights import MATCH, RARITY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    from lib.archive.reader import ArchiveFile
    from lib.recall.filters import Filters
    from lib.recall.scope import Scope
    from lib.recall.search.query import Query, Term

    Rows = dict[ArchiveFile, list[int]]  # of `texts`
    T = TypeVar("T")

_MOST_TERMS = 32
_MOST_WIDENED = 3
_MOST_WORDS_SCANNED = 10_000_000  # about 60 MB of text
_MOST_WORDS_IN_LAST_RESORT = 15_000_000
_SHORTEST_FRAGMENT = 3
_SHORTEST_MISSPELT, _LONGEST_MISSPELT = 5, 30
_FEW_TEXTS, _PLENTY = 50, 500


class Corpus:
    """`texts` and `words` are totals, and `current` has the current session's keys.

    `terms` are those that occur, the most telling first. `fragments` are the texts that hold one inside a word.
    `is_partly_read` says that older texts were passed over in the search for those.
    """

    def __init__(self, scope: Scope, filters: Filters, limit: int) -> None:
        self.scope = scope
        self.filters = filters
        self._plenty = _PLENTY + 2 * limit
        self._is_filtered = is_filtered = filters.narrowing != "1"
        self._postings = dict(scope.each(lambda file: [(file, Postings(file, filters.condition, is_filtered))]))
        self.texts = sum(postings.texts for postings in self._postings.values())
        self.words = sum(postings.words for postings in self._postings.values())
        self.current = scope.session_keys(scope.session)
        self.terms: list[Term] = []
        self.fragments: dict[Term, Rows] = {}
        self.is_partly_read = False

    def each(self, read: Callable[[Postings], Iterable[T]]) -> list[T]:
        return self.scope.each(lambda file: read(self._postings[file]))

    def _count(self, terms: list[Term]) -> None:
        forms = list({form for term in terms for form in term.forms})
        totals = dict(zip(forms, map(sum, zip(*self.each(lambda postings: [postings.counts(forms)])))))
        for term in terms:
            term.texts = max(totals.get(form, 0) for form in term.forms)

    def holding(self, text: str, all_of_them: bool = False) -> Rows:
        """Reads every text, or only the newest and until there are plenty to rank. A filter may ask for old ones."""
        is_bounded = not all_of_them and not self._is_filtered and self.words > _MOST_WORDS_IN_LAST_RESORT
        share = _MOST_WORDS_IN_LAST_RESORT / self.words if is_bounded else 1

        def scan(postings: Postings) -> list[tuple[ArchiveFile, list[int]]]:
            rows: list[int] = []
            allowed = 0
            for batch in texts_holding(postings.file, text, share):
                rows += batch
                if not all_of_them and (allowed := allowed + len(postings.newest(batch, self._plenty))) >= self._plenty:
                    break
            else:
                self.is_partly_read |= is_bounded
            return [(postings.file, rows)] if rows else []

        return dict(self.each(scan))

    def rarity(self, term: Term) -> float:
        inverse = log(1 + (max(self.texts - term.texts, 0) + 0.5) / (term.texts + 0.5))
        return term.weight * float(inverse**RARITY)

    def look_up(self, query: Query, widen: bool) -> None:
        self._count(query.terms)
        if widen:
            self._widen(query)
        self.terms = sorted((term for term in query.terms if term.texts), key=self.rarity, reverse=True)[:_MOST_TERMS]

    def holding_unindexed(self, query: Query) -> Rows:
        """The last resort, for a query that lies inside words and was not scanned for yet."""
        is_tried = not query.words or any(term.label == query.text.lower() for term in self.fragments)
        return {} if is_tried else self.holding(query.text)

    def _widen(self, query: Query) -> None:
        """An unknown word may be the start of a longer one, or its middle, or misspelt."""
        words = [term for term in query.main_terms if len(term.words) == 1 and len(term.label) >= _SHORTEST_FRAGMENT]
        is_alone = len(query.words) == 1
        doubtful = [term for term in words if term.texts < (_FEW_TEXTS if is_alone else 1)]
        for term in doubtful[:_MOST_TERMS]:
            term.accept(term.label, MATCH["prefix"], as_prefix=True)
        self._count(doubtful)
        is_small = self.words <= _MOST_WORDS_SCANNED
        doubtful = [term for term in doubtful if is_alone or not term.texts]
        for term in sorted(doubtful, key=lambda term: -len(term.label))[:_MOST_WIDENED]:
            if is_alone and (is_small or not term.texts):
                self._scan(term)
            if not term.texts and _SHORTEST_MISSPELT <= len(term.label) <= _LONGEST_MISSPELT and term.label.isalpha():
                self._correct(term)
            if not term.texts and is_small and len(term.label) > _SHORTEST_FRAGMENT and not self._has_scanned_enough():
                self._scan(term)

    def _has_scanned_enough(self) -> bool:
        return len(self.fragments) * self.words > _MOST_WORDS_SCANNED // 4

    def _scan(self, term: Term) -> None:
        if term not in self.fragments:
            self.fragments[term] = self.holding(term.label)
            term.texts = max(term.texts, sum(map(len, self.fragments[term].values())))

    def _correct(self, term: Term) -> None:
        from lib.recall.search.typos import likeliest

        if meant := likeliest(self, term.label):
            term.is_corrected = True
            term.accept(meant, MATCH["typo"])
            self._count([term])
