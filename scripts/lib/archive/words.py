"""How text is split into the words of the full-text index."""

from __future__ import annotations

# Raise this with any change to `indexed`: a word can be deleted from the index only as it was put in.
# For that reason too, nothing here depends on the Unicode version of the Python that runs it.
SPLITTER_VERSION = 3
TOKENIZER = "porter unicode61 remove_diacritics 2 categories 'L* N* Co M*'"

# Thai and Lao, Myanmar, Khmer, then Japanese, Korean and Chinese.
_UNSPACED = "\u0e00\u0eff\u1000\u109f\u1780\u17ff\u3005\u3007\u3041\u30fa\u30fc\u9fff\uac00\ud7a3\U00020000\U0003ffff"
_EMOJI = "\u2300\u23ff\u2600\u27bf\u2b00\u2bff\U0001f000\U0001f3fa\U0001f400\U0001faff"
_SYMBOLS = "\x80\xb4\xb6\xbf\u2000\u2bff\ufe00\ufe0f\U0001f3fb\U0001f3ff"
_ACCENTS = "\u0300\u036f\u0591\u05bd\u05c1\u05c2\u0640\u0640\u064b\u065f"
_UNACCENTED = "\u3400\u9fff\uac00\ud7a3" + _SYMBOLS + _EMOJI
_LIGATURES_AND_STROKES = dict(zip("ßẞæÆœŒøØłŁđĐı", "ss ss ae ae oe oe o o l l d d i".split()))  # noqa: SIM905

_NAMES_WITHIN = 2000  # past this a text is mostly a file's contents, and splitting its names costs more than it finds
_ASCII = bytes(range(128))
_FEW = 12
_LONGEST_NAME = 100
_SHAPES = b" " * 48 + b"0" * 10 + b" " * 7 + b"A" * 26 + b" " * 6 + b"a" * 26 + b" " * 133
_CLASSES = _SHAPES.replace(b"0", b"a")


def _within(ranges: str, character: str) -> bool:
    """`ranges` holds each range's first and last character."""
    return any(first <= character <= last for first, last in zip(ranges[::2], ranges[1::2]))


def is_unspaced(character: str) -> bool:
    return _within(_UNSPACED, character)


def unaccented(character: str) -> str:
    if _within(_UNACCENTED, character):
        return character
    from unicodedata import ucd_3_2_0

    letters = "".join(part for part in ucd_3_2_0.normalize("NFKD", character) if not _within(_ACCENTS, part))
    return "".join(_LIGATURES_AND_STROKES.get(letter, letter) for letter in ucd_3_2_0.normalize("NFC", letters))


class _Spelling(dict[int, str]):
    """A table for `str.translate` that fills itself."""

    def __missing__(self, code: int) -> str:
        character = chr(code)
        if _within(_EMOJI, character):
            spelled = f" u{code:x}u "  # the tokenizer drops symbols
        elif _within(_SYMBOLS, character):
            spelled = " "
        else:
            spelled = "".join(f" {part} " if is_unspaced(part) else part for part in unaccented(character))
        self[code] = spelled
        return spelled


class _Parts(dict[bytes, bytes]):
    """Each camelCase name with spaces between its parts. Names recur, so they are remembered."""

    def __missing__(self, name: bytes) -> bytes:
        if len(self) > 100_000:
            self.clear()
        parts = self[name] = " ".join(name_parts(name.decode())).encode()
        return parts


_SPELLING = _Spelling()
_PARTS = _Parts()


def name_parts(name: str) -> list[str]:
    """parseHTTPReply gives parse, HTTP and Reply. Loading `re` for this would add a tenth to a search."""
    shape = name.encode("ascii", "replace").translate(_SHAPES)
    pieces = shape.replace(b"aA", b"a|A").replace(b"0A", b"0|A").replace(b"AAaa", b"A|Aaa").split(b"|")
    parts, end = [], 0
    for piece in pieces:
        start, end = end, end + len(piece)
        parts.append(name[start:end])
    return parts


def beyond_ascii(data: bytes) -> str:
    """Most texts have only a few such characters, and this is the quickest way to them."""
    return data.translate(None, _ASCII).decode(errors="replace")


def spaced(text: str) -> str:
    """The text as the tokenizer should see it: no accents, and each emoji or unspaced character as a word."""
    if text.isascii():
        return text
    others = set(beyond_ascii(text.encode(errors="replace")))
    if len(others) < _FEW and all(_SPELLING[ord(other)] == " " for other in others):
        for other in others:  # the usual case, some arrows and dashes, at a fraction of the cost
            text = text.replace(other, " ")
        return text
    import re
    from unicodedata import ucd_3_2_0

    return re.sub(r"[^\0-\x7f][^\0-\x7f]*", lambda run: ucd_3_2_0.normalize("NFC", run[0]).translate(_SPELLING), text)


def unspelled(word: str) -> str:
    """The emoji that `spaced` gave this word for, or else the word."""
    is_emoji = (
        word[:2] in ("u1", "u2") and len(word) in (6, 7) and word[1:].strip("0123456789abcdef") == "u" == word[-1]
    )
    return chr(int(word[1:-1], 16)) if is_emoji else word


def indexed(text: str) -> str:
    """The spaced text, and then the parts of each camelCase name near its start, once."""
    text = spaced(text)
    data = text[: _NAMES_WITHIN + _LONGEST_NAME + 1].encode(errors="replace")
    classes = data.translate(_CLASSES) + b" "  # searching this is several times faster than a regular expression
    names: dict[bytes, None] = {}
    hump = classes.find(b"aA", 0, _NAMES_WITHIN)
    while hump >= 0:
        start, end = classes.rfind(32, 0, hump) + 1, classes.find(32, hump)
        if end - start <= _LONGEST_NAME:
            names[data[start:end]] = None
        hump = classes.find(b"aA", end, _NAMES_WITHIN)
    return f"{text} {b' '.join(map(_PARTS.__getitem__, names)).decode()}" if names else text
