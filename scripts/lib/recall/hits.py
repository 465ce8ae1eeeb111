"""Answers a query with ranked hits."""

from __future__ import annotations

from lib.archive.words import spaced
from lib.digest import to_hex
from lib.recall.sessions import once_each
from lib.text_safety import one_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.reader import ArchiveFile, Stored
    from lib.recall.filters import Filters
    from lib.recall.output import Output

DEFAULT_LIMIT = 10


def search(
    output: Output, filters: Filters, query: str, limit: int = DEFAULT_LIMIT, exact: bool = False, explain: bool = False
) -> str:
    library = output.library
    terms = " OR ".join('"{}"'.format(spaced(word).replace('"', '""')) for word in query.split())

    def read(file: ArchiveFile) -> list[Stored]:
        verbatim = f"m.text IN (SELECT n FROM texts WHERE instr(lower(text), lower(?))) AND {filters.condition}"
        found = file.messages(verbatim, (query,), limit=limit)
        ranked = "SELECT rowid FROM words WHERE words MATCH ? ORDER BY rank LIMIT 200"
        for number in [] if exact else file.database.column(ranked, (terms,)):
            found += file.messages(f"m.text = {number} AND {filters.condition}")
        return found

    hits = once_each(library.each(read))[:limit]
    snippets = [one_line(hit.text[max(hit.text.lower().find(query.lower()) - 100, 0) :], 300) for hit in hits]

    def render(count: int) -> str:
        return output.render(
            {"hits": [{**hit.fields(), "snippet": snippet} for hit, snippet in zip(hits[:count], snippets)]},
            [
                f"{count} hit(s) in {library.scope()}.",
                *(f"{output.heading(hit)}\n    {snippet}" for hit, snippet in zip(hits[:count], snippets)),
            ],
            f"Whole message: {library.command('--show', to_hex(hits[0].id))}" if hits else "",
        )

    return output.fitted(render, len(hits))
