"""Recalls the secrets that a family gave away in earlier runs, by reading their records again."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from lib.core.errors import BadInput
from lib.core.ids import digest
from lib.core.message import HOST
from lib.hosts.discovery import session_transcripts
from lib.ingest.families import transcripts_at
from lib.sources.transcript import Reading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.batch import Clue
    from lib.ingest.families import Family
    from lib.sources.transcript import Transcript


def relearn(family: Family, learn: Callable[[str, str], object]) -> bool:
    """Gives `learn` each such message's text and cue. True if stored text is still to be scrubbed of one."""
    clues = family.progress.clues(family.host_keys) if family.progress else []
    by_transcript: dict[tuple[int, str, str], dict[int, Clue]] = {}
    for cursor_key, name, origin, _, clue in clues:
        by_transcript.setdefault((cursor_key, name, origin), {})[clue.message] = clue
    at_hand = {task.cursor_key: task.transcript for task in family.tasks}
    for (cursor_key, name, origin), wanted in by_transcript.items():
        for transcript in [at_hand[cursor_key]] if cursor_key in at_hand else _candidates(family, name, origin):
            try:
                _read_again(transcript, wanted, learn)
            except (BadInput, OSError):
                continue  # what cannot be read any more cannot be known
            if not wanted:
                break
    return not all(is_scrubbed for _, _, _, is_scrubbed, _ in clues)


def _candidates(family: Family, name: str, origin: str) -> Iterator[Transcript]:
    """The stored path comes first. A file that has moved, or whose path a rule hid, is looked for by name."""
    yield from (each for each in transcripts_at(origin) if digest(each.session) in family.host_keys)
    read = family.tasks[0].transcript
    for session in dict.fromkeys((name, read.parent or read.session)):
        yield from (each for each in session_transcripts(session) if each.path != origin)


def _read_again(transcript: Transcript, wanted: dict[int, Clue], learn: Callable[[str, str], object]) -> None:
    """Tries the recorded places first. A reader that needs what came before them gets the whole transcript."""
    places = sorted({(clue.offset, clue.records_before, clue.record) for clue in wanted.values() if clue.offset >= 0})
    for only in [places, []] if places else [[]]:
        reading = Reading(transcript)
        reading.only = only
        for message in transcript.read(reading):
            if message.role != HOST and (clue := wanted.pop(digest(transcript.source, message.key), None)):
                learn(message.text, clue.cue)
                if not wanted:
                    return
