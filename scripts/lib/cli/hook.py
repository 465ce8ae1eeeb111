"""`--hook HOST`: archives the session that an event names and, when it starts, prints the brief. It always exits 0."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable

from lib import sources
from lib.archive.database import Database
from lib.commands.event import archive_event
from lib.commands.job import Job, Report
from lib.core import paths, projects
from lib.core.errors import BadInput, UsageError
from lib.hosts import HOSTS, events, failures
from lib.hosts.host import BEFORE_CALL, PERMISSION, STEP, SUBAGENT_START, Host

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lib.sources.transcript import Transcript

# The host waits for its hook, so the hook does not wait behind a long import. The next event catches up.
_WAIT_SECONDS = 1.0


def main(arguments: list[str], given: bytes) -> int:
    """`given` is the host's input."""
    hook = _Hook()
    try:
        hook.attempt(lambda: hook.run(arguments, given))
        if paths.archiving_disabled() or hook.dry_run:
            return 0
        if hook.errors:
            failures.record_failure(hook.name, hook.project_id(), hook.errors[0])
        elif hook.has_archived:
            failures.record_success(hook.name)
    except (Exception, KeyboardInterrupt):
        pass  # the failure cannot even be recorded, and the host must still go on
    return 0


class _Hook:
    host: Host
    event: events.Event

    def __init__(self) -> None:
        self.name = "unknown"
        self.folder: str | None = None
        self.project: str | None = None
        self.working_folder = ""
        self.days: int | None = None
        self.dry_run = False
        self.allow_insecure = False
        self.transcripts: list[Transcript] = []
        self.has_archived = False
        self.errors: list[Exception] = []

    def attempt(self, step: Callable[[], None]) -> None:
        try:
            step()
        except Exception as error:
            self.errors.append(error)

    def run(self, arguments: list[str], given: bytes) -> None:
        self._read_arguments(arguments)
        Database.reader_wait = _WAIT_SECONDS  # the brief's reads too
        self.host = HOSTS[self.name]
        event = events.read(self.host, _payload(given))
        if not event:
            return
        self.event, self.working_folder = event, event.project
        if event.moment == PERMISSION:
            _print(events.approval(self.host, event))
            return
        if event.moment == BEFORE_CALL:
            self._print_verdict()
            return
        if paths.archiving_disabled():
            from lib.commands.off_switch import keep_out

            if event.session and not self.dry_run:
                keep_out(event.session, self.folder, self.allow_insecure)
            return
        self.attempt(self._find)
        if not self.dry_run:
            self.attempt(lambda: events.follow_compactions(self.host, event, next(iter(self.transcripts), None)))
        if event.empties_context and not self.dry_run:
            from lib.commands.guard import rearm

            self.attempt(lambda: rearm(paths.archive_dir(self.folder), event.session, self.allow_insecure))
        if event.moment not in (STEP, SUBAGENT_START):  # these come often, and the end of the turn will archive
            self.attempt(self._archive)
        if event.wants_brief:
            self._print_brief()

    def project_id(self) -> int | None:
        """Of the project that this run was about, as far as it got to know."""
        name = self.project or self.working_folder
        return projects.named(name).id if name and "\0" not in name else None

    def _read_arguments(self, arguments: list[str]) -> None:
        if len(arguments) == 2 and arguments[1] in HOSTS:
            self.name = arguments[1]  # the usual case, spared the start-up time of argparse
            return
        from lib.cli.session_to_sqlite import parse

        args = parse(arguments)
        if not args.hook:
            raise UsageError("--hook needs a host. See session_to_sqlite.py --help.")
        self.name, self.folder, self.project, self.days = args.hook, args.output_dir, args.project, args.retention_days
        self.dry_run, self.allow_insecure = args.dry_run, args.allow_insecure_storage

    def _find(self) -> None:
        try:
            self.transcripts = events.transcripts(self.host, self.event)
        except sources.UnknownFormat:
            if self.event.needs_transcript:  # else it holds only the host's first bookkeeping, or nothing
                raise
        if self.event.needs_transcript and not self.transcripts:
            place = f"at {self.event.transcript}" if self.event.transcript else "named in the hook's input"
            raise BadInput(f"There is no transcript {place} or in {self.host.folder()}. Check that the host saves one.")

    def _job(self) -> Job:
        return Job(
            Report(),
            self.folder,
            days=self.days,
            dry_run=self.dry_run,
            allow_insecure=self.allow_insecure,
            wait=_WAIT_SECONDS,
        )

    def _archive(self) -> None:
        job = self._job()
        archive_event(job, self.host, self.event, self.transcripts, self.project)
        self.errors += job.report.failures
        self.has_archived = bool(self.transcripts)

    def _print_verdict(self) -> None:
        from lib.commands.guard import verdict

        folder = paths.archive_dir(self.folder)
        text, is_denied = verdict(self.event, folder, self.project, self.allow_insecure, self.dry_run)
        if text:
            _print(events.denial(self.event, text) if is_denied else events.reply(self.host, self.event, text))

    def _print_brief(self) -> None:
        from lib.recall.brief.compose import brief
        from lib.recall.scope import Scope

        own = self.transcripts[0] if self.transcripts else None
        scope = Scope(
            archive_dir=self.folder,
            project=self.project or (None if own else self.event.project or None),
            session=own.session if own else self.event.session or None,
            transcript=own,
            live=self.event.moment != SUBAGENT_START,  # a subagent gets only the notes
        )
        review: list[str] = []
        if self.event.source in ("startup", "clear") and not self.errors:
            from lib.commands.review import review_line

            self.attempt(lambda: review.append(review_line(self._job(), scope)))
        if text := brief(scope, self.event.source, self.event.project, *review):
            _print(events.reply(self.host, self.event, text))


def _print(text: str) -> None:
    """Unbuffered, so that a host which has stopped reading cannot make Python's last flush fail."""
    if text:
        with open(sys.stdout.fileno(), "wb", closefd=False) as output:
            output.write(f"{text}\n".encode(errors="replace"))


def _payload(given: bytes) -> dict[str, Any]:
    try:
        payload = json.loads(given.decode(errors="surrogateescape").removeprefix("\ufeff"))
    except (ValueError, RecursionError):
        payload = None
    if not isinstance(payload, dict):
        raise BadInput("The hook's input is not a JSON object. --hook is for hosts to run: wire it in with --setup.")
    return payload
