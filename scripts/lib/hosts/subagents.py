"""Finds the files of a session's subagents, which no event lists."""

from __future__ import annotations

import os
from collections.abc import Iterator

from lib import sources

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.hosts.host import Host
    from lib.sources.transcript import Transcript

_HEAD_BYTES = 4096


def subagent_files(host: Host, transcript: Transcript) -> list[str]:
    """In a record's `subagents`, `{stem}` is the transcript's name without its ending."""
    place = host.subagents
    if place == "{later rollouts}":
        return list(_later_rollouts(transcript))
    if not place:
        return []
    folder, name = os.path.split(transcript.path)
    below, _, start = place.removesuffix("*").rpartition("/")
    below = below.format(stem=os.path.splitext(name)[0], session=os.path.basename(transcript.session))
    found = sources.files_below(os.path.normpath(os.path.join(folder, below)))
    return [path for path in found if path.endswith(".jsonl") and os.path.basename(path).startswith(start)]


def _later_rollouts(transcript: Transcript) -> Iterator[str]:
    """Codex's lie in `sessions/YYYY/MM/DD`, named by their start. A subagent's is later and names its root."""
    sessions, found, _ = transcript.path.rpartition(f"{os.sep}sessions{os.sep}")
    first = transcript.path
    for parent, folders, names in os.walk(sessions + found):
        folders[:] = sorted(name for name in folders if os.path.join(parent, name, "~") > first)
        for path in (os.path.join(parent, name) for name in sorted(names) if name.endswith(".jsonl")):
            if path > first and os.path.isfile(path) and os.access(path, os.R_OK):
                with open(path, "rb", buffering=0) as file:
                    if f'"{transcript.session}"'.encode() in file.read(_HEAD_BYTES):
                        yield path
