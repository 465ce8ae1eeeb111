"""Writes a note, and changes notes' status."""

from __future__ import annotations

import os
import sys
import time
from collections.abc import Sequence

from lib.archive import guards, notes
from lib.archive.batch import SessionRow
from lib.archive.folder import is_marked
from lib.archive.query import Query
from lib.archive.writer import Writer
from lib.commands.destination import home_file, owner
from lib.core.errors import BadInput, Failure, Refused, UsageError
from lib.core.ids import digest, to_hex
from lib.core.message import Message
from lib.core.projects import GLOBAL
from lib.core.trigger import Trigger
from lib.hosts import discovery
from lib.ingest.quoted_secrets import without_session_secrets
from lib.recall.views.notes import notes_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.notes import Change
    from lib.archive.reader import ArchiveFile
    from lib.commands.job import Job
    from lib.core.projects import Project
    from lib.recall.views.notes import Note
    from lib.sources.memory import MemoryFile

MOST_CHARACTERS = 2000
_LONGEST_PATTERN = 200
_MOST_BYTES = MOST_CHARACTERS * 4 + 16
_SESSION = SessionRow(notes.SESSION_KEY, notes.SESSION_KEY, notes.SESSION_KEY, None, "(notes)", "note", "")


def write_note(
    job: Job, text: str, kind: str, status: str, is_global: bool, cites: str | None, triggers: Sequence[Trigger] = ()
) -> None:
    text = _storable(job, text)
    triggers = [Trigger(_pattern(job, trigger.pattern), trigger.blocks) for trigger in triggers]
    project = owner(job, is_global)
    cited = _cited(job, cites) if cites else None
    change = _change(job, status)
    with job:
        file = home_file(job, project)
        files = job.files(project.id)
        if job.report.failures:
            return  # a file that cannot be read may hold this very note
        job.report.details.update({"id": None, "type": kind, "note_status": status, "global": is_global})
        if file:
            with file.database:  # so that two runs cannot both find the note missing
                if not (note := _repeated(files, text)):
                    job.report.details["id"] = _add(job, file, text, kind, cited, change, triggers)
        else:
            note = _repeated(files, text)
        if note:
            _repeat(job, note, change, triggers)
        else:
            job.report.added_messages = 1
        if triggers := note.triggers if note else triggers:
            job.report.details["guards"] = [trigger.fields() for trigger in triggers]
            if job.report.details["note_status"] != "active":
                job.report.warnings.append("This guard does nothing until the user approves it: --set-status active ID")
            if not _is_any_call_watched():
                job.report.warnings.append(
                    "No host here runs the hook before a call, so no guard can act. Run --setup."
                )
        job.report.warnings += map(str, job.sweep())


def import_notes(job: Job, project: Project, shared: MemoryFile) -> None:
    """A file that came with a repository approves nothing and blocks nothing. A note that is here stays as it is."""
    report, path, change = job.report, shared.path, _change(job, "pending")
    failed = len(report.failures)
    if shared.has_more:
        report.warnings.append(f"{path} has text outside its notes' code blocks, which was left out.")
    with job:
        file, files = home_file(job, project), job.files(project.id)
        if len(report.failures) > failed:
            return  # as above
        known = {tuple(note.message.text.split()) for each in files for note in notes_in(each)}
        for number, note in enumerate(shared.notes, 1):
            try:
                text = _storable(job, note.text)
                triggers = [Trigger(_pattern(job, pattern), False) for pattern in note.patterns]
            except Failure as failure:
                report.skipped_records += 1
                report.warnings.append(f"{path}, note {number}: {failure}")
                continue
            if tuple(text.split()) not in known:
                known.add(tuple(text.split()))
                report.added_messages += 1
                report.details["pending_notes"] = report.details.get("pending_notes", 0) + 1
                if note.blocks:
                    report.warnings.append(
                        f"{path}, note {number}: its guard only warns until you write it with --block."
                    )
                if file:
                    with file.database:
                        _add(job, file, text, note.type, None, change, triggers)


def from_stdin() -> str:
    data = sys.stdin.buffer.read(_MOST_BYTES + 1)
    if len(data) > _MOST_BYTES:
        raise _too_long()
    return data.decode("utf-8-sig", "surrogateescape")


def _too_long() -> UsageError:
    return UsageError(f"A note has {MOST_CHARACTERS} characters at most. Shorten it, or write one for each fact.")


def _storable(job: Job, text: str) -> str:
    text = text.replace("\r\n", "\n").strip()
    if len(text) > MOST_CHARACTERS:
        raise _too_long()
    if "\0" in text or any("\ud800" <= letter <= "\udfff" for letter in text):
        raise BadInput("The note is not UTF-8 text. Give it as UTF-8.")
    cleaned, secrets = job.cleaner.text(text)
    if not secrets:
        cleaned, secrets = without_session_secrets(cleaned, job.cleaner)
    if secrets:
        from lib.redaction.engine import MARKER

        kinds = ", ".join(sorted(set(MARKER.findall(cleaned))))
        raise Refused(f"The note holds a secret ({kinds}), so it was not saved. Say where the value is kept instead.")
    if not cleaned.strip():
        raise UsageError("The note is empty. Give its text, or - to read it from standard input.")
    return cleaned.strip()


def _is_any_call_watched() -> bool:
    from lib.hosts import HOSTS, plugins
    from lib.hosts.host import BEFORE_CALL
    from lib.hosts.wiring import json_hooks, wired_command

    return any(
        plugins.is_enabled(host) or (wired_command(host) and json_hooks.has_event(host, event))
        for host in HOSTS.values()
        for event, moment in host.hooks.events.items()
        if moment == BEFORE_CALL
    )


def _pattern(job: Job, given: str) -> str:
    pattern = " ".join(given.split())
    if not 0 < len(pattern) <= _LONGEST_PATTERN or not pattern.isprintable():
        raise UsageError(f"--when takes a glob of up to {_LONGEST_PATTERN} printable characters, such as 'git push*'.")
    if "," in pattern.partition("{")[2].rpartition("}")[0]:
        raise UsageError("--when has no {a,b}. Give it once for each choice.")
    if job.cleaner.label(pattern) != pattern:
        raise Refused("--when holds a secret, so the note was not saved. Put * in its place.")
    return pattern


def _cited(job: Job, prefix: str) -> int:
    """Any message that a search here could have shown, archived yet or not."""
    from lib.recall.scope import Scope
    from lib.recall.views.show import find

    scope = Scope(job.path, job.project)
    try:
        return find(scope, prefix).id
    except UsageError:
        raise UsageError("--cites takes the id of one message of this project. Copy it from a search hit.") from None
    finally:
        for file in scope.files:
            file.database.close()


def _change(job: Job, status: str) -> Change:
    session = discovery.current_session()
    return int(time.time() * 1000), status, discovery.host_of(session), session and job.cleaner.label(session)


def _repeated(files: list[ArchiveFile], text: str) -> Note | None:
    """Spacing may differ. Case may not: `-r` is not `-R`."""
    words = text.split()
    for file in files:
        for note in notes_in(file, Query(containing=max(words, key=len))):
            if note.message.text.split() == words:
                return note
    return None


def _add(
    job: Job, file: ArchiveFile, text: str, kind: str, cited: int | None, change: Change, triggers: list[Trigger]
) -> str:
    message = Message("note", text, "", change[0])
    # Nothing of the text is in the id, so the ledger keeps no trace of an erased note, and it can be written anew.
    message.id = digest("note", os.urandom(16).hex())
    Writer(file.database, job.ledger, file.project_id).append(_SESSION, [message])
    notes.describe(file.database, message.id, kind, cited, change)
    guards.tie(file.database, message.id, triggers)
    return to_hex(message.id)


def _repeat(job: Job, note: Note, change: Change, triggers: list[Trigger]) -> None:
    """A repeat undoes no review, unless the user asked for the note or it had expired."""
    if new := [trigger for trigger in triggers if str(trigger) not in map(str, note.triggers)]:
        if note.status == "active" and change[1] != "active":
            raise UsageError(
                "This note is active, so the guard would act at once. If the user agrees, add --status active."
            )
        note.triggers = list({trigger.pattern: trigger for trigger in (*note.triggers, *new)}.values())
        if job.folder:
            with note.message.file.database as database:
                guards.tie(database, note.message.id, new)
                notes.set_status(database, note.message.id, (change[0], note.status, *change[2:]))  # for its history
    if change[1] == "active" or note.status == "expired":
        _apply(job, [note], change)
    job.report.databases = {note.message.file.database.path}
    job.report.details.update(id=to_hex(note.message.id), type=note.type, note_status=note.status, repeat=True)


def set_status(job: Job, status: str, prefixes: Sequence[str]) -> None:
    queries = {prefix: Query(id_prefix=prefix) for prefix in prefixes}
    if not is_marked(job.path):
        raise UsageError("Nothing was changed: there are no notes yet. Write one with --note.")
    with job:
        files = job.files(job.current_project().id, GLOBAL.id)
        chosen: list[Note] = []
        for prefix, query in queries.items():
            found = [note for file in files for note in notes_in(file, query)]
            if job.report.failures and not found:
                return
            if len({note.message.id for note in found}) != 1:
                missing = "no note of this project. search.py --notes lists them; for another project add --project"
                cause = "several notes. Give more of it" if found else missing
                raise UsageError(f"Nothing was changed: the id {prefix} names {cause}.")
            chosen += found
        changed = _apply(job, chosen, _change(job, status))
        job.report.databases.update(note.message.file.database.path for note in chosen)
        job.report.details.update(note_status=status, changed=changed)
        job.report.warnings += map(str, job.sweep())


def _apply(job: Job, chosen: list[Note], change: Change) -> list[str]:
    """Returns the ids of the notes that had another status."""
    due = {(note.message.file, note.message.id): note for note in chosen if note.status != change[1]}
    for file in {file for file, _ in due} if job.folder else ():
        with file.database:
            for note_id in (note_id for holder, note_id in due if holder is file):
                notes.set_status(file.database, note_id, change)
    for note in due.values():
        note.status = change[1]
    return list(dict.fromkeys(to_hex(note_id) for _, note_id in due))
