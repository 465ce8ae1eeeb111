"""A file that holds many sessions, read a session at a time without holding the whole of it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

from lib.core.errors import BadInput
from lib.sources.transcript import Reading, Transcript

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.core.message import Message
    from lib.sources.transcript import Record

_HELD_RECORDS = 20_000


class Bundle:
    """One pass lists the sessions. A second serves them in order, holding the records of those that interleave."""

    def __init__(
        self, path: str, records: Callable[[Reading], Iterable[Record]], session_of: Callable[[Record], object]
    ) -> None:
        self._path = path
        self._records = records
        self._session_of = session_of
        self._listing = Reading()
        self._spans: dict[str, list[int]] = {}  # each session's first and last position
        for position, record in enumerate(records(self._listing)):
            if session := session_of(record):
                self._spans.setdefault(str(session), [position, position])[1] = position
            else:
                self._listing.skip("it names no conversation")
        self._rewind()

    def transcripts(self, read: Callable[[Iterator[Record], Reading], Iterable[Message]]) -> Iterator[Transcript]:
        def read_one(reading: Reading) -> Iterable[Message]:
            return read(self._session_records(reading), reading)

        return (Transcript(self._path, session, read_one, part=session) for session in self._spans)

    def _rewind(self) -> None:
        self._pass = Reading()
        self._stream = enumerate(self._records(self._pass))
        self._position = -1
        self._held: dict[str, list[tuple[int, Record]]] = {}
        self._room = _HELD_RECORDS

    def _session_records(self, reading: Reading) -> Iterator[Record]:
        listing, self._listing = self._listing, Reading()  # the file's bad records are reported once
        reading.skipped += listing.skipped
        reading.problems.update(listing.problems)
        first, last = self._spans[reading.session]
        if reading.session not in self._held and self._position >= first:
            self._rewind()
        wanted = self._held.setdefault(reading.session, [])
        while self._position < last:
            self._advance(first)
        del self._held[reading.session]
        self._room += len(wanted)
        for reading.record, record in wanted:
            yield record

    def _advance(self, hold_from: int) -> None:
        self._position, record = next(self._stream, (-1, {}))
        if self._position < 0:
            self._rewind()
            raise BadInput(f"{self._path} changed while it was read. Run again.")
        session = str(self._session_of(record))
        if self._room > 0 and self._spans.get(session, [-1])[0] == self._position > hold_from:
            self._held[session] = []
        if session in self._held:
            self._held[session].append((self._pass.record, record))
            self._room -= 1
