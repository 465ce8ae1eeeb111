"""Finds the sentences in which a user lays down a rule or corrects the agent, by their wording alone."""

from __future__ import annotations

import re

RULE, ORDER, CORRECTION = 3, 2, 1  # meant to last; may be meant to last; about what has just happened

PASTE = 600  # a longer message is mostly logs, code or someone else's prose
_MOST_READ = 12_000
_LONGEST_SENTENCE = 400
# In a cue, "^" is the start of a sentence and "," the start of any clause.
_CUES = {
    RULE: (
        ", always|, never|, remember|^ important|^ rule|^ constraint|, prefer|from now on|going forward|i prefer"
        "|we prefer|i'd prefer|we always|we never|you always|must never|must always|should always|should never"
        "|i told you|as a rule|house rule|standing rule|standing instruction|under no circumstances|keep in mind"
        "|off limits|every time you|whenever you|don't ever|do not ever|, in future|, in the future|, only ever"
        "|rest of this|rest of the session|to always|to never"
    ),
    ORDER: (
        ", do not|, don't|, avoid|, only use|, use only|, stop|, stick to|, keep|, leave|, make sure|, be sure|must"
        "|i don't want|we don't want|we should not|we shouldn't|you should not|you shouldn't|i'd rather|, before you"
        "|after each|after every|not allowed to|^ no more|^ correction|^ use"
    ),
    CORRECTION: (
        "^ no|^ nope|^ wrong|^ actually|^ undo|^ revert|^ only|, not|i meant|i said|that's wrong|that is wrong"
        "|that's not|not what i|you forgot|you missed|instead|rather than"
    ),
}
_UNSPACED_CUES = {
    RULE: "务必|记住|始终|永远|以后|一律|必ず|絶対|今後|항상|절대",
    ORDER: "不要|必须|禁止|ないで|하지 마",
    CORRECTION: "不对|错了|改用|而不是|違う|ではなく",
}
_IDLE = (
    *("never mind", "don't know", "don't worry", "no idea", "no problem", "no worries", "not sure", "keep going"),
    *("must be the", "must have been", "remember when", "not yet", "use case"),
)
_FILLERS = {"please", "pls", "and", "also", "so", "ok", "okay", "oh", "yes", "yeah", "just", "then", "hey", "btw", "-"}
_PHRASES = {strength: [f" {cue} " for cue in cues.split("|")] for strength, cues in _CUES.items()}
# Every cue holds one of these words, so a message without them costs one look.
_COMMON = {"^", ",", "i", "we", "you", "the", "this", "to", "in", "on", "of", "as", "a", "do", "be", "is", "that"}
_KEYS = {
    least: {max(sorted(set(cue.split()) - _COMMON), key=len) for of in range(least, RULE + 1) for cue in _PHRASES[of]}
    for least in _PHRASES
}
_SPACES = bytes(byte if chr(byte).isalpha() and byte < 128 or byte == ord("'") else 32 for byte in range(256))


def instructions(text: str, least: int = CORRECTION) -> list[tuple[int, str]]:
    """Each such sentence of a message, in the user's words, with its strength, from `least` up."""
    if not _has_key(text[:_MOST_READ] + " " + text[_MOST_READ:][-PASTE:], least):
        return []
    said = sentences(text)
    found = []
    for place, sentence in enumerate(said):
        strength = _strength(sentence, least) if len(sentence) < _LONGEST_SENTENCE and _has_key(sentence, least) else 0
        # People type before and after what they paste.
        is_typed = len(text) <= PASTE or place in (0, len(said) - 1)
        if strength == CORRECTION and (not is_typed or (place and sentence.lower().startswith("no "))):
            continue
        if strength >= least and (strength == RULE or not sentence.endswith(("?", "？"))):
            if len(sentence) < 24 and strength == CORRECTION or sentence.endswith(":"):  # the point comes next
                sentence = " ".join(said[place : place + 2])
            found += [(strength, sentence)] if len(sentence) > 4 else []
    return found


def sentences(text: str) -> list[str]:
    """Without code blocks and quotations, and without the middle of a very long message."""
    if len(text) > _MOST_READ + PASTE:
        text = text[:_MOST_READ].rpartition(" ")[0] + "\n" + text[-PASTE:].partition(" ")[2]
    prose = "\n".join(line for line in "\n".join(text.split("```")[::2]).split("\n") if not line.startswith(">"))
    for end in (". ", "! ", "? ", "。", "！", "？"):  # no regular expression: compiling one costs more than all this
        prose = prose.replace(end, end + "\n")
    parts = prose.replace("e.g. \n", "e.g. ").replace("i.e. \n", "i.e. ").split("\n")
    return [part for part in map(str.strip, parts) if part and not part.lower().startswith(("error:", "fatal:"))]


def _has_key(text: str, least: int) -> bool:
    words = (
        text.lower()
        .replace("’", "'")
        .replace("dont", "don't")
        .encode(errors="replace")
        .translate(_SPACES)
        .decode()
        .split()
    )
    return not _KEYS[least].isdisjoint(words) or bool(_unspaced_strength(text))


def _unspaced_strength(text: str) -> int:
    cues = () if text.isascii() else _UNSPACED_CUES.items()
    return next((strength for strength, words in cues if any(map(text.__contains__, words.split("|")))), 0)


def _strength(sentence: str, least: int) -> int:
    clauses = sentence.lower().replace("’", "'").lstrip("0123456789.)")
    for mark in (*",;:(—–", " - ", " but ", ".."):
        clauses = clauses.replace(mark, " , ")
    words = [word for word in (word.strip('.!?*")•#') for word in clauses.split()) if word and word not in _FILLERS]
    plain = " ".join(words).lstrip(", ").replace("dont ", "don't ")
    for idle in _IDLE:
        plain = plain.replace(idle, "…")
    # "but never closes the file" describes something; "but never close the file" asks for it.
    if "always" in plain or "never" in plain:
        plain = re.sub(r"(?:^|, )(?:always|never) \w+[^sua]s\b", "…", plain)
    padded = f" ^ {plain} , {plain} "
    worded = (of for of in range(RULE, least - 1, -1) if any(map(padded.__contains__, _PHRASES[of])))
    return max(next(worded, 0), _unspaced_strength(sentence))
