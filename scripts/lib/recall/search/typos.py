"""Finds the archived word that is one slip away from an unknown one."""

from __future__ import annotations

from collections.abc import Callable

from lib.archive.stems import stems_of

_LETTERS = "abcdefghijklmnopqrstuvwxyz"
_SHARED_START = 3  # most slips leave these letters alone, and one range of the index holds them all


def likeliest(word: str, indexed: Callable[[str, list[str]], list[tuple[str, int]]]) -> str | None:
    """`indexed` gives the archived stems that start so or are in the list, and how many texts hold each."""
    spellings = {stem: slip for slip, stem in stems_of(_slips(word)).items()}
    start = word[:_SHARED_START]
    others = [stem for stem in spellings if not stem.startswith(start)]
    known = [found for found in indexed(start, others) if found[0] in spellings]
    best = max(known, key=lambda found: found[1], default=None)
    return spellings[best[0]] if best else None


def _slips(word: str) -> list[str]:
    """Two letters swapped, or one added, missed or mistyped. Another first letter usually makes another word."""
    letters = _LETTERS if word.isascii() else _alphabet(word)
    cuts = [(word[:at], word[at:]) for at in range(len(word) + 1)]
    slips = [head + tail[1] + tail[0] + tail[2:] for head, tail in cuts[:-2]]
    slips += [head + tail[1:] for head, tail in cuts[:-1]]
    slips += [head + letter + tail for head, tail in cuts for letter in letters]
    return slips + [head + letter + tail[1:] for head, tail in cuts[len(word) < 8 : -1] for letter in letters]


def _alphabet(word: str) -> str:
    """An alphabet's letters lie close together in Unicode."""
    near = range(ord(max(word)) - 32, ord(max(word)) + 32)
    return "".join(letter for letter in map(chr, near) if letter.isalpha() and not letter.isupper())
