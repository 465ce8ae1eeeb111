"""Puts the steps together: look up, pool, score, read the best, fold repeats."""

from __future__ import annotations

from lib.archive.database import number_list
from lib.recall.ranking.corpus import Corpus
from lib.recall.ranking.passages import Passage, folded, needles
from lib.recall.ranking.pool import Pool
from lib.recall.ranking.query import Query
from lib.recall.ranking.scoring import score
from lib.recall.ranking.weights import WEIGHTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from lib.archive.reader import ArchiveFile, Stored
    from lib.recall.filters import Filters
    from lib.recall.library import Library
    from lib.recall.ranking.pool import Candidate, Rows
    from lib.recall.ranking.postings import Postings

_FOLDED_WIDTH = 300


class Hit:
    """`alike` are the lower hits folded into this one, and `copies` counts the messages that they all stand for."""

    def __init__(self, candidate: Candidate, message: Stored, passage: Passage) -> None:
        self.candidate = candidate
        self.message = message
        self.passage = passage
        self.reasons = dict(candidate.reasons)
        self.alike: list[Hit] = []
        self.copies = 1

    @property
    def score(self) -> float:
        return sum(self.reasons.values())

    def order(self) -> tuple[object, ...]:
        candidate = self.candidate
        return self.passage.is_verbatim, round(self.score, 6), candidate.is_current, candidate.time, candidate.row


class Ranking:
    """`hits` are in order. `total` counts the messages that hold an exact query, and is None for any other."""

    def __init__(self, library: Library, filters: Filters, typed: str, limit: int, exact: bool) -> None:
        self.query = query = Query(typed)
        self.corpus = corpus = Corpus(library, filters)
        self._limit = limit
        self._verbatim = folded(typed if exact else query.text)
        self.terms = corpus.look_up(query, widen=not exact and not query.is_phrase)
        self._only = corpus.holding(typed if exact else query.text) if exact or not query.words else None
        self.total: int | None = None
        self.pool = Pool(corpus, query, self.terms, int(WEIGHTS["pool"]) + 2 * max(limit - 10, 0), self._only)
        self.hits = self.ordered(exact)
        if exact and self._only is not None:
            self._list_every_copy(self._only)
        else:
            self._count_copies()

    def ordered(self, exact: bool = False) -> list[Hit]:
        candidates = self._eligible(score(self.corpus, self.query, self.terms, self.pool))
        candidates.sort(key=lambda each: (round(each.score, 6), each.is_current, each.time, each.row), reverse=True)
        most = int(WEIGHTS["read"]) + 2 * max(self._limit - 10, 0)
        distinct: dict[tuple[ArchiveFile, int], Candidate] = {}
        for candidate in candidates:
            if len(distinct) < most or (candidate.may_be_verbatim and self._only is None):
                distinct.setdefault((candidate.file, candidate.text_row), candidate)
        hits = sorted(self._read(list(distinct.values())), key=Hit.order, reverse=True)
        if hits and hits[0].passage.is_verbatim:
            hits = [hit for hit in hits if hit.candidate.counts or hit.passage.is_verbatim or self._only]
        return _folded(hits, same_text_only=exact)[: self._limit]

    def _eligible(self, candidates: list[Candidate]) -> list[Candidate]:
        """A message with none of the words may be what answers them, unless the query is for one thing."""
        if self._only is not None:
            seeds = set(self.pool.seeds)
            return [candidate for candidate in candidates if candidate in seeds]
        if self.query.is_phrase:
            return [each for each in candidates if self.query.phrases[0] in each.counts or each.may_be_verbatim]
        words = [term for term in self.query.terms if not term.joins and not term.stands_in]
        is_loose = len(words) > 1 and len(self.query.chunks) > 1
        is_complete = any(all(term in each.counts for term in words) for each in candidates)
        return [
            each
            for each in candidates
            if each.counts
            or each.may_be_verbatim
            or (is_loose and each.reasons["neighbours"] and (each.role == "tool_result" or not is_complete))
        ]

    def _read(self, candidates: list[Candidate]) -> Iterator[Hit]:
        def read(file: ArchiveFile) -> list[tuple[Candidate, Stored]]:
            by_row = {candidate.row: candidate for candidate in candidates if candidate.file is file}
            messages = file.messages(f"m.n IN ({number_list(by_row)})") if by_row else []
            return [(by_row[message.row], message) for message in messages]

        sought = {term: (needles(term), self.corpus.rarity(term)) for term in self.terms if not term.joins}
        whole = sum(worth for _, worth in sought.values()) or 1
        literals = [folded(chunk.strip("?!,.:;\"'`()")) for chunk in self.query.chunks[:16]]
        literals = [chunk for chunk in literals if not chunk.replace("'", "").isalnum() and len(chunk) > 1]
        for candidate, message in self.corpus.library.each(read):
            held = [sought[term] for term in candidate.counts if term in sought]
            hit = Hit(candidate, message, Passage(message.text, self._verbatim, held))
            hit.reasons["close together"] = WEIGHTS["close"] * hit.passage.worth / whole
            hit.reasons["side by side"] = WEIGHTS["adjacent"] * min(hit.passage.adjacent / (len(sought) or 1), 1)
            hit.reasons["punctuation"] = (
                WEIGHTS["literal"] * sum(map(hit.passage.holds, literals)) / (len(literals) or 1)
            )
            hit.reasons["whole words"] = WEIGHTS["whole word"] * hit.passage.is_whole
            yield hit

    def _count_copies(self) -> None:
        shown = {(each.message.file, each.message.text_row): hit for hit in self.hits for each in (hit, *hit.alike)}

        def copies(postings: Postings) -> list[tuple[Hit, int]]:
            rows = [row for file, row in shown if file is postings.file]
            return [(shown[postings.file, row], id) for row, id, _ in _messages_with(postings, rows)]

        ids: dict[Hit, set[int]] = {}
        for hit, id in self.corpus.each(copies):
            ids.setdefault(hit, set()).add(id)
            hit.copies = len(ids[hit])

    def _list_every_copy(self, only: Rows) -> None:
        """An exact search leaves nothing out: repeats follow the distinct texts."""

        def holders(postings: Postings) -> list[tuple[tuple[int, int], tuple[ArchiveFile, int]]]:
            file = postings.file
            return [((file.project_id, id), (file, n)) for _, id, n in _messages_with(postings, only.get(file, []))]

        rest = dict(self.corpus.each(holders))
        self.total = len(rest)
        for hit in self.hits:
            rest.pop((hit.message.file.project_id, hit.message.id), None)
        wanted = list(rest.values())[::-1][: self._limit - len(self.hits)]

        def read(file: ArchiveFile) -> list[Stored]:
            return file.messages(
                f"m.n IN ({number_list(n for holder, n in wanted if holder is file)})", order="m.n DESC"
            )

        for message in self.corpus.library.each(read) if wanted else ():
            self.hits.append(Hit(self.hits[0].candidate, message, Passage(message.text, self._verbatim, [])))
            self.hits[-1].reasons = {}


def _messages_with(postings: Postings, text_rows: list[int]) -> list[tuple[int, int, int]]:
    query = f"""SELECT m.text, m.id, m.n FROM messages m INDEXED BY messages_by_text
        WHERE m.text IN ({number_list(text_rows)}) AND {postings.allowed}"""
    return postings.database.rows(query) if text_rows else []


def _folded(hits: list[Hit], same_text_only: bool) -> list[Hit]:
    """One hit for each text. Tool results are also one when they match in the same passage, line numbers aside."""
    kept: dict[tuple[int, str], Hit] = {}
    for hit in hits:
        key = hit.message.text
        if hit.message.role == "tool_result" and hit.passage.end and not same_text_only:
            key = hit.passage.snippet(_FOLDED_WIDTH)
        first = kept.setdefault((hit.message.file.project_id, key), hit)
        if first is not hit:
            first.alike.append(hit)
    return list(kept.values())
