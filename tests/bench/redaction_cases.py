"""Model-labelled redaction cases. Every secret is drawn at run time.

A case is one line. `‹field›` is a secret, `⟨field⟩` is harmless filler and `¶` is a line break. A field is a name in
FIELDS, or an alphabet and a length such as `hex40`. Each round was written after the rules of its day, and measured
before they were changed for it.
"""

import base64
import json
import random
import re
import string
import uuid
from collections import namedtuple

from bench.redaction_rounds import ROUNDS

Case = namedtuple("Case", "group template text secrets")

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


def templates(round_):
    """Group and template. Providers, emails and phones are each tried in every place that the round gives."""
    lines = {name: block.strip("\n").split("\n") for name, block in round_.items()}
    for group, values, places in (
        ("provider", "providers", "provider_places"),
        ("personal", "emails", "email_places"),
        ("personal", "phones", "phone_places"),
    ):
        yield from ((group, place.replace("□", value)) for value in lines[values] for place in lines[places])
    yield from ((group, line) for group in ("generic", "benign") for line in lines[group])


def draw(number, seed=1, each=20):
    """The cases of one round: `each` for every generic and benign template, and fewer for the combined ones."""
    rng = random.Random(f"{number} {seed}")
    for group, template in templates(ROUNDS[number - 1]):
        for _ in range(each if group in ("generic", "benign") else max(1, each // 10)):
            text, secrets = fill(template, rng)
            yield Case(group, template, rng.choice(WRAPPERS)(text), secrets)


def is_wrong(case, output):
    """A benign text changed at all, or eight characters in a row of a secret are left."""
    if not case.secrets:
        return output != case.text
    innocent = re.sub("|".join(map(re.escape, case.secrets)), "\0", case.text)
    pieces = (secret[at : at + 8] for secret in case.secrets for at in range(max(1, len(secret) - 7)))
    return any(piece in output and piece not in innocent for piece in pieces)
