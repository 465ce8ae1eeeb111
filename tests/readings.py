"""Reads a JSON Lines transcript with its reader alone, whole and as hooks do, and checks that the two agree."""

from lib import sources
from lib.core.message import HOST
from lib.ingest.identify import Identifier
from lib.sources.transcript import Reading


class Read:
    def __init__(self):
        self.by_key, self.facts, self.marks, self.cursors = {}, {}, {}, {}

    def more(self, path):
        [transcript] = sources.open_transcripts(str(path))
        reading = Reading(transcript, self.cursors.get(path))
        for message in transcript.read(reading):
            self.by_key.setdefault(message.key, message)
        assert reading.skipped == 0
        self.cursors[path] = reading.cursor
        self.facts.update(reading.facts)
        self.marks.update(reading.undone)

    @property
    def messages(self):
        return [message for message in self.by_key.values() if message.role != HOST]

    @property
    def said(self):
        return [(message.role, message.text) for message in self.messages]

    @property
    def undone(self):
        return [message.text for message in self.messages if self.marks.get(message.key)]


def read(*paths):
    """The files are read in this order. The second time, each grows by a line between one pass and the next."""
    whole, by_line = Read(), Read()
    for path in paths:
        whole.more(path)
    for path in paths:
        lines = path.read_bytes().splitlines(keepends=True)
        for count in range(1, len(lines) + 1):
            path.write_bytes(b"".join(lines[:count]))
            by_line.more(path)
    assert (list(by_line.by_key), by_line.said, by_line.undone) == (list(whole.by_key), whole.said, whole.undone)
    assert by_line.facts == whole.facts
    for path in paths:
        spans_read_again(path)
    return by_line


def spans_read_again(path):
    """How many records it takes to get each message back from its place, as a hook does for one that held a secret."""
    transcript = sources.open_transcripts(str(path))[0]
    reading = Reading(transcript)
    messages = Identifier(transcript.source, reading, str).identify(transcript.read(reading))
    stored = [message for message in messages if message.role != HOST]
    for wanted in [*([message] for message in stored), stored]:
        again = Reading(transcript)
        again.only = sorted({(*message.place, message.record) for message in wanted})
        assert all(offset >= 0 for offset, _, _ in again.only)
        found = (
            {(message.key, message.text) for message in transcript.read(again) if message.role != HOST}
            if wanted
            else set()
        )
        assert found >= {(message.key, message.text) for message in wanted}
    return [message.record - message.place[1] for message in stored]
