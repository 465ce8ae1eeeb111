"""Copies of our files that a sync tool or a person left in the folder. Erasing must reach them too."""

from __future__ import annotations

import os
import re

from lib.archive.database import Database, is_our_database
from lib.archive.folder import LEDGER, MARKER, SIDE_FILES, file_name, split_name
from lib.archive.ledger import SCHEMA
from lib.core.errors import Failure
from lib.core.ids import digest, from_hex, to_hex
from lib.core.permissions import foreign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.folder import Folder
    from lib.archive.ledger import Ledger

# Sync tools keep the ending: `shop-0123456789abcdef (conflicted copy).db`, `ledger.sync-conflict-20270103.sqlite`.
_COPY_OF_FILE = r"(?P<stem>[^.~].*)-(?P<project>[0-9a-f]{16})[ ._(-].*\.db"
_COPY_OF_LEDGER = r"ledger[ ._(-].*\.sqlite"


def strays(folder: str) -> list[str]:
    """The files that hold an archive or a ledger under a name that no run would open."""
    names = (name for name in sorted(os.listdir(folder)) if name not in (LEDGER, MARKER) and not split_name(name))
    paths = (os.path.join(folder, name) for name in names if not name.endswith(SIDE_FILES))
    return [path for path in paths if is_our_database(path)]


def adopt(folder: Folder, ledger: Ledger) -> list[str]:
    """Makes a sync tool's copy one more file of its project, and takes in a second ledger. Says what it did."""
    done = []
    for path in strays(folder.path):
        name = os.path.basename(path)
        try:
            if foreign(path):
                continue
            if copy := re.fullmatch(_COPY_OF_FILE, name):
                stem = f"{copy['stem']}-copy-{to_hex(digest(name, str(os.stat(path).st_mtime_ns)))[:8]}"
                new_name = file_name(stem, from_hex(copy["project"]))
                ledger.make_sweep_due()
                os.rename(path, os.path.join(folder.path, new_name))
                done.append(f"The copy {name} is now {new_name}, so that searches and erasing cover it.")
            elif re.fullmatch(_COPY_OF_LEDGER, name) and (other := Database.for_reading(path, SCHEMA)):
                ledger.take_bans(other)
                other.close()
                os.remove(path)
                done.append(f"The copy {name} was merged into {LEDGER}.")
        except (OSError, Failure):
            continue  # another run was quicker, or the copy is still arriving; erasing names what is left
    return done
