"""A secret in the same sentence as its label: "the password for staging is now …", "use … as the token", "密码是…"."""

from __future__ import annotations

from collections.abc import Iterator

from lib.redaction import values
from lib.redaction.assignments import passphrase, trimmed
from lib.redaction.names import STORED_AS
from lib.redaction.view import View, pattern, word_set

TYPE_CHECKING = False
if TYPE_CHECKING:
    import re

    from lib.redaction.view import Span

# A quotation, an ASCII word, a run of other characters, or a line break.
WORD = pattern(
    r"""(?<![\w)])(["'`])(?P<quoted>[^\n]{1,120}?)\1(?!\w)|(?:[!#-&(-_a-~]|'(?=[a-z]{1,2}\b))+|[^\0-\x7f]+"""
    r"|\n(?:[\s+]|\d{1,6}[\t→]|```\w*){0,40}"
)
IN_CODE = pattern(
    r"""[(=\[\]/{<>+@\\&|]|(?<=\w)(?:[#$%]|[,;]\w)|`?\?[.(]|\.[A-Za-z]|:(?:[?+]|(?<=:secret:))"""
    r"""|["'](?::|[,)}\]]{1,3}["\[{])| [:!=]="""
)
# After these, the secret may follow a comma or a line break with no word to link it.
INTRODUCTION = pattern(r"\b(?:this|following|here(?: is|'s) (?:the|my|our|a)) (?:[\w-]+ ){0,2}$")
LAST_WORD = pattern(r""" [!#-~]+(?![^\r\n"])""")
LISTED_NAME = pattern(r"\w*[a-z\d][A-Z]\w*,")  # What follows it is the next name.
LABEL_GOES_ON = pattern(r"(?i)(?: (?:access|key|token|value|string|phrase|\d\d?)\b){0,2}")
MAX_WORDS = 14
# The label must be what the sentence is about. In "password policy …" or "token count is …" it is not.
ATTACHING = word_set("""
    and for of on in at to from as that which i we you they he she it here there below should will would must has had
    have got also too changed set reset rotated updated became used please with by somewhere safely again instead only
    back above first earlier last yesterday today right so everywhere should've
""")
LINKS = word_set("""
    is was are be been now use try got type enter paste it's its 's that's - -- -> => = still just always simply
    below literally actually probably currently remains stays becomes equals reads either or
""")
LOGIN_LINKS = word_set("with using as and /")
CHANGES = ("chang", "set ", "rotat", "updat", "replac", "switch", "swap", "default")
CHINESE_LINKS = (*"是为為成：用到了填输和—–→＝「“‘（", "输入", "试试", "如下", "这个", "给你", "设的")
NEXT_SENTENCE = word_set("it it's its try use here")
OTHER_SUBJECTS = word_set("""
    commit sha hash id uuid version branch file line port request ticket issue pr fingerprint checksum digest named
    called see fixed merged release build error code algorithm name revision
""")
ABOUT_A_HASH = pattern(
    r"\bthe (?:\w+ )?(?:commit|sha|hash|checksum|digest|revision|id) (?:that|which|of|for) [\w' -]*$"
)
CHINESE_STOPS = pattern(
    "[。？！；]|提交|版本|哈希|指纹|编号|算法|分支|文件名|字段|错误码|端口|长度|名称|名字|有效期|强度|校验|策略|规则|失败"
    "|加密|.{17}"
)
VALUE_FIRST = pattern(
    r"""(?<![!#-&(-_a-~])([!#-&(-_a-~]{6,90})["'`]?"""
    r"(?:(?:,| <-+| -)? (?:as|in as|for|(?:that |which |it )?(?:is|was|should be)|that's|it's)"
    r" (?:the|my|your|our|its|a|his|her|their) (?:[\w-]+ ){0,3}"
    r"| ?(?:作为|当作?|是|就是|这个|这是)(?: ?[\w-]{1,20} ?)?[^\0-\x7f，。]{0,6}| ?来?(?=登))(?=.$)"
)
USER_AND_PASSWORD = pattern(r"(?![\w.-]+\.(?:io|com|org|dev)/)[\w.@-]{2,60}(?:/(?!/)|:(?!\d+:|/))(?![(\[{.])(.{6,})")


def find(view: View, start: int, end: int, sort: str) -> list[Span]:
    text, spans = view.text, []
    if not IN_CODE.match(text, end):
        rest = LABEL_GOES_ON.match(text, end)
        for word, link in linked_words(view, start, rest.end() if rest else end, sort):
            if span := secret_in(view, word, link, sort, start):
                spans.append(span)
                if link not in ("from", "was"):  # The new one may follow.
                    break
    if spans or text[end : end + 1] in ("(", "=", "["):
        return spans
    return value_before(text, start, sort)


def linked_words(view: View, start: int, end: int, sort: str) -> Iterator[tuple[re.Match[str], str]]:
    """Each word that the sentence equates with the label, and the word that does so ("" right after the label)."""
    link: str | None = ""
    ended = False
    for count, word in enumerate(WORD.finditer(view.text, end, end + 400)):
        plain = word[0].lower().strip("*,()")
        bare = plain.rstrip(".?!:")
        if count > MAX_WORDS or "[redacted" in plain or (ended and bare not in NEXT_SENTENCE):
            return
        if bare in OTHER_SUBJECTS or (word[0].endswith(("Id", "ID", "_id")) and len(bare) < 12):
            return
        if plain[:1] == "\n":
            if not link and (ended or not is_introduced(view, start)):
                return
            link = link or ","
        elif not (plain.isascii() or word["quoted"]):
            if CHINESE_STOPS.search(plain):
                return
            link = plain if plain.endswith(CHINESE_LINKS) else None
        else:
            if link is not None and len(plain) >= 4 and bare not in LINKS:
                yield word, link
            is_attached = count or not bare or bare in ATTACHING or bare in LINKS or word[0][0] in "(["
            if not is_attached and sort != "login":
                return
            ended = plain.endswith((".", "?", ";", "{", "!")) and link != "from"
            if plain.endswith(":"):
                link = ":"
            elif plain == "?" and not count and LAST_WORD.match(view.text, word.end()):
                link, ended = ",", False
            elif word[0].endswith(",") and is_introduced(view, start):
                link = ","
            elif plain:
                link = bare if is_link(view, bare, sort, count, start, word.start()) else None


def is_introduced(view: View, label: int) -> bool:
    return bool(INTRODUCTION.search(view.line_before(label, 40)))


def is_link(view: View, word: str, sort: str, count: int, label: int, at: int) -> bool:
    if word in LINKS or (sort == "login" and word in LOGIN_LINKS) or (not count and word in ("to", "as")):
        return True
    if word == "to" or (not count and word in ("from", "with", "by")):
        return any(map(view.lower(label - 40, at).__contains__, CHANGES))
    return False


def secret_in(view: View, word: re.Match[str], link: str, sort: str, label: int) -> Span | None:
    quoted = word["quoted"]
    value = quoted or trimmed(word[0].lstrip("(").removeprefix("**").rstrip(".,").removesuffix("**").rstrip("?"))
    first = word.start() + word[0].find(value)
    name = view.lower(label, view.word_end(label))
    if link and sort in ("password", "phrase") and (length := passphrase(view, first, name if quoted else "")):
        return first, first + length, STORED_AS.get(sort, sort)
    if len(value) < (10 if value.isalpha() and not quoted else 4):
        return None
    if (not quoted or word[1] == "`") and (" " in value or values.is_code(value)):
        return None
    if not link and LISTED_NAME.match(view.text, label) and not values.is_key(value, 12):
        return None
    if values.is_hex(value) and ABOUT_A_HASH.search(view.line_before(label, 80)):
        return None
    if sort == "login":
        return login_secret(view, value, first, link, label)
    if name == "pass" and not link and "user" not in view.line_before(label, 40):
        return None  # The verb.
    if sort == "key" and link == ":" and not view.text[max(0, label - 2) : label].rstrip(" ")[-1:].isalpha():
        return None  # A field, which the rules for assignments have judged.
    said = link in ("is", "was", "'s", "to", ":", "now") or not view.text[label:first].isascii()
    if value.isdigit() and sort in ("password", "pin"):
        found = said and (len(value) >= 6 if sort == "password" else link != "to")
    elif sort == "password" and quoted and word[1] != "`" and said and link != ":":
        found = values.is_chosen(value)
    elif value.islower() and not any(map(str.isdigit, value)):
        found = said and link != ":" and sort == "password" and values.is_password(value) or values.is_key(value, 16)
    else:
        found = fits(value, sort, bool(link))
    return (first, first + len(value), STORED_AS.get(sort, sort)) if found else None


def fits(value: str, sort: str, linked: bool) -> bool:
    if sort in ("pin", "phrase") or (sort == "key" and values.is_public_key_name(value)):
        return False
    if values.is_hex(value) and len(value) >= 7 and not value.isdigit():  # Short hex is a commit or a key's id.
        return len(value) >= (16 if sort == "password" else 32) and (linked or sort != "key")
    if sort == "password" or (sort == "secret" and not (value.islower() and ("-" in value or not linked))):
        return values.is_password(value)
    is_name = value.islower() and not value.replace("_", "").isalnum()
    return not is_name and values.is_key(value, 20 if sort == "key" else 12)


def login_secret(view: View, value: str, first: int, link: str, label: int) -> Span | None:
    """After "log in" or "credentials", a user's name comes first. Only a key stands alone."""
    between = view.lower(label, first)
    is_second = link in ("/", "and", "和") or (link in ("with", "using") and " as " in between)
    if (is_second or view.text[label:first] == "AUTH ") and values.is_password(value):
        return first, first + len(value), "password"
    if between == "login " and len(value) >= 32 and values.is_hex(value) and "-" not in value:  # `wandb login …`
        return first, first + len(value), "api_key"
    if not values.is_hex(value) and not value.islower() and ":" not in value and values.is_key(value, 16):
        return first, first + len(value), "token"
    return password_of_pair(value, first)


def password_of_pair(value: str, first: int) -> Span | None:
    pair = USER_AND_PASSWORD.fullmatch(value)
    if pair and values.is_password(pair[1]) and not values.is_stand_in(value):
        return first + pair.start(1), first + len(value), "password"
    return None


def value_before(text: str, start: int, sort: str) -> list[Span]:
    first = max(0, start - 90, text.rfind("\n", max(0, start - 90), start))
    if text[start].isascii():
        before = text[first:start]
        if sort == "login" or not any(map(before.__contains__, (" as ", " is ", " for ", " was ", " be ", "'s "))):
            return []
    used = VALUE_FIRST.search(text, first, start + 1)
    if not used:
        return []
    value, first = trimmed(used[1]), used.start()
    if " for " in used[0] and not text.endswith(
        ("se ", "used ", "using ", "try ", "enter "), 0, first - (text[first - 1] in "\"'`")
    ):
        return []
    if sort == "login":
        return [span] if (span := password_of_pair(value, first)) else []
    is_secret = not values.is_code(value) and fits(value, sort, True)
    return [(first, first + len(value), STORED_AS.get(sort, sort))] if is_secret else []
