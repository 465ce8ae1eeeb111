"""Replaces a file in one step, so that a reader or a crash meets either the old one or the new."""

from __future__ import annotations

import os
import stat
import sys

from lib.core.errors import Refused
from lib.core.permissions import restrict


def replace_file(path: str, content: bytes, before: os.stat_result | None) -> None:
    """Keeps the owner and mode that the file had `before`, unless it has changed since. With None it is owner-only."""
    # Not with tempfile: importing it costs a hook as much as starting Python.
    temporary = os.path.join(os.path.dirname(path), f".infinity-context-{os.urandom(8).hex()}")
    descriptor = os.open(temporary, os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0), 0o600)
    try:
        with open(descriptor, "wb") as file:
            if before:
                _make_like(before, temporary)
            else:
                restrict(temporary)
            file.write(content)
            file.flush()
            os.fsync(descriptor)
        if before and _version(os.stat(path)) != _version(before):
            raise Refused(f"{path} changed meanwhile, and was left alone. Stop what writes to it and run again.")
        os.replace(temporary, path)
    except BaseException:
        os.remove(temporary)
        raise


def _make_like(before: os.stat_result, path: str) -> None:
    created = os.stat(path)
    if sys.platform != "win32" and (created.st_uid, created.st_gid) != (before.st_uid, before.st_gid):
        os.chown(path, before.st_uid, before.st_gid)
    os.chmod(path, stat.S_IMODE(before.st_mode))


def _version(status: os.stat_result) -> tuple[int, int, int]:
    return status.st_ino, status.st_size, status.st_mtime_ns
