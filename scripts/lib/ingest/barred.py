"""A fork copies its parent's messages, ids and all. So the ids of a session that must stay out are kept out too."""

from __future__ import annotations

import os
import re
from collections.abc import Container, Iterable, Iterator
from contextlib import suppress
from itertools import islice

from lib import sources
from lib.archive import tracing
from lib.archive.query import Query
from lib.archive.reader import open_folder
from lib.core.errors import BadInput
from lib.core.ids import digest, message_id
from lib.hosts import discovery
from lib.sources.transcript import Reading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.ledger import Ledger
    from lib.ingest.placement import Placed
    from lib.sources.transcript import Transcript

_UUID = r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
_BATCH = 10_000


def transcripts_named(keys: Container[int]) -> Iterator[Transcript]:
    """From the hosts' own folders. The ledger has only hashes of sessions' ids, so each id in a path is hashed."""
    for path in discovery.discover():
        names = [os.path.basename(path).partition(".")[0], *re.findall(_UUID, path)]
        if any(digest(name) in keys for name in names):
            with suppress(BadInput):
                yield from sources.open_transcripts(path)


def bar_messages(ledger: Ledger, candidates: Iterable[Placed]) -> None:
    """Of those that must stay out. A message that is stored came by another session, and is left to that."""
    for placed in candidates:
        transcript = placed.transcript
        state = digest(transcript.path, transcript.part, transcript.stamp)
        if transcript.anonymous or ledger.has_barred(state) or not placed.is_session_barred(ledger):
            continue
        files = open_folder(os.path.dirname(ledger.database.path), placed.home.project.id)[0]
        ids = (message_id(transcript.source, message.key) for message in transcript.read(Reading(transcript)))
        with suppress(BadInput, OSError):
            while batch := set(islice(ids, _BATCH)):
                ledger.bar(batch.difference(*(tracing.ids(file, Query(ids=batch)) for file in files)))
            ledger.note_barred(state)
