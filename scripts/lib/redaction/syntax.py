"""Finds secrets by their place in a command line or a credential file."""

from __future__ import annotations

from lib.redaction import values
from lib.redaction.view import View, pattern

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.redaction.view import Spans

# A short flag means "password" only to some programs. Each is a pattern for the command up to the flag.
PASSWORD_FLAGS = {
    "-p": r"sshpass(?: -\w+)* $|\b(?:login|mongo\w*|7za?|rar|unrar|keychain|jfrog|cqlsh|sqlmap|oc)\b",
    "-P": r"\b(?:sqlcmd|bcp|[oi]sql|zip|unzip|mosquitto_\w+|ipmitool)\b",
    "-a": r"\b(?:redis|valkey|keydb)-\w+",
    "-w": r"\b(?:ldap\w+|add-\w+-password)\b",
    "-k": r"\bopenssl\b",
    "-N": r"\bssh-keygen\b",
}
PROGRAMS = {flag: pattern(f"(?:{program})[^|;&]*$") for flag, program in PASSWORD_FLAGS.items()}
ATTACHED_PASSWORD = pattern(r"\b(?:mysql\w*|mariadb[\w-]*|7za?|rar|unrar)\b[^|;&]*$")
USER_AND_PASSWORD = pattern(r"\b(?:curl|https?|xh|wget|smbclient|lftp|rpcclient|etcdctl)\b|^\W*$")
FLAG = pattern(r"-(?:[pPawkNuUb]|-(?:proxy-)?user\b)(?<![\w-]-.)")
ARGUMENT = pattern(r"""([ =]?)(?:"([^"\n]{1,200})"|'([^'\n]{1,200})'|((?!-)[!#-&(-_a-~]{1,200}))""")
PGPASS = pattern(
    r":(?:\d{4,5}|\*):(?:[A-Za-z_][\w-]{0,62}|\*):(?:[A-Za-z_][\w.@-]{0,62}|\*):([!#-~]{3,200})(?![^\r\n\"])"
)
COOKIE_JAR = pattern(r"E\t/\S{0,200}\t(?:TRUE|FALSE)\t\d+\t\S+\t([!#-~]{8,})")
COOKIE = pattern(r"""[ ;]{0,4}([\w.$%\[\]-]{1,80})=("[^\s";]+"|[!#-&(-+\--:<-\[\]-_a-~]*)""")
COOKIE_ATTRIBUTES = values.word_set("path domain expires max-age samesite priority")

KEY_HEADER = pattern(r"(?: BLOCK)? ?-{4,5}|(?<=Private-Key)|-File-\d.*(?:\n.*){1,24}?\n.*Private-Lines: \d+")
# Between the lines of a key there may be line numbers, diff signs, quotes, comment signs and the like.
KEY_LINE = pattern(
    r"""(?:[\s"',+#*>|\\→]|//|\d{1,6}[\t:→| ]|[\w./-]{1,80}[:-]\d+[:-]|-(?!--)"""
    r"""|(?:Proc-Type|DEK-Info|Version|Comment):.*){0,80}"""
    r"([A-Za-z\d+/=]+)"
)


def find(view: View) -> Spans:
    text = view.text
    if "-" in text:
        for flag in FLAG.finditer(text):
            yield from flag_value(view, flag[0], flag.start())
    if ":" in text:
        yield from ((*line.span(1), "password") for line in PGPASS.finditer(text) if values.is_chosen(line[1]))
    if "\t" in text and "/" in text:
        yield from ((*line.span(1), "cookie") for line in COOKIE_JAR.finditer(text))


def flag_value(view: View, flag: str, at: int) -> Spans:
    argument = ARGUMENT.match(view.text, at + len(flag))
    if not argument:
        return
    start, end = argument.span(argument.lastindex or 0)
    value = view.text[start:end]
    command = view.lower[max(0, at - 200) : at].replace("\\\n", " ").rpartition("\n")[2]
    if flag == "-b":
        if "curl" in command:
            yield from cookies(view.text, start)
    elif flag in PROGRAMS:
        attached = flag == "-p" and not argument[1] and ATTACHED_PASSWORD.search(command)
        in_container = "docker" in command and ":" in value and value.replace(":", "").replace(".", "").isdigit()
        if (attached or PROGRAMS[flag].search(command)) and not in_container and values.is_chosen(value):
            yield start, end, "password"
    elif USER_AND_PASSWORD.search(command):
        user, _, password = value.partition("%" if "smbclient" in command else ":")
        if values.is_key(user, 20):
            yield start, start + len(user), "api_key"
        if values.is_chosen(password) and not (user.isdigit() or password.startswith("//")):
            yield end - len(password), end, "password"


def cookies(text: str, position: int) -> Spans:
    """The values in `name=value; name=value`, less attributes and plain preferences."""
    while pair := COOKIE.match(text, position):
        name, value = pair[1].lower(), pair[2].strip('"')
        named = any(hint in name for hint in ("sess", "sid", "auth", "token"))
        if name not in COOKIE_ATTRIBUTES and len(value) >= (6 if named else 12) and values.is_distinctive(value):
            start = pair.start(2) + pair[2].startswith('"')
            yield start, start + len(value), "cookie"
        position = pair.end()


def private_key(view: View, label_end: int) -> Spans:
    """The body of a key block, as far as it goes: the block may have been cut off at either end."""
    text = view.text
    header = KEY_HEADER.match(text, label_end)
    if not header:
        return
    position = first = header.end()
    width = 0
    while line := KEY_LINE.match(text, position):
        body = line[1]
        is_last = len(body) < 16
        if is_last and not (
            width
            and (
                body[-1] == "="
                or "-END" in text[line.end() : line.end() + 40]
                or len(body) > 7
                and values.is_random(body)
            )
        ):
            break
        if not width:
            first = line.start(1)
        width, position = len(body), line.end()
    if width:
        yield first, position, "private_key"
