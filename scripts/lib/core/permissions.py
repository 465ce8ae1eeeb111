"""Owner-only access, set and then read back."""

from __future__ import annotations

import os
import stat
import sys

from lib.core.errors import Refused

OTHER_OWNER = "belongs to another user"


def foreign(path: str, is_folder: bool = False) -> str | None:
    """Why we must not write through this path or change its permissions, if so."""
    status = os.lstat(path)
    if stat.S_ISLNK(status.st_mode) or getattr(status, "st_reparse_tag", None):
        return "is a link"
    if not is_folder and not stat.S_ISREG(status.st_mode):
        return "is not a regular file"
    if sys.platform != "win32" and status.st_uid != os.geteuid():
        return OTHER_OWNER
    return None


def left_alone(path: str, reason: str) -> Refused:
    """The path may be a restored archive, so the advice never destroys it."""
    if reason == OTHER_OWNER:
        return Refused(f"{path} {reason}, so it was left alone. Make it yours with chown, or choose another folder.")
    return Refused(f"{path} {reason}, so it was left alone. Move it out of the folder, or put the real file there.")


def is_owner_only(path: str) -> bool:
    if sys.platform == "win32":
        from lib.core import windows

        return windows.is_owner_only(path)
    if sys.platform == "darwin":
        from lib.core import macos

        if macos.grants_access(path):
            return False
    return not os.lstat(path).st_mode & 0o077


def restrict(path: str) -> bool:
    """Makes a file or folder owner-only, and says whether that held."""
    try:
        if sys.platform == "win32":
            from lib.core import windows

            windows.restrict(path)
        else:
            os.chmod(path, 0o700 if os.path.isdir(path) else 0o600)
        if sys.platform == "darwin":
            from lib.core import macos

            macos.remove_grants(path)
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
        if reason and not (self._allow_insecure and reason == OTHER_OWNER):
            raise left_alone(path, reason)
        if not reason and ((not is_new and is_owner_only(path)) or restrict(path)):
            return
        if not self._allow_insecure:
            raise Refused(
                f"{path} cannot be made owner-only on this file system. "
                "Choose another archive folder, or accept that with --allow-insecure-storage."
            )
        self.insecure = True
