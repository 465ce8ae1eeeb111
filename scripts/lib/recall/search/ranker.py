"""Puts the steps together: look up the terms, pool, score, read the best, and fold repeats."""

from __future__ import annotations

from lib.core.sqlite import number_list
from lib.recall.search.corpus import Corpus
from lib.recall.search.passages import Passage, folded
from lib.recall.search.pool import Pool
from lib.recall.search.query import Query
from lib.recall.search.reading import Hit, read
from lib.recall.search.scoring import score
from lib.recall.search.weights import WORK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.reader import ArchiveFile, Stored
    from lib.recall.filters import Filters
    from lib.recall.scope import Scope
    from lib.recall.search.candidate import Candidate
    from lib.recall.search.corpus import Rows
    from lib.recall.search.postings import Postings

_WIDER_POOL = 400
_FOLDED_WIDTH = 300


class Ranking:
    """`hits` are in order. `total` counts the messages that hold an exact query, and is None for any other."""

    def __init__(self, scope: Scope, filters: Filters, typed: str, limit: int, exact: bool) -> None:
        self.query = query = Query(typed, exact)
        self.corpus = corpus = Corpus(scope, filters, limit)
        self.total: int | None = None
        self._limit, self._exact = limit, exact
        corpus.look_up(query, widen=not exact and not query.is_phrase)
        self._only = corpus.holding(query.text, all_of_them=exact) if exact or not query.words else None
        self.hits = self._best()
        if not self.hits and not exact and (rows := corpus.holding_unindexed(query)):
            self._only = rows
            self.hits = self._best()
        if exact:
            self._list_every_copy(self._only or {})
        else:
            self._count_copies()

    def _best(self) -> list[Hit]:
        hits = self._from_pool(self._limit)
        if len(hits) < self._limit and sum(len(hit.alike) for hit in hits) > self._limit:
            hits = self._from_pool(self._limit + _WIDER_POOL)  # repeats had filled the pool
        if len(self.query.chunks) == 1 and hits and hits[0].passage.is_verbatim:
            # A name or a path was found as typed. What has only some piece of it is noise.
            hits = [hit for hit in hits if hit.passage.is_verbatim or hit.terms.issuperset(self.query.main_terms)]
        return hits[: self._limit]

    def _from_pool(self, size: int) -> list[Hit]:
        corpus = self.corpus
        self.pool = pool = Pool(corpus, self.query, size, self._only)
        distinct: dict[tuple[ArchiveFile, int], Candidate] = {}
        for each in sorted(self._eligible(score(corpus, self.query, pool)), key=lambda each: (-each.score, -each.row)):
            distinct.setdefault((each.file, each.text_row), each)
        waiting = list(distinct.values())
        at_once = WORK["read"] + self._limit
        batch = {*waiting[:at_once], *[each for each in waiting if each in pool.quoted][:at_once]}
        hits: list[Hit] = []
        while True:
            hits += read(corpus, self.query, batch)
            best = self._in_order(hits)
            waiting = [each for each in waiting if each not in batch]
            batch = set(waiting[: len(hits)])
            if len(best) >= self._limit or not batch:
                return best

    def _eligible(self, candidates: list[Candidate]) -> list[Candidate]:
        """A message with none of the words may be the answer to one that has them, if the query is a loose one."""
        query, pool = self.query, self.pool
        if self._only is not None:
            return pool.seeds[:]
        if query.is_phrase:
            return [each for each in candidates if query.phrases[0] in each.counts or each in pool.quoted]
        is_loose = len(query.main_terms) > 1 and len(query.chunks) > 1 and not pool.quoted
        is_met = any(all(term in each.counts for term in query.main_terms) for each in pool.seeds)
        return [
            each
            for each in candidates
            if each.counts
            or each in pool.quoted
            or (is_loose and each.reasons["neighbours"] and (each.role == "tool_result" or not is_met))
        ]

    def _in_order(self, hits: list[Hit]) -> list[Hit]:
        """One hit for each text. Tool results are also one when they match in the same passage."""

        def order(hit: Hit) -> tuple[object, ...]:
            return hit.passage.is_verbatim, round(hit.score, 9), hit.message.time or 0, hit.message.row

        kept: dict[tuple[int, str], Hit] = {}
        by_id = {(hit.message.file.project_id, hit.message.id): hit for hit in sorted(hits, key=order)}
        for hit in sorted(by_id.values(), key=order, reverse=True):
            key, hit.alike = hit.message.text, []
            if hit.message.role == "tool_result" and hit.passage.end and not self._exact:
                key = hit.passage.lines(_FOLDED_WIDTH)
            first = kept.setdefault((hit.message.file.project_id, key), hit)
            if first is not hit:
                first.alike.append(hit)
        return list(kept.values())

    def _count_copies(self) -> None:
        shown = {(each.message.file, each.message.text_row): hit for hit in self.hits for each in (hit, *hit.alike)}

        def copies(postings: Postings) -> list[tuple[Hit, int]]:
            rows = [row for file, row in shown if file is postings.file]
            return [(shown[postings.file, row], id) for row, id in postings.messages("m.text, m.id", rows)]

        ids: dict[Hit, set[int]] = {}
        for hit, id in self.corpus.each(copies):
            ids.setdefault(hit, set()).add(id)
            hit.copies = len(ids[hit])

    def _list_every_copy(self, only: Rows) -> None:
        """An exact search leaves nothing out: repeats follow the distinct texts."""
        counted: dict[int, set[int]] = {}
        shown = {(hit.message.file.project_id, hit.message.id) for hit in self.hits}

        def repeats(postings: Postings) -> list[Stored]:
            file = postings.file
            rows = dict(postings.messages("m.id, m.n", only.get(file, [])))
            counted.setdefault(file.project_id, set()).update(rows)
            room = self._limit - len(shown)
            ids = [id for id in reversed(rows) if (file.project_id, id) not in shown][:room] if room else []
            shown.update((file.project_id, id) for id in ids)
            return file.messages(f"m.n IN ({number_list(rows[id] for id in ids)})", order="m.n DESC") if ids else []

        verbatim = folded(self.query.text)
        self.hits += [Hit(each, Passage(each.text, verbatim, []), set(), {}) for each in self.corpus.each(repeats)]
        self.total = sum(map(len, counted.values()))
