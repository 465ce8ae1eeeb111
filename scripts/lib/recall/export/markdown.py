"""The export as Markdown. Archived text goes inside code fences and spans, where no renderer acts on it."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator

from lib.core.display import one_line, spelled_out
from lib.core.ids import to_hex
from lib.recall.export.order import by_session
from lib.recall.output import minute, role_of
from lib.recall.views.notes import notes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.recall.filters import Filters
    from lib.recall.scope import Scope


def write_markdown(scope: Scope, filters: Filters) -> Iterator[str]:
    if filters.roles == ["note"]:
        yield from _notes(scope, filters)
        return
    yield f"# Archive of {_span(scope.in_words())}\n"
    for session, messages in by_session(scope, filters):
        yield f"\n## Session {_span(session.name)}\n\n{session.source}, {_span(session.project)}\n"
        turn = 0
        for message in messages:
            if message.turn != turn:
                turn = message.turn
                yield f"\n### Turn {turn}\n"
            if message.role == "summary":
                yield "\n---\n\n**The conversation was compacted here.**\n"
            labels = _span(role_of(message)), minute(message.time), to_hex(message.id)
            yield f"\n{' · '.join(filter(None, labels))}\n\n{_fenced(message.text)}"


def _notes(scope: Scope, filters: Filters) -> Iterator[str]:
    """A file for a team to commit: the active notes, with nothing that names this machine."""
    yield "# Notes\n"
    heading = ""
    for note in notes(scope, query=filters.query):
        if heading != (title := note.type.capitalize() + (", for every project" if note.is_global else "")):
            heading = title
            yield f"\n## {heading}\n"
        yield f"\n{_fenced(_relative(note.message.text, note.message.file.project))}"
        for trigger in note.triggers:
            pattern = _relative(trigger.pattern, note.message.file.project)
            yield f"\n{'Blocks' if trigger.blocks else 'Warns at'} {_span(pattern)}\n"


def _relative(text: str, project: str) -> str:
    for folder, short in ((project, "."), (os.path.expanduser("~"), "~")):
        if os.path.isabs(folder) and os.path.basename(folder):
            text = re.sub(rf"(?<![\w.~-]){re.escape(folder)}(?![\w-]|\.\w)", short, text)
    return text


def _ticks(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])


def _fenced(text: str) -> str:
    fence = _ticks(text, 3)
    return f"{fence}text\n{spelled_out(text)}\n{fence}\n"


def _span(text: str) -> str:
    text = spelled_out(one_line(text, 400))
    ticks, padding = _ticks(text, 1), " " if "`" in text else ""
    return f"{ticks}{padding}{text}{padding}{ticks}"
