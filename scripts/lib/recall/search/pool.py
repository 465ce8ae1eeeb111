"""Loads the messages that a search will score: the seeds, and what surrounds the best of them."""

from __future__ import annotations

from lib.archive.query import Query
from lib.recall.search import seeds
from lib.recall.search.candidate import Candidate
from lib.recall.search.weights import MATCH, WORK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.postings import Postings
    from lib.recall.search.candidate import Session
    from lib.recall.search.corpus import Corpus, Rows
    from lib.recall.search.question import Question, Term

STEPS = (-2, -1, 1, 2)
_CALLS_FOLLOWED, _STEPS_TO_A_RESULT = 2, range(-2, 9)  # calls made at once come in a row, and then their results
_FEWEST_SEEDS = 4
_TALK = ("user", "assistant")
_LONGEST_QUESTION = 100  # words


class Pool:
    """`seeds` were found by their own text, and those in `quoted` seem to hold a wording verbatim.

    `members` are the seeds and their surroundings, and `placed` finds one by session and position.
    `is_full` says that a larger pool would have more seeds.
    """

    def __init__(self, corpus: Corpus, question: Question, depth: int, only: Rows | None, sort: str | None) -> None:
        """There are seeds enough for `depth` hits. With `only`, the seeds are among those text rows."""
        self._corpus = corpus
        self._question = question
        self._depth = depth
        self._size = WORK["seeds"] + 2 * depth
        self._only = only
        self._sort = sort
        self._surrounded: list[Candidate] = []
        self.quoted: set[Candidate] = set()
        self.is_full = False
        self.seeds = corpus.each(self._seeds)
        self.placed: dict[Session, dict[int, Candidate]] = {}
        self.members: list[Candidate] = []
        self._add(self.seeds + corpus.each(self._calls))
        self._add(self._neighbours())
        corpus.each(self._count_terms)

    def _add(self, candidates: list[Candidate]) -> None:
        self.members += candidates
        for candidate in candidates:
            self.placed.setdefault(candidate.session, {}).setdefault(candidate.position, candidate)

    def _seeds(self, postings: Postings) -> list[Candidate]:
        corpus, question, file, share = self._corpus, self._question, postings.file, self._share(postings)
        most = max(round(self._size * share), _FEWEST_SEEDS)
        ranked = seeds.by_words(postings, question, corpus.terms, most, enough=round(self._depth * share))
        quoted: list[int] = []
        if self._only is not None:
            only = self._only.get(file, [])
            ranked = [*filter(set(only).__contains__, ranked), *postings.newest(only, self._size)]
        else:
            for wording in question.wordings:
                quoted += seeds.verbatim(postings, wording, max(most // 4, self._depth), len(question.wordings) == 1)
            if question.period:
                ranked = self._in_period(postings, question.period.spans, most // 4) + ranked
            if self._sort:
                ranked += seeds.by_time(postings, question, self._sort == "oldest", most)
        for rows in corpus.fragments.values():
            ranked += postings.newest(rows.get(file, []), self._size // 2)
        self.is_full |= len(ranked) >= min(most, self._size // 2)
        found = self._one_copy_each(postings, list(dict.fromkeys(ranked + quoted)))
        quoted_rows = set(quoted)
        self.quoted.update(seed for seed in found if seed.text_row in quoted_rows)
        self._surrounded += found[: max(round(WORK["surrounded"] * share), 1)]
        return found

    def _in_period(self, postings: Postings, spans: list[tuple[int, int]], most: int) -> list[int]:
        within = Query(ids=())
        for start, end in spans:
            within |= Query(since=start, until=end - 1)
        then = postings.narrowed(self._corpus.filters.query & within)
        return seeds.by_words(then, self._question, self._corpus.terms, most, enough=1)

    def _calls(self, postings: Postings) -> list[Candidate]:
        """A search of results alone still needs the calls, whose words they borrow."""
        roles = self._corpus.filters.roles
        if "tool_result" not in roles or "tool_call" in roles or self._only is not None:
            return []
        calls = postings.narrowed(Query(roles=["tool_call"]))
        found = self._one_copy_each(calls, seeds.by_words(calls, self._question, self._corpus.terms, self._depth, 0))
        for call in found:
            call.is_allowed = False
        self._surrounded += found
        return found

    def _share(self, postings: Postings) -> float:
        """Of the work: as much as this file has of any one term. A filter may leave it all the hits."""
        if postings.is_filtered or not postings.file.database.path:
            return 1
        shares = (max(map(postings.count, term.forms)) / term.texts for term in self._corpus.terms)
        return min(max(shares, default=1), 1)

    def _one_copy_each(self, postings: Postings, rows: list[int]) -> list[Candidate]:
        preferred = () if self._sort else self._corpus.current
        entries = postings.one_copy_each(rows, preferred, oldest=self._sort == "oldest")
        return [Candidate(postings.file, entry) for entry in entries]

    def _neighbours(self) -> list[Candidate]:
        """They may lie in another file than the seed. A message lends its words even where it may not be a hit."""
        places: dict[int, set[tuple[int, int]]] = {}
        best_calls = [seed for seed in self._surrounded if seed.role == "tool_call"][:_CALLS_FOLLOWED]
        for seed in self._surrounded:
            (project, key), placed = seed.session, self.placed[seed.session]
            near = (seed.position + step for step in (_STEPS_TO_A_RESULT if seed in best_calls else STEPS))
            places.setdefault(project, set()).update((key, at) for at in near if at >= 0 and at not in placed)

        def load(postings: Postings) -> list[Candidate]:
            wanted = places.get(postings.file.project_id)
            return [Candidate(postings.file, entry) for entry in postings.at(wanted)] if wanted else []

        return self._corpus.each(load)

    def _count_terms(self, postings: Postings) -> list[None]:
        file = postings.file
        members = [member for member in self.members if member.file is file]
        if not members:
            return []
        lengths = postings.lengths({member.text_row for member in members})
        counts: dict[int, dict[Term, float]] = {row: {} for row in lengths}
        by_form = postings.frequencies({form for term in self._corpus.terms for form in term.forms}, lengths)
        for term in self._corpus.terms:
            for row in counts.keys() & self._corpus.fragments.get(term, {}).get(file, ()):
                counts[row][term] = MATCH["fragment"]
            for form, worth in term.forms.items():
                for row, count in by_form.get(form, {}).items():
                    counts[row][term] = max(counts[row].get(term, 0), count * worth)
        for member in members:
            member.length, member.counts = lengths.get(member.text_row, 0), counts.get(member.text_row, {})
        talk = [each for each in members if each.counts and each.role in _TALK and each.length < _LONGEST_QUESTION]
        questions = postings.questions([member.text_row for member in talk])
        for member in talk:
            member.asks = member.text_row in questions
        return []
