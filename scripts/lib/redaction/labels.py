"""Finds secrets by the name beside them: `DB_PASSWORD=…`, `--token …`, "the password is …", "密码是…"."""

from __future__ import annotations

import re
from functools import lru_cache

from lib.redaction import syntax, values
from lib.redaction.view import View, pattern

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.redaction.view import Span, Spans

# Every label holds one of these. A pattern that starts with a literal is searched many times faster than one big one.
ANCHORS = (
    pattern(r"k(?:e[yn]|ie)"),
    pattern(r"p(?:ass(?!e[ds]|ing)|w|sw|sk\b|in\b)"),
    pattern(r"cre[td]"),
    pattern(r"uth(?!or\b)"),
    pattern(r"bearer"),
    pattern(r"g(?:in\b|n? in\b|entified)"),
)
CHINESE = {"密码": "password", "密碼": "password", "口令": "password", "密钥": "api_key", "秘钥": "api_key",
           "金鑰": "api_key",
           "私钥": "private_key", "令牌": "token", "凭证": "token", "凭据": "token", "授权码": "password"}  # fmt: skip

# What a name means depends on its last word, once these are dropped from its end.
QUALIFIERS = values.word_set("""
    value val str string text plain plaintext raw b64 base64 base hex data prod production dev staging test live old new
    current default admin root backup primary secondary confirm confirmation again local v
""")
ENDINGS = (
    ("password", ("password", "passwd", "passphrase", "passcode", "pwd", "pswd", "pw", "psk", "pass", "passwort")),
    ("secret", ("secret", "secretkey")),
    ("token", ("token", "auth", "authorization", "bearer", "credential", "credentials", "creds")),
    ("key", ("key", "keys")),
    ("cookie", ("cookie", "cookies")),
    ("login", ("login", "in")),
)
NOT_LABELS = values.word_set("bypass compass surpass oldpwd monkey hotkey turkey oauth pubkey publickey")
SECRET_KEYS = values.word_set("""
    api access secret private priv auth app account client master signing encryption license subscription shared session
    service admin consumer hmac aes jwt routing integration preshared
""")
PUBLIC = values.word_set("""
    public pub publishable site cache sort partition primary foreign idempotency object row hash map lookup dedup host
    page next continuation sync cursor pagination cancel cancellation eos bos pad unk sep cls mask gpg ssh storage s
""")

QUOTED = (
    r"""(?:[bru@]?(?P<quote>["'`])(?P<quoted>[^\n]{1,400}?)(?P=quote)(?![A-Za-z\d])"""
    r"|[“「‘](?P<curly>[^\n]{1,99}?)[”」’])"
)
BARE = r"""(?P<bare>(?:[!#-&(-_a-~\xa1-\xff]|['"](?=\w)){1,200})"""
VALUE = pattern(f"{QUOTED}|[\"'`]?{BARE}")
REST = pattern(r"[\w+/=.~%-]*")
SEPARATOR = pattern(
    r"""(?P<tag>["']?(?:\s{1,40}(?:[+\d]{1,6}\s{1,40})?|, ?)["']?(?i:value|content)["']? ?[:=] ?"""
    r"""|</key>\s{0,40}<string>)"""
    r"""|["'`*\]\[)]{0,3}[ \t]{0,40}(?:"""
    r"(?P<sure>(?::[ \t]?[\w&\[\].|]{1,30} | ?string )=|:[=-]|=>|\?=|=(?!=)|:(?!:)|[：＝])"
    r"|(?P<weak>[=!]==?|\|\||\?\?|or\b|[,(|>→]))(?:\*\*(?= ))?[ \t]{0,40}"
    r"""|["']?[ \t]{1,40}"""
)
NEXT_LINE = pattern(r"(?:[|>]-?)?\r?\n(?:[ \t\r\n+]|\d{1,6}[\t→]|```\w*\n|- ){0,60}")
SCHEME = pattern(r"(?i)(?:bearer|basic|token|bot|apikey|api-key|key|ssws|oauth|negotiate|ntlm|splunk|pass)[ :](?=\S)")
NEXT_FIELD = pattern(r"[;,&][A-Za-z_][\w ]{1,30}=|</|;$|\\$")
LINE_END = pattern(r"""[ \t]{0,40}(?:[\r\n#]|"[,}]|$)""")

PROSE_WORD = pattern(r"""[!#-&(-_a-~]+|[是为為成：。？！；\n]""")
SUSPECT = pattern(r"""[^\n\d!@#$%^&*]{0,90}[\d!@#$%^&*]|[^\n]{0,60}(?:\w{14}|["'`“]|:\s)""")
LINKS = values.word_set("is was to be as now use using with try it's - -- -> = : 是 为 為 成 ： by")
OTHER_SUBJECTS = values.word_set("""
    commit sha hash id uuid version branch file line port request ticket issue pr fingerprint checksum digest named
    called see fixed merged release build
""")
USED_AS = pattern(
    r"""(\S{6,80}?)["'`]? (?:as|is|for) (?:the|my|your|our|its|a) (?:[\w-]+ ){0,2}$"""
    r"""|([!-~]{6,80}) ?(?:作为|当作?|是)\w{0,5}$"""
)
PAIR = pattern(r"""[\w.@-]{2,40}(?: ?/ ?|:)([!#-&(-_a-~]{5,80})""")


@lru_cache(maxsize=1 << 12)
def meaning(name: str) -> str | None:
    """What kind of value a name such as `dbPassword` or `X-Api-Key` stands for, if it is a secret one."""
    words = [word.lower() for word in values.PIECE.findall(name) if not word.isdigit()]
    while len(words) > 1 and words[-1] in QUALIFIERS:
        words.pop()
    if not words or words[-1] in NOT_LABELS or name == "PASS":
        return None
    last, previous = words[-1], words[-2] if len(words) > 1 else ""
    if last in ("pin", "identified"):
        return "pin" if last == "pin" else "password"
    kind = next((kind for kind, endings in ENDINGS if last.endswith(endings)), None)
    if kind == "login":
        return kind if last in ("login", "in") else None
    if kind == "key":
        qualifier = last.rpartition("key")[0] or previous
        if qualifier == "secret":
            return "secret"
        if qualifier in SECRET_KEYS:
            return "private_key" if qualifier.startswith("priv") else "api_key"
    return None if kind in ("key", "token") and previous in PUBLIC else kind


def find(view: View) -> Spans:
    text, lower, words = view.text, view.lower, view.words
    for anchor in ANCHORS:
        hit = anchor.search(lower)
        while hit:
            inside = hit.end() - 1
            start, end = words.rfind(b" ", 0, inside) + 1, view.word_end(inside)
            kind = meaning(text[start:end]) if end - start <= 64 else None
            if kind:
                for span in after_label(view, start, end, kind):
                    yield span
                    end = max(end, span[1])
            hit = anchor.search(lower, end)
    if not text.isascii():
        for label, kind in CHINESE.items():
            start = text.find(label)
            while start >= 0:
                yield from after_label(view, start, start + len(label), kind)
                start = text.find(label, start + 1)


def after_label(view: View, start: int, end: int, kind: str) -> list[Span]:
    text = view.text
    if kind == "key":
        if text.endswith(("PRIVATE KEY", "PuTTY-User-Key"), 0, end):
            return list(syntax.private_key(view, end))
        kind = (
            meaning(view.line_before(end, end - start + 13).replace(" ", "_")) or ""
            if text[start - 1 : start] == " "
            else kind
        )
        if not kind:
            return []
    separator = SEPARATOR.match(text, end)
    if separator and kind != "login":
        spans = assigned(view, start, end, kind, separator)
        if spans:
            return spans
    if text[end : end + 1] in ("(", ".", "=", "[", "/", '"') and text[end + 1 : end + 2] not in ("", " ", "\n", '"'):
        return []
    return in_prose(view, start, end, kind)


def stored_kind(kind: str) -> str:
    return {"secret": "api_key", "key": "api_key", "pin": "password", "login": "password"}.get(kind, kind)


def trimmed(value: str) -> str:
    """An unquoted value, less the punctuation of whatever surrounds it."""
    if field := NEXT_FIELD.search(value):
        value = value[: field.start()]
    value = value.rstrip(".,;:")
    while value and value[-1] in ")]}>" and "([{<"[")]}>".index(value[-1])] not in value:
        value = value[:-1].rstrip(".,;")
    return value


def assigned(view: View, start: int, end: int, kind: str, separator: re.Match[str]) -> list[Span]:
    """The value that a separator ties to the name."""
    text = view.text
    name, sign, lead = text[start:end], separator[0], text[start - 1 : start]
    position = separator.end()
    sure = separator.lastgroup in ("sure", "tag") or name[0] == "-" or (sign == ">" and lead == "<")
    if sure and (wrapped := NEXT_LINE.match(text, position)):
        if sign[-1] == "=":
            return []
        position, sure = wrapped.end(), False
    match = VALUE.match(text, position)
    if not match:
        return []
    form = match.lastgroup or ""
    first, value = match.start(form), match[form]
    if kind == "cookie" and (spans := list(syntax.cookies(text, first))):
        return spans
    if scheme := SCHEME.match(text, first):
        match = VALUE.match(text, scheme.end()) or match
        form = match.lastgroup or ""
        first, value = match.start(form), match[form]
    if form == "bare":
        value = trimmed(value.partition("&")[0] if lead in ("?", "&") else value)
        if values.is_code(value) or text.startswith(("(", ": ", ":\n"), first + len(value)):
            return []
    last = first + len(value)
    # A plain word is a password only where it cannot be a variable or the next word of a sentence.
    if form == "bare":
        literal = sure and (
            name[0] == "-"
            or (sign == "=" and (name.isupper() or lead in (";", "?", "&", ".")) and name != "PWD")
            or separator.lastgroup == "tag"
            or sign == ">"
            or (
                value[:1].isalnum()
                and sign != " = "
                and bool(LINE_END.match(text, last))
                and (value.islower() or value.isdigit())
                and "_" not in value
            )
        )
    else:
        literal = sure or view.line_before(start, 12).endswith(("with ", "identified "))
    if not is_secret(kind, name, value, literal, sure or bool(scheme), lead):
        return []
    if len(value) >= 190 and (rest := REST.match(text, last)):
        last = rest.end()
    return [(first, last, stored_kind(kind))]


def is_secret(kind: str, name: str, value: str, literal: bool, sure: bool, lead: str) -> bool:
    if kind == "pin":
        return value.isdigit() and 4 <= len(value) <= 8
    if kind == "key":
        if name.lower() in ("key", "keys") and lead not in ("?", "&") and values.HEX.fullmatch(value):
            return False
        return values.is_key(value, 16) and (name.isupper() or ":" not in value and "/" not in value)
    if kind in ("password", "secret"):
        if name.lower() == "pass" and value.isdigit():
            return False
        if literal and (kind == "password" or name.isupper() or not value.islower() or len(value) > 11):
            return values.is_chosen(value)
        return is_password(value) or (sure and value.isdigit() and len(value) >= 6)
    if values.is_key(value, 8 if sure else 16):
        return sure or not values.HEX.fullmatch(value) or len(value) >= 32
    return (
        literal
        and len(value) >= 10
        and " " not in value
        and is_password(value)
        and value.count("-") + value.count("_") < 2
    )


def is_password(value: str) -> bool:
    """Whether a word that merely stands near a label is a password."""
    if not values.is_distinctive(value) or values.is_location(value) or value[0] == "-" or " " in value:
        return False
    words = values.PIECE.findall(value)
    numbered_name = value.isidentifier() and sum(map(str.isdigit, value)) == 1 and not values.is_random(value)
    return not (numbered_name and any(word.lower() in values.ORDINARY for word in words))


def in_prose(view: View, start: int, end: int, kind: str) -> list[Span]:
    """A value in the same sentence: "the password for staging is now …", "use … as the token"."""
    text = view.text
    chosen = kind in ("password", "secret", "login")
    if (
        view.lower[start - 1 : start] in (" ", "?")
        and chosen
        and (used := USED_AS.search(text[max(0, start - 60) : start]))
    ):
        value = used[used.lastindex or 0].lstrip("\"'`")
        if is_password(value) and not values.is_code(value):
            first = text.rfind(value, 0, start)
            return [(first, first + len(value), stored_kind(kind))]
    if not SUSPECT.match(text, end):
        return []
    previous = ""
    for count, word in enumerate(PROSE_WORD.finditer(text, end, end + 300)):
        plain = word[0].lower()
        if (
            count > 10
            or plain in OTHER_SUBJECTS
            or plain in "。？！；"
            or (plain == "\n" and previous not in (":", "：", "is"))
        ):
            break
        linked = previous in LINKS or (count == 0 and not text[end : word.start()].isascii())
        first, value = word.start(), trimmed(word[0].lstrip("(").strip("*"))
        first += word[0].find(value)
        pair = kind in ("login", "token", "password") and (linked or count == 0) and PAIR.match(text, first)
        if pair and is_password(trimmed(pair[1])) and not values.is_location(value):
            return [(pair.start(1), pair.start(1) + len(trimmed(pair[1])), "password")]
        if len(value) >= 4 and not values.is_code(value) and "=" not in value.rstrip("="):
            if (
                kind in ("password", "pin")
                and linked
                and value.isdigit()
                and previous != "to"
                and len(value) >= (4 if kind == "pin" else 6)
            ):
                return [(first, first + len(value), "password")]
            if (
                chosen
                and linked
                and is_password(value)
                and (kind == "password" or previous in ("is", "with", "using", "是", "为"))
            ):
                return [(first, first + len(value), stored_kind(kind))]
            if (
                kind not in ("pin", "login")
                and values.is_key(value, 16)
                and (linked or (count < 4 and not values.HEX.fullmatch(value) and value.isalnum()))
            ):
                return [(first, first + len(value), stored_kind(kind))]
        if plain.endswith((".", ";", "{")):
            break
        if plain != "\n":
            previous = ":" if plain[-1] == ":" else plain
    return []
