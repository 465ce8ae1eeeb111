"""Finds the texts that are worth a closer look."""

from __future__ import annotations

from lib.recall.search.question import phrase
from lib.recall.search.weights import CUED, KIND, WORK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.postings import Postings
    from lib.archive.query import Query
    from lib.archive.reader import ArchiveFile
    from lib.recall.search.corpus import Corpus, Rows
    from lib.recall.search.question import Question, Term, Wording

    Seed = tuple[ArchiveFile, int]  # and a row of its texts

_MOST_TIED = 10_000  # of texts that hold the same terms, the newest are sized
_PARTLY_RANKED = "So many texts match alike that only the newer were ranked; add a word or a filter."
_FEW = 25  # reading so many texts is quicker than asking the index for a phrase
_MOST_CHECKED = 2000  # texts read to check a short quote by its inner words
_SHORTEST_QUOTE = 4  # words; among several wordings, a shorter one is only keywords
_ROLE_OF_KIND = {
    "user": "user",
    "note": "note",
    "assistant": "assistant",
    "command": "tool_call",
    "output": "tool_result",
}


class Sieve:
    """The index alone tells which terms a text holds. Its length and role are looked up only if those are many."""

    def __init__(self, corpus: Corpus, question: Question, only: Rows | None = None, is_thorough: bool = False) -> None:
        """Seeds are among `only`, if given. Unless `is_thorough`, the commonest terms wait for the score."""
        self.only = only
        self._corpus = corpus
        self._question = question
        cued = dict(CUED[cue] for cue in question.cues)
        # A rough copy of what the score will add, so that the likely kinds of message are not cut.
        self._factors: dict[str | None, float] = {
            role: 1 + 2 * KIND[kind] + cued.get(kind, 0) for kind, role in _ROLE_OF_KIND.items()
        }
        terms = corpus.terms if is_thorough or question.is_phrase else _telling(corpus)
        self._holders = dict(corpus.each(lambda each: [(each.file, {t: corpus.holders(each, t) for t in terms})]))
        self._worths: dict[ArchiveFile, dict[int, float]] = {}
        self._ordered: list[float] = []
        for file, holders in self._holders.items():
            worths = self._summed(holders)
            if only is not None:
                worths = {row: worths.get(row, 0.0) for row in sorted(only.get(file, ()), reverse=True)}
            elif question.is_phrase:
                worths = {row: worths[row] for term in question.phrases for row in holders.get(term, ())}
            self._worths[file] = worths
            self._ordered += worths.values()
        self._ordered.sort(reverse=True)

    def _summed(self, matches: dict[Term, dict[int, float]]) -> dict[int, float]:
        worths: dict[int, float] = {}
        for term, rows in matches.items():
            rarity, so_far = self._corpus.rarity(term), worths.get
            for row, share in rows.items():
                worths[row] = so_far(row, 0.0) + rarity * share
        return worths

    def best(self, most: int, query: Query | None = None) -> list[Seed]:
        """Of the texts that are allowed. `query` takes the place of the filters."""
        corpus, sized = self._corpus, most * WORK["sized"]
        floor = self._ordered[:sized][-1] if self._ordered else 0
        least = sized if query or corpus.filters.arguments else WORK["sized"]  # a filter may leave one file all

        def of_file(postings: Postings) -> list[tuple[float, int, ArchiveFile]]:
            file, worths = postings.file, self._worths[postings.file]
            rows = [row for row, worth in worths.items() if worth >= floor]
            quota = max(min(len(rows), max(_MOST_TIED, sized)), least)
            found = postings.sizes(rows) if len(rows) == quota else []  # the usual case, which needs no sorting
            tied = len(rows)
            if len(found) < quota // 2:
                rows, found, done = sorted(worths, key=worths.__getitem__, reverse=True), [], 0
                while len(found) < quota // 2 and done < len(rows):
                    found += postings.sizes(rows[done : 2 * done + quota])
                    done = 2 * done + quota
                if done < tied and self.only is None:  # else every match is listed, or the scan has warned
                    corpus.scope.warnings.append(_PARTLY_RANKED)
            flat, slope = 1 + corpus.damping(0), corpus.damping(1) - corpus.damping(0)
            factor = self._factors.get
            return [(worths[row] * factor(role, 1) / (flat + slope * length), row, file) for row, length, role in found]

        ranked = sorted(corpus.each(of_file, query), key=lambda each: each[:2], reverse=True)
        return [(file, row) for _, row, file in ranked[:most]]

    def holding_a_wording(self, file: ArchiveFile) -> set[int]:
        """The texts that have every known word of any wording."""
        return {row for each in self._question.wordings for row in self._holding_all(file, each.main_terms) or ()}

    def _holding_all(self, file: ArchiveFile, terms: list[Term]) -> set[int] | None:
        """None when there is no telling."""
        holders = self._holders[file]
        lists = sorted((holders[term] for term in terms if term in holders), key=len)
        return set(lists[0]).intersection(*lists[1:]) if lists else None

    def verbatim(self, postings: Postings, wording: Wording, most: int) -> list[int]:
        """A quote may begin and end inside a word, so the outer words of an only wording are not relied on."""
        words, is_only = wording.words, len(self._question.wordings) == 1
        sure = set(words[1:-1] if is_only else words)
        terms = [term for term in wording.main_terms if term.label in sure]
        possible = self._holding_all(postings.file, terms)
        if not words or possible == set() or not all(term.texts for term in terms):
            return []
        if not is_only and len(words) < _SHORTEST_QUOTE:
            return []
        if possible and len(possible) <= _FEW:
            return postings.spelled_as(wording.text, possible, most)
        rows = postings.spelled_as(wording.text, phrase(words), most)
        is_affordable = len(words) > 4 or (len(words) > 2 and possible and len(possible) < _MOST_CHECKED)
        if not rows and is_only and is_affordable:
            return postings.spelled_as(wording.text, phrase(words[1:-1]), most)
        return rows


def _telling(corpus: Corpus) -> list[Term]:
    """The rarest terms. The others would take most of the time, and say little about which texts to look at."""
    terms = sorted(corpus.terms, key=lambda term: term.texts)
    most = max(WORK["sifted"], corpus.texts // 3)
    while len(terms) > WORK["terms"] and sum(term.texts for term in terms) > most:
        terms.pop()
    return terms
