"""Where in a text the query matches best, and the snippet around that place."""

from __future__ import annotations

from lib.archive.words import beyond_ascii, is_unspaced, unaccented

_WINDOW = 200
_MOST_OCCURRENCES = 12
_SHORTEST_QUOTE = 20  # characters
_MOST_SPACING = 4  # a snippet's source may be this many times as long, for its white space
_OPENING_SHARE = 3
_LEAD_SHARE = 4  # an answer more often follows the words than precedes them


def folded(text: str) -> str:
    """Without case or accents."""
    text = text.casefold()
    if not text.isascii():
        for character in set(beyond_ascii(text.encode(errors="replace"))):
            plain = "'" if character == "\u2019" else unaccented(character).lower()
            text = text if plain == character else text.replace(character, plain)
    return text


class Passage:
    """The stretch that holds a whole wording, or else the greatest worth of terms, which is `worth`."""

    def __init__(self, text: str, wordings: list[str], terms: list[tuple[set[str], float]]) -> None:
        self._text = text
        self._folded = folded(text)
        self._worths = [worth for _, worth in terms]
        self._found = sorted(
            (at, number, at + len(needle))
            for number, (spellings, _) in enumerate(terms)
            for needle in filter(None, spellings)
            for at in self._places(needle)
        )
        self.worth, self.start, self.end = self._richest(_WINDOW)
        spans = [span for span in map(self._find_verbatim, wordings) if span]
        self.is_verbatim = bool(spans)
        if spans:
            self.start, self.end = max(spans, key=lambda span: span[1] - span[0])
        self.is_quote = self.is_verbatim and self.end - self.start >= _SHORTEST_QUOTE

    def _find_verbatim(self, verbatim: str) -> tuple[int, int] | None:
        """Any run of white space stands for any other. A match of whole words is preferred."""
        text, chunks = self._folded, verbatim.split()
        if not chunks or not all(chunk in text for chunk in chunks):
            return None
        spans = [(at, at + len(verbatim)) for at in self._places(verbatim)]
        if not spans and len(chunks) > 1 and " ".join(chunks) in " ".join(text.split()):
            import re

            found = re.search(r"\s+".join(map(re.escape, chunks[:50])), text)
            spans = [found.span()] if found else []
        whole = (span for span in spans if self._is_edge(span[0]) and self._is_edge(span[1]))
        return next(whole, spans[0] if spans else None)

    def _is_edge(self, at: int) -> bool:
        pair = self._folded[max(at - 1, 0) : at + 1]
        return len(pair) < 2 or not pair.isalnum() or (not pair.isascii() and any(map(is_unspaced, pair)))

    def _places(self, needle: str) -> list[int]:
        """Its first few. A short needle is taken inside a word only when it starts none."""
        places: list[int] = []
        inner: list[int] = []
        find = self._folded.find
        at = find(needle)
        while at >= 0 and len(places) < _MOST_OCCURRENCES and len(inner) < _MOST_OCCURRENCES * 20:
            (places if len(needle) > 3 or self._is_edge(at) else inner).append(at)
            at = find(needle, at + len(needle))
        return places or inner[:_MOST_OCCURRENCES]

    def occurrences(self) -> list[int]:
        """Of each term, up to a dozen."""
        counts = [0] * len(self._worths)
        for _, number in {found[:2] for found in self._found}:
            counts[number] += 1
        return counts

    def _richest(self, width: int) -> tuple[float, int, int]:
        """The worth, start and end of the first best stretch of this width."""
        found, worths = self._found, self._worths
        inside = [0] * len(worths)
        first, worth, best = 0, 0.0, (0.0, 0, 0)
        for at, number, end in found:
            worth += 0 if inside[number] else worths[number]
            inside[number] += 1
            while at - found[first][0] > width or inside[found[first][1]] > 1:
                left = found[first][1]
                inside[left] -= 1
                worth -= 0 if inside[left] else worths[left]
                first += 1
            if worth > best[0] + 1e-9:
                best = worth, found[first][0], end
        return best

    def snippet(self, width: int, with_opening: bool = False) -> str:
        """One line of about `width` characters, with a mark wherever it is cut.

        A reply or a command starts with its gist, so `with_opening` keeps some room for that.
        """
        opening = width // _OPENING_SHARE if with_opening and width >= _WINDOW else 0
        span = (self.start, self.end) if self.is_verbatim else self._richest((width - opening) * 2 // 3)[1:]
        start, end = map(self._unfolded, span)
        text, reach = self._text, width * _MOST_SPACING
        before, after = _squeezed(text[max(start - reach, 0) : start]), _squeezed(text[start : start + reach])
        spare = max(width - len(_squeezed(text[start:end])), 0)
        opening = min(opening, spare // 2)
        lead = max((spare - opening) // _LEAD_SHARE, width - opening - len(after))
        if start > reach or len(before) > max(opening + lead, spare * 3 // 4):
            before = before[max(len(before) - lead, 0) :]
            before = f"{_squeezed(text[:reach]).lstrip()[:opening]}…{before[before.find(' ', 0, 20) + 1 :]}"
        line = (before + after).strip()
        return line[:width] + "…" if len(line) > width + 1 or start + reach < len(text) else line

    def lines(self, width: int) -> str:
        """The match and what lies near it, without line numbers: the same in every read of a file."""
        start, end = self._unfolded(self.start), self._unfolded(self.end)
        before = self._text[max(start - width, 0) : start].split("\n")[-2:]
        after = self._text[end : end + width].split("\n")[:2]
        lines = ("\n".join(before) + self._text[start:end] + "\n".join(after)).split("\n")
        return "\n".join(bare[1:] if (bare := line.lstrip(" 0123456789"))[:1] in "\t→" else line for line in lines)

    def _unfolded(self, at: int) -> int:
        """Folding can change a text's length."""
        if len(self._folded) == len(self._text):
            return at
        low, size = 0, 1 << 16
        while size:
            step = len(folded(self._text[low : low + size]))
            if step <= at and low + size <= len(self._text):
                low, at = low + size, at - step
            else:
                size //= 2
        return low


def _squeezed(text: str) -> str:
    """Each run of white space as one space, at its ends too."""
    return " ".join(f".{text}.".split())[1:-1]
