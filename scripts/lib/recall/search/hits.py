"""Answers a query with ranked hits."""

from __future__ import annotations

from lib.archive.words import unspelled
from lib.core import paths
from lib.core.display import command_line, one_line, script_command
from lib.recall.search.ranker import Ranking

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.recall.filters import Filters
    from lib.recall.output import Output
    from lib.recall.search.question import Term
    from lib.recall.search.reading import Hit

_HITS_IN_TEXT, _HITS_IN_JSON = 5, 10
_USUAL_SNIPPET, _NARROWEST_SNIPPET = 520, 60
_MOST_STRETCH = 2  # a snippet grows to this many times the usual, with room that short hits leave
_LEAST_HIT_SIZE = 40


def search(output: Output, filters: Filters) -> str:
    """Snippets shrink to fit the budget before any hit is dropped."""
    request = output.request
    limit = request.limit or (_HITS_IN_JSON if output.as_json else _HITS_IN_TEXT)
    if output.budget:
        limit = min(limit, output.budget // _LEAST_HIT_SIZE + 1)
    ranking = Ranking(output.scope, filters, request.query, request.exact, request.sort)
    hits = ranking.hits(request.offset + limit)
    if not hits:
        return output.fitted(lambda size: _nothing(output, filters, ranking, size), 2000)
    if output.for_person and not request.exact:
        output.highlights = {unspelled(start) for term in ranking.corpus.terms for start in term.starts}
    page = _Page(output, ranking, hits)
    count = len(hits[request.offset :])
    if output.fits(widest := page.render(count, _USUAL_SNIPPET)):
        return widest
    if output.fits(page.render(count, _NARROWEST_SNIPPET)):
        return output.fitted(lambda width: page.render(count, width), _USUAL_SNIPPET, _NARROWEST_SNIPPET)
    return output.fitted(lambda count: page.render(count, _NARROWEST_SNIPPET), count)


class _Page:
    def __init__(self, output: Output, ranking: Ranking, hits: list[Hit]) -> None:
        self._output = output
        self._ranking = ranking
        self._hits = hits[output.request.offset :]
        self._offset = output.request.offset
        self._explain = output.request.explain
        corrected = {term: _spelling(term, self._hits) for term in ranking.corpus.terms if term.correction}
        self._slips = [f"{word} for {term.label}" for term, word in corrected.items() if word]
        output.highlights = [*output.highlights, *corrected.values()]

    def render(self, count: int, width: int) -> str:
        """`width` is that of the average snippet."""
        output, ranking = self._output, self._ranking
        hits = self._hits[:count]
        shown, notes = list(zip(hits, _snippets(hits, width))), self._notes(hits)
        next_offset = self._offset + count if count and (ranking.has_more or count < len(self._hits)) else None
        more = "Whole message: --show ID" if hits else ""
        more += f"\n{output.more(next_offset)}" if next_offset else ""
        if output.as_json:
            fields: dict[str, object] = {"hits": [self._fields(*each) for each in shown], "next_offset": next_offset}
            if ranking.total is not None:
                fields["total"] = ranking.total
            if notes and not (count and output.is_tight):
                fields["notes"] = notes
            return output.render(fields, (), more)
        counted = f"{count} hit(s)" if ranking.total is None else f"{count} of {ranking.total} exact match(es)"
        opening = " ".join([f"{counted} in {output.scope.in_words()}.", *notes])
        return output.render({}, [opening, *(self._lines(*each) for each in shown)], more)

    def _notes(self, hits: list[Hit]) -> list[str]:
        notes = [f"A near spelling stands in: {', '.join(self._slips)}."] if self._slips else []
        if hits and all(map(self._partial, hits)):
            notes.append("Only some of the words matched.")
        if not self._hits:
            notes.append("The hits end before this --offset.")
        elif len(hits) < len(self._hits):
            notes.append("A higher --max-chars shows more.")
        return notes

    def _partial(self, hit: Hit) -> str:
        """The words that it has, unless it has all. Those that it lacks are not named: a query can hold a secret."""
        question = self._ranking.question
        if hit.passage.is_verbatim or self._ranking.total is not None or question.is_met_by(hit.terms):
            return ""
        matched = [unspelled(term.label) for term in question.main_terms if term in hit.terms]
        share = f"{len(matched)} of {len(question.main_terms)} words"
        return f"{share}: {one_line(', '.join(matched), 48)}" if matched and len(question.wordings) == 1 else share

    def _fields(self, hit: Hit, snippet: str) -> dict[str, object]:
        extras = {
            "count": hit.copies if hit.copies > 1 else None,
            "varies": hit.varies,
            "partial": self._partial(hit),
            "explain": self._explain and _reasons(hit),
        }
        return {**hit.message.fields(), "snippet": snippet, **{name: value for name, value in extras.items() if value}}

    def _lines(self, hit: Hit, snippet: str) -> str:
        heading = [self._output.heading(hit.message)]
        if hit.copies > 1:
            heading.append(f"{hit.copies} times, with other numbers" if hit.varies else f"{hit.copies} times")
        if len(self._ranking.question.wordings) == 1:  # of several, no message is expected to have every word
            heading.append(self._partial(hit))
        lines = [" · ".join(filter(None, heading)), snippet]
        return "\n    ".join([*lines, f"Why: {_reasons(hit)}"] if self._explain else lines)


def _spelling(term: Term, hits: list[Hit]) -> str:
    """The word in these hits that a corrected term matched. The index knows only its stem."""
    import re

    from lib.archive.stems import stems_of

    texts = " ".join(hit.message.text for hit in hits if term in hit.terms).lower()
    words = list(dict.fromkeys(re.findall(rf"{re.escape(term.correction[:2])}[^\W\d_]*", texts)))
    stems = stems_of([term.correction, *words])
    return next((word for word in words if stems.get(word) == stems.get(term.correction)), "")


def _snippets(hits: list[Hit], width: int) -> list[str]:
    """What a short text leaves of its room goes to the longer ones."""
    room, snippets = width * len(hits), {}
    for done, hit in enumerate(sorted(hits, key=lambda hit: len(hit.message.text))):
        snippets[hit] = hit.snippet(min(room // (len(hits) - done), width * _MOST_STRETCH))
        room -= len(snippets[hit])
    return [snippets[hit] for hit in hits]


def _reasons(hit: Hit) -> str:
    if not hit.reasons:
        return "holds the exact text, and has no score"
    parts = ", ".join(f"{name} {worth:+.2f}" for name, worth in hit.reasons.items() if abs(worth) >= 0.02)
    return f"score {hit.score:.2f} ({parts})"


def _nothing(output: Output, filters: Filters, ranking: Ranking, size: int) -> str:
    """What was searched and how to widen it, in at most `size` characters."""
    scope = output.scope
    if scope.files:
        within = f" with {command_line(*filters.arguments)}" if filters.arguments else ""
        wider = {
            "other words": True,
            "no --exact": ranking.total is not None,
            "no quotes": ranking.question.is_phrase,
            "no filters": filters.arguments,
            "--all-projects": scope.project,
        }
        advice = ", or ".join(way for way, applies in wider.items() if applies)
        note = f"No hits among {ranking.corpus.texts} texts of {scope.in_words()}{within}. Try {advice}."
    elif scope.is_forgotten():
        note = "No hits: this project was forgotten, and stays out until the user runs --allow-project."
    else:
        where = ["--project", scope.project.label] if scope.project else ["--all-projects"]
        if scope.folder != paths.archive_dir(None):
            where += ["--output-dir", scope.folder]
        command = script_command("session_to_sqlite.py", *where)
        others = " --all-projects searches the others." if scope.project else ""
        note = f"No hits: nothing is archived for {scope.in_words()} yet.{others} Archive it: {command}"
    note = note if len(note) <= size else "No hits."
    total = {} if ranking.total is None else {"total": 0}
    return output.render({"hits": [], **total, "notes": [note]}, [note])
