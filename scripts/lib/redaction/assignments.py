"""The value that syntax ties to a name: `DB_PASSWORD=…`, `"token": "…"`, `--api-key …`, `<secret>…</secret>`."""

from __future__ import annotations

from lib.redaction import formats, values
from lib.redaction.names import STORED_AS
from lib.redaction.view import View, pattern

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.redaction.view import Span

MARGIN = r"(?:[ \t\r\n+]|\d{1,6}[\t→])"  # Indentation, diff signs and line numbers.
SEPARATOR = pattern(
    rf"""(?P<tag>["']?(?: ?[{{,]|(?=\s)){MARGIN}{{0,40}}["']?(?i:value|content|default)["']? {{0,9}}[:=] ?"""
    rf"""|["']?(?:</\w+>|>){MARGIN}{{0,40}}<(?:string|value)>|["']>)"""
    r"""|["'`*\])]{0,3}[ \t]{0,40}(?:"""
    r"(?P<sure>(?::[ \t]?[\w&\[\].|' ]{1,30} | string |\[\] )=(?!=)|:[=-](?!-)|=>|\?=|=(?!=)|:(?!:)|[：＝]|<-)"
    r"|(?P<weak>[=!]==?|\|\||\?\?|or\b|[,(|>→]|\.(?:fill|type|send_?[kK]eys)\())(?:\*\*(?= ))?[ \t]{0,40}"
    r"|[ \t]{1,40}"
)
NEXT_LINE = pattern(rf"(?:[|>]-?|\(|\\)?\r?\n(?:{MARGIN}|```\w*\n|- ){{0,60}}")
WRAPPER = pattern(r"(?:<!\[CDATA\[|\[\]byte\(|(?:new )?(?:Secret\w{0,6}|Some|String::from)\(|\[(?=[\"']))")
SCHEME = pattern(r"(?i)(?:bearer|basic|token|bot|apikey|api-key|key|ssws|oauth|negotiate|ntlm|splunk) (?=\S)|base64:")
VALUE = pattern(
    r"""(?:[bru@]?(?P<quote>"{3}|["'`])(?P<quoted>[^\n]{0,400}?)(?P=quote)(?![A-Za-z\d])"""
    r"""|[“「‘](?P<curly>[^\n]{1,99}?)[”」’])|["'`]?(?P<bare>(?:[!#-&(-_a-~\xc0-\xff]|['"](?=\w)){1,400})"""
)
PHRASE = pattern(r"""[a-z]{3,12}(?: [a-z]{3,12}){2,23}( \d{1,4})?(?=[\r\n"'`.,]|$)""")
REST = pattern(r"[\w+/=.~%-]*")
NEXT_FIELD = pattern(r"[;,&][A-Za-z_][\w.]{1,30}=|;[A-Z][a-z]+$|</|\]\]>|\\$|&&|,['\"]")
FIRST_ARGUMENT = pattern(r"""(?:\(\W{0,2}|^\W*)["'][^"',]*$""")
LINE_END = pattern(r"""[ \t]{0,40}(?:[\r\n#]|"[,}]|$)""")


def find(view: View, start: int, end: int, sort: str) -> list[Span]:
    text = view.text
    separator = SEPARATOR.match(text, end)
    if not separator or text[start - 1 : end + 1] == ":secret:":  # That is part of an ARN.
        return []
    name, sign, lead, position = text[start:end], separator[0].strip(), text[start - 1 : start], separator.end()
    is_flag = name[0] == "-" and sign in ("", "=")
    sure = separator.lastgroup in ("sure", "tag") or is_flag or (sign == ">" and lead in ("<", ":"))
    if sure and (wrapped := NEXT_LINE.match(text, position)):
        if wrapped[0][0] in "\r\n" and not sign.endswith((":", "：", ">")):
            return []
        position, sure = wrapped.end(), wrapped[0][0] not in "\r\n"
    if wrapper := WRAPPER.match(text, position):
        position = wrapper.end()
    match = VALUE.match(text, position)
    if not match:
        return []
    first = match.start(match.lastgroup or 0)
    if sort == "cookie" and (spans := formats.cookies(text, first)):
        return spans
    if (scheme := SCHEME.match(text, first)) and (after := VALUE.match(text, scheme.end())):
        match, sure = after, True
    form = match.lastgroup or ""
    first, value = match.start(form), match[form]
    if sort in ("password", "phrase") and sure and (length := passphrase(text, first, name)):
        return [(first, first + length, STORED_AS.get(sort, sort))]
    if form == "bare":
        value = trimmed(value.partition("&")[0] if lead in ("?", "&") else value)
        last = first + len(value)
        if not value or text.startswith(("(", ": ", ":\n"), last):
            return []
        in_shell = sign == "=" and separator[0] == "=" and (name.isupper() or lead in (";", "?", "&", "."))
        if values.is_code(value) and not (
            in_shell and name.isupper() and values.is_password(value) and value[-1] not in "()[]"
        ):
            return []
        if not sure and not (sign == "|" or name.isupper() and not sign or sign.endswith((":", "：", ">"))):
            return []  # An operand or an argument, or else a sentence.
        # A plain word is a password only where it cannot be a variable or the next word of a sentence.
        in_settings = (
            separator[0] != " = " and value.isalnum() and not value[0].isupper() and LINE_END.match(text, last)
        )
        literal = sure and (in_shell or sign.endswith(">") or separator.lastgroup == "tag" or bool(in_settings))
        literal = literal or (is_flag and (sign == "=" or not value.isalpha()))
    else:
        if sign.endswith(",") and not FIRST_ARGUMENT.search(view.line_before(start, 40)):
            return []
        if not sure and (values.is_code(value) and "(" in value or (not sign and name.lower() == "pass")):
            return []
        is_default = name.isupper() and (not sign or sign[-1] == ",")
        literal = (sure and match["quote"] != "`") or is_default
        if not literal and value.islower() and not any(map(str.isdigit, value)):
            return []
    if not is_secret(sort, name, value, literal, sure, lead):
        return []
    rest = REST.match(text, first + len(value)) if len(value) >= 390 else None
    kind = "token" if sort == "login" else STORED_AS.get(sort, sort)
    return [(first, rest.end() if rest else first + len(value), kind)]


def passphrase(text: str, first: int, name: str) -> int:
    """The length of a row of lower-case words that no one wrote as a sentence, or 0."""
    phrase = PHRASE.match(text, first)
    words = phrase[0].split() if phrase else []
    if not phrase or sum(word in values.ORDINARY for word in words) * 4 > len(words) or "the" in words:
        return 0
    in_fours = len(words) == 4 and len(phrase[0]) == 19 and values.is_random(phrase[0], 0.8)  # An app password.
    named = "passphrase" in name.lower() and len(words) >= 4
    return len(phrase[0]) if phrase[1] or len(words) >= 12 or in_fours or named else 0


def trimmed(value: str) -> str:
    """An unquoted value, less the punctuation of whatever surrounds it."""
    if field := NEXT_FIELD.search(value):
        value = value[: field.start()]
    value = value.rstrip(".,;:")
    while value and value[-1] in ")]}>" and "([{<"[")]}>".index(value[-1])] not in value:
        value = value[:-1].rstrip(".,;")
    return value


def is_secret(sort: str, name: str, value: str, literal: bool, sure: bool, lead: str) -> bool:
    """`literal`: the value cannot be a variable. `sure`: the syntax is an assignment."""
    if sort == "pin":
        return sure and value.isdigit() and 4 <= len(value) <= 8
    if sort == "key":
        if values.is_cache_key(value):
            return False
        if name.lower() in ("key", "keys", "tokens") and lead not in ("?", "&") and name[0] != "-" and name != "KEY":
            return len(value) >= 24 and values.is_key(value) and not value.islower() and ":" not in value
        return values.is_key(value, 16) and (
            name.isupper() or not value.islower() or value.isalnum() or values.is_hex(value)
        )
    if sort == "password":
        if name.lower() == "pass" and (value.isdigit() or value.isalpha()):
            return values.is_key(value, 12)
        return (
            values.is_chosen(value)
            if literal
            else values.is_password(value) or (sure and value.isdigit() and len(value) >= 6)
        )
    if sort == "phrase":
        return False
    if values.is_key(value, 8 if sure else 16):
        return not values.is_hex(value) or len(value) >= (12 if sure else 32)
    if sort == "secret" and literal and ("_" in name or not name.islower()):
        return values.is_chosen(value) and (name.isupper() or values.is_password(value) or "key" in name.lower())
    named = sort == "secret" or (literal and len(value) >= 8 and (sort != "login" or name.isupper()))
    return named and values.is_password(value) and any(map(str.isdigit, value)) | (not value.islower())
