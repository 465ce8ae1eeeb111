"""Makes the off switch outlast the session that ran under it."""

from __future__ import annotations

from lib.archive.folder import Folder
from lib.archive.ledger import Ledger
from lib.core import paths
from lib.core.ids import digest
from lib.core.permissions import Guard

_WAIT_SECONDS = 3.0  # longer than a hook otherwise waits: no later run could make up for this one


def keep_out(session: str, archive_dir: str | None = None, allow_insecure: bool = False) -> None:
    """Records a hash of the host's id for a session, so that no later run takes it or its subagents in."""
    with Folder(paths.archive_dir(archive_dir), Guard(allow_insecure), _WAIT_SECONDS) as folder:
        Ledger.for_writing(folder).withhold(digest(session))
