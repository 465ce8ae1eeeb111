"""Commands and calls that take a password by position, known by a word in them."""

from __future__ import annotations

from functools import lru_cache

from lib.redaction import values
from lib.redaction.view import View, pattern

TYPE_CHECKING = False
if TYPE_CHECKING:
    import re

    from lib.redaction.view import Span

ARGUMENT = r"""(?:"([^"\n]{1,200})"|'([^'\n]{1,200})'|((?!-)[!#-&(-_a-~]{1,200}))"""
STRING = r"""(?:"([^"\n]{1,200})"|'([^'\n]{1,200})')"""
ECHOED = pattern(rf"(?:echo|printf)(?: -\w+| '%s\S*')* {ARGUMENT} ?\|[^|\n]*$")
USER_ECHOED = pattern(r"""echo(?: -\w+)* (?:"\w+:([^"\n]+)"|'\w+:([^'\n]+)'|\w+:(\S+)) ?\|[^|\n]*$""")

# The end of a word, and what follows it when a password is given. The last group that matched is the password.
FOLLOWED_BY = (
    (("identified",), pattern(rf"""(?: (?i:with) \w+)? (?:BY |by (?=["']|\S*\d\S*;)){ARGUMENT}""")),
    (("htpasswd",), pattern(rf"(?: -\w+){{0,4}} -\w{{0,4}}b\w{{0,4}}(?: -\w+){{0,4}}(?: [^\s|>]+){{1,2}} {ARGUMENT}")),
    (("requirepass", "masterauth", "rootpw"), pattern(rf"(?: --plaintext)? {ARGUMENT}(?![^\r\n\"])")),
    (("net",), pattern(rf" user \S+ (?!/){ARGUMENT}")),
    (("rabbitmqctl",), pattern(rf" (?:add_user|change_password|authenticate_user) \S+ {ARGUMENT}")),
    (("auth-pass",), pattern(rf"(?<=sentinel auth-pass) \S+ {ARGUMENT}")),
    (("snmp-server",), pattern(rf" community (?!public|private){ARGUMENT}")),
    (("expect",), pattern(r""" [^\n]{0,40}assword[^\n]{0,9}[\s\d+→;{]{1,20}send(?: --)? "([^"\r\n]{1,200})""")),
)
# The same for words too short to be known by their ending.
AFTER_WORD = {
    "mc": pattern(rf" alias set \S+ \S+ \S+ {ARGUMENT}"),
    "p": pattern(rf"(?<= /p):{ARGUMENT}"),
}
# Calls whose last plain string is a password, if it looks like one.
CALLS = ("login", "auth", "authenticate", "credential", "credentials", "connect", "connection", "sign", "hmac", "pdo")
CALL = pattern(r"""(?:["']? ?[=:] ?)?[(\[](?=[^\n]{1,120}?,)(?:"[^"\n]*"|'[^'\n]*')?""")
LATER_STRING = pattern(rf", ?b?{STRING}(?=[,)\]])|[\n;)]")
NETRC = pattern(r"\bmachine \S+\s[^#]{0,80}\blogin \S+\s[\s\d+]*$")
NETRC_PASSWORD = pattern(rf"[ \t]+{ARGUMENT}")
PIPED = ("-stdin", "with-token")
STORES = pattern(r" (?:put|set|create|add|versions add) ")


@lru_cache(maxsize=1 << 12)
def is_listed(word: str) -> bool:
    return word.endswith((*CALLS, *PIPED, "chpasswd", *(ending for endings, _ in FOLLOWED_BY for ending in endings)))


def find(view: View, start: int, end: int) -> list[Span]:
    text, word = view.text, view.lower(start, end)
    if word == "password" and "login " in (before := view.lower(start - 160, start)) and NETRC.search(before):
        return password_in(NETRC_PASSWORD.match(text, end))
    if word in AFTER_WORD:
        return password_in(AFTER_WORD[word].match(text, end))
    if word in ("secret", "secrets") and STORES.match(text, end):
        return echoed(view, start)
    if not is_listed(word):
        return []
    if word.endswith((*PIPED, "chpasswd")):
        return echoed(view, start, USER_ECHOED if word == "chpasswd" else ECHOED)
    for endings, rest in FOLLOWED_BY:
        if word.endswith(endings):
            return password_in(rest.match(text, end))
    if call := CALL.match(text, end, end + 240):
        for argument in LATER_STRING.finditer(text, call.end(), end + 240):
            if not argument.lastindex:
                break
            value = argument[argument.lastindex]
            if values.is_password(value) and not (value.islower() and "." in value):
                return password_in(argument)
    return []


def echoed(view: View, position: int, command: re.Pattern[str] = ECHOED) -> list[Span]:
    """What `echo` pipes into the command at this position."""
    return password_in(command.search(view.text, max(0, position - 300), position))


def password_in(match: re.Match[str] | None) -> list[Span]:
    if not match or not match.lastindex:
        return []
    value = match[match.lastindex].rstrip(";") if match.lastindex == 3 else match[match.lastindex]
    start = match.start(match.lastindex)
    return [(start, start + len(value), "password")] if values.is_chosen(value) else []
