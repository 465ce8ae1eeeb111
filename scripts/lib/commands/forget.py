"""Erases messages or a session for good."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from lib.archive.folder import is_marked
from lib.archive.ledger import EVERY_PROJECT
from lib.archive.reader import with_id_prefix
from lib.archive.retention import session_numbers
from lib.archive.words import spaced
from lib.core.errors import Damaged, UsageError
from lib.core.ids import digest, to_hex
from lib.core.sqlite import number_list

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.reader import ArchiveFile
    from lib.commands.job import Job

_UNIQUE_NAME = 32  # a name this long is a host's id; a shorter one may mean other sessions in other projects
_SHORTEST_PREFIX = 8
_QUOTED = """SELECT (SELECT substr(text, 1, 1000) FROM texts WHERE n = m.text) FROM messages m
    WHERE m.n IN (SELECT n FROM messages m WHERE {} ORDER BY role != 'user', role != 'assistant' LIMIT {})"""
_MOST_TRACED = 500  # texts that are looked for in other messages; what people said comes first
_MOST_SCANS = 20
_TELLING_LENGTH = 20
_MOST_LISTED = 100


def forget_messages(job: Job, prefixes: Sequence[str]) -> None:
    conditions = {with_id_prefix(prefix): prefix for prefix in prefixes}
    if not is_marked(job.path):
        tail = _live_tail(job)
        for condition, prefix in conditions.items():
            _only(_ids(tail, condition), prefix)  # so that a wrong id creates nothing
    _in_sound_files(job, lambda files: _forget_messages(job, files, conditions))


def _in_sound_files(job: Job, forget: Callable[[list[ArchiveFile]], None]) -> None:
    """A file that turns out to be damaged is reported, and the erasing starts again without it."""
    with job:
        files = {file.database.path: file for file in job.files()}
        while True:
            try:
                return forget(list(files.values()))
            except Damaged as failure:
                if not files.pop(failure.path, None):
                    raise
                job.report.failures.append(failure)


def _forget_messages(job: Job, files: list[ArchiveFile], conditions: dict[str, str]) -> None:
    tail: list[ArchiveFile] = []
    ids = set()
    for condition, prefix in conditions.items():
        found = _ids(files, condition)
        if not found:
            tail = tail or _live_tail(job)
            gone = f"SELECT id FROM (SELECT id FROM forgotten UNION ALL SELECT id FROM expiries) m WHERE {condition}"
            found = _ids(tail, condition) or set(job.ledger.database.column(gone))
        ids.add(_only(found, prefix))
    _erase(job, {file: f"m.id IN ({number_list(ids)})" for file in (*files, *tail)}, ids)


def _live_tail(job: Job) -> list[ArchiveFile]:
    from lib.recall.scope import Scope

    return [file for file in Scope(job.path, job.project).files if not file.database.path]


def _ids(files: Iterable[ArchiveFile], condition: str) -> set[int]:
    return {found for file in files for found in file.database.column(f"SELECT id FROM messages m WHERE {condition}")}


def _only(ids: set[int], prefix: str) -> int:
    if len(ids) != 1:
        cause = "names several messages. Give more of it" if ids else "names no message. Copy it from a search hit"
        raise UsageError(f"Nothing was erased: the id {prefix} {cause}.")
    return min(ids)


def forget_session(job: Job, name: str) -> None:
    _in_sound_files(job, lambda files: _forget_session(job, files, name))


def _forget_session(job: Job, files: list[ArchiveFile], name: str) -> None:
    name = _whole_name(files, name)
    key = digest(name)
    numbers = {file: number_list(session_numbers(file.database, [key])) for file in files}
    project_id = _project_meant(job, name, {file.project_id for file in files if numbers[file]})
    keys, ids, rows = {key}, set(), {}
    for file in files:
        listed = numbers[file] if project_id in (EVERY_PROJECT, file.project_id) else ""
        rows[file] = f"m.session IN ({listed})"
        keys.update(file.database.column(f"SELECT host_key FROM sessions WHERE n IN ({listed})"))
        ids |= _ids([file], rows[file])
    job.report.sessions = len(keys) if ids else 0
    if not ids:
        job.report.warnings.append("No archived session has that name. One that comes later will be kept out.")
    # A message that a fork also holds stays there. The others must not come back through a later fork.
    listed = number_list(ids)
    for file in files:
        ids -= _ids([file], f"m.id IN ({listed}) AND NOT {rows[file]}")
    _erase(job, rows, ids, [(key, project_id) for key in keys])


def _whole_name(files: list[ArchiveFile], name: str) -> str:
    names = {found for file in files for found in file.database.column("SELECT name FROM sessions")}
    longer = [found for found in names if found.startswith(name) and len(found) >= _UNIQUE_NAME]
    if name in names or not longer:
        return name
    if len(longer) > 1 or len(name) < _SHORTEST_PREFIX:
        raise UsageError("Nothing was erased: give more of the session's name. search.py --sessions lists them.")
    return str(longer[0])


def _project_meant(job: Job, name: str, holders: set[int]) -> int:
    current = job.current_project().id
    if len(name) >= _UNIQUE_NAME:
        return current if job.project and current in holders else EVERY_PROJECT
    if job.project or current in holders or digest(name) in job.ledger.forgotten_sessions(current):
        return current
    if len(holders) > 1:
        raise UsageError("Nothing was erased: several projects have a session of that name. Choose with --project.")
    return min(holders, default=EVERY_PROJECT)


def _erase(job: Job, rows: dict[ArchiveFile, str], ids: set[int], sessions: Sequence[tuple[int, int]] = ()) -> None:
    """`rows` gives each file's condition for what goes. The ledger comes first; the sweep then does the erasing."""
    report = job.report
    erased = {file: _ids([file], condition) for file, condition in rows.items()}
    texts = {text.strip() for file in rows for text in file.database.column(_QUOTED.format(rows[file], _MOST_TRACED))}
    texts = {text for text in texts if len(text) >= (_TELLING_LENGTH if sessions else 1)}
    traced = {file.project_id for file in rows if erased[file] or len(texts) <= _MOST_SCANS}
    holders = sorted(
        {to_hex(id) for file in rows if file.project_id in traced for id in _holders(file, rows[file], texts)}
    )
    report.databases.update(file.database.path for file in rows if erased[file] and file.database.path)
    report.details.update(forgotten_messages=len(set().union(*erased.values())), still_held_by=holders[:_MOST_LISTED])
    if holders:
        report.warnings.append(
            f"{len(holders)} other message(s) still hold this text; see still_held_by. "
            "Read them with search.py --all-projects --show ID, and --forget those that should go too."
        )
    if job.folder:
        job.ledger.forget(ids, sessions)
        report.failures += job.sweep()


def _holders(file: ArchiveFile, erased: str, texts: set[str]) -> set[int]:
    """A scan for each of a few texts; for a whole session, the index first narrows where to look."""
    others = f"SELECT m.id FROM texts t CROSS JOIN messages m ON m.text = t.n WHERE NOT {erased} AND instr(t.text, ?)"
    found: set[int] = set()
    for text in texts:
        if len(texts) <= _MOST_SCANS:
            found.update(file.database.column(others, (text,)))
        else:
            phrase = '"{}"'.format(" ".join(spaced(text).split()[:12]).replace('"', '""'))
            narrowed = f"{others} AND t.n IN (SELECT rowid FROM words WHERE words MATCH ?)"
            found.update(file.database.column(narrowed, (text, phrase)))
    return found
