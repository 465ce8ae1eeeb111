"""Every file in scope as one body of text, and what a query's terms find in it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from math import log

from lib.archive.postings import Postings
from lib.archive.substrings import TEXTS_AT_ONCE, texts_holding
from lib.recall.search.endings import root_of
from lib.recall.search.weights import K1, MATCH, RARITY, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    from lib.archive.query import Query
    from lib.archive.reader import ArchiveFile
    from lib.recall.filters import Filters
    from lib.recall.scope import Scope
    from lib.recall.search.question import Question, Term

    Rows = dict[ArchiveFile, list[int]]  # of `texts`
    T = TypeVar("T")

_MOST_TERMS = 32
_MOST_WIDENED = 3
_MOST_WORDS_SCANNED = 10_000_000  # about 60 MB of text
_MOST_WORDS_IN_LAST_RESORT = 15_000_000
_SHORTEST_FRAGMENT = 3
_SHORTEST_MISSPELT, _LONGEST_MISSPELT = 5, 30
_FEW_TEXTS, _PLENTY = 50, 500
_PARTLY_READ = "Matches inside longer words may be missing; --exact WORD finds them all."


class Corpus:
    """`texts` and `words` are totals, and `current` has the current session's keys.

    `terms` are those that occur, the most telling first. `fragments` are the texts that hold one inside a word.
    """

    def __init__(self, scope: Scope, filters: Filters) -> None:
        self.scope = scope
        self.filters = filters
        self._postings = dict(scope.each(lambda file: [(file, Postings(file, filters.query))]))
        self.texts = sum(postings.texts for postings in self._postings.values())
        self.words = sum(postings.words for postings in self._postings.values())
        self.current = scope.session_keys(scope.session)
        self.terms: list[Term] = []
        self.fragments: dict[Term, Rows] = {}

    def each(self, read: Callable[[Postings], Iterable[T]], query: Query | None = None) -> list[T]:
        """`query` takes the place of the filters."""
        return self.scope.each(lambda file: read(Postings(file, query) if query else self._postings[file]))

    def _count(self, terms: list[Term]) -> None:
        forms = list({form for term in terms for form in term.forms})
        totals = dict(zip(forms, map(sum, zip(*self.each(lambda postings: [postings.counts(forms)])))))
        for term in terms:
            term.texts = max(totals.get(form, 0) for form in term.forms)

    def holding(self, texts: list[str], all_of_them: bool = False) -> Rows:
        """Reads every text, or only the newest and until there are plenty to rank. A filter may ask for old ones."""
        is_bounded = not all_of_them and not self.filters.arguments and self.words > _MOST_WORDS_IN_LAST_RESORT
        share = _MOST_WORDS_IN_LAST_RESORT / self.words if is_bounded else 1

        def scan(postings: Postings) -> list[tuple[ArchiveFile, list[int]]]:
            rows: list[int] = []
            for text in texts:
                allowed = 0
                is_cut = is_bounded
                for number, batch in enumerate(texts_holding(postings.file.database, text, share), 1):
                    rows += batch
                    if not all_of_them and (allowed := allowed + len(postings.sizes(batch))) >= _PLENTY:
                        is_cut = number * TEXTS_AT_ONCE < postings.texts
                        break
                if is_cut:
                    self.scope.warnings.append(_PARTLY_READ)
            return [(postings.file, rows)] if rows else []

        return dict(self.each(scan))

    def rarity(self, term: Term) -> float:
        inverse = log(1 + (max(self.texts - term.texts, 0) + 0.5) / (term.texts + 0.5))
        return term.weight * float(inverse**RARITY)

    def look_up(self, question: Question, widen: bool) -> None:
        self._count(question.terms)
        if widen:
            self._widen(question)
        self.terms = sorted((term for term in question.terms if term.texts), key=self.rarity, reverse=True)
        del self.terms[_MOST_TERMS:]

    def holders(self, postings: Postings, term: Term, among: set[str] | None = None) -> dict[int, float]:
        """The texts of one file that hold the term, and the worth of its best form in each."""
        fragments = self.fragments.get(term, {}).get(postings.file, ())
        rows = {row: MATCH["fragment"] for row in fragments if among is None or str(row) in among}
        for form in sorted(term.forms, key=term.forms.__getitem__):
            found = dict.fromkeys(postings.matching(form, among), term.forms[form])
            rows = {**rows, **found} if rows else found
        return rows

    def damping(self, length: int) -> float:
        """BM25's: how often a word must occur in a text of this length to reach half its worth."""
        return K1 * (1 - B + B * length * self.texts / (self.words or 1))

    def holding_unindexed(self, question: Question) -> Rows:
        """The last resort, for a query that lies inside words and was not scanned for yet."""
        tried = {term.label for term in self.fragments}
        return self.holding([each.text for each in question.wordings if each.words and each.text.lower() not in tried])

    def _widen(self, question: Question) -> None:
        """A word may have other endings. An unknown one may be the start or middle of a longer one, or misspelt."""
        words = [term for term in question.main_terms if len(term.words) == 1 and len(term.label) >= _SHORTEST_FRAGMENT]
        alone = {term for wording in question.wordings if len(wording.words) == 1 for term in wording.main_terms}
        for term in words[:_MOST_TERMS]:
            if term.texts < (_FEW_TEXTS if term in alone else 1):
                term.accept(term.label, MATCH["prefix"], as_prefix=True)
            if (term.texts < _FEW_TEXTS or not term.label.isascii()) and (root := root_of(term.label)):
                term.accept(root, MATCH["ending"], as_prefix=True)
        doubtful = [term for term in words if term.texts < _FEW_TEXTS]
        self._count(words)
        is_small = self.words <= _MOST_WORDS_SCANNED
        doubtful = [term for term in doubtful if term in alone or not term.texts]
        for term in sorted(doubtful, key=lambda term: -len(term.label))[:_MOST_WIDENED]:
            if term in alone and (is_small or not term.texts):
                self._scan(term)
            if not term.texts and _SHORTEST_MISSPELT <= len(term.label) <= _LONGEST_MISSPELT and term.label.isalpha():
                self._correct(term)
            is_wanted = term in alone or (not term.texts and len(term.label) > _SHORTEST_FRAGMENT)
            if is_wanted and term not in self.fragments:
                if is_small and not self._has_scanned_enough():
                    self._scan(term)
                else:
                    self.scope.warnings.append(_PARTLY_READ)

    def _has_scanned_enough(self) -> bool:
        return len(self.fragments) * self.words > _MOST_WORDS_SCANNED // 4

    def _scan(self, term: Term) -> None:
        if term not in self.fragments:
            self.fragments[term] = self.holding([term.label])
            term.texts = max(term.texts, sum(map(len, self.fragments[term].values())))

    def _correct(self, term: Term) -> None:
        from lib.recall.search.typos import likeliest

        if meant := likeliest(term.label, lambda start, others: self.each(lambda each: each.stems(start, others))):
            term.correction = meant
            term.accept(meant, MATCH["typo"])
            self._count([term])
