"""A first look at a file, from which its format is told."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice

from lib.core.errors import BadInput
from lib.sources.containers import jsonl
from lib.sources.containers.streams import open_regular, unpacked
from lib.sources.transcript import Reading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.sources.transcript import Record

_HEAD_RECORDS = 200
_START_BYTES = 1 << 16
_DOCUMENT_START = re.compile(rb'\[\s*[{\]]|\{\s*\n|\{\s*"messages"')


class Sample:
    """`layout` is `lines`, `document`, `sqlite`, `zip` or `other`.

    `header` holds a document's members beside its `messages`, as far as it has been read.
    """

    def __init__(self, path: str, wanted: str | None = None, since: float = 0) -> None:
        self.path = path
        self.wanted = wanted  # the one session that the caller needs, if it knows
        self.since = since  # in seconds; the caller does not need sessions that were last written before
        self.header: Record = {}
        with open_regular(path) as file:
            stream = unpacked(file)
            start = stream.readline(_START_BYTES)
            # One whole object says enough, and more would cost more frames.
            if not (start.startswith(b"{") and start.endswith(b"}\n")):
                start += stream.read(_START_BYTES - len(start))
        if start.startswith((b"\xff\xfe", b"\xfe\xff")):
            raise BadInput(f"{path} is UTF-16. Save it as UTF-8 and run again.")
        self.layout = _layout(start.removeprefix(b"\xef\xbb\xbf").lstrip())

    def records(self, reading: Reading, verify: bool = True) -> Iterator[Record]:
        """Every line or element, from the start."""
        if self.layout == "lines":
            yield from jsonl.records(self.path, reading, resume=False, verify=verify)
        elif self.layout == "document":
            from lib.sources.containers.documents import elements

            with open_regular(self.path) as file:
                yield from elements(unpacked(file), self.path, reading, self.header)

    def head(self, reading: Reading | None = None) -> Iterator[Record]:
        """The first records, read only as far as the caller goes."""
        return islice(self.records(reading or Reading(), verify=False), _HEAD_RECORDS)


def _layout(start: bytes) -> str:
    if start.startswith(b"SQLite format 3\0"):
        return "sqlite"
    if start.startswith(b"PK\x03\x04"):
        return "zip"
    if _DOCUMENT_START.match(start) or _has_messages_member(start.partition(b"\n")[0]):
        return "document"
    return "lines" if start.startswith(b"{") or b"\n{" in start or len(start) > 60_000 else "other"


def _has_messages_member(line: bytes) -> bool:
    if not line.startswith(b"{") or b'"messages"' not in line:
        return False
    depth = 0
    # The line may be cut inside a string. Were that no match, each escaped quote in it would start a new scan.
    for token in re.findall(rb'"messages"\s*:\s*\[|"(?:[^"\\]|\\.)*"?|[{}\[\]]', line):
        if depth == 1 and token.startswith(b'"messages"') and token.endswith(b"["):
            return True
        depth += token.endswith((b"{", b"[")) - (token in (b"}", b"]"))
    return False
