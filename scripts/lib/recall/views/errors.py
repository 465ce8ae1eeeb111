"""Tells whether an output holds a given error, whatever its line numbers, paths and times."""

from __future__ import annotations

import re

from lib.archive.words import spaced

_INCIDENTAL = r"""(?x)
    \x1b\[[\d;]*m                                   # a colour
  | [^\s'"`(\[]*[/\\][^\s'"`)\]:,]*                 # a path or a URL
  | (?<![\w.-])[\w.-]+\.[a-z]{1,5}\b(?![.(]\D)      # a file's name
  | \b(?=[a-f-]*\d)[\da-f-]{7,}\b                   # a hash or a UUID
  | \b(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec|[AP]M|UTC)\b
"""
_WORD = r"\b[^\W\d_]\w*"  # so not 12ms, but TS2345
_NAME = r"""['"`](\w+)['"`]|\b(\w+[A-Z_\d]\w*)"""  # quoted, or spelled like an identifier
_LONGEST_ERROR, _LONGEST_LINE = 4000, 1000
_WORDS_FOR_A_SLIP = 7  # one plain word in so many may differ
_WORDS_OVER_LINES = 5  # an error of so many words may have been printed on several lines
_LINES_AROUND = 2
_SHARE_OF_REST = 0.6  # of the words of an error of several lines
_MOST_LINES_TRIED = 50


def gist(text: str) -> list[str]:
    """The words that stay the same when an error happens again."""
    return list(dict.fromkeys(re.findall(_WORD, re.sub(_INCIDENTAL, " ", text[:_LONGEST_ERROR]).lower())))


class Error:
    """Of several lines, the one that says why must match, and most words of the rest."""

    def __init__(self, text: str) -> None:
        line = text = text.strip()[:_LONGEST_ERROR]
        self._rest: list[str] = []
        if "\n" in text:
            from lib.ingest.actions.outcome import error_line

            line, self._rest = error_line(text), gist(text)
        words = gist(line)
        self._words = words if len(words) > 1 else list(dict.fromkeys(re.findall(_WORD, line.lower())))
        self._names = {"".join(groups).lower() for groups in re.findall(_NAME, line)}.intersection(self._words)
        self._slips = len(self._words) // _WORDS_FOR_A_SLIP
        self._details = set(re.findall(r"\w+", text.lower()))

    def expression(self) -> str:
        """For the full-text index. With one group more than there may be slips, some group has none."""
        groups = [self._words[start :: self._slips + 1] for start in range(self._slips + 1)]
        return " OR ".join(" ".join(f'"{spaced(word)}"' for word in group) for group in groups)

    def found_in(self, output: str) -> tuple[tuple[int, int], str] | None:
        """How near the best line is, as its words in common and then its details in common, and that line."""
        lowered = output.lower()
        if sum(word in lowered for word in self._rest) < _SHARE_OF_REST * len(self._rest):
            return None
        lines, anchors = output.split("\n"), sorted(self._words, key=len)[-self._slips - 1 :]
        holding = {at for anchor in anchors for at, line in enumerate(lowered.split("\n")) if anchor in line}
        reach = _LINES_AROUND if len(self._words) >= _WORDS_OVER_LINES else 0
        found = []
        for at in sorted(holding)[:_MOST_LINES_TRIED]:
            own, near = _tokens(lines[at : at + 1]), _tokens(lines[max(at - reach, 0) : at + reach + 1])
            missing = set(self._words) - near
            if len(missing) <= self._slips and not missing & self._names:
                details = self._details & own if not self._rest else {each for each in self._details if each in lowered}
                found.append(((len(own.intersection(self._words)), len(details)), lines[at].strip()))
        return max(found, key=lambda each: each[0], default=None)


def _tokens(lines: list[str]) -> set[str]:
    return set(re.findall(r"\w+", " ".join(line[:_LONGEST_LINE] for line in lines).lower()))
