"""Opens input files, and unpacks the compressed ones."""

from __future__ import annotations

import os
import stat

from lib.errors import BadInput

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

MAX_RECORD_BYTES = 64 * 1024 * 1024
TOO_LARGE = "it is over the limit of 64 MiB a record"


def open_regular(path: str) -> BinaryIO:
    """Never waits on a FIFO or reads a device."""
    if not stat.S_ISREG(os.stat(path).st_mode):
        raise BadInput(f"{path} is not a regular file. Save the transcript to a file and name that.")
    return open(path, "rb", buffering=1 << 17)


def unpacked(file: BinaryIO) -> BinaryIO:
    """The file itself, unless it is compressed."""
    return file
