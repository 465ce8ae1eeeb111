"""Erases messages or a session for good."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence

from lib.archive import tracing
from lib.archive.folder import is_marked
from lib.archive.ledger import EVERY_PROJECT
from lib.archive.query import Query
from lib.core.errors import Damaged, UsageError
from lib.core.ids import digest, to_hex
from lib.ingest.barred import bar_messages, transcripts_named
from lib.ingest.placement import Placer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.reader import ArchiveFile
    from lib.commands.job import Job

_UNIQUE_NAME = 32  # a name this long is a host's id; a shorter one may mean other sessions in other projects
_SHORTEST_PREFIX = 8
_TELLING_LENGTH = 20
_MOST_LISTED = 100


def forget_messages(job: Job, prefixes: Sequence[str]) -> None:
    queries = {prefix: Query(id_prefix=prefix) for prefix in prefixes}
    if not is_marked(job.path):
        tail = _live_tail(job)
        for prefix, query in queries.items():
            _only(_ids(tail, query), prefix)  # so that a wrong id creates nothing
    _in_sound_files(job, lambda files: _forget_messages(job, files, queries))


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


def _forget_messages(job: Job, files: list[ArchiveFile], queries: dict[str, Query]) -> None:
    tail: list[ArchiveFile] = []
    ids = set()
    for prefix, query in queries.items():
        found = _ids(files, query)
        if not found:
            tail = tail or _live_tail(job)
            found = _ids(tail, query) or job.ledger.gone_with_prefix(prefix)
        ids.add(_only(found, prefix))
    _erase(job, dict.fromkeys((*files, *tail), Query(ids=ids)), ids)


def _live_tail(job: Job) -> list[ArchiveFile]:
    from lib.recall.scope import Scope

    return [file for file in Scope(job.path, job.project).files if not file.database.path]


def _ids(files: Iterable[ArchiveFile], query: Query) -> set[int]:
    return {found for file in files for found in tracing.ids(file, query)}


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
    held = {file: found for file in files if (found := tracing.sessions(file, [key]))}
    project_id = _project_meant(job, name, {file.project_id for file in held})
    held = {file: found for file, found in held.items() if project_id in (EVERY_PROJECT, file.project_id)}
    keys = {key, *(host_key for found in held.values() for host_key in found.values())}
    chosen = {file: Query(sessions=held.get(file, ())) for file in files}
    job.report.sessions = len(keys) if held else 0
    if not held:
        job.report.warnings.append("No archived session has that name. One that comes later will be kept out.")
    _erase(job, chosen, _unshared(chosen), [(key, project_id) for key in keys])
    if job.folder:
        bar_messages(job.ledger, map(Placer(job.ledger).place, transcripts_named(keys)))


def _unshared(chosen: dict[ArchiveFile, Query]) -> Iterator[int]:
    """A message that a fork also holds stays there. The others must not come back through a later fork."""
    for file, query in chosen.items():
        for ids in tracing.id_batches(file, query):
            among = Query(ids=ids)
            yield from ids.difference(*(tracing.ids(other, among & ~chosen[other]) for other in chosen))


def _whole_name(files: list[ArchiveFile], name: str) -> str:
    names = {found for file in files for _, found in file.session_names(name)}
    longer = [found for found in names if len(found) >= _UNIQUE_NAME]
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


def _erase(
    job: Job, chosen: dict[ArchiveFile, Query], ids: Iterable[int], sessions: Sequence[tuple[int, int]] = ()
) -> None:
    """`chosen` is what goes from each file. The ledger comes first; the sweep then does the erasing."""
    report = job.report
    erased = {file: file.count(query) for file, query in chosen.items()}
    texts = {text.strip() for file, query in chosen.items() for text in tracing.openings(file, query)}
    texts = {text for text in texts if len(text) >= (_TELLING_LENGTH if sessions else 1)}
    projects = {file.project_id for file in chosen if erased[file] or len(texts) <= tracing.MOST_SCANS}
    traced = [file for file in chosen if file.project_id in projects]
    holders = sorted({to_hex(found) for file in traced for found in tracing.holders(file, ~chosen[file], texts)})
    report.databases.update(file.database.path for file in chosen if erased[file] and file.database.path)
    report.details.update(
        forgotten_messages=_count({file: chosen[file] for file in chosen if erased[file]}),
        still_held_by=holders[:_MOST_LISTED],
    )
    if holders:
        report.warnings.append(
            f"{len(holders)} other message(s) still hold this text; still_held_by lists them. "
            "Read them with search.py --all-projects --show ID, and --forget those that should go too."
        )
    if job.folder:
        job.ledger.forget(ids, sessions)
        report.failures += job.sweep()
        job.name_strays()


def _count(chosen: dict[ArchiveFile, Query]) -> int:
    """Several files of a project may hold one message."""
    if len(chosen) == 1:
        return sum(file.count(query) for file, query in chosen.items())
    return len({found for file, query in chosen.items() for ids in tracing.id_batches(file, query) for found in ids})
