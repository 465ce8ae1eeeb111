"""A user's regular expression, made safe to run: it misses nothing that its author meant, and it ends."""

from __future__ import annotations

import re
import signal
import sys
import unicodedata
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from lib.core.errors import UsageError

# Only the parser behind `re` can tell how short a match may be, and how repeats nest.
if sys.version_info >= (3, 11):
    from re import _compiler as compiler  # type: ignore[attr-defined]
    from re import _parser as parser  # type: ignore[attr-defined]
else:
    import sre_compile as compiler
    import sre_parse as parser

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MANY = 10  # A repeat that may run more often than this can multiply the ways to fail.
REPEATS = ("MAX_REPEAT", "MIN_REPEAT")
ONE_CHARACTER = ("ANY", "IN", "LITERAL", "NOT_LITERAL")
SECONDS = 2.0  # of CPU time for one rule on one text, and as much again for each million characters
# Spellings that Python accepts, and that then never match what was meant.
TRAPS = (
    ("\b", r'holds a backspace. In JSON, a word boundary is written "\\b"'),
    (r"\[:[a-z]+:\]", r'has a class such as [:digit:], which Python lacks. Write "\\d" or [0-9]'),
    (r"^/.+/(?:i|g|gi|ig|gm|gim)$", "is written as /…/i. Leave out the slashes, and start with (?i) to ignore case"),
)


class UserPattern:
    """`where` names the entry and its file in errors. Raises ValueError, with the end of a sentence about the entry."""

    def __init__(self, source: str, where: str, is_literal: bool = False) -> None:
        self.where = where
        sources = [re.escape(source) if is_literal else checked(source)]
        if not is_literal and "\\" not in source and re.search(r"[$^*+?()\[|]", source):
            sources.append(re.escape(source))  # Whoever writes `C++` or `Pa$$w0rd` means those characters.
        # An accent may be stored with its letter, or after it.
        forms = dict.fromkeys(form for source in sources for form in (source, *decomposed(source)))
        flags = [re.MULTILINE]
        if "\\b" in source and source.isascii() and "(?u" not in source:
            flags.append(re.MULTILINE | re.ASCII)  # Chinese and Japanese put no space round a Latin word.
        self.forms = [(re.compile(form, flag), from_start_of_run(form, flag)) for form in forms for flag in flags]

    def spans(self, text: str) -> list[tuple[int, int]]:
        with time_limit(self.where, len(text)):
            found = [match for rule, quick in self.forms for match in matches(rule, quick, text)]
        spans = [match.span("secret" if match.groupdict().get("secret") is not None else 0) for match in found]
        return [(start, end) for start, end in spans if start < end]

    def covers(self, text: str) -> bool:
        with time_limit(self.where, len(text)):
            return any(rule.fullmatch(text) for rule, _ in self.forms)


def decomposed(source: str) -> list[str]:
    """The other normal forms. In a class, a letter would fall apart into two."""
    return [] if "[" in source else [unicodedata.normalize("NFC", source), unicodedata.normalize("NFD", source)]


def checked(source: str) -> str:
    for trap, problem in TRAPS:
        if re.search(trap, source):
            raise ValueError(problem)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            re.compile(source)
            tree = parser.parse(source)
    except (re.error, OverflowError, RecursionError) as error:
        place = (getattr(error, "pos", None) or 0) + 1
        raise ValueError(
            f'is not a valid regular expression (at character {place}). For plain text, write {{"literal": "…"}}'
        ) from None
    if tree.getwidth()[0] == 0:
        raise ValueError("can match the empty string")
    if is_catastrophic(tree):
        raise ValueError("repeats something that itself repeats, like (a+)+, and could run for hours")
    return source


def from_start_of_run(source: str, flags: int) -> re.Pattern[str]:
    """`\\w+x` as `(?<!\\w)\\w+x`. Else `re` tries it from every letter of a long word, which takes quadratic time."""
    tree = parser.parse(source, flags)
    has_back_reference = re.search(r"\\[1-9]|\(\?P=", source)  # Then a later start may match where the first fails.
    if not has_back_reference:
        guard_first_repeat(tree)
    quick: re.Pattern[str] = compiler.compile(tree, flags)
    return quick


def guard_first_repeat(tree: Any) -> None:
    for operator, argument in tree[:1]:
        if operator.name in ("SUBPATTERN", "BRANCH"):
            for child in children(operator, argument):
                guard_first_repeat(child)
        elif operator.name in REPEATS and argument[1] == parser.MAXREPEAT:
            repeated = argument[2]
            if len(repeated) == 1 and repeated[0][0].name in ONE_CHARACTER:
                tree.insert(0, (parser.ASSERT_NOT, (-1, repeated)))


def matches(rule: re.Pattern[str], quick: re.Pattern[str], text: str) -> Iterator[re.Match[str]]:
    """What `rule.finditer` gives. Only right after a match can the next one start in the middle of a run."""
    match = quick.search(text)
    while match:
        yield match
        match = rule.match(text, match.end()) or quick.search(text, match.end())


@contextmanager
def time_limit(where: str, length: int) -> Iterator[None]:
    """No check of a pattern foresees every slow one."""
    seconds = SECONDS * (1 + length / 1e6)

    def give_up(*_: object) -> None:
        raise UsageError(
            f"Bad redaction rules: {where} takes too long on a text of {length} characters, which was not stored."
            " Give its repeats a bound, such as {1,80} for +, and run again."
        )

    if sys.platform == "win32":
        import faulthandler  # `re` holds the interpreter's lock, and only this timer needs none.

        faulthandler.dump_traceback_later(5 * seconds, exit=True, file=2)
        try:
            yield
        finally:
            faulthandler.cancel_dump_traceback_later()
    else:
        signal.signal(signal.SIGVTALRM, give_up)
        signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
        try:
            yield
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def children(operator: Any, argument: Any) -> list[Any]:
    if operator.name == "BRANCH":
        return list(argument[1])
    nests = operator.name in ("SUBPATTERN", "MAX_REPEAT", "MIN_REPEAT", "ASSERT", "ASSERT_NOT")
    return [argument[-1]] if nests else []


def is_repeat(operator: Any, argument: Any) -> bool:
    return operator.name in REPEATS and argument[1] > max(1, argument[0])


def is_catastrophic(tree: Any) -> bool:
    """Whether a repeated part can split the same text in many ways."""
    return any(
        (operator.name in REPEATS and argument[1] > MANY and is_stretchy(argument[2]))
        or any(map(is_catastrophic, children(operator, argument)))
        for operator, argument in tree
    )


def is_stretchy(tree: Any) -> bool:
    """Whether all that this part requires is a repeat, so that one round of it can stand for two."""
    required = [item for index, item in enumerate(tree) if tree[index : index + 1].getwidth()[0]]
    return (
        any(is_repeat(*item) or any(map(is_stretchy, children(*item))) for item in required or tree)
        and len(required) <= 1
    )
