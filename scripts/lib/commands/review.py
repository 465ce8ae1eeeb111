"""The weekly reminder to review notes. Having no scheduler, it comes with a new session's brief. It changes no note."""

from __future__ import annotations

import time

from lib.archive.query import EVERYTHING
from lib.core.display import counted
from lib.core.times import DAY_MS
from lib.recall.views.notes import notes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.commands.job import Job
    from lib.recall.scope import Scope

_WEEK_MS = 7 * DAY_MS


def review_line(job: Job, scope: Scope) -> str:
    """Empty unless one is due. Finding candidates takes a while, so a project with no notes is looked at once a day."""
    if not scope.project or not scope.files:
        return ""
    with job:
        now = int(time.time() * 1000)
        told, looked = job.ledger.reviewed(scope.project.id, now)
        if now - told < _WEEK_MS:
            return ""
        pending = len(notes(scope, "pending"))
        if not pending and now - looked < DAY_MS:
            return ""
        from lib.recall.views.candidates import candidates
        from lib.recall.views.mistakes import Mistakes

        found, noted = candidates(scope, Mistakes(scope, EVERYTHING), EVERYTHING)
        stale = sum(each.kind == "stale" for each in found)
        new = sum(each.kind != "stale" and each not in noted and (each.evidence[0].time or 1) > told for each in found)
        counts = {"pending note": pending, "stale note": stale, "new candidate": new}
        said = ", ".join(counted(count, noun) for noun, count in counts.items() if count)
        if not job.dry_run:
            job.ledger.note_reviewed(scope.project.id, now if said else told, now)
    flags = ["--notes --status pending"] if pending else []
    flags += ["--candidates"] if stale or new else []
    return said and f"Weekly review: {said}. Offer the user a look at a good moment: {', '.join(flags)}"
