"""Reads candidates' texts, and adds what only the text can show."""

from __future__ import annotations

from collections.abc import Iterable

from lib.archive.query import Query
from lib.archive.words import unspelled
from lib.recall.search.passages import Passage, folded
from lib.recall.search.weights import BONUS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.reader import ArchiveFile, Stored
    from lib.recall.search.candidate import Candidate
    from lib.recall.search.corpus import Corpus
    from lib.recall.search.question import Question, Term

_EARLY = 200  # characters


class Hit:
    """`texts` are the files and text rows that it stands for, and `copies` counts their messages.

    `varies` says that they differ in their numbers.
    """

    def __init__(self, message: Stored, passage: Passage, terms: set[Term], reasons: dict[str, float]) -> None:
        self.message = message
        self.passage = passage
        self.terms = terms
        self.reasons = reasons
        self.score = sum(reasons.values())
        self.texts = {(message.file, message.text_row)}
        self.varies = False
        self.copies = 1

    def snippet(self, width: int) -> str:
        return self.passage.snippet(width, with_opening=self.message.role != "tool_result")


class Reader:
    def __init__(self, corpus: Corpus, question: Question) -> None:
        self._corpus = corpus
        self._wordings = [folded(wording.text) for wording in question.wordings]
        self._sought = {
            term: ({folded(unspelled(start)) for start in term.starts}, corpus.rarity(term))
            for term in corpus.terms
            if not term.joins
        }
        self._whole = sum(worth for _, worth in self._sought.values()) or 1

    def read(self, candidates: Iterable[Candidate]) -> list[Hit]:
        wanted = {(each.file, each.row): each for each in candidates}
        return [self._hit(wanted[message.file, message.row], message) for message in self._messages(wanted)]

    def repeats(self, places: Iterable[tuple[ArchiveFile, int]]) -> list[Hit]:
        """The messages at these rows, in this order and with no score."""
        order = {place: number for number, place in enumerate(places)}
        messages = sorted(self._messages(order), key=lambda message: order[message.file, message.row])
        return [Hit(message, Passage(message.text, self._wordings, []), set(), {}) for message in messages]

    def _messages(self, places: Iterable[tuple[ArchiveFile, int]]) -> list[Stored]:
        def of_file(file: ArchiveFile) -> list[Stored]:
            rows = [row for holder, row in places if holder is file]
            return file.select(Query(rows=rows)) if rows else []

        return self._corpus.scope.each(of_file)

    def _hit(self, candidate: Candidate, message: Stored) -> Hit:
        terms = [term for term in candidate.counts if term in self._sought]
        passage = Passage(message.text, self._wordings, [self._sought[term] for term in terms])
        shares = {
            "repeats": self._gain(candidate, dict(zip(terms, passage.occurrences()))),
            "verbatim": passage.is_verbatim,
            "close together": (passage.worth / self._whole) ** 2,
            "early": passage.end > 0 and passage.start < _EARLY,
        }
        reasons = {**candidate.reasons, **{name: BONUS[name] * share for name, share in shares.items()}}
        return Hit(message, passage, set(candidate.counts), reasons)

    def _gain(self, candidate: Candidate, occurrences: dict[Term, int]) -> float:
        """What BM25 adds to `words` for the terms that occur more than once, which the index did not tell."""
        damping, strengths = self._corpus.damping(candidate.length), candidate.strengths
        gain = sum(strengths[term] * (n * (1 + damping) / (n + damping) - 1) for term, n in occurrences.items() if n)
        return gain * candidate.reasons["words"] / sum(strengths.values()) if gain else 0
