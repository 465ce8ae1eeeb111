"""Finds the current session's secrets in a text from outside its transcript, such as a note."""

from __future__ import annotations

import re

from lib.core.errors import BadInput
from lib.hosts.discovery import current_session, session_transcripts
from lib.redaction.known import Secrets, is_no_word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.ingest.cleaning import Cleaner

_WORD = r"""[^\s'"`=:/,;()]{5,}[^\s'"`=:/,;().]"""


def without_session_secrets(text: str, cleaner: Cleaner) -> tuple[str, int]:
    """The text less those secrets, and their number. Transcripts are read only if a word of it could be one."""
    session = current_session()
    words = [word for word in re.findall(_WORD, text) if is_no_word(word, "password")] if session else []
    if not words:
        return text, 0
    from lib.ingest.identify import Identifier
    from lib.sources.transcript import Reading

    secrets = Secrets()
    for transcript in session_transcripts(session):
        reading = Reading(transcript)
        try:
            for message in Identifier(transcript.source, reading, str).identify(transcript.read(reading)):
                if any(map(message.text.__contains__, words)):
                    cleaner.text(message.text, message.cue, secrets)
        except (BadInput, OSError):
            continue  # what cannot be read cannot be known
    return secrets.remove_from(text)
