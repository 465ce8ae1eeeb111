"""Reads the best candidates' texts, and adds what only the text can show."""

from __future__ import annotations

from lib.core.sqlite import number_list
from lib.recall.search.passages import Passage, folded, needles
from lib.recall.search.scoring import kind_of
from lib.recall.search.weights import BONUS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.reader import ArchiveFile, Stored
    from lib.recall.search.candidate import Candidate
    from lib.recall.search.corpus import Corpus
    from lib.recall.search.query import Query, Term

_EARLY, _ERRORS_WITHIN = 200, 600  # characters
_ERROR_MARKS = ("FAIL", "ERROR", "rror:", "fatal:", "panic:", "Traceback", "exited with code 1")


class Hit:
    """`alike` are the lower hits folded into this one, and `copies` counts the messages that they all stand for."""

    def __init__(self, message: Stored, passage: Passage, terms: set[Term], reasons: dict[str, float]) -> None:
        self.message = message
        self.passage = passage
        self.terms = terms
        self.reasons = reasons
        self.alike: list[Hit] = []
        self.copies = 1

    @property
    def score(self) -> float:
        return sum(self.reasons.values())


def read(corpus: Corpus, query: Query, candidates: set[Candidate]) -> list[Hit]:
    def messages(file: ArchiveFile) -> list[tuple[Candidate, Stored]]:
        by_row = {candidate.row: candidate for candidate in candidates if candidate.file is file}
        found = file.messages(f"m.n IN ({number_list(by_row)})") if by_row else []
        return [(by_row[message.row], message) for message in found]

    sought = {
        term: (spellings, corpus.rarity(term))
        for term, spellings in needles([term for term in corpus.terms if not term.joins]).items()
    }
    whole = sum(worth for _, worth in sought.values()) or 1
    verbatim, literals = folded(query.text), [folded(literal) for literal in query.literals]
    hits = []
    for candidate, message in corpus.scope.each(messages):
        passage = Passage(message.text, verbatim, [sought[term] for term in candidate.counts if term in sought])
        is_error = _is_error(message)
        shares = {
            "whole words": passage.is_whole,
            "all words together": "all words" in candidate.reasons and passage.worth > whole * 0.999,
            "close together": passage.worth / whole,
            "side by side": min(passage.adjacent / (len(sought) or 1), 1),
            "punctuation": sum(map(passage.holds, literals)) / (len(literals) or 1),
            "early": passage.end > 0 and passage.start < _EARLY,
            "error": is_error,
            "wanted error": is_error and "output" in query.cues,
        }
        reasons = {**candidate.reasons, **{name: BONUS[name] * share for name, share in shares.items()}}
        hits.append(Hit(message, passage, set(candidate.counts), reasons))
    return hits


def _is_error(message: Stored) -> bool:
    if message.failed or kind_of(message.role, message.tool) != "shell result":
        return message.failed
    opening = message.text[:_ERRORS_WITHIN]
    return any(mark in opening for mark in _ERROR_MARKS)
