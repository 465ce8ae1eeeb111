"""What one read may see: the archive files in scope, and the live tail."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Sequence

from lib.archive.database import damaged
from lib.archive.folder import allow_open_files, archive_files
from lib.archive.ledger import Ledger
from lib.archive.reader import open_files, open_folder
from lib.core import paths, projects
from lib.core.display import script_command
from lib.core.errors import BadInput, Failure, Interrupted, UsageError, Vanished
from lib.hosts import discovery, failures
from lib.ingest import placement, renames

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    from lib.archive.reader import ArchiveFile
    from lib.sources.transcript import Transcript

    T = TypeVar("T")

_MOST_REPEATED_FILES = 3


class Scope:
    """`project` is None when the scope is every project, or `named_files`. `session` is the current session's name.

    `running` is the session in whose shell this runs. With `stays`, naming another does not change its project.
    A hook passes the `transcript` that it has opened. `failures` are the files that could not be read.
    """

    def __init__(
        self,
        archive_dir: str | None = None,
        project: str | None = None,
        *,
        session: str | None = None,
        transcript: Transcript | None = None,
        all_projects: bool = False,
        named_files: Sequence[str] = (),
        live: bool = True,
        stays: bool = False,
    ) -> None:
        self.folder = paths.archive_dir(archive_dir)
        self.running = discovery.current_session()
        is_running = not session or (self.running or "").startswith(session)
        self.session = self.running if is_running else session
        self.project: projects.Project | None = None
        self.files: list[ArchiveFile] = []
        self.failures: list[Failure] = []
        self.warnings: list[str] = []
        self.all_projects = all_projects
        self._live = live
        if named_files:
            self._open_named(named_files)
        else:
            if archive_dir and not os.path.isdir(self.folder):
                self.warnings.append(f"There is no archive folder at {self.folder}.")
            self._open_folder(project, (self.running if stays else None) or self.session, transcript)
            self._scope_arguments = ["--archive-dir", self.folder] if archive_dir else []
            if all_projects:
                self._scope_arguments.append("--all-projects")
            elif self.project and (project or session) and self.project.id != self._usual_project().id:
                self._scope_arguments += ["--project", self.project.label]
        self.warnings += failures.warnings(self.project.id if self.project else None)
        self._require_a_file()

    def _open_named(self, patterns: Sequence[str]) -> None:
        named = list(dict.fromkeys(path for pattern in patterns for path in _matching(paths.absolute(pattern))))
        allow_open_files(len(named))
        self.files, self.failures = open_files(named)
        self._scope_arguments = ["--db", *(named if len(named) <= _MOST_REPEATED_FILES else ["FILE..."])]
        if self.spans_projects():
            self.warnings.append("These files hold several projects. Each message names its own.")

    def _open_folder(self, project: str | None, session: str | None, transcript: Transcript | None) -> None:
        def project_by(ledger: Ledger) -> projects.Project | None:
            self._ledger = ledger
            named = transcript.path if transcript else None
            return None if self.all_projects else placement.current_project(ledger, project, session, named)

        try:
            ledger = Ledger.for_reading(self.folder)
            self.project = project_by(ledger)
        except Failure as failure:
            self.warnings.append(f"{failure} Until then, what is not yet archived cannot be read.")
            ledger, self.project = None, project_by(Ledger.empty())
        wanted = (self.project.id, projects.GLOBAL.id) if self.project else ()
        self.files, self.failures = open_folder(self.folder, *wanted)
        if ledger and self.project:
            self.warnings += renames.advice(ledger, self.project, bool(archive_files(self.folder, self.project.id)))
        interrupted = any(isinstance(failure, Interrupted) for failure in self.failures)
        is_live = self.session or transcript or (self.project and self.project.is_session_key)
        if self._live and ledger and (is_live or interrupted) and not paths.archiving_disabled():
            from lib.ingest.live_tail import LiveTail

            tail = LiveTail(ledger, self.project, self.each)
            try:
                if interrupted:
                    self.files += tail.of_project(self.folder)
                else:
                    self.files += tail.of_session(self.session, transcript, self.running)
            except UsageError:
                raise
            except Failure as failure:
                self.warnings.append(f"What is not yet archived was not read. {failure}")
            self.warnings += tail.warnings
        if waiting := sum(self.each(lambda file: [file.waiting()])):
            self.warnings.append(
                f"A very long message in {waiting} session(s) is not archived yet, and was not searched. "
                f"To take it in, run: {script_command('session_to_sqlite.py')}"
            )

    def _usual_project(self) -> projects.Project:
        """What a search from here reads when it names none. Naming it would make a host ask for permission."""
        return placement.current_project(self._ledger, None, self.running)

    def _require_a_file(self) -> None:
        if self.failures and not self.files:
            raise self.failures[0]

    def each(self, read: Callable[[ArchiveFile], Iterable[T]], only: ArchiveFile | None = None) -> list[T]:
        """What `read` finds in every file, or `only` one. One that proves damaged is reported and dropped."""
        found: list[T] = []
        for file in [each for each in self.files if only in (None, each)]:
            try:
                found += _checked(read, file)
            except UsageError:
                raise
            except Vanished:
                self.files.remove(file)
            except Failure as failure:
                self.files.remove(file)
                self.failures.append(failure)
                self._require_a_file()
        return found

    def is_forgotten(self) -> bool:
        return bool(self.project and self._ledger.keeps_project_out(self.project))

    def spans_projects(self) -> bool:
        return len({file.project_id for file in self.files} - {projects.GLOBAL.id}) > 1

    def in_words(self) -> str:
        """In words, for saying what was searched."""
        if self.project:
            return f"project {self.project.label}"
        return "all projects" if self.all_projects else f"{len(self.files)} named file(s)"

    def command(self, *arguments: str) -> str:
        """A search.py command line with this scope."""
        return script_command("search.py", *self._scope_arguments, *arguments)

    def warn_if_outdated(self) -> None:
        """For an answer that rests on actions or facts, which an older version did not store."""
        if outdated := self.each(lambda file: file.outdated()):
            self.warnings.append(
                f"The files, branches, commits and outcomes of {len(outdated)} session(s) are not known yet: an "
                "older version archived them. Run session_to_sqlite.py once."
            )

    def session_keys(self, name: str | None, by_prefix: bool = False) -> set[int]:
        """The sessions that have this name or host id, or failing that the one name that starts with it."""
        if not name:
            return set()
        keys = set(self.each(lambda file: file.session_keys(name)))
        if keys or not by_prefix:
            return keys
        names = dict(self.each(lambda file: file.session_names(name)))
        if len(set(names.values())) > 1:
            raise UsageError("Several sessions' names start that way. Give more of it; --sessions lists them.")
        return set(names)


def _checked(read: Callable[[ArchiveFile], Iterable[T]], file: ArchiveFile) -> list[T]:
    """Damage can also show as rows that make no sense, with no error from SQLite."""
    try:
        return list(read(file))
    except (LookupError, TypeError, ValueError):
        if file.is_sound():
            raise
        raise damaged(file.database.path) from None


def _matching(pattern: str) -> list[str]:
    """A Windows shell leaves wildcards to the program, and so does a quoted argument."""
    found = [pattern]
    if not os.path.exists(pattern):
        import glob

        found = sorted(glob.glob(pattern))
    if not found or not all(map(os.path.isfile, found)):
        raise BadInput(f"{pattern} names no archive file. Give .db files, or a folder with --archive-dir.")
    return found
