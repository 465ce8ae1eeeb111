"""Answers a query with ranked hits."""

from __future__ import annotations

from lib.archive.words import unspelled
from lib.core import paths
from lib.core.display import command_line, one_line, script_command
from lib.core.ids import to_hex
from lib.recall.search.ranker import Ranking

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.recall.filters import Filters
    from lib.recall.output import Output
    from lib.recall.search.reading import Hit

DEFAULT_LIMIT = 10
_WIDEST_SNIPPET = 320
_NARROWEST_SNIPPET = 60
_LEAST_HIT_SIZE = 40
_PARTLY_READ = "Only newer texts were searched for it inside words; --exact reads all."


def search(
    output: Output, filters: Filters, query: str, limit: int = DEFAULT_LIMIT, exact: bool = False, explain: bool = False
) -> str:
    """Snippets shrink to fit the budget before any hit is dropped."""
    limit = min(limit, output.budget // _LEAST_HIT_SIZE + 1 if output.budget else 1 << 30)
    ranking = Ranking(output.scope, filters, query, limit, exact)
    if not ranking.hits:
        return output.fitted(lambda size: _nothing(output, filters, ranking, size), 2000)
    answer = _Answer(output, ranking, explain)
    count = len(ranking.hits)
    if output.fits(widest := answer.render(count, _WIDEST_SNIPPET)):
        return widest
    if output.fits(answer.render(count, _NARROWEST_SNIPPET)):
        return output.fitted(lambda width: answer.render(count, width), _WIDEST_SNIPPET, _NARROWEST_SNIPPET)
    return output.fitted(lambda count: answer.render(count, _NARROWEST_SNIPPET), count)


class _Answer:
    def __init__(self, output: Output, ranking: Ranking, explain: bool) -> None:
        self._output = output
        self._ranking = ranking
        self._explain = explain

    def render(self, count: int, width: int) -> str:
        output, ranking = self._output, self._ranking
        hits, notes = ranking.hits[:count], self._notes(count)
        more = f"Whole message: {output.scope.command('--show', to_hex(hits[0].message.id))}" if hits else ""
        more = "" if 0 < output.budget < 2 * len(more) + 300 else more
        if output.as_json:
            fields: dict[str, object] = {"hits": [self._fields(hit, width) for hit in hits]}
            fields.update({"total": ranking.total} if ranking.total is not None else {})
            return output.render(
                {**fields, "notes": notes} if notes and not (count and output.is_tight) else fields, (), more
            )
        found = f"{count} of {len(ranking.hits)}" if count < len(ranking.hits) else count
        counted = f"{found} hit(s)" if ranking.total is None else f"{count} of {ranking.total} exact match(es)"
        lines = [" ".join([f"{counted} in {output.scope.in_words()}.", *notes])]
        return output.render({}, [*lines, *(self._lines(hit, width) for hit in hits)], more)

    def _notes(self, count: int) -> list[str]:
        ranking = self._ranking
        slips = [term.label for term in ranking.corpus.terms if term.is_corrected]
        notes = [f"A near spelling stands in for {', '.join(slips)}."] if slips else []
        if count and not any(self._matched(hit) is None for hit in ranking.hits[:count]):
            notes.append("Only some of the words matched.")
        if ranking.corpus.is_partly_read:
            notes.append(_PARTLY_READ)
        if count < len(ranking.hits):
            notes.append("A higher --max-chars shows more.")
        elif count < (ranking.total or 0):
            notes.append("A higher --limit shows more.")
        return notes

    def _matched(self, hit: Hit) -> list[str] | None:
        """The words that it has, unless it has all. Those that it lacks are not named: a query can hold a secret."""
        terms = self._ranking.query.main_terms
        if hit.passage.is_verbatim or self._ranking.total is not None or hit.terms.issuperset(terms):
            return None
        return [unspelled(term.label) for term in terms if term in hit.terms]

    def _share(self, matched: list[str]) -> str:
        listed = f": {one_line(', '.join(matched), 48)}" if matched else ""
        return f"{len(matched)} of {len(self._ranking.query.main_terms)} words{listed}"

    def _fields(self, hit: Hit, width: int) -> dict[str, object]:
        fields = {**hit.message.fields(), "snippet": hit.passage.snippet(width)}
        if hit.copies > 1:
            fields["count"] = hit.copies
        if (matched := self._matched(hit)) is not None:
            fields["partial"] = self._share(matched)
        return {**fields, "explain": _reasons(hit)} if self._explain else fields

    def _lines(self, hit: Hit, width: int) -> str:
        heading = [self._output.heading(hit.message)]
        if hit.copies > 1:
            heading.append(f"{hit.copies} times")
        if (matched := self._matched(hit)) is not None:
            heading.append(self._share(matched))
        lines = [" · ".join(heading), hit.passage.snippet(width)]
        return "\n    ".join([*lines, f"Why: {_reasons(hit)}"] if self._explain else lines)


def _reasons(hit: Hit) -> str:
    if not hit.reasons:
        return "repeats an earlier hit"
    parts = ", ".join(f"{name} {worth:+.2f}" for name, worth in hit.reasons.items() if abs(worth) >= 0.02)
    return "holds the query verbatim; " * hit.passage.is_verbatim + f"score {hit.score:.2f} ({parts})"


def _nothing(output: Output, filters: Filters, ranking: Ranking, size: int) -> str:
    """What was searched and how to widen it, in at most `size` characters."""
    scope = output.scope
    if scope.files:
        within = f" with {command_line(*filters.arguments)}" if filters.arguments else ""
        wider = ["fewer or other words"]
        wider += ["no --exact"] if ranking.total is not None else ["no quotes"] * ranking.query.is_phrase
        wider += ["no filters"] * bool(filters.arguments) + ["--all-projects"] * bool(scope.project)
        note = f"No hits among {ranking.corpus.texts} texts of {scope.in_words()}{within}. Try {', or '.join(wider)}."
        note += f" {_PARTLY_READ}" * ranking.corpus.is_partly_read
    else:
        where = ["--project", scope.project.label] if scope.project else ["--all-projects"]
        where += ["--output-dir", scope.folder] * (scope.folder != paths.archive_dir(None))
        command = script_command("session_to_sqlite.py", *where)
        others = " --all-projects searches the others." * bool(scope.project)
        note = f"No hits: nothing is archived for {scope.in_words()} yet.{others} Archive it: {command}"
    note = note if len(note) <= size else "No hits."
    total = {} if ranking.total is None else {"total": 0}
    return output.render({"hits": [], **total, "notes": [note]}, [note])
