"""Loads the messages that a search will score: the seeds, and what surrounds the best of them."""

from __future__ import annotations

from lib.archive.schema import LAST_POSITION, POSITION_BITS
from lib.core.sqlite import number_list
from lib.recall.filters import TIME
from lib.recall.search import seeds
from lib.recall.search.candidate import Candidate
from lib.recall.search.postings import Postings
from lib.recall.search.weights import MATCH, WORK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.reader import ArchiveFile
    from lib.recall.search.candidate import Session
    from lib.recall.search.corpus import Corpus, Rows
    from lib.recall.search.query import Query, Term

STEPS = (-2, -1, 1, 2)
_FARTHEST_RESULT = 16  # calls made at once come in a row, and then their results
_TURNS_OPENED = 5
_FEWEST_SEEDS = 4
_TALK = ("user", "assistant")


class Pool:
    """`seeds` were found by their own text, and those in `quoted` seem to hold the query verbatim.

    `members` are the seeds and their surroundings, and `placed` finds one by session and position.
    """

    def __init__(self, corpus: Corpus, query: Query, limit: int, only: Rows | None = None) -> None:
        """There are seeds enough for `limit` hits. With `only`, the seeds are among those text rows."""
        self._corpus = corpus
        self._query = query
        self._limit = limit
        self._size = WORK["seeds"] + 2 * limit
        self._only = only
        self._surrounded: list[Candidate] = []
        self.quoted: set[Candidate] = set()
        self.seeds = corpus.each(self._seeds)
        self.placed: dict[Session, dict[int, Candidate]] = {}
        self.members: list[Candidate] = []
        self._add(self.seeds + corpus.each(self._calls))
        self._add(corpus.each(self._neighbours))
        self._add(corpus.each(self._requests_and_partners))
        corpus.each(self._count_terms)

    def _add(self, candidates: list[Candidate]) -> None:
        self.members += candidates
        for candidate in candidates:
            self.placed.setdefault(candidate.session, {}).setdefault(candidate.position, candidate)

    def _seeds(self, postings: Postings) -> list[Candidate]:
        corpus, file, share = self._corpus, postings.file, self._share(postings)
        most = max(round(self._size * share), _FEWEST_SEEDS)
        ranked = seeds.by_words(postings, self._query, corpus.terms, most, enough=round(self._limit * share))
        quoted: list[int] = []
        if self._only is None:
            quoted = seeds.verbatim(postings, self._query, max(most // 4, self._limit))
        else:
            only = self._only.get(file, [])
            ranked = [*filter(set(only).__contains__, ranked), *postings.newest(only, self._size)]
        for rows in corpus.fragments.values():
            ranked += postings.newest(rows.get(file, []), self._size // 2)
        found = self._one_copy_each(postings, list(dict.fromkeys(ranked + quoted)))
        quoted_rows = set(quoted)
        self.quoted.update(seed for seed in found if seed.text_row in quoted_rows)
        self._surrounded += found[: max(round(WORK["surrounded"] * share), 1)]
        return found

    def _calls(self, postings: Postings) -> list[Candidate]:
        """A search of results alone still needs the calls, whose words they borrow."""
        roles = self._corpus.filters.roles
        if "tool_result" not in roles or "tool_call" in roles or self._only is not None:
            return []
        calls = Postings(postings.file, "m.role = 'tool_call'", is_filtered=True)
        found = self._one_copy_each(calls, seeds.by_words(calls, self._query, self._corpus.terms, self._limit, 0))
        for call in found:
            call.is_allowed = False
        self._surrounded += found
        return found

    def _share(self, postings: Postings) -> float:
        """Of the work: as much as this file has of any one term. A filter may leave it all the hits."""
        if postings.is_filtered or not postings.database.path:
            return 1
        shares = (max(map(postings.count, term.forms)) / term.texts for term in self._corpus.terms)
        return min(max(shares, default=1), 1)

    def _one_copy_each(self, postings: Postings, rows: list[int]) -> list[Candidate]:
        """Of the messages that share a text: the current session's, or else the newest."""
        file = postings.file
        preference = f"(s.key IN ({number_list(self._corpus.current)})) * {1 << 50} + coalesce({TIME}, 0) + m.turn"
        query = f"""SELECT {Candidate.COLUMNS}, 1, s.key, max({preference})
            FROM messages m INDEXED BY messages_by_text CROSS JOIN sessions s ON s.n = m.session
            WHERE m.text IN ({number_list(rows)}) AND {postings.allowed} GROUP BY m.text"""
        copies = {row[2]: row for row in file.database.rows(query)} if rows else {}
        return [Candidate(file, (file.project_id, copies[row][-2]), copies[row]) for row in rows if row in copies]

    def _neighbours(self, postings: Postings) -> list[Candidate]:
        """They may lie in another file than the seed."""
        starts = postings.session_starts()
        rows = {
            starts[seed.session] + seed.position + step
            for seed in self._surrounded
            if seed.session in starts
            for step in STEPS
            if seed.position + step not in self.placed[seed.session]
        }
        return self._load(postings, number_list(rows)) if rows else []

    def _requests_and_partners(self, postings: Postings) -> list[Candidate]:
        """The request that opened each of the best turns, and the call or result that is not beside its other half."""
        own = [seed for seed in self._surrounded if seed.file is postings.file]
        calls = [member.call for member in self.members if member.call is not None]
        lone = [seed for seed in own if seed.call is not None and calls.count(seed.call) == 1]
        wanted = [f"({seed.row}, {seed.call})" for seed in lone]
        wanted += [f"({seed.row}, NULL)" for seed in own[: len(own) * _TURNS_OPENED // WORK["surrounded"] + 1]]
        rows = f"""SELECT CASE WHEN column2 IS NULL THEN (
                SELECT n FROM messages WHERE n BETWEEN column1 & ~{LAST_POSITION} AND column1 AND role = 'user'
                ORDER BY n DESC
            ) ELSE (
                SELECT n FROM messages WHERE n BETWEEN column1 - {_FARTHEST_RESULT} AND column1 + {_FARTHEST_RESULT}
                AND column2 IN (+id, call) AND n != column1
            ) END FROM (VALUES {",".join(wanted)})"""
        found = self._load(postings, rows) if wanted else []
        return [each for each in found if each.position not in self.placed[each.session]]

    def _load(self, postings: Postings, rows: str) -> list[Candidate]:
        """A message lends its words even where a filter keeps it from being a hit."""
        file = postings.file
        sessions = {start >> POSITION_BITS: session for session, start in postings.session_starts().items()}
        query = (
            f"SELECT {Candidate.COLUMNS}, {postings.allowed} FROM messages m WHERE m.n IN ({rows}) AND {file.unexpired}"
        )
        return [Candidate(file, sessions[row[0] >> POSITION_BITS], row) for row in file.database.rows(query)]

    def _count_terms(self, postings: Postings) -> list[None]:
        file: ArchiveFile = postings.file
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
        talk = [member for member in members if member.counts and member.role in _TALK and member.length < 100]
        questions = postings.questions(member.text_row for member in talk) if talk else set()
        for member in talk:
            member.asks = member.text_row in questions
        return []
