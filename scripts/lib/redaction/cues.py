"""What a call or a question says about the text that answers it.

A cue is a kind of secret, followed by tags that say where bared.py should look. It holds no text of the session, so it
may be stored.

    lines    a word on a line of its own
    fields   the value of any name that is not known to be harmless
    words    a word anywhere, if it is unmistakable
    hex      what looks like a hash or a UUID counts too
    only     nothing else is expected, so even a plain word counts
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from lib.redaction import languages

# No command, path or question that can bare a secret lacks all of these, unless it is in another script.
NAMES = ("passw", "passp", "passc", "secret", "token", "key", "cred", "cookie", "jwt", "psk", "mnemonic")
IN_CALLS = (*NAMES, "pass", "_pw", "pwgen", "_pat", "salt", " env", ".env", ":env", "env:", "tenv", "/environ", "vault",
            "crypt", "ssm ", "rand", "sops", "gpg", "doppler", "infisical", "chamber", "vars", "userlist", "whoami",
            "variables", "export -p", "u config", "e config", "settings l", "n-config", " op ", "bw ",
            "age -", ".auth", "terraform", "tofu ")  # fmt: skip
IN_QUESTIONS = (*NAMES, *languages.PLAIN_LABELS, "de passe", "clave", " pin", " pat ", "y code", "p code", "sandi")
END = 3000  # A long message asks in its last characters.
QUESTION_TOOLS = ("question", "user_input", "ask_user", "askuser", "elicit")


def of_call(tool: str, arguments: object, command: str, paths: Sequence[str], relayed: str = "") -> str:
    """The cue for this call's result, or "". `arguments` are the call's own: a mapping, or its text.

    `relayed` is the cue of a background command whose output file the call names.
    """
    if relayed and not command:
        return relayed
    if not command and any(map(tool.lower().__contains__, QUESTION_TOOLS)):
        return of_reply("\n".join(strings_in(arguments))).removesuffix(" only")
    request = command or " ".join(paths) or " ".join([tool, *(text[:400] for text in strings_in(arguments))])
    if not relayed and not any(map(f" {request.lower()}".__contains__, IN_CALLS)):
        return ""
    from lib.redaction import printers

    if command:
        return printers.of_command(command, relayed)
    return printers.of_files(paths) if paths else printers.of_tool(tool, request)


def of_reply(text: str) -> str:
    """The cue for the user's next message, or "" if the assistant's text asks for no secret."""
    if not names_a_secret(text := text[-END:]):
        return ""
    from lib.redaction import questions

    return questions.of_text(text, names_a_secret)


def names_a_secret(text: str) -> bool:
    return any(map(text.lower().__contains__, IN_QUESTIONS)) or not text.isascii() and bool(languages.find_labels(text))


def strings_in(value: object) -> list[str]:
    if isinstance(value, (Mapping, list)):
        return [text for item in (value.values() if isinstance(value, Mapping) else value) for text in strings_in(item)]
    return [value] if isinstance(value, str) else []
