"""The value that syntax ties to a name: `DB_PASSWORD=…`, `"token": "…"`, `--api-key …`, `<secret>…</secret>`."""

from __future__ import annotations

from lib.redaction import formats, values
from lib.redaction.languages import is_label
from lib.redaction.names import STORED_AS
from lib.redaction.view import View, any_of, pattern

TYPE_CHECKING = False
if TYPE_CHECKING:
    import re

    from lib.redaction.view import Span

MARGIN = r"(?:[ \t\r\n+]|\d{1,6}[\t→])"  # Indentation, diff signs and line numbers.
# What may come before the default of a variable in Terraform or CloudFormation.
ATTRIBUTES = rf"(?:{MARGIN}{{1,40}}(?i:type|description|sensitive|noecho) {{0,12}}[=:][^\n]{{1,200}}(?=\n)){{0,3}}"
SEPARATOR = pattern(
    rf"""(?P<tag>["']?(?: ?[{{,]|:?(?=\s)){ATTRIBUTES}{MARGIN}{{0,40}}"""
    r"""["']?(?i:value|content|default)["']? {0,9}[:=] ?"""
    rf"""|["']?(?:</\w+>|>){MARGIN}{{0,40}}<(?:string|value)>|["'](?: [\w:]+="[^"\n]{{0,60}}"){{0,3}}>"""
    r"""|["']?(?: --[\w-]{1,30}(?: [\w-]{1,60})?){0,3} --(?:value|secret-string)[ =])"""
    r"""|["'`*\])]{0,3}[ \t]{0,40}(?:"""
    r"(?P<sure>(?::[ \t]?[\w&\[\].|' ]{1,30} | string |\[\] )=(?!=)|:[=-](?!-)|=>|\?=|\|\|=|=(?!=)|:(?![:?+])"
    r"|[：＝]|<-|<<<|(?<= )\.{4,60}:?)"
    r"|(?P<weak>[=!]==?|\|\||\?\?|or\b|[,(>→]|\|(?![A-Z_]+[|)(])"
    r"|\.(?:fill|type|send_?[kK]eys)\())(?:\*\*(?= ))?[ \t]{0,40}"
    r"|[ \t]{1,40}"
)
NEXT_LINE = pattern(rf"(?:[|>]-?|\(|\\)?\r?\n(?:{MARGIN}|```\w*\n|- ){{0,60}}")
WRAPPER = pattern(
    r"(?:<!\[CDATA\[|\[\]byte\(|(?:new )?(?:Secret\w{0,6}|Some|String::from)\(|Field\((?:default=)?|\[(?=[\"']))"
)
SCHEME = pattern(r"(?i)(?:bearer|basic|token|bot|apikey|api-key|key|ssws|oauth|negotiate|ntlm|splunk) (?=\S)|base64:")
QUOTED = r"""[bruN@]?(?P<quote>"{3}|["'`])(?P<quoted>[^\n]{0,400}?)(?P=quote)(?![A-Za-z\d])"""
SIGNS = r"!#-&(-_a-~"  # All of ASCII but spaces and quotes.
ALPHABETS = r"\xa1-\xaa\xac-\xba\xbc-\u1fff€\U0001f300-\U0001faff"
CJK = r"\u3040-\ud7af"
ASCII_VALUE = pattern(rf"""{QUOTED}|["'`]?(?P<bare>(?:[{SIGNS}]|['"](?=\w)){{1,400}})""")
ANY_VALUE = pattern(
    rf"""{QUOTED}|[“「‘](?P<curly>[^\n]{{1,99}}?)[”」’]|["'`]?(?P<bare>"""
    + any_of(
        rf"""(?:[{SIGNS}{ALPHABETS}]|['"](?=\w)){{1,400}}""",
        rf"(?<==)[{CJK}][{SIGNS}{CJK}]{{1,60}}",  # PASSWORD=月亮茶壶
        rf"[{CJK}]{{2,12}}[A-Za-z]{{0,20}}\d[{SIGNS}]{{1,40}}(?![{CJK}])",  # 月亮茶壶2027
    )
    + ")"
)
PHRASE = pattern(r"""[a-z]{3,12}(?: [a-z]{3,12}){2,23}( \d{1,4})?(?=[\r\n"'`.,”」’，。]|$)""")
OWN_PASSWORD = pattern(r"\b(?:my|our|wi-?fi|master) (?:\w+ )?password: ?$")
REST = pattern(r"[\w+/=.~%-]*")
NEXT_FIELD = pattern(r"(?:[;,&]|%26)[A-Za-z_][\w.]{1,30}=|;[A-Z][a-z]+$|</|\]\]>|\\$|&&|,['\"]|,[a-z]{3,30}:\d")
FIRST_ARGUMENT = pattern(r"""(?:\(\W{0,2}|^\W*)["'][^"',]*$""")
LAST_OR_FLAG = pattern(r" -|$")
LINE_END = pattern(r"""[ \t]{0,40}(?:[\r\n#]|"[,}]|$)""")


def find(view: View, start: int, end: int, sort: str) -> list[Span]:
    text = view.text
    separator = SEPARATOR.match(text, end)
    if not separator or text[start - 1 : end + 1] == ":secret:":  # That is part of an ARN.
        return []
    tie = Tie(view, start, separator)
    match = value_at(text, tie.position)
    if not match:
        return []
    first = match.start(match.lastgroup or 0)
    if sort == "cookie" and (spans := formats.cookies(text, first)):
        return spans
    if sort in ("password", "phrase") and tie.sure and (length := passphrase(view, first, tie.name)):
        return [(first, first + length, STORED_AS.get(sort, sort))]
    if (scheme := SCHEME.match(text, first)) and (after := value_at(text, scheme.end())):
        match, tie.sure = after, True
    form = match.lastgroup or ""
    first = match.start(form)
    value, literal = tie.bare(match) if form == "bare" else tie.quoted(match[form], match["quote"], match.end())
    if not value or not is_secret(sort, tie, value, literal):
        return []
    rest = REST.match(text, first + len(value)) if len(value) >= 390 else None
    return [
        (first, rest.end() if rest else first + len(value), "token" if sort == "login" else STORED_AS.get(sort, sort))
    ]


def value_at(text: str, position: int) -> re.Match[str] | None:
    """A class of thousands of letters takes milliseconds to compile, so that is left until one is met."""
    match = ASCII_VALUE.match(text, position)
    is_ascii = text[position : match.end() + 1 if match else position + 2].isascii()
    return match if is_ascii else ANY_VALUE.match(text, position)


class Tie:
    """How a name is tied to what follows it. `sure` is an assignment; others are comparisons, arguments or cells."""

    def __init__(self, view: View, start: int, separator: re.Match[str]) -> None:
        text = view.text
        self.view, self.start, self.separator = view, start, separator
        self.name, self.lead = text[start : separator.start()], text[start - 1 : start]
        self.sign, self.position = separator[0].strip(), separator.end()
        self.is_flag = self.name[0] == "-" and self.sign in ("", "=")
        in_element = self.sign == ">" and self.lead in ("<", ":") and "</" in text[self.position : self.position + 500]
        self.sure = separator.lastgroup in ("sure", "tag") or self.is_flag or in_element
        if self.sure and (wrapped := NEXT_LINE.match(text, self.position)):
            self.sure = wrapped[0][0] not in "\r\n"  # Else the value may be empty, and the next line something else.
            if self.sure or self.sign.endswith((":", "：", ">")):
                self.position = wrapped.end()
        if wrapper := WRAPPER.match(text, self.position):
            self.position = wrapper.end()

    def bare(self, match: re.Match[str]) -> tuple[str, bool]:
        """The value, or "" if it is code; and whether a plain word here could not be a variable."""
        text, name, sign, value = self.view.text, self.name, self.sign, match["bare"]
        is_cell = sign == "|" and self.lead not in (".", "$")  # Else it is piped somewhere.
        if not (self.sure or is_cell or sign.endswith((":", "：", ">")) or (name.isupper() and not sign)):
            return "", False
        value = trimmed(value.partition("&")[0] if self.lead in ("?", "&") else value)
        last = match.start("bare") + len(value)
        in_shell = self.separator[0] == "=" and (name.isupper() or self.lead in (";", "?", "&", "."))
        if text.startswith(("(", ": ", ":\n"), last) or not value:
            return "", False
        if (self.lead + sign + value).startswith("<>@"):  # `<password>@host`
            return "", False
        is_shell_word = (self.is_flag or (in_shell and name.isupper())) and value[-1] not in "()[]"
        if values.is_code(value) and not (is_shell_word and values.is_password(value)):
            return "", False
        if self.is_flag:
            return value, sign == "=" or not value.isalpha() or bool(LAST_OR_FLAG.match(text, last) and value.islower())
        in_markup = sign.endswith(">") and sign != "=>" or self.separator.lastgroup == "tag"
        in_settings = self.separator[0] != " = " and value.isalnum() and not value[0].isupper()
        return value, self.sure and (in_shell or in_markup or (in_settings and bool(LINE_END.match(text, last))))

    def quoted(self, value: str, quote: str | None, end: int) -> tuple[str, bool]:
        """The value, or "" if the name is just its neighbour; and whether a plain word here is a secret."""
        if self.sign.endswith(",") and not FIRST_ARGUMENT.search(self.view.line_before(self.start, 40)):
            return "", False
        if (self.sure and quote != "`") or (self.name.isupper() and self.sign[-1:] in ("", ",")):
            return value, True
        is_plain = value.islower() and not any(map(str.isdigit, value))
        is_verb = not self.sign and self.name.lower() == "pass" and not LINE_END.match(self.view.text, end)
        return "" if is_plain or is_verb or (value.endswith(")") and values.is_code(value)) else value, False


def passphrase(view: View, first: int, name: str) -> int:
    """The length of a row of lower-case words that no one wrote as a sentence, or 0."""
    phrase = PHRASE.match(view.text, first)
    words = phrase[0].split() if phrase else []
    if not phrase or sum(word in values.ORDINARY for word in words) * 4 > len(words) or "the" in words:
        return 0
    in_fours = (
        len(words) == 4 and values.ORDINARY.isdisjoint(words) and all(len(word) == 4 for word in words)
    )  # An app password.
    named = len(words) >= 4 and ("passphrase" in name.lower() or OWN_PASSWORD.search(view.line_before(first, 40)))
    return len(phrase[0]) if phrase[1] or len(words) >= 12 or in_fours or named else 0


def trimmed(value: str) -> str:
    """An unquoted value, less the punctuation of whatever surrounds it."""
    if field := NEXT_FIELD.search(value):
        value = value[: field.start()]
    value = value.rstrip(".,;:")
    while value and value[-1] in ")]}>" and "([{<"[")]}>".index(value[-1])] not in value:
        value = value[:-1].rstrip(".,;")
    return value


def is_secret(sort: str, tie: Tie, value: str, literal: bool) -> bool:
    name = tie.name
    if sort == "pin":
        return tie.sure and value.isdigit() and 4 <= len(value) <= 8
    if sort == "password":
        if name.lower() == "pass":  # As in "pass: 12, fail: 0".
            return values.is_password(value) and not (values.is_hex(value) and tie.separator[0] == ": ")
        if value.isalpha() and not value.isascii() and name.isupper() and tie.sign == "=":
            return not is_label(value)
        if literal:
            return values.is_chosen(value)
        return values.is_password(value) or (tie.sure and value.isdigit() and len(value) >= 6)
    if sort == "key":
        if values.is_public_key_name(value):
            return False
        if name in ("key", "Key") and tie.lead not in ("?", "&"):  # Any map has keys.
            return not value.islower() and ":" not in value and values.is_key(value, 24)
        is_name = value.islower() and not (name.isupper() or value.isalnum() or values.is_hex(value))
        return not is_name and values.is_key(value, 16)
    if sort == "phrase" or (sort == "login" and len(value) == 40 and values.is_hex(value) and name.endswith("Auth")):
        return False  # The second is a package's checksum.
    if values.is_key(value, 8 if tie.sure else 16):
        return not values.is_hex(value) or len(value) >= (12 if tie.sure else 32)
    if sort == "secret" and literal and (name.isupper() or "key" in name.lower()):
        return values.is_chosen(value)
    is_named = sort == "secret" or (literal and len(value) >= 8 and (sort != "login" or name.isupper()))
    if (
        literal
        and len(value) >= 8
        and (sort == "api_key" or (sort == "token" and name.isupper() and tie.separator[0] == "="))
    ):
        return values.is_chosen(value) and (value.isalnum() or any(map(str.isdigit, value)))
    value = value.rpartition("/")[2] if sort == "login" else value  # `user/password`
    is_words = value.islower() and not any(map(str.isdigit, value))
    return is_named and not is_words and values.is_password(value)
