"""A gzip or Zstandard file as a stream of its content, with a limit on how far it may expand."""

from __future__ import annotations

import io
import os
from collections.abc import Callable, Iterator

from lib.core.errors import BadInput
from lib.sources.containers import zstd
from lib.sources.containers.zstd_format import MAX_BLOCK_BYTES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, BinaryIO

    # Some content and, if a frame ends with it, the offset in the file at which the next one starts.
    Piece = tuple[bytes, "int | None"]

_MIB = 1024 * 1024
ALLOWANCE_BYTES = 128 * _MIB
MAX_RATIO = 200
_MAX_HELD_BYTES = 32 * _MIB
_MAX_DAMAGED_FRAMES = 100


class Unpacked(io.BufferedReader):
    def __init__(self, file: BinaryIO, is_gzip: bool, skip: Callable[[str], None] | None) -> None:
        self._content = _Content(_limited(file, _gzip_pieces if is_gzip else _zstd_pieces, skip), file.tell())
        super().__init__(self._content, MAX_BLOCK_BYTES)

    def offset_after(self, size: int) -> int | None:
        """Where in the file to start again after `size` bytes of content. Only the end of a frame will do."""
        content, offset = self._content.boundary
        return offset if size == content else None


class _Content(io.RawIOBase):
    def __init__(self, pieces: Iterator[Piece], offset: int) -> None:
        self.boundary = (0, offset)
        self._pieces = pieces
        self._size = 0
        self._waiting = memoryview(b"")

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        while not self._waiting and (piece := next(self._pieces, None)):
            self._waiting = memoryview(piece[0])
            self._size += len(piece[0])
            if piece[1]:
                self.boundary = (self._size, piece[1])
        size = min(len(buffer), len(self._waiting))
        buffer[:size], self._waiting = self._waiting[:size], self._waiting[size:]
        return size


def _limited(
    file: BinaryIO, unpack: Callable[..., Iterator[Piece]], skip: Callable[[str], None] | None
) -> Iterator[Piece]:
    """A file that expands unusually is measured first, which is quick; parsing up to the limit would not be."""
    start, size, measured = file.tell(), 0, False
    read_ahead = 128 * 1024 if unpack is _gzip_pieces else 0  # `gzip` takes in that much before it needs it
    try:
        for piece in unpack(file, skip):
            size += len(piece[0])
            if not measured and size > _MIB + MAX_RATIO * max(file.tell() - start - read_ahead, 0):
                position, measured = file.tell(), True
                file.seek(start)
                _measure(file, unpack(file, skip and (lambda cause: None), check=False))
                file.seek(position)
            yield piece
    except zstd.BadFrame as error:
        advice = "Give a whole copy, or unpack it yourself and give the result"
        raise BadInput(f"Cannot read {file.name}: its compressed data {error}. {advice}.") from None


def _measure(file: BinaryIO, pieces: Iterator[Piece]) -> None:
    size = 0
    try:
        while size <= ALLOWANCE_BYTES + MAX_RATIO * file.tell():
            size += len(next(pieces)[0])
    except (StopIteration, zstd.BadFrame):
        return  # what comes before any damage is still worth reading
    raise zstd.BadFrame(f"unpacks to more than the limit, 128 MiB plus {MAX_RATIO} times its size")


def _gzip_pieces(file: BinaryIO, skip: object, check: bool = True) -> Iterator[Piece]:
    import gzip
    import zlib

    try:
        with gzip.GzipFile(fileobj=file, mode="rb") as content:
            while data := content.read(MAX_BLOCK_BYTES):
                yield data, None
    except EOFError:
        raise zstd.CutShort("is cut short") from None
    except (gzip.BadGzipFile, zlib.error):
        raise zstd.BadFrame("is damaged") from None


def _zstd_pieces(file: BinaryIO, skip: Callable[[str], None] | None, check: bool = True) -> Iterator[Piece]:
    end, damaged = os.fstat(file.fileno()).st_size, 0
    while (start := file.tell()) < end:
        try:
            yield from _frame_pieces(file, zstd.Frame(file, check), verify_first=check and bool(skip))
        except zstd.BadFrame as error:
            is_last = not _find_frame(file, start + 1)
            if start and is_last and isinstance(error, zstd.CutShort):
                return  # still being written
            damaged += 1
            if not skip or not start or damaged > _MAX_DAMAGED_FRAMES:
                raise
            yield b"\n", file.tell()  # ends whatever part of a line came before
            skip(f"its compressed data {error}")


def _frame_pieces(file: BinaryIO, frame: zstd.Frame, verify_first: bool) -> Iterator[Piece]:
    room = _MAX_HELD_BYTES if verify_first and frame.has_checksum else 0
    held: list[bytes] = []
    for data in frame.pieces():
        room -= len(data)
        if room < 0:
            yield from ((earlier, None) for earlier in held)
            held.clear()
        held.append(data)
    end = file.tell()
    yield from ((earlier, None) for earlier in held[:-1])
    yield b"".join(held[-1:]), end


def _find_frame(file: BinaryIO, offset: int) -> bool:
    """Leaves the file at the next frame from `offset` on, or else at its end."""
    while True:
        file.seek(offset)
        data = file.read(_MIB)
        if (found := data.find(zstd.MAGIC)) >= 0:
            file.seek(offset + found)
            return True
        if len(data) < _MIB:
            return False
        offset += _MIB - len(zstd.MAGIC)
