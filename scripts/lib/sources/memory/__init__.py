"""Other programs' memory: which files hold it, and what kind each is. The modules here turn a file into entries."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Sequence

from lib.core.errors import BadInput
from lib.core.message import Message
from lib.sources import UnknownFormat, unreadable
from lib.sources.containers.streams import open_regular

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.sources.memory.notes import SharedNote
    from lib.sources.transcript import Reading

_MARKDOWN = (".md", ".markdown", ".mdc", ".mdx")
_DATABASES = (".db", ".sqlite", ".sqlite3")
_TEXT_NAMES = {"identity.txt": "mempalace", "system_persona.txt": "memary", "user_persona.txt": "memary"}
JSON_NAMES = {
    "textual_memory.json": "memos",
    **dict.fromkeys(("past_chat.json", "memory_stream.json", "entity_knowledge_store.json"), "memary"),
}
_OTHER_NAMES = ("memories.jsonl", *_TEXT_NAMES, *JSON_NAMES)
_LOG_FOLDERS = ("conversations", "records")  # TencentDB Agent Memory's
_NOT_MEMORY_FOLDERS = ("node_modules", "_system")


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


def open_memory(path: str) -> MemoryFile:
    name = os.path.basename(path).lower()
    try:
        if not os.path.isfile(path):
            os.stat(path)
            raise BadInput(f"{path} is not a regular file. Save the memory to a file and name that.")
        with open_regular(path) as file:
            start = file.read(16)
        found = None
        if start == b"SQLite format 3\0":
            from lib.sources.memory import databases

            found = databases.memory_file(path)
        elif name.endswith(_MARKDOWN) or name in _TEXT_NAMES:
            from lib.sources.memory import markdown

            found = markdown.memory_file(path, _TEXT_NAMES.get(name, "markdown"))
        elif name.endswith((".jsonl", ".json")) or start.startswith(b"{"):
            from lib.sources.memory import across, records

            found = records.memory_file(path) or across.memory_file(path)
    except OSError as error:
        raise unreadable(path, error) from None
    if not found:
        raise UnknownFormat(
            f"{path} is not memory in a known format or version. Give Markdown (.md), or a store that "
            "references/memory.md lists; a transcript goes to --session-file."
        )
    return found


def candidates_below(folder: str, warnings: list[str]) -> Iterator[str]:
    """Hidden names are backups, generated summaries and version control. No link leads out of the folder."""
    for parent, folders, names in os.walk(folder, onerror=lambda e: warnings.append(str(unreadable(e.filename, e)))):
        folders[:] = sorted(name for name in folders if name[0] != "." and name not in _NOT_MEMORY_FOLDERS)
        endings = (*_MARKDOWN, *_DATABASES, *([".jsonl"] if os.path.basename(parent) in _LOG_FOLDERS else []))
        for name in sorted(names):
            if name[0] != "." and (name.lower().endswith(endings) or name in _OTHER_NAMES):
                yield from resolved_inside(os.path.join(parent, name), folder, warnings)


def resolved_inside(path: str, folder: str, warnings: list[str]) -> list[str]:
    """A link in a cloned repository could point at any file of the user's, or of another client's."""
    real = os.path.realpath(path)
    if is_within(real, folder):
        return [real]
    warnings.append(f"{path} links to somewhere outside {folder}, and was left out. Name it to import it.")
    return []


def is_within(path: str, folder: str) -> bool:
    return os.path.normcase(os.path.join(path, "")).startswith(os.path.normcase(os.path.join(folder, "")))
