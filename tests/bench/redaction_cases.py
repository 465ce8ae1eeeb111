"""Model-labelled redaction cases. Every secret is drawn at run time.

A case is one line of a file in redaction_data/. `‹field›` is a secret, `⟨field⟩` is harmless filler and `¶` is a line
break. A field is a name in FIELDS, or an alphabet and a length such as `hex40`.

    secret/      texts with a secret, by topic
    harmless/    texts that must stay as they are, by topic
    values/      keys, emails and phones, each of which is tried in…
    places/      …the texts here, in place of `□`
    sessions/    whole sessions; redaction_sessions.py explains them
"""

import base64
import json
import random
import re
import string
import uuid
from collections import namedtuple
from pathlib import Path

Case = namedtuple("Case", "group topic template text secrets")

DATA = Path(__file__).with_name("redaction_data")
GROUPS = ("provider", "generic", "personal", "benign")
ALNUM = string.ascii_letters + string.digits
ALPHABETS = {
    "any": ALNUM,
    "url": ALNUM + "-_",
    "std": ALNUM + "+/",
    "hex": "0123456789abcdef",
    "HEX": "0123456789ABCDEF",
    "num": string.digits,
    "low": string.ascii_lowercase + string.digits,
    "UP": string.ascii_uppercase + string.digits,
    "abc": string.ascii_lowercase,
    "btc": re.sub("[0OIl]", "", ALNUM),
}
NOUNS = "otter walnut glacier meadow copper lantern violet thistle badger marble saffron willow cinder pelican"
FIELDS = {
    "pw": ("⟨any12⟩", "⟨any18⟩", "⟨Noun⟩⟨num2⟩#", "⟨noun⟩⟨num4⟩", "⟨Noun⟩@⟨num4⟩", "⟨Noun⟩⟨Noun⟩⟨num2⟩!",
           "⟨any4⟩%⟨any3⟩^⟨any4⟩", "⟨noun⟩-⟨noun⟩-⟨noun⟩-⟨num2⟩", "⟨Noun⟩_⟨num3⟩_⟨noun⟩"),
    "odd": ("⟨pw⟩", "⟨pw⟩", "⟨any3⟩(⟨any3⟩;⟨any2⟩$⟨any4⟩", "⟨noun⟩ ⟨noun⟩ ⟨noun⟩ ⟨num2⟩"),
    "strong": ("⟨Noun⟩@⟨num4⟩x!", "⟨Noun⟩#⟨num4⟩z", "⟨Noun⟩⟨Noun⟩⟨num2⟩!"),
    "weak": ("⟨noun⟩⟨noun⟩", "⟨noun⟩⟨num4⟩", "⟨noun⟩-⟨noun⟩-⟨noun⟩-⟨noun⟩"),
    "key": ("⟨hex32⟩", "⟨hex48⟩", "⟨any24⟩", "⟨any40⟩", "⟨url43⟩", "⟨uuid⟩", "⟨std43⟩=", "⟨low32⟩"),
    "email": ("⟨noun⟩.⟨low6⟩@⟨noun⟩.org",),
    "phone": ("+1 415 555 01⟨num2⟩",),
    "host": ("⟨noun⟩.internal", "10.2.⟨num1⟩.1⟨num1⟩", "db-1.⟨noun⟩.test"),
}  # fmt: skip
FIELD = re.compile("‹(\\w+)›|⟨(\\w+)⟩")
WRAPPERS = (
    lambda text: text,
    lambda text: text,
    lambda text: text,
    lambda text: json.dumps({"stdout": text}),
    lambda text: json.dumps([json.dumps({"body": text}, ensure_ascii=False)], ensure_ascii=False),
    lambda text: "\n".join(f"{number:5}→{line}" for number, line in enumerate(text.split("\n"), 98)),
    lambda text: "\n".join(f"+{line}" for line in text.split("\n")),
    lambda text: text.replace("\n", "\r\n") + "\r\n",
)


def field(name, rng):
    if name in FIELDS:
        return fill(rng.choice(FIELDS[name]), rng)[0]
    if name.lower() == "noun":
        noun = rng.choice(NOUNS.split())
        return noun.title() if name == "Noun" else noun
    if name == "uuid":
        return str(uuid.UUID(int=rng.getrandbits(128), version=4))
    if name == "basic":
        return base64.b64encode(f"ops:{field('pw', rng)}".encode()).decode()
    if name == "PRIVATE":  # Kept out of the templates, where a scanner would take it for a key's header.
        return name
    alphabet, length = re.fullmatch(r"(\D+)(\d+)", name).groups()
    return "".join(rng.choices(ALPHABETS[alphabet], k=int(length)))


def fill(template, rng):
    """The text, and the secrets in it. `‹again›` repeats the last one."""
    secrets = []

    def value(match):
        text = secrets[-1] if match[1] == "again" else field(match[1] or match[2], rng)
        if match[1]:
            secrets.append(text)
        return text

    return FIELD.sub(value, template.replace("¶", "\n")), secrets


def lines_of(path):
    return path.read_text("utf-8").rstrip("\n").split("\n")


def draw(each, seed=1):
    """`each` cases of every template, and as many of every value in places drawn at random."""
    rng = random.Random(seed)
    for folder, group in (("secret", "generic"), ("harmless", "benign"), ("values", None)):
        for path in sorted((DATA / folder).iterdir()):
            places = ["□"] if group else lines_of(DATA / "places" / path.name)
            for line in lines_of(path) * each:
                template = rng.choice(places).replace("□", line)
                text, secrets = fill(template, rng)
                of_value = "provider" if path.stem == "keys" else "personal"
                yield Case(group or of_value, path.stem, template, rng.choice(WRAPPERS)(text), secrets)


def is_wrong(case, output):
    """A benign text changed at all, or eight characters in a row of a secret are left."""
    if not case.secrets:
        return output != case.text
    return bool(leaked(case.secrets, case.text, output))


def leaked(secrets, text, output):
    """The secrets of which the output holds eight characters in a row that the rest of the text does not."""
    innocent = re.sub("|".join(map(re.escape, secrets)), "\0", text)

    def pieces(secret):
        return (secret[at : at + 8] for at in range(max(1, len(secret) - 7)))

    return [secret for secret in secrets if any(piece in output and piece not in innocent for piece in pieces(secret))]
