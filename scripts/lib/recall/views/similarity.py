"""Tells that two short texts say much the same, by the words they share."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable

_EMPTY_WORDS = (
    "a an the and or but if so then also too just please pls ok okay oh yes yeah no nope not never always don't dont "
    "do does did doing done i i'm i'd we you you're it it's its this that that's these those is are was were be been "
    "to of in on at by for from with as into up my our your me us can could would should will must let's lets "
    "make use using used sure now again still here there all any some one more only instead rather than stop told "
    "said want need go keep going what what's why how when where which have has had maybe think like get remember"
)
_EMPTY = frozenset(_EMPTY_WORDS.split())
_COMPLAINTS = ("fail", "fix", "error", "broken")  # "lint is failing" and "fix the lint" are one complaint


def meaning(text: str) -> frozenset[str]:
    """The stems of the words that carry it. A path is one word; unspaced scripts give pairs of characters."""
    stems: set[str] = set()
    for word in re.findall(r"\w+(?:['./-]\w+)*", re.sub(r"https?://\S+", "", text.lower().replace("’", "'"))):
        if max(word) >= "\u0e00":
            stems.update(word[at : at + 2] for at in range(len(word) - 1))
        elif word not in _EMPTY and len(word) > 1:
            stem = re.sub(r"(?<=\w{3})(?:(\w)\1(?:ing|ed)|ing|ed|e?s|e)$", lambda found: found[1] or "", word)
            stems.add("fail" if stem in _COMPLAINTS else stem)
    return frozenset(stems)


def leaders(meanings: Iterable[frozenset[str]], least: float) -> dict[frozenset[str], frozenset[str]]:
    """For each meaning, the most frequent one that shares `least` of their words with it, or itself."""
    counts = Counter(meanings)
    found = {}
    holding: dict[str, list[frozenset[str]]] = {}
    for words in sorted(counts, key=lambda words: (-counts[words], len(words), sorted(words))):
        shared = Counter(leader for word in sorted(words) for leader in holding.get(word, ())[:200])
        likeness = {leader: count / len(leader | words) for leader, count in shared.items() if count > 1}
        best = max(likeness, key=likeness.__getitem__, default=None)
        found[words] = best if best and likeness[best] >= least else words
        if found[words] == words:
            for word in words:
                holding.setdefault(word, []).append(words)
    return found
