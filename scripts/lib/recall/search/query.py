"""Reads any text as a query. None of it reaches FTS5 except as a quoted string."""

from __future__ import annotations

from lib.archive.words import is_unspaced, name_parts, spaced
from lib.recall.search import english
from lib.recall.search.weights import MATCH, SHARED_BY_CHUNK, TERM

_LONGEST_READ = 4000  # characters; all of a longer query still counts for a verbatim hit
_MOST_TERMS = 200
_MOST_PHRASE_WORDS = 24
_QUOTES = str.maketrans("“”„", '"""')


class Term:
    """One thing to look for: a word, a name or a phrase.

    `forms` are the FTS5 expressions that count as it, each with its worth. A term that `joins` others stands for
    their being together, and one that `is_part` of another is a lesser match of it. `texts` is how many texts hold it.
    """

    def __init__(self, words: list[str], weight: float = 1.0, joins: bool = False) -> None:
        self.words = words
        self.label = ("" if is_unspaced(words[0][0]) else " ").join(words)
        self.weight = weight
        self.joins = joins
        self.forms = {phrase(words): 1.0}
        self.spellings = [self.label]
        self.is_corrected = False
        self.texts = 0
        self.is_part = True

    def accept(self, word: str, worth: float, as_prefix: bool = False) -> None:
        self.forms.setdefault(phrase([word]) + "*" * as_prefix, worth)
        self.spellings.append(word)


class Query:
    """`text` is what a message must hold to be a verbatim hit. `phrases` were in quotes.

    `main_terms` are the words as the user would count them, and `literals` those that have punctuation inside.
    """

    def __init__(self, typed: str, exact: bool = False) -> None:
        typed = typed.replace("\0", "\ufffd")  # as it is stored
        pieces = [typed] if exact else typed.strip().translate(_QUOTES).split('"')
        quoted = [piece for piece in pieces[1:-1:2] if words_of(piece)]
        self.is_phrase = len(quoted) == 1 and len(pieces) == 3 and not pieces[0] + pieces[2]
        self.text = typed if exact else quoted[0].strip() if self.is_phrase else typed.strip()
        self.words = [word.lower() for word in words_of(self.text[:_LONGEST_READ])]
        self.telling_words = set(self.words) - english.STOP_WORDS
        self.cues = english.cues(self.words)
        self.chunks = list(dict.fromkeys(self.text[:_LONGEST_READ].split()))
        bare = (chunk.strip("?!,.:;\"'`()") for chunk in self.chunks[:16] if chunk.isascii())
        self.literals = [chunk for chunk in bare if len(chunk) > 1 and not chunk.replace("'", "").isalnum()]
        self._terms: dict[str, Term] = {}
        self.phrases = [self._add(words_of(piece), joins=True) for piece in quoted[:4]]
        for chunk in self.chunks:
            self._add_chunk(words_of(chunk))
        if all(term.joins for term in self._terms.values()):  # only stop words
            for word in self.words:
                self._add([word])
        self.terms = list(self._terms.values())
        del self.terms[_MOST_TERMS // 2 : -_MOST_TERMS // 2]  # a pasted error says most at its two ends
        self.main_terms = [term for term in self.terms if not term.joins and not term.is_part]

    def _add(self, words: list[str], weight: float = 1.0, joins: bool = False, is_part: bool = False) -> Term:
        term = Term([word.lower() for word in words[:_MOST_PHRASE_WORDS]], weight, joins and len(words) > 1)
        term = self._terms.setdefault(" ".join(term.words), term)
        term.weight, term.is_part = max(term.weight, weight), term.is_part and is_part
        return term

    def _add_chunk(self, words: list[str]) -> None:
        """What stands between two spaces: a word, a path, a name, or a sentence of an unspaced script."""
        run: list[str] = []
        others = []
        for word in words:
            if is_unspaced(word[0]):
                run.append(word)
            else:
                self._add_run(run)
                run = []
                others.append(word)
        self._add_run(run)
        telling = [word for word in others if word.lower() not in english.STOP_WORDS]
        if len(telling) > 1 and len(others) == len(words):
            self._add(words, TERM["joined"], joins=True)
        for word in telling:
            self._add_word(word, len(telling) ** -SHARED_BY_CHUNK)

    def _add_word(self, word: str, weight: float) -> None:
        lowered, parts = word.lower(), name_parts(word)
        is_cue = any(lowered in words for words in english.CUES.values())
        term = self._add([word], weight * (TERM["cue"] if is_cue else 1))
        for form in english.VERB_FORMS.get(lowered, ()):
            term.accept(form, MATCH["verb form"])
        if 1 < len(parts) <= 8:
            term.forms[phrase([part.lower() for part in parts])] = 1.0
            for part in parts:
                if len(part) > 2 and part.lower() not in english.STOP_WORDS:
                    self._add([part], weight * TERM["name part"], is_part=True)

    def _add_run(self, run: list[str]) -> None:
        """Nothing marks where such a script's words end, so each short stretch is a term."""
        size = 3 if run and run[0] < "\u3000" else 2  # Thai and its neighbours spell with letters
        for start, character in enumerate(run):
            if start <= max(len(run) - size, 0):
                self._add(run[start : start + size])
            if len(run) > 4 and "\u3400" <= character <= "\u9fff":
                self._add([character], TERM["character"], is_part=True)


def words_of(text: str) -> list[str]:
    """As the index's tokenizer splits them."""
    text = spaced(text)
    if text.isalnum():
        return [text]
    return "".join(letter if letter.isalnum() or _is_mark(letter) else " " for letter in text).split()


def _is_mark(character: str) -> bool:
    if character.isascii():
        return False
    from unicodedata import category

    return category(character) in ("Mn", "Mc", "Me", "Co")


def phrase(words: list[str]) -> str:
    return f'"{" ".join(words[:_MOST_PHRASE_WORDS])}"'
