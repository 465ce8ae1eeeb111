"""Which files hold memory, and of what kind each is."""

from __future__ import annotations

import os
from collections.abc import Iterator

from lib.core.errors import BadInput
from lib.sources import UnknownFormat, unreadable
from lib.sources.containers.streams import open_regular
from lib.sources.memory import JSON_NAMES, MemoryFile, resolved_inside

_MARKDOWN = (".md", ".markdown", ".mdc", ".mdx")
_DATABASES = (".db", ".sqlite", ".sqlite3")
_TEXT_NAMES = {"identity.txt": "mempalace", "system_persona.txt": "memary", "user_persona.txt": "memary"}
_OTHER_NAMES = ("memories.jsonl", *_TEXT_NAMES, *JSON_NAMES)
_LOG_FOLDERS = ("conversations", "records")  # TencentDB Agent Memory's
_NOT_MEMORY_FOLDERS = ("node_modules", "_system")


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
