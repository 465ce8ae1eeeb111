"""The secrets that stand with no label in a text, because its call or its question named them."""

from __future__ import annotations

from lib.redaction import names, values
from lib.redaction.assignments import trimmed
from lib.redaction.prose import USER_AND_PASSWORD
from lib.redaction.view import View, any_of, pattern, word_set

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.redaction.view import Span, Spans

# What hosts put before a line of output.
MARGIN = any_of(
    r"^ {0,40}(?:L?\d{1,6}(?:[\t→]|[|:)] | \| )|\| )?",  # a line's number, or a table's edge
    r"^(?i:output|stdout): ",
    r'"(?:output|stdout|text|result)": ?"',  # with its escapes decoded
    r"^<[\w-]+>",
)
ONE_WORD = r'(?:(?!":)\S){4,4000}?'
PASSPHRASE = r"[a-z]+(?: [a-z\d]+){2,23}"
LINE = pattern(rf"""(?m){MARGIN} {{0,40}}["'`]?({ONE_WORD}|{PASSPHRASE})["'`]?(?= *\|?\r?$|"[,}}]|</)""")
# The value is only looked at, since it may hold further fields.
FIELD = pattern(
    r"""(?<![\w.-])([A-Za-z_][\w.-]{0,80})["']?(?: *(?:=>|[:=│|]) *|\t+|  +|" (?="))"""
    r"""(?=(?:"([^"\n]{4,4000})"|'([^'\n]{4,4000})'|((?!["'{\[])[^\s=:]{1,4000}(?:[=:][^\s=:]{0,400}){0,2})))"""
)
WORD = pattern(r"[!#-&(-_a-~\xc0-\u1fff]{6,}")
NAME_BEFORE = pattern(r"""([\w-]+)(?: is|["']? ?[:=])?\W+$""")
ASSIGNMENT = pattern(r"""\[?[A-Za-z_][\w.-]*(?:=[^=]|"?:(?:$|["\[{]))|[A-Z_]+=$""")
FAILURE = pattern(
    r"(?i)\berror\b|not found|no such|denied|not set|unable to|could not|cannot|usage:|traceback"
    r"|to reveal|exit(?:ed with)? code:? [1-9]"
)
# A whole answer, or a whole output, that is no secret.
REPLIES = word_set("""
    okay sure done skip stop wait continue proceed cancel retry later thanks nope yeah yep what why which dunno never
    mind nevermind forget leave just use check look try ahead don know idea need tell give there them already sent ready
    help nothing anything whatever unchanged present exists success available configured loaded testing test generate
    random output undo abort next sorry hmm commit push merge deploy lgtm again stay pause quit exit
""")
WHOLE_SECRETS = ("SecretString", "SecretBinary", "Plaintext")
FEW_LINES = 8


def find(view: View, cue: str) -> list[Span]:
    kind, *tags = cue.split()
    text = view.text
    if "only" in tags and FAILURE.search(text, 0, 2000):  # Its words and its request's id are no secret.
        tags = [tag for tag in tags if tag not in ("only", "words")]
    spans: list[Span] = []
    if "-----BEGIN " not in text and "lines" in tags:  # A key block has its own rule, and a certificate stays.
        spans += lines(text, kind, tags)
    if "fields" in tags:
        spans += fields(text, kind, tags)
    if "-----BEGIN " not in text and "words" in tags:
        spans += words(view, kind, tags)
    return spans


def lines(text: str, kind: str, tags: list[str]) -> Spans:
    found = [line for line in LINE.finditer(text) if not is_labelled(line[0], line[1])]
    for line in found:
        value = line[1]
        if len(found) > FEW_LINES:  # A listing.
            is_secret = is_random_secret(value, tags)
        elif "only" in tags:
            is_secret = is_anything(value)
        else:
            is_secret = is_random_secret(value, tags) or (
                ("hex" in tags or kind == "password") and is_like_password(value)
            )
        if is_secret:
            yield *line.span(1), kind


def is_labelled(line: str, value: str) -> bool:
    """Whether it says what it is: `a=b`, `$2b$12$…`, or a host's `<task_id>…`."""
    tag = line[1:].partition(">")[0] if line.startswith("<") else ""
    return bool(ASSIGNMENT.match(value) or values.HASH.match(value)) or names.is_harmless(tag)


def fields(text: str, kind: str, tags: list[str]) -> Spans:
    position = 0
    for field in FIELD.finditer(text):
        name, group = field[1], field.lastindex or 0
        value = trimmed(field[group]) if group == 4 else field[group]
        if field.start() < position or len(value) < 4 or is_explained(value, name):
            continue
        if name in WHOLE_SECRETS and value[0] != "{":
            is_secret = is_anything(value)
        elif "hex" in tags:
            is_secret = is_random_secret(value, tags) or is_like_password(value)
        else:  # Among settings, a UUID is an id.
            is_secret = is_random_secret(
                value, ["hex"] if len(value) >= 32 and "-" not in value and name.isupper() else []
            )
        if is_secret:
            position = field.start(group) + len(value)
            yield field.start(group), position, kind


def words(view: View, kind: str, tags: list[str]) -> Spans:
    is_short = len(view.text) < 200 and "fields" not in tags  # An answer, in which little else can be meant.
    for word in WORD.finditer(view.text):
        value = trimmed(word[0].lstrip("(").rstrip("?"))
        if not is_random_secret(value, []) and (pair := USER_AND_PASSWORD.fullmatch(value)):
            value = pair[1] if is_random_secret(pair[1], []) or is_like_password(pair[1]) else value
        if is_random_secret(value, tags if is_short else []) or (
            is_short
            and "hex" in tags
            and kind == "password"
            and is_like_password(value)
            and not (value.isalpha() or "." in value)
        ):
            start = word.start() + word[0].find(value)
            name = NAME_BEFORE.search(view.text[max(0, start - 40) : start].rpartition("\n")[2])
            if not (name and is_explained(value, name[1])):
                yield start, start + len(value), kind


def is_explained(value: str, name: str) -> bool:
    return names.is_harmless(name) and not values.is_strong(value)


def is_random_secret(value: str, tags: list[str]) -> bool:
    if " " in value or values.HASH.match(value) or (ASSIGNMENT.match(value) and not values.is_strong(value)):
        return False
    if values.is_unmistakable(value):
        return True
    if values.is_hex(value):  # A commit and a digest have 40 and 64 digits.
        return (
            len(value) >= 16
            and values.is_random(value)
            and ("hex" in tags or ("lines" in tags and len(value) in (32, 48)))
        )
    is_name = value.islower() and not value.isalnum()
    return values.is_key(value, 16) and ":" not in value and ("hex" in tags or not (is_name or value.isupper()))


def is_like_password(value: str) -> bool:
    """`otter4821`, but not a commit, a host's name or `prod-db-01`."""
    if value.isalpha() and len(value) >= 10 and values.is_half_capitals(value):
        return True
    if values.is_hex(value) or values.is_code(value) or ":" in value or " " in value or not values.is_password(value):
        return False
    return not (value.islower() and ("/" in value or "." in value or 0 < value.count("-") < 3))


def is_anything(value: str) -> bool:
    """Whether it is neither a placeholder, a path, nor a word that a program or a person says instead."""
    if values.is_strong(value) or value.isdigit():
        return True
    if not REPLIES.isdisjoint(values.words_of(value)) and not values.is_distinctive(value.replace(" ", "")):
        return False
    if value[-1] in ":?" or (values.TECHNICAL.match(value) and len(value) < 32):  # A prompt, a time or a version.
        return False
    return values.is_chosen(value) or values.is_key(value)
