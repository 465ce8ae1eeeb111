"""The text as the rules see it: escapes decoded, colour codes gone, and with masks that are quick to search."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator

TYPE_CHECKING = False
if TYPE_CHECKING:
    Span = tuple[int, int, str]  # Start, end and kind of a secret.
    Spans = Iterator[Span]

    def pattern(source: str) -> re.Pattern[str]: ...

else:

    class pattern:
        """A regular expression that is compiled when first used: compiling them all costs more than a hook may."""

        def __init__(self, source):
            self.source = source

        def __getattr__(self, name):
            value = getattr(re.compile(self.source, re.ASCII), name)
            setattr(self, name, value)
            return value


class Scan:
    """A pattern that reads every text. It is not compiled until a text holds one of its triggers.

    It should start with a literal character, which `re` finds ten times faster than a class or an alternation.
    """

    def __init__(self, source: str, *triggers: str) -> None:
        self.source, self.triggers = source, triggers
        self.finditer: Callable[[bytes], Iterable[re.Match[bytes]]] = self.wait_for_trigger

    def wait_for_trigger(self, text: bytes) -> Iterable[re.Match[bytes]]:
        if not any(trigger.encode() in text for trigger in self.triggers):
            return ()
        self.finditer = re.compile(self.source.encode()).finditer
        return self.finditer(text)


def any_of(*forms: str) -> str:
    """Alternatives, so that each can have its own line and example. `re.VERBOSE` would parse those at every start."""
    return f"(?:{'|'.join(forms)})"


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def mask_table(classes: dict[str, str], rest: str) -> bytes:
    """A table for `bytes.translate` that replaces each character by the name of its class."""
    table = bytearray(rest.encode() * 256)
    for name, members in classes.items():
        for member in members:
            table[ord(member)] = ord(name)
    return bytes(table)


DIGITS = "0123456789"
LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
WORDS = mask_table({"w": LETTERS + DIGITS + "_-"}, " ")
FOLDED = bytes(range(256)).lower().translate(bytes.maketrans(DIGITS.encode(), b"0" * 10))

# Several backslashes are one escape, so that JSON inside JSON needs no second round.
ESCAPE = pattern(r"""(\\\\{0,15}(?:(?:u001[bB]|x1[bB]|033|e)\[[\d;]{0,40}[mK]|u[\da-fA-F]{4}|[nrt"'/]))""")
COLOUR = pattern(r"(\x1b(?:\[[0-?]{0,40}[@-~]|\(B))")
PERCENT = pattern(r"(%(?:3D|40(?=[a-z\d-]+\.[a-z])))")  # The `=` and `@` of an address within an address.
MARKER = pattern(r"\[REDACTED:[\w-]{1,40}\]")
CONTROLS = {"n": "\n", "r": "\r", "t": "\t"}


def decoded(escape: str) -> str:
    if escape[0] == "%":
        return chr(int(escape[1:], 16))
    code = escape.lstrip("\\")
    if len(code) == 1:
        return CONTROLS.get(code, code)
    return chr(int(code[1:], 16)) if len(code) == 5 and code[0] == "u" else ""


class View:
    """A position in `text` holds in its three masks too.

    `ascii` has `?` for other characters; `folded` also has lower case and `0` for digits; `words` has `w` or a space.
    """

    def __init__(self, text: str) -> None:
        self.layers: list[tuple[list[str], list[str]]] = []
        if "\x1b" in text:
            text = self.decode(text, COLOUR)
        if "\\" in text:
            text = self.decode(text, ESCAPE)
        if "%" in text:
            text = self.decode(text, PERCENT)
        if "[REDACTED:" in text:  # The kind in a marker must not pass for a label.
            text = MARKER.sub(lambda marker: "[REDACTED".ljust(len(marker[0]) - 1, "x") + "]", text)
        self.text = text
        self.ascii = text.encode("ascii", "replace")
        self.folded = self.ascii.translate(FOLDED)
        self.words = self.ascii.translate(WORDS)
        self.opaque: list[int] = []  # Where the long random words start that no shape explains.

    def decode(self, text: str, escapes: re.Pattern[str]) -> str:
        before = escapes.split(text)
        if len(before) == 1:
            return text
        after = before.copy()
        meanings = {escape: decoded(escape) for escape in set(before[1::2])}
        after[1::2] = map(meanings.__getitem__, before[1::2])
        self.layers.append((before, after))
        return "".join(after)

    def in_original(self, spans: list[Span]) -> list[Span]:
        """Where these spans lie in the text that was given. No span splits an escape."""
        from bisect import bisect_right
        from itertools import accumulate

        for before, after in reversed(self.layers):
            old, new = ([0, *accumulate(map(len, parts))] for parts in (before, after))
            moved = []
            for start, end, kind in spans:
                first, last = bisect_right(new, start) - 1, bisect_right(new, end - 1) - 1
                end = old[last + 1] if last % 2 else old[last] + end - new[last]
                moved.append((old[first] + start - new[first], end, kind))
            spans = moved
        return spans

    def word_start(self, position: int) -> int:
        return self.words.rfind(b" ", 0, position) + 1

    def word_end(self, position: int) -> int:
        end = self.words.find(b" ", position)
        return len(self.words) if end < 0 else end

    def line_before(self, position: int, reach: int) -> str:
        """What precedes the position on its line, in lower case, up to `reach` characters."""
        return self.lower(position - reach, position).rpartition("\n")[2]

    def lower(self, start: int, end: int) -> str:
        return self.ascii[start if start > 0 else 0 : end].lower().decode()
