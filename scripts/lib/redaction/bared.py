"""The secrets that stand with no label in a text, because its call or its question named them."""

from __future__ import annotations

from lib.redaction import values
from lib.redaction.view import View, pattern

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.redaction.view import Span

ALONE = pattern(r"(?m)^\S{6,400}$")


def find(view: View, cue: str) -> list[Span]:
    kind = cue.partition(":")[2]
    return [(*line.span(), kind) for line in ALONE.finditer(view.text) if values.is_password(line[0])]
