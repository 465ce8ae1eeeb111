"""Short flags, which mean "password" only to some programs."""

from __future__ import annotations

from lib.redaction import formats, idioms, values
from lib.redaction.view import View, pattern

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.redaction.view import Span

# Each flag, and what must stand before it in the command.
PASSWORD_FLAGS = {
    "-p": r"sshpass(?: -\w+)* $|\b(?:login|mongo\w*|7za?|rar|unrar|keychain|jfrog|cqlsh|cypher-shell|rdesktop)\b",
    "-P": r"\b(?:sqlcmd|bcp|[oi]sql|zip|unzip|mosquitto_\w+|ipmitool)\b",
    "-a": r"\b(?:redis|valkey|keydb)-\w+",
    "-w": r"\b(?:ldap\w+|add-\w+-password)\b",
    "-k": r"\bopenssl\b",
    "-N": r"\bssh-keygen\b",
    "-b": r"\bsecret set\b",
    "--body": r"\bsecret set\b",
}
PROGRAMS = {flag: pattern(f"(?:{program})[^|;&]*$") for flag, program in PASSWORD_FLAGS.items()}
ATTACHED_PASSWORD = pattern(r"\b(?:mysql\w*|mariadb[\w-]*|7za?|rar|unrar)\b[^|;&]*$")
AFTER_USER = pattern(r" (?:-u|--user(?:name)?)[ =](?!\d)\S+ $")
TAKES_USER_AND_PASSWORD = pattern(r"\b(?:curl|https?|xh|wget|smbclient|lftp|rpcclient|etcdctl)\b|^\W*$")
ARGUMENT = pattern(rf"[ =]?{idioms.ARGUMENT}")
SECURE_STRING = pattern(rf"(?i)SecureString (?:-String )?{idioms.ARGUMENT} (?:-Force )?$")
HERE_STRING = pattern(rf"[^\n<|;&]{{1,200}}<<< ?{idioms.ARGUMENT}")
HTTPIE = pattern(r"\b(?:https?|xh) ")
PORTS = pattern(r"[\d.]+:[\d:/a-z]+$")


def after_flag(view: View, flag: str, at: int) -> list[Span]:
    text = view.text
    command = view.lower(at - 200, at).replace("\\\n", " ").rpartition("\n")[2]
    if flag == "-S":
        if not command.endswith("sudo "):
            return []
        return idioms.echoed(view, at) or idioms.password_in(HERE_STRING.match(text, at))
    if flag == "-AsPlainText":
        return idioms.password_in(SECURE_STRING.search(text, max(0, at - 250), at))
    argument = ARGUMENT.match(text, at + len(flag))
    if not argument:
        return []
    start, end = argument.span(argument.lastindex or 0)
    value = text[start:end]
    if "curl" in command and flag == "-b":
        return formats.cookies(text, start)
    if flag in PROGRAMS and not (flag == "-a" and HTTPIE.search(command)):
        attached = argument[0][0] not in " ="
        if attached and flag == "-p":
            named = bool(ATTACHED_PASSWORD.search(command) or "sshpass" in command[-9:])
        else:
            named = bool(PROGRAMS[flag].search(command)) and not (attached and value.isalpha())
        guessed = (
            flag in ("-p", "-P") and AFTER_USER.search(command) and values.is_password(value) and "mysql" not in command
        )
        return idioms.password_in(argument) if (named or guessed) and not PORTS.match(value) else []
    if not TAKES_USER_AND_PASSWORD.search(command):
        return []
    user, sign, password = value.partition("%" if "smbclient" in command else "," if "lftp" in command else ":")
    spans = [(start, start + len(user), "api_key")] if sign and values.is_key(user, 20) else []
    if values.is_chosen(password) and not (user.isdigit() or password.startswith("//")):
        spans.append((end - len(password), end, "password"))
    return spans
