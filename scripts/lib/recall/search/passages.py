"""Where in a text the query matches best, and the snippet around that place."""

from __future__ import annotations

import re
from os.path import commonprefix

from lib.archive.words import beyond_ascii, is_unspaced, unaccented, unspelled
from lib.recall.search.stems import stems_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.recall.search.query import Term

_WINDOW = 200
_MOST_OCCURRENCES = 12


def folded(text: str) -> str:
    """Without case or accents."""
    text = text.casefold()
    if not text.isascii():
        for character in set(beyond_ascii(text.encode(errors="replace"))):
            plain = "'" if character == "\u2019" else unaccented(character).lower()
            text = text if plain == character else text.replace(character, plain)
    return text


def needles(terms: list[Term]) -> dict[Term, set[str]]:
    """What each term's forms start with in a text: the part of each spelling that its stem keeps."""
    stemmed = [word for term in terms for word in term.spellings if word.isascii() and word.isalpha()]
    roots = {word: commonprefix([word, stem]) for word, stem in stems_of(stemmed).items()} if stemmed else {}
    return {
        term: {_root(roots.get(word) or folded(unspelled(word)), word) for word in term.spellings} for term in terms
    }


def _root(root: str, word: str) -> str:
    return root[:-1] if root != word and root.endswith("i") else root  # "copies" is to find "copy"


class Passage:
    """The stretch that holds the whole query, or else the greatest worth of terms.

    `worth` is that of its terms, and `adjacent` counts the pairs of terms that stand side by side in the text.
    """

    def __init__(self, text: str, verbatim: str, terms: list[tuple[set[str], float]]) -> None:
        self._text = text
        self._folded = folded(text)
        self.start = self.end = 0
        self.worth = self.adjacent = 0.0
        self._find_terms(terms)
        span = self._find_verbatim(verbatim)
        self.is_verbatim = span is not None
        self.is_whole = bool(span and self._is_edge(span[0]) and self._is_edge(span[1]))
        if span:
            self.start, self.end = span

    def holds(self, text: str) -> bool:
        return text in self._folded

    def _find_verbatim(self, verbatim: str) -> tuple[int, int] | None:
        """Any run of white space stands for any other. A match of whole words is preferred."""
        text, chunks = self._folded, verbatim.split()
        if not chunks or not all(chunk in text for chunk in chunks):
            return None
        spans = [(at, at + len(verbatim)) for at in self._places(verbatim)]
        if not spans and len(chunks) > 1 and " ".join(chunks) in " ".join(text.split()):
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

    def _find_terms(self, terms: list[tuple[set[str], float]]) -> None:
        found = sorted(
            (at, number, len(needle))
            for number, (spellings, _) in enumerate(terms)
            for needle in spellings
            if needle
            for at in self._places(needle)
        )
        inside = [0] * len(terms)
        first, worth = 0, 0.0
        pairs = set()
        previous_end, previous = -_WINDOW, -1
        for at, number, length in found:
            if number != previous and at - previous_end <= 6:
                pairs.add((previous, number))
            previous_end, previous = at + length, number
            worth += 0 if inside[number] else terms[number][1]
            inside[number] += 1
            while at - found[first][0] > _WINDOW:
                left = found[first][1]
                inside[left] -= 1
                worth -= 0 if inside[left] else terms[left][1]
                first += 1
            if worth > self.worth + 1e-9:
                self.worth, self.start, self.end = worth, found[first][0], at + length
        self.adjacent = len(pairs)

    def snippet(self, width: int) -> str:
        """One line of about `width` characters."""
        start, end = self._unfolded(self.start), self._unfolded(self.end)
        text = self._text
        spare = max(width - (end - start), 0)
        first = max(min(start - spare // 3, len(text) - width), 0)
        if first:
            first = max(text.find(" ", first, min(start, first + 20)) + 1, first)
        line = " ".join(text[first : first + width * 4].split())
        is_cut = len(line) > width or first + width * 4 < len(text)
        return "…" * bool(first) + line[:width] + "…" * is_cut

    def lines(self, width: int) -> str:
        """The match and what lies near it, without line numbers: the same in every read of a file."""
        start, end = self._unfolded(self.start), self._unfolded(self.end)
        before = self._text[max(start - width, 0) : start].split("\n")[-2:]
        after = self._text[end : end + width].split("\n")[:2]
        return re.sub(r"(?m)^ *\d+[\t→]", "", "\n".join(before) + self._text[start:end] + "\n".join(after))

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
