"""Puts the steps together: look up the terms, pool, score, read the best, and fold repeats."""

from __future__ import annotations

from collections.abc import Sequence

from lib.recall.search.corpus import Corpus
from lib.recall.search.folding import fold
from lib.recall.search.pool import Pool
from lib.recall.search.question import Question
from lib.recall.search.reading import Hit, Reader
from lib.recall.search.scoring import score
from lib.recall.search.sieve import Sieve
from lib.recall.search.weights import GOOD, WORK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.postings import Copy
    from lib.archive.reader import ArchiveFile
    from lib.recall.filters import Filters
    from lib.recall.scope import Scope
    from lib.recall.search.candidate import Candidate, Session
    from lib.recall.search.corpus import Rows

_FIRST_DEPTH, _DEEPER = 10, 5
_DEPTH_PAST_REPEATS = 200  # how far beyond the hits wanted a search goes when repeats fill its pool
_PLACE_OF_A_QUOTE = 3
_HITS_OF_A_TURN = 2
_DEPTH_IN_TIME, _DEPTH_FOR_SESSIONS = 50, 150


class Ranking:
    """`sort` is None, "newest" or "oldest". `total` counts the messages that hold an exact query, once it has run."""

    def __init__(
        self, scope: Scope, filters: Filters, queries: Sequence[str], exact: bool = False, sort: str | None = None
    ) -> None:
        self.question = question = Question(queries, exact)
        self.corpus = corpus = Corpus(scope, filters)
        self.total: int | None = None
        self.has_more = False
        self._exact, self._sort = exact, sort
        corpus.look_up(question, widen=not exact and not question.is_phrase)
        self._reader = Reader(corpus, question)
        texts = [wording.text for wording in question.wordings]
        only = corpus.holding(texts, all_of_them=exact) if exact or not question.terms else None
        self._sieve = Sieve(corpus, question, only, is_thorough=bool(sort or filters.arguments))

    def hits(self, count: int) -> list[Hit]:
        """The first so many. They are the same however many are asked for, so pages neither skip nor repeat."""
        if self._exact:
            return self._with_every_copy([] if self._sort else self._distinct(count), count)
        hits = self._distinct(count)
        if not hits and (rows := self.corpus.holding_unindexed(self.question)):
            self._sieve = Sieve(self.corpus, self.question, rows)
            hits = self._distinct(count)
        self._count_copies(hits)
        return hits

    def of_sessions(self) -> list[Hit]:
        """The best hit of each session that has a good one, best first. Then those that only repeat such a text."""
        candidates = self._candidates(self._pool(_DEPTH_FOR_SESSIONS))
        best: dict[Session, Candidate] = {}
        good: Rows = {}
        for candidate in candidates if self._exact else self._good(candidates):
            best.setdefault(candidate.session, candidate)
            good.setdefault(candidate.file, []).append(candidate.text_row)
        others = {
            (copy.file.project_id, copy.session): (copy.file, copy.row)
            for copy in self._copies((self._exact and self._sieve.only) or good)
        }
        repeats = self._reader.repeats(place for session, place in reversed(others.items()) if session not in best)
        return self._in_order(self._reader.read(best.values())) + repeats

    def _distinct(self, count: int) -> list[Hit]:
        """Each deeper pool only adds to what the one before gave."""
        hits: list[Hit] = []
        depth = max(_DEPTH_IN_TIME, count) if self._sort else _FIRST_DEPTH
        while True:
            pool = self._pool(depth)
            given = {text: hit for hit in hits for text in hit.texts}
            found = self._read(pool, count if self._sort else depth)
            for hit in found[:depth]:
                if earlier := next(filter(None, map(given.get, hit.texts)), None):
                    earlier.texts |= hit.texts
                else:
                    hits.append(hit)
            self.has_more = len(hits) > count or len(found) > depth
            is_spent = len(found) <= depth and not pool.is_full
            if len(hits) >= count or is_spent or self._sort or depth > count + _DEPTH_PAST_REPEATS:
                return hits[:count]
            depth *= _DEEPER

    def _pool(self, depth: int) -> Pool:
        return Pool(self.corpus, self.question, self._sieve, depth, self._sort)

    def _read(self, pool: Pool, enough: int) -> list[Hit]:
        """More than `enough` hits, if the pool has them."""
        waiting = self._candidates(pool)
        if self._sort:
            waiting = _best_of_each_turn(self._good(waiting))
            waiting.sort(key=lambda each: (each.time, each.row), reverse=self._sort == "newest")
        at_once = WORK["read"] + (_DEPTH_IN_TIME if self._sort else enough)
        quoted = [] if self._sort else [each for each in waiting if each in pool.quoted]
        batch = {*waiting[:at_once], *quoted[:at_once]}
        hits: list[Hit] = []
        while True:
            hits += self._reader.read(batch)
            best = fold(self._in_order(hits), self._exact)
            waiting = [each for each in waiting if each not in batch]
            batch = set(waiting[: len(hits)])
            if len(best) > enough or not batch:
                return self._without_pieces(best)

    def _candidates(self, pool: Pool) -> list[Candidate]:
        """The best first, and one for each text."""
        distinct: dict[tuple[ArchiveFile, int], Candidate] = {}
        eligible = self._eligible(pool, score(self.corpus, self.question, pool))
        for each in sorted(eligible, key=lambda each: (-each.score, -each.row)):
            distinct.setdefault((each.file, each.text_row), each)
        return list(distinct.values())

    def _good(self, candidates: list[Candidate]) -> list[Candidate]:
        """Those that come near the best both in score and in their share of any one wording."""
        worths = [
            {term: self.corpus.rarity(term) for term in wording.main_terms if term.texts}
            for wording in self.question.wordings
        ]

        def share(each: Candidate) -> float:
            held = (sum(worth.get(term, 0) for term in each.counts) / sum(worth.values()) for worth in worths if worth)
            return max(held, default=0)

        shares = {each: share(each) for each in candidates if each.counts} or dict.fromkeys(candidates, 0.0)
        best = max((each.score for each in shares), default=0)
        least_score, least_share = (
            best - abs(best) * (1 - GOOD["score"]),
            max(shares.values(), default=0) * GOOD["words"],
        )
        return [each for each in shares if each.score >= least_score and shares[each] >= least_share]

    def _eligible(self, pool: Pool, candidates: list[Candidate]) -> list[Candidate]:
        """A message with none of the words may be the answer to one that has them, if the question is a loose one."""
        question = self.question
        if self._sieve.only is not None:
            return pool.seeds
        if question.is_phrase:
            return [each for each in candidates if each.counts.keys() & question.phrases or each in pool.quoted]
        is_loose = any(len(each.main_terms) > 1 and len(each.chunks) > 1 for each in question.wordings)
        is_loose = is_loose and (not pool.quoted or len(question.wordings) > 1)
        is_met = any(question.is_met_by(each.counts) for each in pool.seeds)
        return [
            each
            for each in candidates
            if each.counts
            or each in pool.quoted
            or (is_loose and each.reasons["neighbours"] and (each.role == "tool_result" or not is_met))
        ]

    def _in_order(self, hits: list[Hit]) -> list[Hit]:
        """Verbatim hits of an only wording come first. Of several, a vague one may match, so just one has a place."""
        if self._sort:
            return sorted(hits, key=_when, reverse=self._sort == "newest")
        is_only = len(self.question.wordings) == 1

        def order(hit: Hit) -> tuple[object, ...]:
            return is_only and hit.passage.is_verbatim and not hit.message.undone, round(hit.score, 9), _when(hit)

        hits = sorted(hits, key=order, reverse=True)
        quote = next((at for at, hit in enumerate(hits) if hit.passage.is_quote), 0)
        if quote > _PLACE_OF_A_QUOTE:
            hits.insert(_PLACE_OF_A_QUOTE, hits.pop(quote))
        return hits

    def _without_pieces(self, hits: list[Hit]) -> list[Hit]:
        """Once a name or a path is found as typed, what has only some piece of it is noise."""
        question = self.question
        is_name = len(question.wordings) == 1 and len(question.wordings[0].chunks) == 1
        if is_name and any(hit.passage.is_verbatim for hit in hits):
            return [hit for hit in hits if hit.passage.is_verbatim or question.is_met_by(hit.terms)]
        return hits

    def _copies(self, texts: Rows) -> list[Copy]:
        """Oldest first."""
        copies = self.corpus.each(lambda postings: postings.copies(texts.get(postings.file, ())))
        return sorted(copies, key=lambda copy: (copy.time, copy.row))

    def _count_copies(self, hits: list[Hit]) -> None:
        shown = {text: hit for hit in hits for text in hit.texts}
        texts: Rows = {}
        for file, row in shown:
            texts.setdefault(file, []).append(row)
        ids: dict[Hit, set[int]] = {hit: set() for hit in hits}
        for copy in self._copies(texts):
            ids[shown[copy.file, copy.text_row]].add(copy.id)
        for hit in hits:
            hit.copies = len(ids[hit])

    def _with_every_copy(self, hits: list[Hit], count: int) -> list[Hit]:
        """An exact search leaves nothing out: repeats follow the distinct texts."""
        copies = self._copies(self._sieve.only or {})
        if self._sort != "oldest":
            copies.reverse()
        places = {(copy.file.project_id, copy.id): (copy.file, copy.row) for copy in copies}
        self.total = len(places)
        self.has_more = self.total > count
        for hit in hits:
            places.pop((hit.message.file.project_id, hit.message.id), None)
        return hits + self._reader.repeats(list(places.values())[: count - len(hits)])


def _best_of_each_turn(candidates: list[Candidate]) -> list[Candidate]:
    """In order of time, one busy turn would fill the page. Notes and memory have no turns."""
    by_turn: dict[object, list[Candidate]] = {}
    for each in candidates:
        by_turn.setdefault((each.session, each.turn) if each.turn else each, []).append(each)
    return [each for together in by_turn.values() for each in together[:_HITS_OF_A_TURN]]


def _when(hit: Hit) -> tuple[int, int]:
    return hit.message.time or 0, hit.message.row
