"""The conversations in a zipped export, read without unpacking anything to disk."""

from __future__ import annotations

import os
import re
import zipfile
import zlib
from collections.abc import Iterator

from lib.core.errors import BadInput
from lib.sources.containers.compressed import ALLOWANCE_BYTES, MAX_RATIO
from lib.sources.containers.documents import elements

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lib.sources.transcript import Reading, Record

_is_conversations = re.compile(r"(?:.*[/\\])?conversations(?:-\d+)?\.json").fullmatch


def records(path: str, reading: Reading) -> Iterator[Record]:
    try:
        with zipfile.ZipFile(path) as bundle:
            members = [member for member in bundle.infolist() if _is_conversations(member.filename)]
            _check(path, members)
            for member in sorted(members, key=lambda member: member.filename):
                stream: Any = bundle.open(member)
                with stream:
                    yield from elements(stream, path, reading, {})
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
        raise BadInput(f"{path} is a damaged or encrypted zip. Download it again, or unpack it yourself.") from None


def _check(path: str, members: list[zipfile.ZipInfo]) -> None:
    """`zipfile` stops at a member's stated size, and for these two methods unpacks only what is asked for."""
    if any(member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in members):
        raise BadInput(f"{path} is compressed in an unusual way. Unpack it yourself and give the folder.")
    if sum(member.file_size for member in members) > ALLOWANCE_BYTES + MAX_RATIO * os.path.getsize(path):
        limit = f"{ALLOWANCE_BYTES >> 20} MiB plus {MAX_RATIO} times the file's size"
        raise BadInput(f"{path} unpacks to more than the limit, {limit}. Unpack it yourself and give the folder.")
