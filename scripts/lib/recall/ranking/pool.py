"""Chooses the messages worth scoring, and loads them with their neighbours."""

from __future__ import annotations

from lib.archive.database import number_list
from lib.archive.schema import LAST_POSITION, POSITION_BITS
from lib.recall.filters import TIME
from lib.recall.ranking.query import phrase
from lib.recall.ranking.weights import WEIGHTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence
    from typing import Any

    from lib.archive.reader import ArchiveFile
    from lib.recall.ranking.corpus import Corpus
    from lib.recall.ranking.postings import Postings
    from lib.recall.ranking.query import Query, Term

    Rows = dict[ArchiveFile, list[int]]

_REACH = 2


class Candidate:
    """A message without its text. `counts` says how often it holds each term, and `reasons` add up to its score."""

    COLUMNS = f"m.n, m.id, m.text, m.turn, m.role, {TIME}, m.speaker, m.call, m.failed, m.tool"
    __slots__ = (
        *("file", "session", "row", "id", "text_row", "turn", "role", "time", "speaker", "call", "failed", "tool"),
        *("is_allowed", "length", "counts", "strengths", "reasons", "score", "may_be_verbatim", "is_current"),
    )

    def __init__(self, file: ArchiveFile, session: int, row: Sequence[Any]) -> None:
        self.file = file
        self.session = session
        self.row: int = row[0]
        self.id: int = row[1]
        self.text_row: int = row[2]
        self.turn: int = row[3]
        self.role: str = row[4]
        self.time: int = row[5] or 0
        self.speaker: str | None = row[6]
        self.call: int | None = row[7]
        self.failed: int = row[8]
        self.tool: str | None = row[9]
        self.is_allowed: int = row[10]
        self.length = 0
        self.counts: dict[Term, float] = {}
        self.strengths: dict[Term, float] = {}
        self.reasons: dict[str, float] = {}
        self.score = 0.0
        self.may_be_verbatim = self.is_current = False


class Pool:
    """`seeds` were found by their own text. `placed` has them and their neighbours by project, session and position."""

    def __init__(self, corpus: Corpus, query: Query, terms: list[Term], size: int, only: Rows | None = None) -> None:
        """With `only`, the seeds are among those text rows."""
        self._corpus = corpus
        self._query = query
        self._terms = terms
        self._size = size
        self._only = only
        self._current = corpus.library.session_keys(corpus.library.session)
        self._matches = sum(term.texts for term in terms) or 1
        self.seeds = corpus.each(self._seeds)
        self.placed = {place(seed): seed for seed in self.seeds}
        wanted: dict[tuple[int, int], set[int]] = {}
        for project, session, position in self.placed:
            wanted.setdefault((project, session), set()).update(range(position - _REACH, position + _REACH + 1))
        for neighbour in corpus.each(lambda postings: self._at(postings, wanted)):
            self.placed.setdefault(place(neighbour), neighbour)
        self.members = list(dict.fromkeys([*self.seeds, *self.placed.values()]))
        corpus.each(self._count_terms)

    def _seeds(self, postings: Postings) -> list[Candidate]:
        ranked = self._ranked(postings)
        if self._only is None:
            verbatim = self._verbatim(postings)
        else:
            only = self._only.get(postings.file, [])
            verbatim, ranked = self._allowed(postings, only), list(set(ranked).intersection(only))
        for rows in self._corpus.fragments.values():
            ranked += self._allowed(postings, rows.get(postings.file, []))
        seeds = self._one_copy_each(postings, {*ranked, *verbatim})
        for seed in seeds:
            seed.may_be_verbatim = seed.text_row in verbatim
        return seeds

    def _ranked(self, postings: Postings) -> list[int]:
        """FTS5's own ranking. Its cost is by the match, so a text with only common terms must have them all."""
        counted = [(sum(map(postings.count, term.forms)), term) for term in self._terms]
        rare: list[str] = []
        common: list[str] = []
        matches = 0
        for count, term in sorted(counted, key=lambda pair: pair[0]):
            if count:
                matches += count
                either = " OR ".join(form for form in term.forms if postings.count(form))
                is_rare = matches <= WEIGHTS["ranked"] + self._size or not rare
                (rare if is_rare else common).append(f"({either})")
        if not rare:
            return []
        expression = " OR ".join(rare)
        if common:
            expression = f"({expression}) AND ({' OR '.join(rare + common)})"
        if self._query.is_phrase:
            expression = phrase(self._query.words)
        share = max(round(self._size * min(matches / self._matches, 1)), self._size // 4)
        worth = f"CASE m.role WHEN 'user' THEN {WEIGHTS['seed user']} WHEN 'assistant' THEN {WEIGHTS['seed assistant']} ELSE 1 END"
        return postings.best(expression, worth, share, 10_000 + self._size)

    def _verbatim(self, postings: Postings) -> set[int]:
        """A quote may begin and end in the middle of a word."""
        words, text = self._query.words, self._query.text
        rows = postings.spelled_as(phrase(words), text, self._size // 4) if words else []
        if not rows and len(words) > 3:
            rows = postings.spelled_as(phrase(words[1:-1]), text, self._size // 4)
        return set(rows)

    def _allowed(self, postings: Postings, rows: list[int]) -> set[int]:
        """The newest of these that pass the filters."""
        query = f"""SELECT DISTINCT m.text FROM messages m INDEXED BY messages_by_text
            WHERE m.text IN ({number_list(rows)}) AND {postings.allowed} ORDER BY m.text DESC LIMIT {self._size}"""
        return set(postings.database.column(query)) if rows else set()

    def _one_copy_each(self, postings: Postings, rows: set[int]) -> list[Candidate]:
        """Of the messages that share a text: the current session's, or else the newest."""
        preference = f"(s.key IN ({number_list(self._current)})) * {1 << 50} + coalesce({TIME}, 0)"
        query = f"""SELECT {Candidate.COLUMNS}, 1, s.key, max({preference})
            FROM messages m INDEXED BY messages_by_text CROSS JOIN sessions s ON s.n = m.session
            WHERE m.text IN ({number_list(rows)}) AND {postings.allowed} GROUP BY m.text"""
        return [Candidate(postings.file, row[-2], row) for row in postings.database.rows(query)] if rows else []

    def _at(self, postings: Postings, wanted: dict[tuple[int, int], set[int]]) -> Iterator[Candidate]:
        """A neighbour lends its words even where a filter keeps it from being a hit."""
        file = postings.file
        keys = [key for project, key in wanted if project == file.project_id]
        if not keys:
            return
        sessions = dict(file.database.rows(f"SELECT n, key FROM sessions WHERE key IN ({number_list(keys)})"))
        rows = {(n << POSITION_BITS) + at for n, key in sessions.items() for at in wanted[file.project_id, key]}
        rows.difference_update(seed.row for seed in self.seeds if seed.file is file)
        query = f"""SELECT {Candidate.COLUMNS}, {postings.allowed} FROM messages m
            WHERE m.n IN ({number_list(sorted(rows))}) AND {file.unexpired}"""
        for row in file.database.rows(query):
            yield Candidate(file, sessions[row[0] >> POSITION_BITS], row)

    def _count_terms(self, postings: Postings) -> Iterable[None]:
        members = [member for member in self.members if member.file is postings.file]
        if not members:
            return ()
        lengths = postings.lengths({member.text_row for member in members})
        counts: dict[int, dict[Term, float]] = {row: {} for row in lengths}
        by_form = postings.frequencies({form for term in self._terms for form in term.forms}, lengths)
        for term in self._terms:
            for row in counts.keys() & self._corpus.fragments.get(term, {}).get(postings.file, ()):
                counts[row][term] = WEIGHTS["fragment"]
            for form, worth in term.forms.items():
                for row, count in by_form.get(form, {}).items():
                    counts[row][term] = max(counts[row].get(term, 0), count * worth)
        for member in members:
            member.length, member.counts = lengths.get(member.text_row, 0), counts.get(member.text_row, {})
            member.is_current = member.session in self._current
        return ()


def place(candidate: Candidate) -> tuple[int, int, int]:
    return candidate.file.project_id, candidate.session, candidate.row & LAST_POSITION
