"""Tells a secret from what stands in a secret's place: code, placeholders and ordinary words."""

from __future__ import annotations

from lib.redaction.view import pattern


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


# Words that follow a label in prose, type annotations and settings.
ORDINARY = word_set("""
    a an and are as at be been by can cannot could did do does for from has have here if in is it its may must my no not
    of on or our please should than that the then this to too was were when will with without you your
    any array auto basic bearer bool boolean buffer byte bytes char default dict disabled empty enabled env error false
    file float include inherit int integer list never nil none null number object off ok omit optional prompt required
    same-origin self stdin str string text true undefined unknown unset value varchar void yes
    again ask bad below blank changed confirm correct encrypted enter expired failed field forgot found given hashed
    hidden incorrect input invalid manager masked mismatch missing needed new old passed protected provided removed
    reset saved sensitive set short skipped stored updated valid weak wrong
    credential credentials key pass passphrase passwd password pw pwd secret token user username
""")
PIECE = pattern(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+")
SYLLABLES = pattern(r"[A-Z]?[a-z]{3,}|[A-Z][aeiouy][a-z]|[A-Z]{3,}(?![a-z])")
UNSPEAKABLE = pattern(r"[^aeiouy]{5}|q[^ul]|[jxz][^aeiouycpst]|[^aeiouynrdb][jxz]")
DIGIT_INSIDE = pattern(r"[A-Za-z]\d+(?=[A-Za-z])")
HEX = pattern(r"(?:0x)?[\da-fA-F-]+")
TEMPLATE = pattern(
    r"\$[{(]|\{\{|[#%]\{|<%|\$(?:[A-Z_][A-Z_\d]*|[a-z_:]+[A-Za-z_]*\d?|\d)(?:$|[/.:\[-])|%(?:\w+%|\(\w+\)s|[sqvdr])$"
    r"|<.*>$|<[a-z -]+$|\{[\w.\[\]()'\"!:]*\}$|\[[A-Za-z _:-]*\]?$|__\w+__$|\([a-z ]*\)?$|ENC[\[(]"
)
STAND_INS = (
    *(
        "redacted",
        "placeholder",
        "changeme",
        "change_me",
        "change-me",
        "replace",
        "dummy",
        "xxxx",
        "***",
        "...",
        "…",
        "••",
    ),
    *("your_", "your-", "yourpass", "yourapi", "yourtoken", "yoursecret", "_here", "-here", "example"),
)
CODE = pattern(r"[&*!@$:(\[{-]{0,2}([A-Za-z_]\w*)(?:(?:\??\.|->|::)[A-Za-z_]\w*|[(\[{<](?:$|[\w'\"()\[\]{}&*$.]))")
LOCATION = pattern(r"[a-z][\w+]*://|arn:|(?:~|\.{0,2})/[\w.-]+(?:/|$)|[A-Z]:\\|[\w./-]+\.[a-z]{1,5}(?::\d+)*$")
TECHNICAL = pattern(
    r"(?i)(?:sha|md|aes|rsa|[hre]s|ed|utf|base|u?int|float|bytes?|argon|pbkdf|oauth|x|ipv|tls|ssl|http|rfc|iso|cve|pep"
    r"|pkcs|python|win|arm|amd|v|ntlmv|wpa|fido|scram-sha|hmac-sha)[-_v]?\d[\d._/-]*[a-z]{0,3}(?:[-_]\w+)?$"
    r"|\d[\d.]*(?:-?[a-z]{1,2}|[+-][a-z-]+|bits?|days?|min|chars?)$|[\d:.tz/+-]+$|1password|[a-z]\d\d?[a-z]$"
)


def is_random(value: str) -> bool:
    """Whether a machine drew it: hex, or too little of it can be read aloud."""
    if HEX.fullmatch(value):
        return not value.replace("-", "").isdigit() and len(set(value)) > 4
    letters = sum(map(str.isalpha, value))
    spoken = sum(len(word) for word in SYLLABLES.findall(value) if not UNSPEAKABLE.search(word.lower()))
    return spoken < letters * (0.5 + 0.12 * len(DIGIT_INSIDE.findall(value)))


def is_placeholder(value: str) -> bool:
    lower = value.lower()
    return len(set(value)) < 2 or any(map(lower.__contains__, STAND_INS)) or bool(TEMPLATE.match(value))


def is_code(value: str) -> bool:
    """Whether an unquoted value is an attribute, a call or a subscript."""
    code = CODE.match(value)
    if not code or (len(code[1]) > 4 and DIGIT_INSIDE.search(code[1]) and is_random(code[1])):
        return False
    return not any(sign in value for sign in "#^~") and (len(value) < 8 or not is_random(value) or value[-1] in "()]")


def is_location(value: str) -> bool:
    return bool(LOCATION.match(value)) and not (len(value) > 20 and "." not in value and is_random(value))


def is_distinctive(value: str) -> bool:
    """Whether it is no word or name: it has digits or odd signs among its letters, or is random."""
    if len(value) < 6 or is_placeholder(value):
        return False
    if value.isdigit():
        return len(value) > 8
    if TECHNICAL.match(value):
        return False
    if any(map(str.isdigit, value)) or any(sign in value.rstrip("!?") for sign in "!@#$%^&*+~?"):
        return any(map(str.isalpha, value))
    return len(value) >= 12 and is_random(value)


def is_chosen(value: str) -> bool:
    """Whether a value that stands where only a password can stand is one. Plain words count here."""
    if len(value) < 3 or is_placeholder(value) or is_location(value):
        return False
    if is_distinctive(value) and " " not in value:
        return True
    words = [word.lower() for word in PIECE.findall(value)]
    ordinary = sum(word in ORDINARY for word in words)
    if " " in value:
        return bool(words) and ordinary * 4 <= len(words) - (len(words) < 5) and value[-1] not in ":. "
    return bool(words) and not ordinary


def is_key(value: str, shortest: int = 8) -> bool:
    """Whether it could be a key or token that a service issued."""
    if len(value) < shortest or " " in value or not value.isascii() or is_placeholder(value) or is_location(value):
        return False
    if value.isdigit():
        return len(value) >= 16
    parts = value.replace("_", "-").split("-")
    return (is_random(value) and is_distinctive(value)) or any(len(part) >= 16 and is_random(part) for part in parts)
