"""JSON Lines, read as a stream from where the last run stopped."""

from __future__ import annotations

import json
import zlib
from collections.abc import Callable, Iterator

from lib.sources.containers.streams import MAX_RECORD_BYTES, TOO_LARGE, open_regular, unpacked

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

    from lib.sources.transcript import Reading, Record

_CHECKPOINT_BYTES = 1024 * 1024
_FINGERPRINT_BYTES = 4096
_PADDING = " \t\r\n\0\ufeff"
_decode = json.JSONDecoder(strict=False).raw_decode


def records(
    path: str,
    reading: Reading,
    resume: bool = True,
    verify: bool = True,
    is_noise: Callable[[bytes], object] | None = None,
) -> Iterator[Record]:
    """Each object in the file. With `resume`, only those after the cursor, if what came before it is unchanged.

    A first look does without `verify`, which reads a compressed frame to its checksum before trusting any of it.
    A line that `is_noise` is not parsed.
    """
    with open_regular(path) as file:
        if resume and reading.only:
            yield from _at_places(file, reading)
            return
        start = _resume(file, reading) if resume else 0
        if not start:
            reading.state.clear()
        stream = unpacked(file, reading.skip if verify else None)
        # A compressed file can be taken up again only where a frame ends.
        offset_after: Callable[[int], int | None] = getattr(stream, "offset_after", start.__add__)
        done, checkpoint = 0, _CHECKPOINT_BYTES
        if resume:
            reading.place = (start, reading.record)
        while line := stream.readline(MAX_RECORD_BYTES + 1):
            reading.record += 1
            size = len(line)
            if size > MAX_RECORD_BYTES:
                reading.skip(TOO_LARGE)
                while not line.endswith(b"\n") and (line := stream.readline(1 << 20)):
                    size += len(line)
            elif not (is_noise and is_noise(line)):
                objects, fault = parse(line)
                if fault and not line.endswith(b"\n"):
                    reading.record -= 1
                    break  # still being written
                if fault:
                    reading.skip(fault)
                yield from objects
            done += size
            if resume and (offset := offset_after(done)):
                reading.place = (offset, reading.record)
                if done > checkpoint:
                    checkpoint = done + _CHECKPOINT_BYTES
                    _mark(file, offset, reading)
        if resume and (offset := offset_after(done)):
            _mark(file, offset, reading)


def _at_places(file: BinaryIO, reading: Reading) -> Iterator[Record]:
    """Each place is read with an empty state, unless the one before it has run into it."""
    stream = None
    for offset, before, wanted in reading.only:
        if stream is None or before >= reading.record:
            file.seek(offset)
            stream, reading.record, reading.place = unpacked(file), before, (offset, before)
            reading.state.clear()
        while reading.record < wanted:
            reading.record += 1
            yield from parse(stream.readline(MAX_RECORD_BYTES))[0]


def parse(line: bytes) -> tuple[list[Record], str | None]:
    """The objects on one line (hosts sometimes write two), and what is wrong with the rest of it."""
    objects: list[Record] = []
    try:
        text = line.decode()
        position, end = 0, len(text) - 1 if text[-1:] == "\n" else len(text)
        while position < end:
            if text[position] in _PADDING:
                position += 1
                continue
            value, position = _decode(text, position)
            if not isinstance(value, dict):
                return objects, "it is not a JSON object"
            objects.append(value)
        return objects, None
    except UnicodeDecodeError:
        return objects, "it is not UTF-8; save the file as UTF-8"
    except ValueError:
        return objects, "it is not valid JSON"
    except (RecursionError, MemoryError):
        return objects, "it is past the limit on nesting or memory"


def _resume(file: BinaryIO, reading: Reading) -> int:
    offset, record, fingerprint = reading.state.get("position", (0, 0, 0))
    if offset and _fingerprint(file, offset) == fingerprint:
        reading.record = record
        return int(offset)
    file.seek(0)
    return 0


def _mark(file: BinaryIO, offset: int, reading: Reading) -> None:
    reading.state["position"] = (offset, reading.record, _fingerprint(file, offset))
    reading.save()


def _fingerprint(file: BinaryIO, offset: int) -> int:
    """Covers both ends of the bytes before `offset`, and leaves the file there."""
    size = min(offset, _FINGERPRINT_BYTES)
    file.seek(0)
    head = file.read(size)
    file.seek(offset - size)
    return zlib.crc32(head + file.read(size))
