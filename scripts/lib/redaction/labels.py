"""Finds the names of secrets, and hands each to the rules that can read what stands beside it."""

from __future__ import annotations

from collections.abc import Iterator

from lib.redaction.view import Scan, View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.redaction.view import Span

# Code is full of "token" and "auth". They are followed up only if what comes next could be a value.
BEFORE_VALUE = (
    r"""(?=[\w-]{0,16}(?:=[\w"']|[^\w./-]\W{0,48}(?:(?:is|to|or|0|value|bearer|basic|token)\W{1,8})?"""
    r"""(?=[^\s"'(),;]{8})(?:[^\s\d.]{0,15}\d|[\w+/]{16,40}(?![\w(.]))))"""
)
BEFORE_STRINGS = r"""(?: ?[=:] ?)?[(\[](?=[^\n)]{1,120}, ?b?["'])"""
NOT_AN_OPERAND = r"""(?!\w{0,4}(?:["']\)[^.]|\)(?!\s+values)|\}|\.\w|, \w+(?:\)(?!\s+values)| :?=)| string[^ ]))"""
# Each scan stops inside a label. Every branch starts with a literal, which lets `re` pass over it at once.
ANCHORS = (
    Scan(rf"k(?:ie(?<=cookie)|ey(?:-|(?= block-))|e[yn](?<![^o]ken){BEFORE_VALUE})", "key", "token", "cookie"),
    Scan(
        rf"p(?:ass(?:w{NOT_AN_OPERAND}|code|ph|\b(?:(?<=[\w-]pass)|\W{{0,3}}[:=?]| is | [^\s\d]{{0,15}}\d)"
        r"|[_\d]|out|in\b)"
        rf"|w(?![a-ce-z]){NOT_AN_OPERAND}|swd|sk\b|in\b|hrase|epper|do\(|-server comm|:(?<= /p:))",
        *("pass", "pw", "psw", "psk", "pin ", "pin:", "pin=", 'pin"', "pin?", "phrase", "pepper"),
        *("pdo(", "snmp-", " /p:"),
    ),
    Scan(
        rf"c(?:ret|red(?:s|entials?)?(?:{BEFORE_STRINGS}| ?[:?]| are | is | for |{BEFORE_VALUE})"
        rf"""|[ :="](?:(?<=mnemonic.)|alias set )|\((?<=hmac\()"""
        rf"|t(?:l (?<=mqctl )| (?<=expect )[^\n]{{1,30}}assword|(?:ion)?{BEFORE_STRINGS}))",
        *("secret", "cred", "mnemonic", "hmac(", "connect", "alias set", "mqctl", "assword"),
    ),
    Scan(rf"uth(?<=auth)(?![/.])(?:(?:enticate)?{BEFORE_STRINGS}|{BEFORE_VALUE})", "auth"),
    Scan(
        r"""g(?:in(?<=login)[^\w"]| in (?<=log in )|ged in |_(?<=npg_)|n(?<=sign)(?:\(|(?:ed)? ?in ))""",
        *("login", "log in", "logged in", "sign", "npg_"),
    ),
)
PHRASES = (b"identified ", b"net user ")  # `find` is quick at long ones.
NEAR_KEY = Scan(r"key|ken|cred|uth|bearer|jwt|salt|pat\b|sk\b|seed|fernet|login ", "")
LABEL_FOLLOWS = (b" as ", b" <-", b", that", b" in as ", b" is ", b" for ", b"` as ", b"` is ")
REACH = 90
# By a character that is quick to look for.
OTHER_SCRIPTS = {
    "密": {"密码": "password", "密碼": "password", "账密": "login", "密匙": "api_key"},
    "钥": {"私钥": "private_key", "密钥": "secret", "秘钥": "secret"},
    "鑰": {"私鑰": "private_key", "金鑰": "secret", "密鑰": "secret"},
    "令": {"口令": "password", "令牌": "token"},
    "凭": {"凭证": "login", "凭据": "login"},
    "授": {"授权码": "password"},
    "登": {"登录": "login", "登陆": "login"},
    "账": {"账号": "login", "账号密码": "login"},
}


def find(view: View) -> list[Span]:
    folded = view.folded
    inside = []
    for anchor in ANCHORS:
        for hit in anchor.finditer(folded):
            inside.append(hit.start())
    for phrase in PHRASES:
        at = folded.find(phrase)
        while at >= 0:
            inside.append(at)
            at = folded.find(phrase, at + 1)
    for start in view.opaque:  # A long random word is worth a look further back.
        first, end = max(0, start - REACH), view.word_end(start)
        last = end + 40 if folded[end : end + 9].lstrip(b"=").startswith(LABEL_FOLLOWS) else start
        for hit in NEAR_KEY.finditer(folded[first:last]):
            inside.append(first + hit.start())
    foreign = [] if view.text.isascii() else list(in_other_scripts(view.text))
    if not inside and not foreign:
        return []
    from lib.redaction.context import read_labels

    return read_labels(view, sorted(inside), foreign)


def in_other_scripts(text: str) -> Iterator[Span]:
    for character, labels in OTHER_SCRIPTS.items():
        if character in text:
            for label, sort in labels.items():
                start = text.find(label)
                while start >= 0:
                    yield start, start + len(label), sort
                    start = text.find(label, start + 1)
