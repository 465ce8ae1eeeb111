"""Memory kept as text: Markdown, split at its headings, and Hermes's files, split at their separators."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator

from lib.core.errors import BadInput
from lib.core.times import parse_time
from lib.sources.containers.streams import MAX_RECORD_BYTES, open_regular
from lib.sources.memory import MemoryFile, entry
from lib.sources.memory.notes import shared_notes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.core.message import Message
    from lib.sources.transcript import Reading

_LANDMARK = re.compile(
    r"\n(?:[ \t]*(?P<fence>```+(?![^\n`]*`)|~~~+)(?P<info>[^\n]*)"
    r"|(?P<heading> {0,3}#{1,6}(?:[ \t][^\n]*)?|(?<=\n\n)\w[^\n]*\n(?:==+|--+)[ \t]*)(?=\n))"
)
_FRONT_MATTER = re.compile(r"\n\n---(?:--META-START-----)?\n[\w-]+:.*?\n---(?:--META-END-----)?[ \t]*(?=\n)", re.DOTALL)
_HERMES_SEPARATOR = re.compile(r"\n§[ \t]*(?=\n)")
_OPENVIKING_FIELDS = "\n<!-- MEMORY_FIELDS"


def memory_file(path: str, source: str) -> MemoryFile:
    folder, name = os.path.split(path)
    in_hermes_home = folder.replace("\\", "/").endswith("hermes/memories")
    whole = _text(path)
    is_hermes = in_hermes_home or bool(_HERMES_SEPARATOR.search(whole))

    def read(reading: Reading) -> Iterator[Message]:
        text = _text(path)
        dated = re.match(r"\d{4}-\d\d-\d\d", name)
        time = (dated and parse_time(dated[0])) or parse_time(os.path.getmtime(path))
        reading.record, counted = -1, 0  # for the two line breaks that `_text` puts first
        for start, end in _between_separators(text) if is_hermes else _sections(text):
            if piece := text[start:end].strip():
                first = text.index(piece[0], start)
                reading.record += text.count("\n", counted, first)
                counted = first
                yield entry(piece, time)

    file = MemoryFile(path, "hermes" if is_hermes else source, read)
    file.notes, file.has_more = shared_notes(whole)
    return file


def _text(path: str) -> str:
    """Padded with line breaks, so that the first and last lines are like the others."""
    if os.path.getsize(path) > MAX_RECORD_BYTES:
        raise BadInput(f"{path} is over the limit of 64 MiB for a memory file. Split it.")
    with open_regular(path) as file:
        try:
            text = file.read().decode("utf-8-sig")
        except UnicodeDecodeError:
            raise BadInput(f"{path} is not UTF-8 text. Save it as UTF-8 and run again.") from None
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    body, _, fields = text.rpartition(_OPENVIKING_FIELDS)
    ends_in_fields = body and fields.count("-->") == 1 and fields.rstrip().endswith("-->")
    return f"\n\n{body if ends_in_fields else text}\n"


def _between_separators(text: str) -> Iterator[tuple[int, int]]:
    start = 0
    for separator in _HERMES_SEPARATOR.finditer(text):
        yield start, separator.start()
        start = separator.end()
    yield start, len(text)


def _sections(text: str) -> Iterator[tuple[int, int]]:
    """Front matter, or a heading with nothing under it, stays with the section that follows."""
    front_matter = _FRONT_MATTER.match(text)
    start, body, fence = 0, front_matter.end() if front_matter else 0, ""
    for found in _LANDMARK.finditer(text, body):
        if found["fence"] and not fence:
            fence = found["fence"]
        elif found["fence"] and found["fence"].startswith(fence) and not found["info"].strip():
            fence = ""
        elif found["heading"] and not fence:
            if text[body : found.start()].strip():
                yield start, found.start()
                start = found.start()
            body = found.end()
    yield start, len(text)
