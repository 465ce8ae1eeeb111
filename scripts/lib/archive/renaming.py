"""Gives an archive file a new name, and the ledger with it. The caller holds the folder alone."""

from __future__ import annotations

import os

from lib.archive.folder import file_name, split_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.database import Database
    from lib.archive.ledger import Ledger
    from lib.core.projects import Project


def rename(database: Database, ledger: Ledger, stem: str, project: Project) -> str:
    """Closes the file, and returns its new path. The file moves last, so that a run after a crash still finds it."""
    folder, wanted, number = os.path.dirname(database.path), stem, 1
    while os.path.lexists(path := os.path.join(folder, file_name(stem, project.id))):
        number += 1
        stem = f"{wanted}-{number}"
    database.set("project", project.label)
    database.close()
    with ledger.database:
        ledger.database.run(
            "UPDATE homes SET stem = ?, project = ?, label = ? WHERE stem = ? AND project = ?",
            (stem, project.id, project.label, *(split_name(database.path) or ())),
        )
    os.rename(database.path, path)
    return path
