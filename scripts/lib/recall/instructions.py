"""Finds the sentences in which a user lays down a rule or corrects the agent, by their wording alone."""

from __future__ import annotations

import re

RULE, CORRECTION = 2, 1  # a rule is meant to last; a correction may be for that moment only

_ENDS = 1200  # people type before and after what they paste
_LONGEST = 400
# Wording that counts anywhere in a sentence, and wording that counts only where a clause starts.
_ANYWHERE = {
    RULE: (
        "from now on|going forward|in future|in the future|i prefer|we prefer|i'd prefer|we always|we never|you must"
        "|must not|must never|must always|should always|should never|i told you|i said|as a rule|house rule"
        "|under no circumstances|keep in mind|not allowed|off limits|every time you|whenever you|before you|after each"
    ),
    CORRECTION: (
        "i don't want|we don't want|we should not|we shouldn't|you should not|you shouldn't|i'd rather|i meant"
        "|that's wrong|that is wrong|that's not|not what i|you forgot|you missed|instead|make sure"
    ),
}
_OPENING = {
    RULE: "always|never|remember|important|rule|constraint|prefer|avoid|only use|only ever|use only|do not|don't",
    CORRECTION: "no|nope|stop|wrong|actually|correction|undo|revert|keep|leave|only|not",
}
_UNSPACED = {
    RULE: "不要|必须|务必|记住|始终|永远|禁止|以后|一律|必ず|絶対|ないで|今後|항상|절대|하지 마",
    CORRECTION: "不对|错了|改用|而不是|違う|ではなく",
}
_FILLERS = frozenset("please pls and but also so ok okay oh yes yeah just then now again hey btw note".split())
_IDLE = ("never mind", "don't know", "don't worry", "no idea", "no problem", "no worries", "not sure", "keep going")
_CUES = [
    (strength, [f" {cue} " for cue in _ANYWHERE[strength].split("|")] + [f" , {cue} " for cue in cues.split("|")])
    for strength, cues in _OPENING.items()
]
_MARKS = {**dict.fromkeys(map(ord, ",;:()—–"), " , "), **dict.fromkeys(map(ord, '.!?*"'), " "), ord("’"): "'"}


def instructions(text: str) -> list[tuple[int, str]]:
    """Each such sentence of a message, in the user's words, with its strength."""
    if len(text) > 2 * _ENDS:
        text = text[:_ENDS].rpartition(" ")[0] + "\n" + text[-_ENDS:].partition(" ")[2]
    if not _strength(text.replace("\n", ",").replace(". ", ",").replace("! ", ",").replace("? ", ",")):
        return []
    prose = "\n".join(text.split("```")[::2])
    sentences = [part.strip() for part in re.split(r"(?<=[.!?])(?<!e\.g\.)(?<!i\.e\.) +|(?<=[。！？])|\n", prose)]
    sentences = list(filter(None, sentences))
    found = []
    for sentence, following in zip(sentences, [*sentences[1:], ""]):
        if len(sentence) < _LONGEST and not sentence.startswith(">") and (strength := _strength(sentence)):
            if sentence.endswith(("?", "？")) and strength < RULE:
                continue
            if len(sentence) < 12 or sentence.endswith(":"):  # "No." says what is wrong in the next sentence
                sentence = f"{sentence} {following}".strip()
            if len(sentence) > 7:
                found.append((strength, sentence))
    return found


def _strength(text: str) -> int:
    words = text.lower().translate(_MARKS).replace("dont ", "don't ").replace(" but ", " , ").split()
    padded = " , {} ".format(" ".join(word for word in words if word not in _FILLERS and word != "-"))
    for idle in _IDLE:
        padded = padded.replace(idle, "")
    padded += " from now on " * ("from now on" in text.lower())
    for strength, cues in _CUES:
        if any(map(padded.__contains__, cues)):
            return strength
        if not text.isascii() and any(map(text.__contains__, _UNSPACED[strength].split("|"))):
            return strength
    return 0
