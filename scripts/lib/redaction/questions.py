"""Whether the assistant asks for a secret."""

from __future__ import annotations

from collections.abc import Callable

from lib.redaction import names
from lib.redaction.view import any_of, pattern

SENTENCE = pattern(r"(?:[^\n.?!。？]|[.!](?=\S))+[.?!。？]?")
REQUEST = pattern(
    any_of(
        r"[?？؟]",
        r"\b(?:paste|provide|send|give|share|enter|type|supply|tell|reply|let me know|please|drop)\b",
        r"\b(?:need|needs|requires?|wants|without|missing|(?:asks|asking|prompts|prompting|waiting) for)\b",
        r"\b(?:bitte|favor|veuillez)\b|请|提供|发给|告诉|ください|주세요|пришл|введ|укаж|отправ",
    )
)
# The answer to these is an id or a place, which may look like a key.
ABOUT_ELSE = pattern(
    r"\b(?:commit|sha|hash|id|uuid|revision|version|branch|fingerprint|where|name of|path|url)\b"
    r"|\bwhich (?!(?:\w+ )?(?:pass|tok)|i\b)"
)
# The answer to these is a decision.
OFFER = pattern(r"\W*(?:\w+, )?(?:should|shall|want me|do you want|would you like|is|are|did|does|how|why|when)\b")
FOR_THE_VALUE = pattern(
    any_of(
        r"\bwhat(?:'s| is) (?:the|your) (?:[\w-]+ ){0,3}pass\w+",  # What is the sudo password?
        r"\b(?:what|which) (?:\w+ )?pass\w+ (?:should|do|did|to|would)",  # Which password should I use?
        r"\b(?:paste|provide|send|give|share|enter|type|tell)(?: me)? (?:the|your) (?:[\w-]+ ){0,3}(?:pass\w+|pin\b)",
        r"\bwhat(?:'s| is) (?:it\?|(?:the|your) (?:[\w-]+ ){0,3}pin\b)",
    )
)
LAST = 4  # A request among the last sentences is what the user answers.


def of_text(text: str, names_a_secret: Callable[[str], bool]) -> str:
    sentences = SENTENCE.findall(text)
    cue = ""
    for number, sentence in enumerate(sentences):
        if not names_a_secret(sentence):
            continue
        # "It needs a token. Can you paste it?"
        request = next(filter(REQUEST.search, map(str.lower, sentences[number : number + 2])), "")
        sort = names.mentioned(sentence[-300:]) if request else ""
        if not sort:
            continue
        kind = names.STORED_AS.get(sort, sort)
        is_recent = number >= len(sentences) - LAST
        if not request.endswith("?") and is_recent and sentences[-1].endswith("?"):
            request = sentences[-1].lower()  # "I need the token. Where is it kept?"
        if ABOUT_ELSE.search(request) or OFFER.match(request) or not (is_recent or request.endswith("?")):
            cue = cue or ("" if sort in names.WEAK else f"{kind} words")
        elif FOR_THE_VALUE.search(request) and is_recent:
            return f"{kind} lines words hex only"
        else:
            cue = f"{kind} lines words hex"
    return cue
