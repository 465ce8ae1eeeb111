"""A secret in the same sentence as its label: "the password for staging is now …", "use … as the token", "密码是…"."""

from __future__ import annotations

from lib.redaction import values
from lib.redaction.assignments import passphrase, trimmed
from lib.redaction.names import STORED_AS
from lib.redaction.view import View, pattern, word_set

TYPE_CHECKING = False
if TYPE_CHECKING:
    import re

    from lib.redaction.view import Span

WORD = pattern(
    r"""(?<![\w)])(["'`])(?P<quoted>[^\n]{1,120}?)\1(?!\w)|(?:[!#-&(-_a-~]|'(?=[a-z]{1,2}\b))+|[^\0-\x7f]+|\n"""
)
# The label must be what the sentence is about. In "password reset for …" or "token count is …" it is not.
ATTACHING = word_set("""
    for of on in at from that which i we you they he she it here there below should will would must has had have got
    just still also too currently remains stays changed set rotated updated became becomes used reads equals please
""")
LINKS = word_set("""
    is was are be now use try type enter paste it's its 's that's - -- -> => = : still just always simply literally
    actually probably currently remains stays becomes equals reads either or
""")
CHANGES = word_set("changed change set reset rotated updated switched back defaults default it")
LOGIN_LINKS = word_set("with using as and")
CHINESE_LINKS = (*"是为為成：用到了填—–→＝「“‘（", "输入", "试试")
OTHER_SUBJECTS = word_set("""
    commit sha hash id uuid version branch file line port request ticket issue pr fingerprint checksum digest named
    called see fixed merged release build error code algorithm name revision
""")
OTHER_CHINESE_SUBJECTS = pattern("提交|版本|哈希|指纹|编号|算法|分支|文件名|字段|错误码|端口|长度|名称|名字|有效期")
VALUE_FIRST = pattern(
    r"""([!#-&(-_a-~]{6,200})["'`]?(?:,? (?:as|is|for|was|that's) (?:the|my|your|our|its|a|his|her|their) (?:[\w-]+ ){0,3}"""
    r"| ?(?:作为|当作?|是|就是|这个)[^\0-\x7f，。]{0,6}|(?<=\S) ?来?(?=登[录陆]))(?=\S{1,2}$)"
)
USER_AND_PASSWORD = pattern(r"[\w.@-]{2,60}[/:](?!/)(.{6,})")
IN_CODE = pattern(r"""[(=\[/{<+@]|\.[A-Za-z]|:(?<=:secret:)|["'](?::|[,)}\]]{1,3}["\[{])| [:!=]=""")
LABEL_GOES_ON = pattern(r"(?i)(?: (?:access|key|token|value|string|phrase)\b){0,2}")
MAX_WORDS = 14


def find(view: View, start: int, end: int, sort: str) -> list[Span]:
    text = view.text
    span = None
    if not IN_CODE.match(text, end):
        rest = LABEL_GOES_ON.match(text, end)
        span = value_after(text, rest.end() if rest else end, sort, text[start:end])
    if not span and text[end : end + 1] not in ("(", "=", "["):
        span = value_before(text, start, sort)
    return [span] if span else []


def value_before(text: str, start: int, sort: str) -> Span | None:
    first = max(0, start - 90)
    if text[start : start + 1].isascii() and not any(
        map(text[first:start].__contains__, (" as ", " is ", " for ", " was ", "'s "))
    ):
        return None
    used = VALUE_FIRST.search(text, max(first, text.rfind("\n", first, start)), start + 2)
    if not used or (sort == "login" and text[start].isascii()):
        return None
    value = trimmed(used[1])
    if " for " in used[0] and (
        sort != "password" or not text.endswith(("use ", "Use ", "try ", "enter "), 0, used.start())
    ):
        return None
    if sort == "login":
        return login_pair(value, used.start())
    return (used.start(), used.start() + len(value), STORED_AS.get(sort, sort)) if fits(value, sort, True) else None


def value_after(text: str, end: int, sort: str, name: str) -> Span | None:
    previous, linked, ended, skipped = "", False, False, 0
    for count, word in enumerate(WORD.finditer(text, end, end + 400)):
        plain = word[0].lower().strip("*,()")
        if count > MAX_WORDS or plain in OTHER_SUBJECTS or "[redacted" in plain:
            break
        if ended and plain not in ("it", "it's", "its", "try", "use", "here"):
            break
        if (
            plain == "\n"
            or plain.startswith("```")
            or (previous == "\n" and plain.strip("+>-0123456789") == "" and len(plain) < 6)
        ):
            if not (linked and count):
                break
            previous = "\n"
            continue
        if not word["quoted"] and not plain.isascii():
            if any(stop in plain for stop in "。？！；") or OTHER_CHINESE_SUBJECTS.search(plain) or len(plain) > 16:
                break
            previous, linked = plain, plain.endswith(CHINESE_LINKS) or (sort == "login" and plain == "和")
            continue
        if (linked or not count) and (span := candidate(text, word, sort, name, previous, skipped)):
            return span
        bare = plain.rstrip(".?!:")
        if not count and bare and not (bare in ATTACHING or bare in LINKS or bare == "to" or word[0][0] in "(["):
            if sort != "login" and bare != "reset":
                break
        ended = plain.endswith((".", "?", ";", "{", "!"))
        skipped += linked and bare not in LINKS and bare not in LOGIN_LINKS
        linked = (
            bare in LINKS
            or plain.endswith(":")
            or (not plain and linked)
            or (
                bare == "to"
                and (not count or previous in CHANGES or previous not in values.ORDINARY and changing(text, end))
            )
            or (bare == "as" and not count)
            or (bare in ("with", "by") and not count and changing(text, end))
            or (sort == "login" and (bare in LOGIN_LINKS or bare == "/"))
        )
        previous = bare or plain
    return None


def changing(text: str, end: int) -> bool:
    before = text[max(0, end - 50) : end].lower()
    return any(verb in before for verb in ("chang", "set ", "rotat", "updat", "replac", "switch", "swap"))


def candidate(text: str, word: re.Match[str], sort: str, name: str, previous: str, skipped: int) -> Span | None:
    """The word as a secret. `previous` is the link before it, and `skipped` counts other linked words."""
    quoted = word["quoted"]
    value = quoted or trimmed(word[0].lstrip("(").removeprefix("**").rstrip(".,").removesuffix("**").rstrip("?"))
    first = word.start() + word[0].find(value)
    kind = STORED_AS.get(sort, sort)
    if previous and sort in ("password", "phrase") and (length := passphrase(text, first, name if quoted else "")):
        return first, first + length, kind
    if len(value) < 4 or (values.is_code(value) and (not quoted or word[1] == "`")):
        return None
    if sort == "login":
        second = skipped and previous in ("/", "and", "with", "using", "和") or previous == "/"
        if second and values.is_password(value):
            return first, first + len(value), kind
        if name.lower().startswith("cred") and previous and values.is_key(value, 20) and ":" not in value:
            return first, first + len(value), "token"
        return login_pair(value, first)
    if sort in ("password", "pin") and value.isdigit():
        said = (
            previous in ("is", "was", "'s", "to", ":", "now")
            or not previous.isascii()
            or (not previous and not name.isascii())
        )
        found = said and len(value) >= (4 if sort == "pin" else 6) and (sort != "pin" or previous != "to")
    elif (
        sort == "password" and quoted and word[1] != "`" and previous in ("is", "to", "now") and name.lower() != "pass"
    ):
        found = values.is_chosen(value)
    else:
        plain_phrase = value.islower() and not any(map(str.isdigit, value))
        found = fits(value, sort, bool(previous)) and not (
            plain_phrase and (sort != "password" or previous not in ("is", "to", "是"))
        )
    return (first, first + len(value), kind) if found else None


def fits(value: str, sort: str, linked: bool) -> bool:
    if sort in ("pin", "phrase") or values.is_code(value) or (sort == "key" and values.is_cache_key(value)):
        return False
    if values.is_hex(value) and len(value) >= 7 and not value.isdigit():  # Short hex is a commit or a key's id.
        return len(value) >= (16 if sort == "password" else 32) and not (
            sort == "key" and (not linked or value.isupper())
        )
    if sort == "password" or (sort == "secret" and not (value.islower() and ("-" in value or not linked))):
        return values.is_password(value)
    return values.is_key(value, 20 if sort == "key" else 12) and (
        not value.islower() or value.replace("_", "").isalnum()
    )


def login_pair(value: str, first: int) -> Span | None:
    pair = USER_AND_PASSWORD.fullmatch(value)
    if (
        pair
        and values.is_password(pair[1])
        and not values.is_stand_in(value)
        and not pair[1][0].isdigit() * (":" in pair[1])
    ):
        return first + pair.start(1), first + len(value), "password"
    return None
