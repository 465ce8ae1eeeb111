"""Tells a file's format and opens its transcripts. Each format's module turns records into messages."""

from __future__ import annotations

import os
from collections.abc import Iterator
from itertools import islice

from lib.core.errors import BadInput
from lib.sources.formats import FORMATS, Format

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.sources.sample import Sample
    from lib.sources.transcript import Reading, Record, Transcript

_NOT_TRANSCRIPT_FOLDERS = ("tool-results", "model-calls", ".git", "node_modules")


class UnknownFormat(BadInput):
    """The file is readable, but is no transcript."""


def open_transcripts(path: str, session: str | None = None, since: float = 0) -> list[Transcript]:
    """The sessions in one file. Given `session`, a database may leave out all but that one and its children.

    It may also leave out those that were last written before `since`.
    """
    from lib.sources.sample import Sample
    from lib.sources.transcript import SHAPE_ERRORS, unknown_version

    try:
        sample = Sample(path, session, since)
        found = _format_of(sample)
        module = __import__(f"lib.sources.programs.{found.module}", fromlist=["transcripts"])
        try:
            transcripts = list(module.transcripts(sample))
        except SHAPE_ERRORS:
            raise unknown_version(path, found.name) from None
    except OSError as error:
        raise unreadable(path, error) from None
    for transcript in transcripts:
        transcript.source = found.name
    return transcripts


def unreadable(path: str, error: OSError) -> BadInput:
    return BadInput(f"Cannot read {path}: {error.strerror or 'it is damaged'}. Check the path and its permissions.")


def _format_of(sample: Sample) -> Format:
    from lib.sources.transcript import Reading, unknown_version

    reading = Reading()
    for record in _evidence(sample, reading):
        listed = record.get("messages", record.get("Messages"))
        if sample.layout == "lines" and reading.record == 1 and isinstance(listed, list):
            sample.layout = "document"  # its messages begin too far in for a first look to see them
            return _format_of(sample)
        for candidate in FORMATS:
            if candidate.recognises(sample, record):
                return candidate
    if sample.layout == "sqlite" and (owner := _owner_of(sample.path)):
        raise unknown_version(sample.path, owner)
    raise UnknownFormat(
        f"{sample.path} is not a transcript in a known format ({_why_unknown(sample, reading)}). "
        'Give a host\'s own file, or JSON objects with "role" and "content".'
    )


def _why_unknown(sample: Sample, reading: Reading) -> str:
    for cause, record in reading.problems.items():
        return f"record {record} {cause}"
    causes = {
        "other": "it does not begin with a JSON object or array",
        "sqlite": "its tables are not a known program's",
        "zip": "it holds no conversations.json from ChatGPT or Claude.ai",
    }
    if not os.path.getsize(sample.path):
        return "it is empty"
    return causes.get(sample.layout, "its records lack the fields" if reading.record else "it has no whole record")


def _evidence(sample: Sample, reading: Reading) -> Iterator[Record]:
    if sample.layout == "sqlite":
        from lib.sources.containers.stores import Store

        yield {"store": Store(sample.path, _owner_of(sample.path) or "SQLite")}
        return
    yield from islice(records_of(sample, reading), 1) if sample.layout == "zip" else sample.head(reading)
    yield {}  # a document with no messages still has its header


def records_of(sample: Sample, reading: Reading) -> Iterator[Record]:
    """A file's records, or those of the conversations in a zipped export."""
    if sample.layout != "zip":
        return sample.records(reading)
    from lib.sources.containers import zips

    return zips.records(sample.path, reading)


def _owner_of(path: str) -> str | None:
    """The host that has a database of this name."""
    return next((each.name for each in FORMATS if each.store == os.path.basename(path)), None)


def files_below(folder: str) -> Iterator[str]:
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if name not in _NOT_TRANSCRIPT_FOLDERS)
        yield from filter(os.path.isfile, (os.path.join(parent, name) for name in sorted(names)))
