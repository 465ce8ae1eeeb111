"""Notices that a project's history may lie under a former name of its folder."""

from __future__ import annotations

import os

from lib.core.display import script_command
from lib.core.projects import folder_identity
from lib.ingest.placement import is_removed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.ledger import Ledger
    from lib.core.projects import Project

_MAYBE_RENAMED = (
    "If this folder was renamed or moved, its history is under the old name. "
    "secure_fs.py lists the projects, and session_to_sqlite.py --move-project OLD brings one here."
)


def advice(ledger: Ledger, project: Project, has_history: bool) -> list[str]:
    """Another project's name is given only where the file system shows that it was this very folder."""
    identities = ledger.folder_identities()
    identity = folder_identity(project.label)
    former = {key for key, value in identities.items() if value == identity and key != project.id}
    if has_history and not former:
        return []
    parent, name = os.path.split(project.label)
    found = []
    for old in ledger.projects():
        old_parent, old_name = os.path.split(old.label)
        is_alike = old_name == name or (old_parent == parent and old.id not in identities)
        if (old.id in former or is_alike) and is_removed(old.label):
            if old.id in former:
                command = script_command("session_to_sqlite.py", "--move-project", old.label)
                return [f"This folder was renamed. To bring its history along: {command}"]
            found = [] if has_history else [_MAYBE_RENAMED]
    return found
