"""Other programs' memory. The modules here turn a file into entries."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Sequence

from lib.core.message import Message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.sources.memory.notes import SharedNote
    from lib.sources.transcript import Reading

JSON_NAMES = {
    "textual_memory.json": "memos",
    **dict.fromkeys(("past_chat.json", "memory_stream.json", "entity_knowledge_store.json"), "memary"),
}


class MemoryFile:
    """`read` yields all that it holds now. `project_key` is its program's own name for the project that it is about.

    Our own export has `notes` instead, and `has_more` if there is other text between them.
    """

    notes: Sequence[SharedNote] = ()
    has_more = False

    def __init__(
        self, path: str, source: str, read: Callable[[Reading], Iterable[Message]], project_key: str | None = None
    ) -> None:
        self.path = path
        self.source = source
        self.read = read
        self.project_key = project_key


def entry(text: str, time: int | None, kind: str = "", source_id: object = None, speaker: str | None = None) -> Message:
    """Named by its store's id for it, which is unique within a `kind`; failing that, by its text."""
    if not isinstance(text, str):
        raise TypeError("an entry's text is not text")
    known_as = None if source_id in (None, "") else str(source_id)
    key = f"{kind} {known_as}" if known_as else f"text {text}"
    return Message("memory", text, key, time, known_as, speaker=speaker)


def resolved_inside(path: str, folder: str, warnings: list[str]) -> list[str]:
    """A link in a cloned repository could point at any file of the user's, or of another client's."""
    real = os.path.realpath(path)
    if is_within(real, folder):
        return [real]
    warnings.append(f"{path} links to somewhere outside {folder}, and was left out. Name it to import it.")
    return []


def is_within(path: str, folder: str) -> bool:
    return os.path.normcase(os.path.join(path, "")).startswith(os.path.normcase(os.path.join(folder, "")))
