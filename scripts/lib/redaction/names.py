"""What a name such as `dbPassword` or `X-Api-Key` says about its value."""

from __future__ import annotations

from functools import lru_cache

from lib.redaction import values
from lib.redaction.languages import PLAIN_LABELS, find_labels
from lib.redaction.view import pattern, word_set

# A name means what its last word means, once these are dropped from its end.
QUALIFIERS = word_set("""
    value val str string text plain plaintext raw b64 base64 base hex data prod production dev staging test live old new
    current default admin root backup primary secondary confirm confirmation again local v b header
""")
ENDINGS = (
    ("password", ("password", "passwd", "passphrase", "passcode", "pwd", "pswd", "pass", "psk", *PLAIN_LABELS)),
    ("secret", ("secret", "secretkey", "pepper")),
    ("token", ("token", "authorization", "bearer", "jwt")),
    ("login", ("auth", "credential", "credentials", "cred", "creds", "login", "authenticate")),
    ("key", ("key",)),
    ("cookie", ("cookie", "cookies")),
)
WHOLE_WORDS = {"pw": "password", "rootpw": "password", "bindpw": "password", "pin": "pin", "mnemonic": "phrase",
               "phrase": "phrase", "apikeys": "api_key", "pat": "key", "sk": "key", "fernet": "key",
               "clave": "secret"}  # fmt: skip
NOT_LABELS = word_set("""
    bypass compass surpass surrogatepass minipass sshpass askpass lowpass highpass subpass oldpwd monkey hotkey turkey
    pubkey publickey hostkey signingkey sitekey
""")
SECRET_KEYS = word_set("""
    api access secret private priv auth app account client master signing encryption license licence subscription shared
    service admin consumer hmac aes jwt integration preshared role
""")
SECOND_FACTORS = word_set("otp totp mfa fa")
PUBLIC = word_set("""
    public pub publishable idempotency page next continuation sync cursor pagination cancel cancellation eos bos pad unk
    sep cls mask unique lock restore message query request resume change design fencing dedup dedupe
""")
PUBLIC_KEYS = word_set("site cache sort partition foreign object row hash lookup host gpg pgp ssh s issue shard")
PUBLIC_ALONE = word_set("storage primary project node map")  # `primary_key`, but not `COSMOS_PRIMARY_KEY`.
# After a label, as in `TOKEN_URL`, these name something that is no secret.
PROPERTIES = word_set("""
    id ids name file path dir url uri endpoint host type hash sha digest checksum fingerprint length len size version
    arn address contract prefix ref commit regex pattern chars alphabet policy algorithm method mode field label error
    message msg ttl timeout expiry user username email region domain issuer audience provider scope
""")
METADATA = word_set("""
    uid uuid guid sid accessor etag crc serial revision rev tag image branch namespace hostname server database dbname
    bucket project account tenant subscription role owner by at on time timestamp date created updated modified expires
    expiration duration status state stages policies keys names metadata labels title description vault reference engine
    port model home shell term session socket sock lang colors build release request trace cluster profile login crt
    cert readme
""")
PUBLISHED = word_set("public pub publishable")
PROPERTY_FOLLOWS = pattern(
    rf"(?i)(?:'s)? (?:{'|'.join(sorted(PROPERTIES - {'field'}))}|count|limit|manager|reset|hint)s?\b"
)
PASSWORD_PHRASES = ("mot de passe", "kata sandi", "recovery code", "backup code")
NAME = pattern(rf"(?i){'|'.join(PASSWORD_PHRASES)}|(?:\w+ (?=(?:key|token)\b))?[a-z][\w-]*")  # `API key` is one name.
WEAK = ("key", "login", "phrase")
STORED_AS = {"secret": "api_key", "key": "api_key", "pin": "password", "login": "password", "phrase": "private_key"}


@lru_cache(maxsize=1 << 12)
def meaning(name: str) -> str | None:
    """The sort of secret that the name stands for. `key` and `login` are weaker claims than the others."""
    words = [word for word in values.words_of(name) if not word.isdigit()]
    while len(words) > 1 and words[-1] in QUALIFIERS:
        words.pop()
    sort = last_word(words) if words else None
    if not sort and name.endswith(("SECRETS", "PASSWORDS", "TOKENS")):
        return "key"
    if not sort and name.isupper() and len(words) > 1 and PROPERTIES.isdisjoint(words):
        return "key" if last_word(words[:-1]) not in (None, "login") else None  # `API_KEY_ACME`
    return sort


def last_word(words: list[str]) -> str | None:
    last, previous = words[-1], words[-2] if len(words) > 1 else ""
    if last in NOT_LABELS:
        return None
    if last == "salt" or (last == "credential" and previous):
        return "key" if last == "salt" else "secret"
    if (last in ("keys", "tokens") and previous in SECRET_KEYS) or (last == "seed" and previous in SECOND_FACTORS):
        return "api_key"
    sort = WHOLE_WORDS.get(last) or next((sort for sort, endings in ENDINGS if last.endswith(endings)), None)
    if sort == "key":
        previous = last.rpartition("key")[0] or previous
        if previous == "secret":
            return "secret"
        if previous in SECRET_KEYS:
            return "private_key" if previous.startswith("priv") else "api_key"
        if previous in PUBLIC_KEYS or (previous in PUBLIC_ALONE and len(words) < 3):
            return None
    if sort == "token" and words[-3:-1] == ["public", "key"]:  # Part of a .NET assembly's name.
        return None
    if sort == "secret" and previous in ("pull", "existing", "tls"):  # Kubernetes names its objects so.
        return None
    return None if sort in ("key", "token") and previous in PUBLIC else sort


def mentioned(text: str) -> str:
    """The sort of the last secret that a short text names: a question, or the description of a form's field."""
    found = [] if text.isascii() else [(end, sort) for _, end, sort in find_labels(text)]
    for name in NAME.finditer(text):
        sort = "password" if name[0].lower() in PASSWORD_PHRASES else meaning(name[0])
        if sort and name[0].lower() != "pass" and not PROPERTY_FOLLOWS.match(text, name.end()):
            found.append((name.end(), sort))
    return max(found, key=lambda label: (label[1] not in WEAK, label[0]))[1] if found else ""


def is_harmless(name: str) -> bool:
    """Whether the name stands for something that is kept beside a secret, such as its id or its owner."""
    words = [word for word in values.words_of(name) if not word.isdigit()]
    return bool(words) and (words[-1] in PROPERTIES or words[-1] in METADATA or not PUBLISHED.isdisjoint(words))
