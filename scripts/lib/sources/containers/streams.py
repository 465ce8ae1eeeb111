"""Opens input files, and unpacks the compressed ones."""

from __future__ import annotations

import os
import stat
from collections.abc import Callable

from lib.core.errors import BadInput

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

MAX_RECORD_BYTES = 64 * 1024 * 1024
TOO_LARGE = "it is over the limit of 64 MiB a record"
GZIP_MAGIC = b"\x1f\x8b"


def open_regular(path: str) -> BinaryIO:
    """Never waits on a FIFO or reads a device."""
    if not stat.S_ISREG(os.stat(path).st_mode):
        raise BadInput(f"{path} is not a regular file. Save the transcript to a file and name that.")
    return open(path, "rb", buffering=1 << 17)


def unpacked(file: BinaryIO, skip: Callable[[str], None] | None = None) -> BinaryIO:
    """The content from the file's position on: the file itself, unless it is gzip or Zstandard.

    With `skip`, a frame's checksum is verified before its content is given out, and a damaged frame after the first
    is reported there and passed over.
    """
    position = file.tell()
    file.seek(0)
    start = file.read(4)
    file.seek(position)
    if not (start.startswith(GZIP_MAGIC) or start[1:] in (b"\xb5\x2f\xfd", b"\x2a\x4d\x18")):
        return file
    from lib.sources.containers.compressed import Unpacked

    return Unpacked(file, start.startswith(GZIP_MAGIC), skip)
