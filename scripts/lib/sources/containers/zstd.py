"""Zstandard frames (RFC 8878). Python's own decoder does the work where there is one, from 3.14 on."""

from __future__ import annotations

import io
import sys
from collections.abc import Iterator

from lib.sources.containers.zstd_format import COMPRESSED, MAX_BLOCK_BYTES, REPEATED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, BinaryIO

try:
    _native: Any = __import__("compression.zstd").zstd if sys.version_info >= (3, 14) else None
except ImportError:  # built without libzstd
    _native = None

MAGIC = b"\x28\xb5\x2f\xfd"
MAX_WINDOW_BYTES = 128 * 1024 * 1024  # the reference decoder's default limit too


class BadFrame(ValueError):
    """The message completes "its compressed data ..."."""


class CutShort(BadFrame):
    """The input ends inside a frame."""


def starts_frame(start: bytes) -> bool:
    return start == MAGIC or (start[1:] == b"\x2a\x4d\x18" and start[0] >> 4 == 5)


def decompress(data: bytes, limit: int) -> bytes:
    """Every frame in `data`, as long as they come to no more than `limit` bytes."""
    file, output = io.BytesIO(data), bytearray()
    while file.tell() < len(data):
        for piece in Frame(file).pieces():
            output += piece
            if len(output) > limit:
                raise BadFrame(f"unpacks to more than the limit of {limit:,} bytes")
    return bytes(output)


class Frame:
    """The frame at the file's position. Once `pieces` ends, the frame is verified and the file is at its end.

    Without `check`, our own decoder saves the time that the checksum takes.
    """

    def __init__(self, file: BinaryIO, check: bool = True) -> None:
        self._file = file
        self._check = check
        self._header = magic = file.read(4)
        self.has_checksum = False
        if magic != MAGIC:
            if not starts_frame(magic):
                raise CutShort("is cut short") if MAGIC.startswith(magic) else BadFrame("is damaged")
            return
        flags = self._header_field(1)
        single_segment, self.has_checksum = flags >> 5 & 1, bool(flags & 4)
        exponent, eighths = divmod(self._header_field(1 - single_segment), 8)
        dictionary = self._header_field((0, 1, 2, 4)[flags & 3])
        size_bytes = (single_segment, 2, 4, 8)[flags >> 6]
        size = self._header_field(size_bytes) + (256 if size_bytes == 2 else 0)
        self._size = size if size_bytes else None
        self._window = size if single_segment else (8 + eighths) << (7 + exponent)
        if flags & 8:
            raise BadFrame("is damaged")
        if dictionary:
            raise BadFrame("needs a dictionary")
        if self._window > MAX_WINDOW_BYTES:
            raise BadFrame("needs a window over the limit of 128 MiB")

    def pieces(self) -> Iterator[bytes]:
        """The content, at most one block at a time."""
        if not self._header.startswith(MAGIC):
            return self._skip()
        return self._native_pieces() if _native else self._own_pieces()

    def _skip(self) -> Iterator[bytes]:
        size = int.from_bytes(self._read(4), "little")
        while size:
            size -= len(self._read(min(size, MAX_BLOCK_BYTES)))
        return iter(())

    def _blocks(self) -> Iterator[tuple[int, bytes]]:
        last = 0
        while not last:
            header = int.from_bytes(self._read(3), "little")
            last, kind, size = header & 1, header >> 1 & 3, header >> 3
            if kind > COMPRESSED or size > MAX_BLOCK_BYTES:
                raise BadFrame("is damaged")
            yield header, self._read(1 if kind == REPEATED else size)

    def _native_pieces(self) -> Iterator[bytes]:
        decoder, start = _native.ZstdDecompressor(), self._header
        try:
            for header, body in self._blocks():
                checksum = self._read(4) if header & 1 and self.has_checksum else b""
                yield decoder.decompress(start + header.to_bytes(3, "little") + body + checksum)
                start = b""
        except (_native.ZstdError, EOFError):
            raise BadFrame("is damaged") from None

    def _own_pieces(self) -> Iterator[bytes]:
        from lib.sources.containers.xxh64 import Xxh64
        from lib.sources.containers.zstd_blocks import BlockDecoder

        decoder, checksum, size = BlockDecoder(self._window), Xxh64(), 0
        for header, body in self._blocks():
            try:
                piece = decoder.decode(header >> 1 & 3, header >> 3, body)
            except (ValueError, LookupError):
                raise BadFrame("is damaged") from None
            size += len(piece)
            if self.has_checksum and self._check:
                checksum.update(piece)
            yield piece
        stated = self._read(4) if self.has_checksum else b""
        if stated and self._check and int.from_bytes(stated, "little") != checksum.value() & 0xFFFFFFFF:
            raise BadFrame("is damaged")
        if self._size not in (None, size):
            raise BadFrame("is damaged")

    def _header_field(self, size: int) -> int:
        field = self._read(size)
        self._header += field
        return int.from_bytes(field, "little")

    def _read(self, size: int) -> bytes:
        data = self._file.read(size)
        if len(data) < size:
            raise CutShort("is cut short")
        return data
