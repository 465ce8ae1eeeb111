"""Finds transcripts in the hosts' own folders, and tells which session is the current one."""

from __future__ import annotations

import os
from collections.abc import Iterator

from lib import sources
from lib.core import projects
from lib.core.errors import BadInput
from lib.core.paths import absolute
from lib.hosts.host import Host, Place, first_set
from lib.hosts.records import RECORDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.sources.transcript import Transcript

_SHORT_ID = 8
_MOST_RUNNING = 20  # sessions of one host, with their subagents


def discover(session: str | None = None, source: str | None = None) -> Iterator[str]:
    """Files in the hosts' own folders: all of them, or those that may hold `session`. `source` is the running host."""
    found: dict[str, None] = {}
    for host in [RECORDS[source]] if source else RECORDS.values():
        places = [place for place in host.places if not (source and place.apart)]
        files = [path for place in places for path in _files(host, place, session, named=bool(session))]
        # A database of all sessions is costly to open, so it is searched only for a session known to be this host's.
        if source and session and not files:
            files = [path for place in places for path in _files(host, place, session, named=False)]
        found.update(dict.fromkeys(files))
    return iter(found)


def _files(host: Host, place: Place, session: str | None, named: bool) -> Iterator[str]:
    """With `named`, only files that are named after the session."""
    patterns = [pattern for pattern in place.patterns if not named or "{" in pattern]
    root = first_set(place.roots) if place.roots else host.folder()
    if not (root and patterns):
        return
    root = absolute(root)
    for pattern in patterns:
        yield from _matching(root, pattern, session)
    given = os.path.join(root, os.path.expanduser(os.environ.get(place.file_variable, "")))
    if place.file_variable and os.path.isfile(given):
        yield os.path.normpath(given)


def _matching(root: str, pattern: str, session: str | None) -> list[str]:
    """A host that is absent costs one `stat` a pattern."""
    first = pattern.partition("/")[0]
    if not os.path.exists(root if "*" in first else os.path.join(root, first)):
        return []
    if pattern == first and "*" not in first and "{" not in first:
        return [os.path.join(root, first)]
    import glob

    if session:
        wanted = pattern.format(session=glob.escape(session), short=glob.escape(session[:_SHORT_ID]))
    else:
        wanted = pattern.format(session="*", short="*")  # a run of stars inside a name matches what one star does
    return sorted(glob.glob(os.path.join(glob.escape(root), *wanted.split("/")), recursive=True))


def current_session() -> str | None:
    named = list(_running())
    if len(named) > 1:  # one host was started by another, and the inner one wrote last
        named.sort(key=lambda name: -max((found.modified for found in session_transcripts(name)), default=0))
    return named[0] if named else None


def host_of(session: str | None) -> str | None:
    """The host in whose shell this runs, if this is its session."""
    host = _running().get(session or "")
    return host.name if host else None


def _running() -> dict[str, Host]:
    """By session, each host whose shell this is."""
    found: dict[str, Host] = {}
    for host in RECORDS.values():
        session = os.environ.get(host.session_variable)
        if not session and os.environ.get(host.shell_variable):
            session = _newest_here(host)
        if session:
            found.setdefault(session, host)
    return found


def _newest_here(host: Host) -> str | None:
    """For a host that names no session: the one that ran this command has only just written the call down."""
    here = projects.of_current_folder().id
    files = sorted(filter(os.path.isfile, discover(source=host.name)), key=os.path.getmtime, reverse=True)
    for path in files[:_MOST_RUNNING]:
        for transcript in sorted(_opened(path), key=lambda each: each.modified, reverse=True):
            if not transcript.parent and transcript.folder and projects.of_folder(transcript.folder).id == here:
                return transcript.session
    return None


def session_transcripts(session: str | None, named_path: str | None = None) -> Iterator[Transcript]:
    """A session's transcript and its subagents': from the file that its host named, and the hosts' own folders."""
    files = [named_path]
    if session:
        source = host_of(session)
        files += [source and os.environ.get(RECORDS[source].transcript_variable), *discover(session, source)]
    for path in dict.fromkeys(filter(None, files)):
        found = _opened(path, session)
        is_named = path == named_path and len(found) == 1
        yield from (each for each in found if is_named or (session and session in (each.session, each.parent)))


def _opened(path: str, session: str | None = None) -> list[Transcript]:
    try:
        return sources.open_transcripts(path, session)
    except BadInput:
        return []
