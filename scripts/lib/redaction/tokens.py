"""Finds runs of 20 or more word characters that are no names, and has them judged by their shape."""

from __future__ import annotations

from functools import lru_cache

from lib.redaction import values
from lib.redaction.view import DIGITS, LETTERS, View, mask_table, pattern

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.redaction.view import Span

RUN = b"w" * 20
ENCODED_DATA = pattern(r"(?=[A-Za-z\d/]{0,200}\+|[A-Za-z\d/]{200})[A-Za-z\d+/]+")  # No key starts inside it.
TOUCHING = frozenset('.:=/\t"')
CASES = mask_table({"a": LETTERS[:26], "A": LETTERS[26:], "0": DIGITS}, "_")


@lru_cache(maxsize=1 << 14)
def looks(run: bytes) -> str:
    """Gives "hex", "opaque", or "" for a name made of words. It errs towards "opaque"."""
    if not run.strip(b"0123456789abcdef-") and not run.startswith((b"fc-", b"da2-")):
        return "hex" if run.strip(b"-") else ""
    cases = run.translate(CASES)
    if b"0" not in cases and b"AAA" not in cases and cases.count(b"A") * 5 < len(cases):
        return ""
    text = run.decode()
    return (
        "opaque"
        if text.startswith(("AKIA", "ASIA")) or values.is_random(text, values.LENIENT) or values.is_random(text[-20:])
        else ""
    )


def find(view: View) -> list[Span]:
    spans = []
    words, text = view.words, view.text
    start = words.find(RUN)
    while start >= 0:
        end = words.find(b" ", start + 20)
        end = len(words) if end < 0 else end
        if look := looks(view.ascii[start : end if end - start < 200 else start + 200]):
            before, after = text[start - 1 : start], text[end : end + 1]
            # Hashes and ids are everywhere, and only what touches them can make them secret.
            if look == "opaque" or before in TOUCHING or after in (".", ":"):
                from lib.redaction.shapes import secret_at

                if span := secret_at(view, start, end, look):
                    spans.append(span)
                    start = words.find(RUN, max(end, span[1]))
                    continue
            view.opaque.append(start)
            if after in ("+", "/") and (data := ENCODED_DATA.match(text, end)):
                end = max(end, view.word_start(data.end()))
        start = words.find(RUN, end)
    return spans
