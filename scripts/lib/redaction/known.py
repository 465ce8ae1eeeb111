"""Values that were recognised once, and are followed to where nothing names them. They live in memory only."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import compress, count, islice

from lib.redaction import values
from lib.redaction.spans import merged, outside_markers, replace_spans, settled
from lib.redaction.view import DIGITS, View, pattern

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.redaction.view import Span, Spans

NOT_FOLLOWED = ("email",)  # Each is recognised wherever it stands.
LONGEST = 4096
UNMISTAKABLE = 12  # A shorter value that touches a digit may be part of another number or id.
SHORTEST_NAME = 5  # A shorter one is part of too many words.
LONGEST_WORD = 13  # `administrator`, `elasticsearch`
FEW = 24  # Up to here, a search for each is quicker than one pass with the index.
BLOCK = 4  # The index reads the text in blocks of this many bytes.
HEAD = 2 * BLOCK - 1  # Wherever a value starts, this much of it covers a whole block.
SIGN = pattern(r"[^\w.~-]")
SHELL_SIGN = pattern(r"[!$&*?#;|<>()`\\]")


class Secrets:
    """`values` gives each value's kind. It only grows."""

    def __init__(self) -> None:
        self.values: dict[str, str] = {}
        self._indexed = 0
        self._kinds: dict[str, str] = {}  # of each spelling
        self._few: list[str] = []
        self._blocks: set[int] = set()
        self._lengths: dict[str, set[int]] = {}  # of the spellings that start with each head
        self._escapable = False

    def add(self, value: str, kind: str) -> None:
        """Keeps the value if it is worth following: a false alarm here would spread over a whole session."""
        if kind == "private":
            value = value.strip().rstrip(".")
        elif kind in NOT_FOLLOWED or "\n" in value:
            return
        if len(value) <= LONGEST and is_no_word(value, kind):
            self.values.setdefault(value, kind)

    def remove_from(self, text: str) -> tuple[str, int]:
        """The text without the values, and how many were replaced."""
        return settled(text, self._find, replace_spans) if self.values else (text, 0)

    def _find(self, text: str) -> list[Span]:
        spans = list(self.occurrences(text))
        if self._escapable and "\\" in text and (view := View(text)).layers:
            spans += view.in_original(list(self.occurrences(view.text)))
        return list(outside_markers(text, merged(spans))) if spans else spans

    def occurrences(self, text: str) -> Spans:
        if self._indexed < len(self.values):
            self._index_new_values()
        for start, found in self._search(text):
            end = start + len(found)
            joins = str.isalnum if found.isdigit() else str.isdigit
            neighbours = (text[start - 1 : start] + text[end : end + 1]).encode("ascii", "replace").decode()
            if len(found) >= UNMISTAKABLE or not any(map(joins, neighbours)):
                yield start, end, self._kinds[found]

    def _index_new_values(self) -> None:
        shifted = []  # Each block that a head may cover.
        for value, kind in islice(self.values.items(), self._indexed, None):
            self._escapable = self._escapable or bool(SIGN.search(value))
            for spelling in spellings(value):
                self._kinds[spelling] = kind
                if len(self._few) < FEW or len(spelling) < HEAD:
                    self._few.append(spelling)
                else:
                    head = spelling[:HEAD]
                    self._lengths.setdefault(head, set()).add(len(spelling))
                    shifted.append(head[:4] + head[1:5] + head[2:6] + head[3:])
        self._blocks.update(blocks("".join(shifted)))
        self._indexed = len(self.values)

    def _search(self, text: str) -> Iterator[tuple[int, str]]:
        for wanted in self._few:
            start = text.find(wanted)
            while start >= 0:
                yield start, wanted
                start = text.find(wanted, start + len(wanted))
        if not self._blocks:
            return
        for block in compress(count(0, BLOCK), map(self._blocks.__contains__, blocks(text))):
            for start in range(max(0, block - BLOCK + 1), block + 1):
                for length in self._lengths.get(text[start : start + HEAD], ()):
                    if text[start : start + length] in self._kinds:
                        yield start, text[start : start + length]


def is_no_word(value: str, kind: str) -> bool:
    if values.is_distinctive(value):
        return True
    if kind == "private":
        if " " not in value and (value.lower() in values.ORDINARY or values.is_stand_in(value)):
            return False
        return len(value) >= (UNMISTAKABLE if value.islower() else SHORTEST_NAME if value.isascii() else 2)
    if value.isdigit():
        return kind == "password" and len(value) >= values.SHORTEST and len(set(value)) > 3 and value not in DIGITS
    return kind in ("password", "connection_string") and len(value) > LONGEST_WORD and values.is_chosen(value)


def blocks(text: str) -> memoryview:
    """Each four characters as a number, so that a set can be asked about all of them without a Python loop."""
    return memoryview(text.encode("ascii", "replace"))[: len(text) - len(text) % BLOCK].cast("I")


def spellings(value: str) -> list[str]:
    """`p@ss$1` is also `cEBzcyQx` in a manifest, `p%40ss%241` in an address and `p@ss\\$1` in a shell."""
    from binascii import b2a_base64

    found = [value, b2a_base64(value.encode(errors="replace"), newline=False).decode().rstrip("=")]
    if SIGN.search(value):
        found.append(SIGN.sub(lambda sign: "%" + sign[0].encode(errors="replace").hex("%").upper(), value))
        found += [SHELL_SIGN.sub(r"\\\g<0>", value), value.replace("\\", "\\\\")]
    return list(dict.fromkeys(found))
