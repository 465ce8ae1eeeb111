"""Finds the names of secrets, and hands each to the rules that can read what stands beside it."""

from __future__ import annotations

from lib.redaction import languages
from lib.redaction.view import Scan, View, any_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.redaction.view import Span

# The scans read `View.folded`, where every digit is 0.
# Code is full of "token" and "auth". They are followed up only if what comes next could be a value.
LINK = r"[^\w./-]\W{0,48}(?:(?:is|to|or|0|value|bearer|basic|token)\W{1,8})?"  # `": "`, ` is `, `: Bearer `
LONG_WORD = r"""(?=[^\s"'(),;]{8})(?:[^\s\d.]{0,15}\d|[\w+/]{16,40}(?![\w(.]))"""  # 8 with a digit, or 16 without
BEFORE_VALUE = rf"""(?=[\w-]{{0,16}}(?:=[\w"']|{LINK}{LONG_WORD}))"""
BEFORE_STRINGS = r"""(?: ?[=:] ?)?[(\[](?=[^\n)]{1,120}, ?b?["'])"""  # (host, "app", "…")
# password")  password)  password}  password.trim  password, salt)  password string)
NOT_AN_OPERAND = r"""(?!\w{0,4}(?:["']\)[^.]|\)(?!\s+values)|\}|\.\w|, \w+(?:\)(?!\s+values)| :?=)| string[^ ]))"""


def anchor(letter: str, rests: dict[str, str]) -> Scan:
    """A scan for the labels that share a rare letter, at which `re` can stop quickly.

    Each key is what follows that letter, and its value lists the labels meant. A text needs one of them to match.
    """
    return Scan(letter + any_of(*rests), *(label for labels in rests.values() for label in labels.split("|")))


ANCHORS = (
    anchor("k", {
        r"ie(?<=cookie)": "cookie",
        r"ey(?:-|(?= block-))": "key-|key block-",  # a key block's header
        rf"e[yn](?<![^o]ken){BEFORE_VALUE}": "key|token",
        r"ennwor|a(?<=lozinka)|ode(?<=gangskode)": "kennwor|lozinka|gangskode",
    }),
    anchor("p", {
        rf"ass(?:w{NOT_AN_OPERAND}|code|ph|ord|[_\d]|out|in\b|e(?<=de passe))": "pass",  # password  -passin  pass_1
        r"ass\b(?:(?<=[\w-]pass)|\W{0,3}[:=?]| is | [^\s\d]{0,15}\d)": "pass",  # dbpass  pass:  pass hunter2
        rf"w(?![a-ce-z]){NOT_AN_OPERAND}": "pw",  # pw  pwd
        r"swd|sk\b|hrase|epper|arola\b": "pswd|psk|phrase|pepper|parola",
        r"in[ :=\"?]": 'pin |pin:|pin=|pin"|pin?',
        r"rivate(?<=<private)": "<private",
        r"do\(|-server comm|:(?<= /p:)": "pdo(|snmp-server| /p:",
    }),
    anchor("c", {
        r"ret": "secret",
        rf"red(?:s|entials?)?(?:{BEFORE_STRINGS}| ?[:?]| are | is | for |{BEFORE_VALUE})": "cred",
        rf"t(?<=nnect)(?:ion)?{BEFORE_STRINGS}": "connect",
        r"tl (?<=mqctl )|t (?<=expect )[^\n]{1,30}assword": "mqctl|assword",
        r" alias set |\((?<=hmac\()": "mc alias set|hmac(",
        r"""[ :="](?<=mnemonic.)""": "mnemonic",
        r"htwoord|ontrasena|lave\b": "wachtwoord|contrasena|clave",
    }),
    anchor("h", {
        rf"(?<=auth)(?![/.])(?:(?:enticate)?{BEFORE_STRINGS}|{BEFORE_VALUE})": "auth",
        r"a(?<=senha)|aslo|eslo": "senha|haslo|heslo",
    }),
    anchor("g", {
        r"""in(?<=login)[^\w"]| in (?<=log in )|ged in """: "login|log in |logged in ",
        r"n(?<=sign)(?:\(|(?:ed)? ?in )": "sign",  # jwt.sign(  signed in
        r"_(?<=npg_)": "npg_",
    }),
)  # fmt: skip
PHRASES = (b"identified ", b"net user ")  # `find` is quick at long ones.
# These are too common or too slow to look for in a long text. What people type is short.
IN_SHORT_TEXT = (b"salasana", b"kata sandi", b"sifre", b"mat khau", b"recovery code", b"backup code")
SHORT = 600
# A long random word is worth a look for a weaker label, this far before it, or after it as in "… is the key".
NEAR_KEY = Scan(r"ke[yn]|cred|uth|bearer|jwt|salt|pat\b|sk\b|seed|fernet|login ", "")
REACH = 90
LABEL_FOLLOWS = (b" as ", b" <-", b", that", b" in as ", b" is ", b" for ", b"` as ", b"` is ")


def find(view: View) -> list[Span]:
    folded = view.folded
    inside = []
    for scan in ANCHORS:
        for hit in scan.finditer(folded):
            inside.append(hit.start())
    for phrase in PHRASES + IN_SHORT_TEXT if len(folded) < SHORT else PHRASES:
        at = folded.find(phrase)
        while at >= 0:
            inside.append(at)
            at = folded.find(phrase, at + 1)
    for start in view.opaque:  # A long random word is worth a look further back.
        first, end = max(0, start - REACH), view.word_end(start)
        last = end + 40 if folded[end : end + 9].lstrip(b"=").startswith(LABEL_FOLLOWS) else start
        for hit in NEAR_KEY.finditer(folded[first:last]):
            inside.append(first + hit.start())
    foreign = [] if view.text.isascii() else languages.find_labels(view.text)
    if not inside and not foreign:
        return []
    from lib.redaction.context import read_labels

    return read_labels(view, sorted(inside), foreign)
