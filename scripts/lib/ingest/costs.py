"""What a run that someone waits for can afford to redact."""

from __future__ import annotations

from lib.redaction.known import Secrets

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.ingest.cleaning import Cleaner

_MOST_CHARACTERS = 4_000_000
_MOST_SECRETS = 5000  # each costs as much as 2,000 characters of other text
_PIECE = 32_000  # about what a host shows its model of one output
_SAMPLES, _SAMPLE = 8, 2000


def is_costly(text: str, cue: str, cleaner: Cleaner) -> bool:
    """Whether it is very long, or its samples show a dump of secrets."""
    if not _SAMPLES * _PIECE < len(text) <= _MOST_CHARACTERS:
        return len(text) > _MOST_CHARACTERS
    found, step = Secrets(), len(text) // _SAMPLES
    cleaner.text("\n".join(text[start : start + _SAMPLE] for start in range(0, step * _SAMPLES, step)), cue, found)
    return len(found.values) * step > _MOST_SECRETS * _SAMPLE


def learn_in_haste(text: str, cue: str, cleaner: Cleaner, secrets: Secrets) -> None:
    """Learns from its start, and from the rest only while the secrets are few: every later hook does this again."""
    start = 0
    while start < min(len(text), _MOST_CHARACTERS) and not (start and len(secrets.values) > _MOST_SECRETS):
        end = text.find("\n", start + _PIECE, start + 2 * _PIECE) + 1 or start + 2 * _PIECE
        cleaner.text(text[max(0, start - _SAMPLE) : end], cue, secrets)  # a label may stand before the cut
        start = end
