"""Finds transcripts and tells their format. Each format's module turns records into messages."""

from __future__ import annotations

import os

from lib.errors import BadInput
from lib.paths import from_environment
from lib.sources.formats import FORMATS, Format

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from lib.sources.sample import Sample
    from lib.sources.transcript import Reading, Record, Transcript

_NOT_TRANSCRIPT_FOLDERS = ("tool-results", "model-calls", ".git", "node_modules")


class UnknownFormat(BadInput):
    """The file is readable, but is no transcript."""


def open_transcripts(path: str) -> list[Transcript]:
    """The sessions in one file."""
    from lib.sources.sample import Sample

    try:
        sample = Sample(path)
        found = _format_of(sample)
        transcripts = list(__import__(f"lib.sources.{found.module}", fromlist=["transcripts"]).transcripts(sample))
    except OSError as error:
        raise unreadable(path, error) from None
    for transcript in transcripts:
        transcript.source = found.name
    return transcripts


def unreadable(path: str, error: OSError) -> BadInput:
    return BadInput(f"Cannot read {path}: {error.strerror or 'it is damaged'}. Check the path and its permissions.")


def _format_of(sample: Sample) -> Format:
    from lib.sources.transcript import Reading

    reading = Reading()
    for record in _evidence(sample, reading):
        for candidate in FORMATS:
            if candidate.recognises(sample, record):
                return candidate
    detail = next((f" (record {record} {cause})" for cause, record in reading.problems.items()), "")
    if not os.path.getsize(sample.path):
        detail = " (it is empty)"
    raise UnknownFormat(
        f"{sample.path} is not a transcript in a known format{detail}. "
        'Give a host\'s own file, or JSON objects with "role" and "content".'
    )


def _evidence(sample: Sample, reading: Reading) -> Iterator[Record]:
    if sample.layout == "sqlite":
        from lib.sources.stores import Store

        yield {"store": Store(sample.path)}
    elif sample.layout != "zip":
        yield from sample.head(reading)
    else:
        yield {}


def discover(session: str | None = None, source: str | None = None) -> Iterator[str]:
    """Files in the hosts' own folders: all of them, or those that are named after `session`."""
    for candidate in FORMATS:
        for variable, default, patterns in candidate.places if source in (None, candidate.name) else ():
            root = from_environment(variable, default)
            if not os.path.exists(root):
                continue
            import glob

            for pattern in patterns:
                if session and "{session}" not in pattern:
                    continue
                wanted = pattern.replace("*{session}", "{session}") if not session else pattern
                wanted = wanted.replace("{session}", glob.escape(session) if session else "*")
                yield from sorted(glob.glob(os.path.join(glob.escape(root), *wanted.split("/")), recursive=True))


def files_below(folder: str) -> Iterator[str]:
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if name not in _NOT_TRANSCRIPT_FOLDERS)
        yield from filter(os.path.isfile, (os.path.join(parent, name) for name in sorted(names)))
