"""Runs a reader as a hook does, one pass after another from its cursor, without an archive."""

from lib import sources
from lib.core.message import HOST
from lib.sources.transcript import Reading


def one_pass(path, cursor=None, session=None):
    """The reading and the messages of a file's first session, or of the one named."""
    transcript = next(found for found in sources.open_transcripts(str(path)) if session in (None, found.session))
    reading = Reading(transcript, cursor)
    return reading, [message for message in transcript.read(reading) if message.text or message.role == "tool_result"]


def messages(path, *roles):
    return [message for message in one_pass(path)[1] if message.role in roles]


def said(path):
    """Each message's role and text. What the host wrote is only counted."""
    return [(message.role, ... if message.role == HOST else message.text) for message in one_pass(path)[1]]


def facts(path, session=None):
    return one_pass(path, session=session)[0].facts
