"""Tells a secret from what stands in a secret's place: code, placeholders and ordinary words."""

from __future__ import annotations

from functools import lru_cache

from lib.redaction.languages import is_label
from lib.redaction.view import any_of, pattern, word_set

LENIENT = 0.8  # From this limit on, a wild mix of cases counts as random too.
SHORTEST = 6  # of a value that is told by its looks

# Words that follow a label in prose, type annotations and settings.
ORDINARY = word_set("""
    a an and are as at be been by can cannot could did do does for from has have here if in is it its may must my no not
    of on or our please should than that the then this to too was were when will with without you your any array auto
    basic bearer bool boolean buffer byte bytes char default dict disabled empty enabled env error false file float
    include inherit int integer list never nil none null number object off ok omit optional prompt required self stdin
    str string text true undefined unknown unset value varchar void yes always read write redacted again ask bad below
    blank changed confirm correct encrypted enter expired failed field forgot found given hashed hidden incorrect input
    invalid manager masked mismatch missing needed new old passed protected provided removed reset saved sensitive set
    short skipped stored updated valid weak wrong same see todo tbd length characters chars credential credentials creds
    key pass passphrase passwd password pw pwd secret secrets token user username auth login option flag argument
    parameter switch instead contrasena passwort senha wachtwoord hash bcrypt scrypt plain plaintext keyring keychain
    vault requirepass erforderlich falsch obligatoire requis obligatorio obligatoria obrigatoria verplicht
""")
PIECE = pattern(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+")  # getHTTPKey2 has get, HTTP, Key and 2
SYLLABLES = pattern(r"[A-Z]?[a-z]{3,}|[A-Z][aeiouy][a-z]|[A-Z]{3,}(?![a-z])")  # token, Key, AUTH
UNSPEAKABLE = pattern(r"[^aeiouy]{5}|q[^ul]|[jxz][^aeiouycpst]|[^aeiouynrdb][jxz]")  # bcdfg, qa, xk, kz
DIGIT_INSIDE = pattern(r"[A-Za-z]\d+(?=[A-Za-z])")  # k3y
TEMPLATE = pattern(
    any_of(
        r"\$[{(]|\{\{|[#%@]\{|<%",  # ${TOKEN}  $(cat key)  {{ key }}  #{key}  <%= key %>
        r"\$(?:[A-Z_][A-Z_\d]*|[a-z_:]+(?:[A-Z][a-z_]+|[A-Z_]+$)*\d?|\d)(?:$|[/.:\[-])",  # $TOKEN  $dbPass  $1
        r"%(?:[\w():]+%|\(\w+\)s|[sqvdrw](?:$|\W))",  # %TOKEN%  %(token)s  %s
        r"<.*>$|<[A-Za-z_ -]+$",  # <token>  <paste it
        r"""\{[\w.\[\]()'"!:]*\}""",  # {config.key}
        r"\[[A-Za-z _:-]*\]?$|\([a-z ]*\)?$",  # [FILTERED]  (sensitive)
        r"__\w+__$|@__|@\w+@$|@[A-Z]+$",  # __TOKEN__  @TOKEN@
        r"[A-Z]+(?:_[A-Z]+)+$",  # DB_PASSWORD
        r"[:@#.!*&][a-z_]+(?:[A-Z-][a-z]+)*$",  # :password  #login-form  *anchor
        r"(?:this|self)\.#?[A-Za-z_]",  # this.#key
        r"![01][,;)}]|[a-z][,;)}](?:this\.|return\b|function\b|[a-z]\.[a-z]{3})|[a-z_]+\)=",  # !0,  e;return
        r"/\^|qr/|\\x|[A-Z]{26}[a-z]{26}",  # a regular expression, bytes, an alphabet
        r"ENC[\[(]",  # ENC[AES256_GCM,…]
        r"[\^~]?\d{1,2}\.\d{1,2}\.\d{1,2}$",  # ^1.2.3
    )
)
STAND_IN = pattern(
    "(?i)"
    + any_of(
        r"redacted|placeholder|dummy|example",
        r"change[_-]?(?:me|this|it)|replace",  # changeme  REPLACE_ME
        r"your[_ -]?(?:[_ -]|pass|api|token|secret|key)|[_-]here",  # your-key-here
        r"(?-i:xxxx|XXXX)|\*\*\*|\.\.\.|…|••",  # masked or cut
        r"\[,?(?:a-z|0-9|\^\\)",  # [a-z]+
    )
)
CODE = pattern(
    r"[&*!@$:(\[{+-]{0,2}([A-Za-z_]\w*)"  # a name, and then
    + any_of(
        r"(?:[?!]?\.|->|::)[A-Za-z_(]",  # .key  ?.key  ->key  ::KEY
        r"""!?[(\[{<](?:$|[\w'"()\[\]{}&*$.:-])""",  # ()  ["key"]  <String>
    )
)
LOCATION = pattern(
    any_of(
        r"[a-z][\w+]*://|arn:",
        r"(?:~|\.{0,2})/[\w.-]+(?:/|$)|[A-Z]:\\",  # ~/.ssh/id  ./key  C:\keys
        r"[\w./*@-]+\.[a-z]{1,8}(?::\d.*)?$",  # key.pem  auth.py:12  db.internal
    )
)
STANDARDS = (
    r"sha|md|aes|rsa|[hre]s|ed|utf|base|u?int|float|bytes?|argon|pbkdf|oauth|x|ipv|tls|ssl|http|rfc|iso|cve|pep|pkcs"
    r"|python|win|arm|amd|v|ntlmv|wpa|fido|chacha|secp|scram-sha|hmac-?sha|latin|log|(?:gpt|llama|gemini|claude-\w+)-"
)
TECHNICAL = pattern(
    "(?i)"
    + any_of(
        rf"(?:{STANDARDS})[-_v]?\d[\d._/-]*[a-z]{{0,3}}(?:[-_][\w-]+)?$",  # sha256  AES-256-GCM  argon2id
        r"\d[\d.]{0,4}(?:-?[a-z]{1,2}|[+-][a-z-]+|bits?|days?|min|chars?)$",  # 30s  8-character  256bit
        r"[\d:.tz/+-]+$",  # 2026-03-02T15:20Z
        r"1password$|0x\w{1,8}$",
    )
)
NUMBERED_NAME = pattern(
    any_of(
        r"[A-Za-z][A-Za-z_-]*(?:[_-]v?\d[a-z]?|[a-z]V\d)$",  # us-east-1  checkPasswordV2
        r"[A-Z][A-Z\d]*(?:[_-][A-Z\d]+)+$",  # ERR_1045  PROJ-123
    )
)
RULE_LIST = pattern(r"[a-z_]{3,}[|,:][a-z_]{3,}[|,:=]")  # required|min:8
NO_PASSWORD = pattern(r"::|^[a-z.-]+:\d{2,5}$|^0x\w+:|\\|^!\$|[a-z]{3}\|[a-z]{3}")  # std::io  db:5432  read|write
VARIABLE = pattern(r"[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$")  # S3_SECRET
SIGNED = pattern(r"(?=.*\d)(?=.*[a-z])(?=.*[A-Z])(?=.*[!@#$%^&*].|.*[!#$%*]$)[!#-&(-_a-~]{8,64}$")  # Zq8!mw2Lk0p
HASH = pattern(r"\$(?:\d\w?|y|argon2\w+|apr1|scrypt)\$|pbkdf2|sha\d+:")  # $2b$12$…
REFERENCE = pattern(
    any_of(
        r"\$[{(]|\$[A-Z_]{3}|//|%[23][\dA-F]|&\w+=|\*\*\*",  # ${Key1}  $KEY_1  a%2Fb  ?a=1&b=2
        r"\(\)|\[\]|:.*:|^\[?[\w-]{4,}=.",  # f()  host:5432:db  name=value
        r"[@#]v?\d+\.\d|#L\d|@[\w-]+\.[a-z]|@sha256",  # Pkg@1.2  file#L12  Ann1@acme.com
        r"\.[a-z]{2,4}#|\.[A-Z]\w+@[\da-f]{6,8}$",  # README.md#step-2  java.lang.Object@1b6d3586
        r"^[&*@#$][A-Za-z]{3,}\d*(?:[A-Z.][a-z]+)*$",  # *Ed25519Key  @Auth0Guard
    )
)
# Lantern7Moss42, Summer2026; but not Base64Encoder or HmacSha256
WORDS_AND_NUMBER = pattern(r"(?:[A-Z][a-z]{2,}\d*[_-]?){1,4}\d\d(?<!16|32|64)(?<!128|256|384|512)[!?]?$")
LOWER_WITH_SIGN = pattern(r"(?=.*\d)(?=.*[a-z]{3})[a-z\d]+(?:[!$%^&*][a-z\d]*|@\d{3,})+$")  # hunter2!  otter@2026
PREFIXED_ID = pattern(r"[a-z]{2,9}[_/]|.*[.:=].")  # req_8Zr2LmV7xK  pod/Zr2LmV7xK
DIGIT_OR_SIGN = pattern(r"\d\d|\d$|\d[^\d\s-]|[!@#$%^&*].")
NUMBER_IN_CJK = pattern(r"^[^\u3000-\u303f\uff00-\uffef]*(?:\d{3}|\d\d$)[^\u3000-\u303f\uff00-\uffef]*$")
FIRST_CJK, LAST_CJK = "\u2e80", "\uffff"
BRACKETS = frozenset("(){}[]")


def is_hex(value: str) -> bool:
    return not value.strip("0123456789abcdefABCDEF-")


def is_public_key_name(value: str) -> bool:
    """What else is called a key: a GPG id, or words and then a hash, as in `Linux-pip-3f9a…`."""
    words, _, last = value.replace(":", "-").rpartition("-")
    return is_hex(last) and (len(last) >= 32 if words else last.isupper() and len(last) in (16, 40))


def spoken(value: str) -> float:
    """The share of its letters that can be read aloud: near 1 for names, and mostly under 0.5 for random text."""
    length = sum(len(word) for word in SYLLABLES.findall(value) if not UNSPEAKABLE.search(word.lower()))
    return length / (sum(map(str.isalpha, value)) or 1) - 0.12 * len(DIGIT_INSIDE.findall(value))


def is_random(value: str, limit: float = 0.5) -> bool:
    """Whether a machine drew it. A higher limit suits a value that something else already marks as a secret."""
    if is_hex(value):
        return not value.replace("-", "").isdigit() and len(set(value)) > 4
    return spoken(value) < limit or (limit >= LENIENT and is_half_capitals(value))


def is_half_capitals(value: str) -> bool:
    return 0.35 < sum(map(str.isupper, value)) / len(value) < 0.85 and not value.isupper()


def words_of(value: str) -> list[str]:
    return [word.lower() for word in PIECE.findall(value)]


def is_stand_in(value: str) -> bool:
    """A placeholder, a template, a path or an address."""
    if len(set(value)) < 2 or "://" in value or STAND_IN.search(value) or TEMPLATE.match(value):
        return True
    return bool(LOCATION.match(value)) and not (len(value) > 20 and ":" not in value and is_random(value, 0.3))


@lru_cache(maxsize=1 << 12)
def is_code(value: str) -> bool:
    """Whether an unquoted value is an expression."""
    code = CODE.match(value)
    if (
        not code
        or "#" in value
        or "^" in value
        or (len(code[1]) > 4 and DIGIT_INSIDE.search(code[1]) and is_random(code[1]))
    ):
        return False
    return value[-1] in "()[]" or not (is_random(value, 0.4) and len(value) >= 10 or value[-1] == "!")


@lru_cache(maxsize=1 << 12)
def is_distinctive(value: str) -> bool:
    """Whether it is no word or name: it has digits or odd signs among its letters, or is random or a passphrase."""
    if len(value) < SHORTEST or is_stand_in(value):
        return False
    if not value.isascii():
        return is_foreign_password(value)
    if value.isdigit():
        return len(value) > 8
    if TECHNICAL.match(value) or RULE_LIST.match(value) or not any(map(str.isalpha, value)):
        return False
    if any(map(str.isdigit, value)) or any(sign in value.rstrip("!?").strip("*+&") for sign in "!@#$%^&*+~?"):
        return True
    words = value.replace(" ", "-").split("-")
    if len(words) >= 3 and value.islower():
        return min(map(len, words)) >= 3 and sum(word in ORDINARY for word in words) * 4 <= len(words)
    letters = value.rstrip("=")
    humps = sum(word[0].isupper() for word in PIECE.findall(value))
    is_jumbled = (
        letters.isalpha()
        and (humps * 4 > len(value) or (len(value) >= 14 and is_half_capitals(value)))
        and is_random(letters, LENIENT)
    )
    return len(value) >= 10 and (is_jumbled or is_random(value))


@lru_cache(maxsize=1 << 12)
def is_password(value: str) -> bool:
    """Whether a value that merely stands near a label is a password."""
    if not is_distinctive(value) or value[0] == "-":
        return False
    if not value.isascii():
        return True
    if len(value) >= 12 and " " not in value and is_random(value, 0.3):
        return True
    if (
        NUMBERED_NAME.match(value)
        or "=" in value.rstrip("=")
        or NO_PASSWORD.search(value)
        or (value.islower() and "/" in value)
    ):
        return False
    if not value.replace("-", "").replace("_", "").replace(" ", "").isalnum():
        return " " not in value
    words = words_of(value)
    numbered = len(words[-1]) == 1 and words[-1].isdigit() and not DIGIT_INSIDE.search(value)
    joined = " " in value or (("_" in value or "-" in value) and value[0].islower())
    return not ((numbered or joined) and sum(word in ORDINARY for word in words) > (not any(map(str.isdigit, value))))


def is_chosen(value: str) -> bool:
    """Whether a value that stands where only a password can stand is one. Plain words count here."""
    if len(value) < 4 or is_stand_in(value) or (VARIABLE.match(value) and not value[-2:].isdigit()):
        return False
    if not value.isascii():
        is_word = value.replace("-", "").isalpha() and value.islower()  # `Пароль` is a caption.
        return is_foreign_password(value) or (is_word and not is_label(value))
    if " " not in value and is_distinctive(value):
        return True
    words = words_of(value)
    ordinary = sum(word in ORDINARY for word in words)
    if " " in value:  # A passphrase, unless it reads like a message.
        has_digit = any(map(str.isdigit, value))
        is_plain = has_digit or (
            value.islower() and value.replace(" ", "").isalpha() and min(map(len, words or [""])) > 2
        )
        return is_plain and len(words) >= 3 and ordinary * 4 <= len(words) - (not value.islower()) and value[0] != " "
    return bool(words) and not ordinary


def is_foreign_password(value: str) -> bool:
    """`ЛунаЧайник2027` and `月亮茶壶2027`, but not a caption such as `至少8位` or `mínimo 8`."""
    if " " in value or is_label(value):
        return False
    if any(FIRST_CJK <= character <= LAST_CJK for character in value):
        return bool(NUMBER_IN_CJK.search(value))
    has_humps = value.isalpha() and any(first.islower() and second.isupper() for first, second in zip(value, value[1:]))
    return has_humps or bool(DIGIT_OR_SIGN.search(value))


def is_strong(value: str) -> bool:
    """Whether it has what password rules ask for: both cases, a digit and a sign."""
    return bool(SIGNED.match(value)) and not (REFERENCE.search(value) or HASH.match(value))


@lru_cache(maxsize=1 << 12)
def is_unmistakable(value: str) -> bool:
    """Whether it is a password or a key by its looks, given only that one is being spoken of."""
    if is_strong(value):
        return not (is_code(value) and spoken(value) > 0.7)
    if len(value) < 8 or not is_password(value) or is_code(value) or HASH.match(value):
        return False
    if not value.isascii() or WORDS_AND_NUMBER.match(value):
        return True
    if value.islower() or value.isupper() or is_hex(value):
        return bool(LOWER_WITH_SIGN.match(value))
    return len(value) >= 10 and not PREFIXED_ID.match(value) and is_random(value, 0.6)


@lru_cache(maxsize=1 << 12)
def is_key(value: str, shortest: int = 8) -> bool:
    """Whether it could be a key or token that a service issued."""
    if len(value) < shortest or " " in value or not value.isascii() or is_stand_in(value):
        return False
    if len(value) > 99 and not BRACKETS.isdisjoint(value):  # Code, or a parser's packed tables.
        return False
    if value.isdigit():
        return len(value) >= 16
    if value.islower() and "_" in value and not any(map(str.isdigit, value)):
        return False
    if value.isalpha() and value.isupper():
        return len(value) >= 16 and is_random(value) and sum(map(value.count, "AEIOU")) * 3 < len(value)
    if is_random(value, 0.5 if len(value) < 20 else 0.6) and is_distinctive(value):
        return True
    return any(len(part) >= 16 and "." not in part and is_random(part) for part in value.replace("_", "-").split("-"))
