"""What the guards say to a call that is about to run. A warning comes once between compactions, and a block always."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from lib.archive import guards
from lib.archive.folder import Folder
from lib.archive.ledger import Ledger
from lib.core import paths
from lib.core.display import printable
from lib.core.errors import Failure
from lib.core.permissions import Guard
from lib.core.projects import GLOBAL
from lib.core.times import today

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.database import Database
    from lib.core.trigger import Trigger
    from lib.hosts.events import Event
    from lib.recall.views.notes import Note

_WAIT_SECONDS = 1.0
_MOST_BYTES = 9000  # Claude Code and Codex pass on 10,000
_DENIED = "infinity-context stopped this call, by a rule that the user set."
_ADVICE = "\nFollow the rule, or ask the user."
# A host shows this only with the call's result.
_WARNED = (
    "infinity-context has a note from the user about this call, which was not stopped. Check what it did against it."
)


def verdict(event: Event, folder: str, project: str | None, allow_insecure: bool, dry_run: bool) -> tuple[str, bool]:
    """The words for the model, if any, and whether the call is denied."""
    met = _met(event, folder, project)
    if blocking := [(note, trigger) for note, trigger in met if trigger.blocks]:
        return _worded(_DENIED, blocking, None, event) + _ADVICE, True
    if met and not dry_run and not paths.archiving_disabled():
        with suppress(Failure), _ledger(folder, allow_insecure) as ledger:  # better twice than never
            return _worded(_WARNED, met, ledger, event), False
    return _worded(_WARNED, met, None, event), False


def _met(event: Event, folder: str, given: str | None) -> list[tuple[Note, Trigger]]:
    from lib.archive.query import Query
    from lib.archive.reader import open_folder
    from lib.ingest.guarded import Call
    from lib.ingest.placement import current_project
    from lib.recall.views.notes import notes_in

    project = current_project(Ledger.for_reading(folder), given, event.session, event.transcript, event.project)
    files, failures = open_folder(folder, project.id, GLOBAL.id)
    call = Call(event.tool, event.arguments, event.project)
    active = (note for file in files for note in notes_in(file, Query(status="active")))
    met = [(note, each) for note in active for each in note.triggers if call.matches(each.pattern, project.id)]
    if failures and not met:
        raise failures[0]
    return met


def _worded(heading: str, met: list[tuple[Note, Trigger]], ledger: Database | None, event: Event) -> str:
    """A note that does not fit waits for the next call."""
    text = ""
    for note, trigger in dict(met).items():
        line = printable(f"\n- For `{trigger.pattern}`: {note.message.text}")
        fits = not text or len((text + line).encode()) <= _MOST_BYTES
        if fits and (
            not ledger or guards.is_first_showing(ledger, event.session, event.agent, note.message.id, today())
        ):
            text += line
    return text and heading + text


def rearm(folder: str, session: str, allow_insecure: bool) -> None:
    """The session's context was compacted or cleared, and its warnings with it."""
    if guards.has_shown(folder, session):
        with _ledger(folder, allow_insecure) as ledger:
            guards.forget_showings(ledger, session)


@contextmanager
def _ledger(path: str, allow_insecure: bool) -> Iterator[Database]:
    with Folder(path, Guard(allow_insecure), _WAIT_SECONDS) as folder, Ledger.for_writing(folder).database as database:
        yield database
