"""Reads any text as a query. None of it reaches FTS5 except as a quoted string."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from lib.archive.stems import stems_of
from lib.archive.words import is_unspaced, name_parts, spaced
from lib.recall.search import english
from lib.recall.search.dates import may_spell_a_date, named_period
from lib.recall.search.weights import MATCH, SHARED_BY_CHUNK, SHARED_BY_WORDINGS, TERM

_LONGEST_READ = 4000  # characters; all of a longer query still counts for a verbatim hit
_MOST_TERMS = 200
_MOST_PHRASE_WORDS = 24
_SHORT_HASH_LENGTHS = range(7, 17)
_QUOTES = str.maketrans("“”„", '"""')


class Term:
    """One thing to look for: a word, a name or a phrase.

    `forms` are the FTS5 expressions that count as it, each with its worth. A term that `joins` others stands for
    their being together, and one that `is_part` of another is a lesser match of it. `texts` is how many texts hold it.
    In a text, each of its forms begins with one of `starts`.
    """

    def __init__(self, words: list[str], joins: bool) -> None:
        self.words = words
        self.label = ("" if is_unspaced(words[0][0]) else " ").join(words)
        self.joins = joins
        self.weight = 0.0
        self.forms = {phrase(words): 1.0}
        self.starts: set[str] = set()
        self.correction = ""
        self.texts = 0
        self.is_part = True

    def accept(self, word: str, worth: float, as_prefix: bool = False) -> None:
        self.forms.setdefault(phrase([word]) + ("*" if as_prefix else ""), worth)
        self.starts.add(word)


class Question:
    """One or more wordings of a question. Their terms are pooled, and one that several use is worth more.

    `main_terms` are the words as the user would count them, and `phrases` were in quotes.
    """

    def __init__(self, typed: Iterable[str], exact: bool = False) -> None:
        texts = list(dict.fromkeys(typed))
        known = _Vocabulary(texts)
        self.wordings = wordings = [Wording(text, exact, known) for text in texts]
        self.period = next(filter(None, (named_period(wording.words) for wording in wordings)), None)
        self.terms = list(known.values())
        for term in self.terms:
            weights = [wording.weights[term] for wording in wordings if term in wording.weights]
            term.weight = max(weights) * len(weights) ** SHARED_BY_WORDINGS
            if self.period and all(map(may_spell_a_date, term.words)):
                term.weight *= TERM["date"]
        del self.terms[_MOST_TERMS // 2 : -_MOST_TERMS // 2]  # a pasted error says most at its two ends
        self.main_terms = [term for term in self.terms if not term.joins and not term.is_part]
        for wording in wordings:
            wording.main_terms = [term for term in self.main_terms if term in wording.weights]
        self.phrases = [term for wording in wordings for term in wording.phrases]
        self.is_phrase = all(wording.is_phrase for wording in wordings)
        self.telling_words = {word for wording in wordings for word in wording.words} - english.STOP_WORDS
        self.cues = {cue for wording in wordings for cue in english.cues(wording.words)}

    def is_met_by(self, terms: Collection[Term]) -> bool:
        """Whether they are all the words of any wording."""
        return any(each.main_terms and all(term in terms for term in each.main_terms) for each in self.wordings)


class _Vocabulary(dict[str, Term]):
    """The terms of every wording. Words that the index takes for one, such as "error" and "errors", are one term."""

    def __init__(self, texts: list[str]) -> None:
        words = {word for text in texts for word in words_of(text[:_LONGEST_READ]) if word.isascii()}
        words = {part.lower() for word in words for part in (word, *name_parts(word)) if part.isalpha()}
        self._stems = stems_of(list(words))

    def term(self, words: list[str], joins: bool) -> Term:
        key = " ".join(words)
        key = self._stems.get(key, key)
        term = self.setdefault(key, Term(words, joins))
        term.starts.add(_start(term.label, key))
        return term


class Wording:
    """`text` is what a message must hold to be a verbatim hit."""

    def __init__(self, typed: str, exact: bool, known: _Vocabulary) -> None:
        typed = typed.replace("\0", "\ufffd")  # as it is stored
        pieces = [typed] if exact else typed.strip().translate(_QUOTES).split('"')
        quoted = [piece for piece in pieces[1:-1:2] if words_of(piece)]
        self.is_phrase = len(quoted) == 1 and len(pieces) == 3 and not pieces[0] + pieces[2]
        self.text = typed if exact else (quoted[0] if self.is_phrase else typed).strip()
        self.words = [word.lower() for word in words_of(self.text[:_LONGEST_READ])]
        self.chunks = list(dict.fromkeys(self.text[:_LONGEST_READ].split()))
        self.weights: dict[Term, float] = {}
        self.main_terms: list[Term] = []
        self._known = known
        self.phrases = [self._add(words_of(piece), joins=True) for piece in quoted[:4]]
        for chunk in self.chunks:
            self._add_chunk(words_of(chunk))
        if all(term.joins for term in self.weights):  # only stop words
            for word in self.words:
                self._add([word])

    def _add(self, words: list[str], weight: float = 1.0, joins: bool = False, is_part: bool = False) -> Term:
        words = [word.lower() for word in words[:_MOST_PHRASE_WORDS]]
        term = self._known.term(words, joins and len(words) > 1)
        term.is_part = term.is_part and is_part
        self.weights[term] = max(self.weights.get(term, 0), weight)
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
        term = self._add([word], weight)
        for form in english.VERB_FORMS.get(lowered, ()):
            term.accept(form, MATCH["verb form"])
        if not lowered.strip("0123456789abcdef") and not lowered.isdigit():
            for length in _SHORT_HASH_LENGTHS:
                if length < len(lowered):
                    term.accept(lowered[:length], MATCH["short hash"])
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


def _start(word: str, stem: str) -> str:
    """The part of a word that its stem keeps. "copies" is to find "copy"."""
    if not word.isascii() or not word.isalpha():
        return word
    kept = stem
    while not word.startswith(kept):
        kept = kept[:-1]
    return kept if kept == word else kept.removesuffix("i")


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
