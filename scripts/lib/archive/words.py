"""How text is split into the words of the full-text index."""

from __future__ import annotations

import re

# Raise this with any change to `spaced`: a word can be deleted from the index only as it was put in.
SPLITTER_VERSION = 1
TOKENIZER = "porter unicode61 remove_diacritics 2 categories 'L* N* Co M*'"

_UNSPACED = "[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]"


def spaced(text: str) -> str:
    """The text as the tokenizer should see it: scripts that are written without spaces, a character at a time."""
    return text if text.isascii() else re.sub(_UNSPACED, r" \g<0> ", text)
