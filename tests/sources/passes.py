"""Runs a reader as a hook does, one pass after another from its cursor, without an archive."""

from lib import sources
from lib.core.message import HOST
from lib.sources.transcript import Reading
from readings import spans_read_again


def one_pass(path, cursor=None, session=None):
    """The reading and the messages of a file's first session, or of the one named."""
    transcript = next(found for found in sources.open_transcripts(str(path)) if session in (None, found.session))
    reading = Reading(transcript, cursor)
    return reading, [message for message in transcript.read(reading) if message.text or message.role == "tool_result"]


def _whole(path):
    reading, found = one_pass(path)
    if reading.place[0] >= 0:
        spans_read_again(path)
    return found


def messages(path, *roles):
    return [message for message in _whole(path) if message.role in roles]


def said(path):
    """Each message's role and text. What the host wrote is only counted."""
    return [(message.role, ... if message.role == HOST else message.text) for message in _whole(path)]


def facts(path, session=None):
    return one_pass(path, session=session)[0].facts
