"""Owner-only access, set and then read back."""

from __future__ import annotations

import os
import stat
import sys

from lib.core.errors import Refused


def foreign(path: str, is_folder: bool = False) -> str | None:
    """Why we must not write through this path or change its permissions, if so."""
    status = os.lstat(path)
    if stat.S_ISLNK(status.st_mode) or getattr(status, "st_reparse_tag", None):
        return "is a link"
    if not is_folder and not stat.S_ISREG(status.st_mode):
        return "is not a regular file"
    if stat.S_ISREG(status.st_mode) and status.st_nlink > 1:
        return "has another hard link"
    if sys.platform != "win32" and status.st_uid != os.geteuid():
        return "belongs to another user"
    return None


def is_owner_only(path: str) -> bool:
    if sys.platform == "win32":
        from lib.core import windows

        return windows.is_owner_only(path)
    return not os.lstat(path).st_mode & 0o077


def restrict(path: str) -> bool:
    """Makes a file or folder owner-only, and says whether that held."""
    try:
        if sys.platform == "win32":
            from lib.core import windows

            windows.restrict(path)
        else:
            os.chmod(path, 0o700 if os.path.isdir(path) else 0o600)
    except OSError:
        return False
    return is_owner_only(path)


class Guard:
    """Checks each path before a writer uses it. `insecure` records that the user's escape was needed."""

    def __init__(self, allow_insecure: bool = False) -> None:
        self._allow_insecure = allow_insecure
        self.insecure = False

    def secure(self, path: str, is_new: bool = False, is_folder: bool = False) -> None:
        reason = foreign(path, is_folder)
        # File systems without owners, such as FAT, show another user.
        if reason and not (self._allow_insecure and reason == "belongs to another user"):
            raise Refused(f"{path} {reason}, so it was left alone. Remove it, or choose another archive folder.")
        if not reason and ((not is_new and is_owner_only(path)) or restrict(path)):
            return
        if not self._allow_insecure:
            raise Refused(
                f"{path} cannot be made owner-only on this file system. "
                "Choose another archive folder, or accept that with --allow-insecure-storage."
            )
        self.insecure = True
