"""Loads the messages that a search will score: the seeds, and what surrounds the best of them."""

from __future__ import annotations

from lib.archive.query import Query
from lib.recall.search.candidate import Candidate
from lib.recall.search.weights import WORK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.postings import Postings
    from lib.recall.search.candidate import Session
    from lib.recall.search.corpus import Corpus
    from lib.recall.search.question import Question, Term
    from lib.recall.search.sieve import Seed, Sieve

STEPS = (-2, -1, 1, 2)
_CALLS_FOLLOWED, _STEPS_TO_A_RESULT = 2, range(-2, 9)  # calls made at once come in a row, and then their results
_TALK = ("user", "assistant")
_LONGEST_QUESTION = 100  # words


class Pool:
    """`seeds` were found by their own text, and those in `quoted` seem to hold a wording verbatim.

    `members` are the seeds and their surroundings, and `placed` finds one by session and position.
    `is_full` says that a larger pool would have more seeds.
    """

    def __init__(self, corpus: Corpus, question: Question, sieve: Sieve, depth: int, sort: str | None) -> None:
        """There are seeds enough for `depth` hits."""
        self._corpus = corpus
        self._question = question
        self._depth = depth
        self._sort = sort
        self._sieve = sieve
        size = WORK["seeds"] + 2 * depth
        ranked = self._sieve.best(size)
        self.is_full = len(ranked) == size
        quoted: list[Seed] = []
        if sieve.only is None:
            quoted = corpus.each(self._quoted)
            if question.period:
                ranked = self._in_period(question.period.spans, size // 4) + ranked
            if sort:
                ranked += corpus.each(self._at_one_end)
        self.seeds = self._one_copy_each(ranked + quoted)
        self.quoted = {seed for seed in self.seeds if (seed.file, seed.text_row) in quoted}
        self.placed: dict[Session, dict[int, Candidate]] = {}
        self.members: list[Candidate] = []
        calls = self._calls() if sieve.only is None else []
        self._add(self.seeds + calls)
        self._add(self._neighbours(self.seeds[: WORK["surrounded"]] + calls))
        corpus.each(self._count_terms)

    def _add(self, candidates: list[Candidate]) -> None:
        self.members += candidates
        for candidate in candidates:
            self.placed.setdefault(candidate.session, {}).setdefault(candidate.position, candidate)

    def _quoted(self, postings: Postings) -> list[Seed]:
        found = (self._sieve.verbatim(postings, each, 2 * self._depth) for each in self._question.wordings)
        return [(postings.file, row) for rows in found for row in rows]

    def _at_one_end(self, postings: Postings) -> list[Seed]:
        """The first or last word on a subject may be one of very many."""
        rows = self._sieve.holding_a_wording(postings.file)
        return [(postings.file, row) for row in postings.by_time(rows, self._sort == "oldest", 2 * self._depth)]

    def _in_period(self, spans: list[tuple[int, int]], most: int) -> list[Seed]:
        within = Query(ids=())
        for start, end in spans:
            within |= Query(since=start, until=end - 1)
        return self._sieve.best(most, self._corpus.filters.query & within)

    def _calls(self) -> list[Candidate]:
        """A search of results alone still needs the calls, whose words they borrow."""
        roles, calls = self._corpus.filters.roles, Query(roles=["tool_call"])
        if "tool_result" not in roles or "tool_call" in roles:
            return []
        found = self._one_copy_each(self._sieve.best(self._depth, calls), calls)
        for call in found:
            call.is_allowed = False
        return found

    def _one_copy_each(self, texts: list[Seed], query: Query | None = None) -> list[Candidate]:
        """In the same order. `query` takes the place of the filters."""
        order = {text: number for number, text in enumerate(dict.fromkeys(texts))}
        preferred = () if self._sort else self._corpus.current

        def load(postings: Postings) -> list[Candidate]:
            rows = [row for file, row in order if file is postings.file]
            entries = postings.one_copy_each(rows, preferred, oldest=self._sort == "oldest")
            return [Candidate(postings.file, entry) for entry in entries]

        return sorted(self._corpus.each(load, query), key=lambda each: order[each.file, each.text_row])

    def _neighbours(self, surrounded: list[Candidate]) -> list[Candidate]:
        """They may lie in another file than the seed. A message lends its words even where it may not be a hit."""
        places: dict[int, set[tuple[int, int]]] = {}
        best_calls = [seed for seed in surrounded if seed.role == "tool_call"][:_CALLS_FOLLOWED]
        for seed in surrounded:
            (project, key), placed = seed.session, self.placed[seed.session]
            near = (seed.position + step for step in (_STEPS_TO_A_RESULT if seed in best_calls else STEPS))
            places.setdefault(project, set()).update((key, at) for at in near if at >= 0 and at not in placed)

        def load(postings: Postings) -> list[Candidate]:
            wanted = places.get(postings.file.project_id)
            return [Candidate(postings.file, entry) for entry in postings.at(wanted)] if wanted else []

        return self._corpus.each(load)

    def _count_terms(self, postings: Postings) -> list[None]:
        members = [member for member in self.members if member.file is postings.file]
        counts: dict[int, dict[Term, float]] = {member.text_row: {} for member in members}
        among = set(map(str, counts))
        for term in self._corpus.terms if members else ():
            for row, worth in self._corpus.holders(postings, term, among).items():
                counts[row][term] = worth
        for member in members:
            member.counts = counts[member.text_row]
        talk = [each for each in members if each.counts and each.role in _TALK and each.length < _LONGEST_QUESTION]
        questions = postings.questions([member.text_row for member in talk])
        for member in talk:
            member.asks = member.text_row in questions
        return []
