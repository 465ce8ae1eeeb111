"""The part of a word that its other forms share, in languages that the index's English stemmer does not know."""

from lib.archive.words import is_unspaced

_VOWELS = "aeiouy"
_SHORTEST_LATIN_ROOT = 5  # a shorter one starts too many English words
_SHORTEST_ROOT = 3


def root_of(word: str) -> str:
    """Empty where there is no telling. The word is in lower case, without accents."""
    if is_unspaced(word[0]) or any(map(str.isdigit, word)):
        return ""
    if word.isascii():
        root = (word[:-1] if word[-1] in "ns" and word[-2] in _VOWELS else word).rstrip(_VOWELS)
        return root if len(root) >= _SHORTEST_LATIN_ROOT else ""
    ending = min(len(word) // 3, 3)  # a longer word has room for a longer one
    return word[: max(len(word) - ending, _SHORTEST_ROOT)]
