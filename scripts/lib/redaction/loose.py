"""A secret that shares a sentence with its label, in any language: "same password as before, …", "das Token ist …"."""

from __future__ import annotations

from lib.redaction import values
from lib.redaction.assignments import trimmed
from lib.redaction.languages import COPULAS
from lib.redaction.names import PROPERTIES, PROPERTY_FOLLOWS, STORED_AS
from lib.redaction.prose import CHINESE_STOPS, IN_CODE, OTHER_SUBJECTS, fits
from lib.redaction.view import View, pattern

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.redaction.view import Span

# Up to the end of the sentence. A question's answer, and a word on a line of its own, may follow that.
SENTENCE = pattern(
    r"""[^\n.?]{0,120}(?:[.?](?=[^\s"])[^\n.?]{0,60}){0,3}"""
    r"""(?:\?(?:"=|\s{1,3}(?:→|->|=|A:|Answer:) ?)[^\n ]{6,90}|[.?]?\s{1,4}[^\s=]{8,90}(?=\s{0,9}$))?"""
)
IS_CODE = pattern(r"[{}]|\w\(|[;,(]\s*$| :?= ")
WORD = pattern(r"[!#-&(-_a-~\xc0-\u1fff]+|[\u2013\u2014]|[\u3040-\ud7af]+")
# 密码是月亮茶壶2027, 密码是「芝麻开门」
IN_CJK = pattern(
    r"(?:[是为：は]|[는은] )(?:([\u3040-\ud7af]{2,12}\d{3}[!#-&(-+\--_a-~]{0,20})(?![\d\u4e00-\u9fff])"
    r"|(?<=[是は])[「“]([^\s」”]{4,30})[」”])"
)
# "my password is sunshine", but not "the password is required"
PLAIN_WORD = pattern(
    r"(?i) is ([a-z]{5,20})(?<!ed|al|ly|ic|ry)(?<!ing|ble|ive|ent|ant|ous|ful|ure|ong)(?<!less|here)"
    r"(?=[.,!]?(?:$|\n)|[.,] )"
)
OWNED = pattern(r"\b(?:my|our|his|her|wifi|sudo|root|admin) (?:\w+ )?$")


def find(view: View, start: int, end: int, sort: str) -> list[Span]:
    text, kind = view.text, STORED_AS.get(sort, sort)
    if sort in ("login", "pin", "phrase") or IN_CODE.match(text, end) or PROPERTY_FOLLOWS.match(text, end):
        return []
    is_foreign = not text[start:end].isascii()
    if sort == "password":
        if is_foreign and (value := IN_CJK.match(text, end)):
            return [(*value.span(value.lastindex or 0), kind)]
        if (value := PLAIN_WORD.match(text, end)) and OWNED.search(view.line_before(start, 30)):
            return [(*value.span(1), kind)] if values.is_chosen(value[1]) else []
    sentence = SENTENCE.match(text, end)
    if not sentence or view.folded.find(b"0", end, sentence.end()) < 0 or IS_CODE.search(sentence[0]):
        return []
    spans, is_linked = [], False
    for word in WORD.finditer(text, end, sentence.end()):
        plain = word[0].lower()
        if (
            plain.strip("(:,") in OTHER_SUBJECTS
            or plain.endswith(":")
            and plain[:-1] in PROPERTIES
            or "[redacted" in plain
        ):
            break
        if plain[0] >= values.FIRST_CJK:
            if CHINESE_STOPS.search(plain):
                break
            is_linked = plain[-1] in COPULAS
            continue
        candidate = trimmed(word[0].lstrip("(=").rstrip("?"))
        if is_secret(candidate, sort, is_linked):
            first = word.start() + word[0].find(candidate)
            spans.append((first, first + len(candidate), kind))
        is_linked = plain.rstrip(":") in COPULAS or (is_foreign and plain.endswith(":"))
    return spans


def is_secret(value: str, sort: str, is_linked: bool) -> bool:
    if len(value) < values.SHORTEST or value.isalpha() and len(value) < 12:
        return False
    if is_linked:
        return not values.is_code(value) and fits(value, sort, True)
    return sort != "key" and len(value) >= (8 if sort == "password" else 20) and values.is_unmistakable(value)
