"""Judges a long random word by its prefix, its form and the address that carries it."""

from __future__ import annotations

from functools import cache, lru_cache

from lib.redaction import providers, values
from lib.redaction.view import View, pattern, word_set

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.redaction.view import Span

BODY = pattern(r"[\w-]*(?:(?:\.(?=[\w-]{16}|\w{1,8}\.[\w-]{8})|[+/%]+|=(?=_))[\w-]+){0,200}(?:={1,2}(?!\w))?")
PLAIN_BODY = pattern(
    r"[\w-]*(?:\.(?=[\w-]{16}|\w\w\.\w{9}|(?<=\.\w\w\.)\w{9}|\w{1,40}\.[\w-]{16})[\w-]+){0,9}"
    r"(?:={1,2}(?!\w)|=[\dA-F]{8}\b)?"
)
JWT = pattern(r"eyJ[\w-]{10,2000}={0,2}\.[\w-]*(?:={0,2}\.{1,2}[\w-]{8,}){0,3}")
BACKWARDS = pattern(r"[\w.:/+~%|$!-]*")
JOINED_HEX = pattern(r"(?<=\w[.:])|[\w-]+[.:]\w")
PIECE = pattern(r"(?<=%)[\dA-F]{2}|[A-Za-z\d]+|_(?<![A-Za-z\d]_)")  # A key may start where one of these does.
SHAPES = pattern("(?:bot)?(?:" + "|".join(f"({shape})" for _, _, shape in providers.SHAPES) + ")")
WEBHOOK = pattern(rf"(?:{'|'.join(providers.WEBHOOKS)})([\w@/-]{{5,}})")
WEBHOOK_HINTS = ("hook", "ifttt", "pagerduty", "/deploy/", "hc-ping", "day.app")
COOKIE_JAR = pattern(r"\t(?:true|false)\t\d+\t\S+\t$")
# A browser's saved cookie, or the private part of a JSON Web Key.
JSON_FIELD = pattern(r'"(?:(?P<cookie>[\w.-]*(?:sess|sid)\w*",[\s\d+→]*"value)|[dpqk]|dp|dq|qi)": ?"$')
WALLET = pattern(r"""(?:new (?:ethers\.)?wallet|\.from_key|keytoaccount)\(["']$""")
CARRIERS = pattern(
    r"(?:(?P<cookie>sessid|sessionid|[._\W]sid|[a-z]_session|clearance|remember_me)"
    r"|[?&](?:[\w-]*signature|sig|code|sas|appid|ak|sk))=$"
)

PREFIXED = pattern(r"((?:(?:[a-z][a-z\d]{0,11}|[A-Z][A-Z\d]{1,7}|\d)[_-]){1,4})([\w-]{16,})")
SECRET_PREFIXES = word_set("live test key apikey api pat secret sec token tok access auth priv")
KEY_INITIALS = pattern(r"[a-z]{0,3}(?:[sa]k|key|pat)(?<!ask)(?<!disk)(?<!bak)(?<!compat)(?<!pkey)|[a-eg-nq-z]k")
PUBLIC_PREFIXES = word_set("""
    pk pub public publishable phc cs toolu srvtoolu mcptoolu tooluse msg msgbatch req call resp rs fc ctc ws chatcmpl
    cmpl run step thread asst file batch org proj user usr acct cus ch pi pm in sub evt price txn dpl prj team id job
    task trace session container gen vs sha1 sha256 sha384 sha512 nonce order item doc event request ses prt cse env
    agent diff
""")
PUBLIC_WORDS = word_set("pk pub public publishable id sha sha256 hash cache tmp temp build snapshot layer blob tx data")
FILE_ENDING = pattern(r"\.[a-z]{1,7}\b(?!\.[\w-]{16})|/[a-z]{3,}\b")
PUBLIC_STARTS = ("Qm", "AAAA", "MII", "12D3Koo", "_", "did", "ssh")
PUBLIC_CONTEXT = pattern(
    r"(?:\b|_)(?:sha\d*|md5|h1|ids?|pub|kid|etag|cid|tx|rev|ref|doc|file|folder|sheet|peer)(?:\b|_)|id\W*$|hash|sum\b"
    r"|digest|integrity|nonce|cursor|public|fingerprint|signature|address|wallet|base64|encoded|request|trace|page|commit"
    r"|boundary|site_?key|next|continuation|version|document|cache"
)
NAMED_ID = pattern(r"""key_?id["']?[:=] ?["']?$""")
# Without any prefix, a word is a key only if it is alone on its line or someone hands it over.
OFFER = pattern(r"\b(?:use|using|try|with|paste|here|this one|it's|mine|new one)\b|\?\W*$")
LINE_END = pattern(r'[\r\n"]|$')
ASSIGNED = pattern(r"""\w["']?\s?=\s?["']?$|["']:\s?["']$|^[\W\d]*[\w-]+: ["']?$""")
ALPHABET = pattern(r"abcd|ABCD|hijk|HIJK|1234|\d{12}")
# Encoded data goes on before or after a run: on its line, or on the next.
BASE64_BEFORE = pattern(r"(?:[A-Za-z\d+/]{3}[+/]|[A-Za-z\d+/]{40}[^\n]{0,6}\n[\W\d]{0,14})$")
BASE64_AFTER = pattern(r"[+/][A-Za-z\d+/]{3}|[^\n]{0,6}\n[\W\d]{0,14}[A-Za-z\d+/]{40}")


@cache
def prefix_table() -> dict[str, list[tuple[str, int, str]]]:
    """Each prefix with its body's least length and its kind, under its first two characters."""
    table: dict[str, list[tuple[str, int, str]]] = {}
    groups = {"api_key": providers.API_KEYS, "token": providers.TOKENS, "private_key": providers.PRIVATE_KEYS}
    for kind, rows in groups.items():
        for _, prefixes, shortest in rows:
            for prefix in prefixes.split():
                table.setdefault(prefix[:2], []).append((prefix, shortest, kind))
    return table


def secret_at(view: View, start: int, end: int, look: str) -> Span | None:
    text = view.text
    may_be_listed = look == "opaque" or JOINED_HEX.match(text, start)
    return (
        (listed(text, start, end) if may_be_listed else None)
        or carried(view, start, end)
        or (unlisted(view, start, end) if look == "opaque" else None)
    )


def listed(text: str, start: int, end: int) -> Span | None:
    """A JWT or a listed provider's key that overlaps the run. It may start before a dot or a slash."""
    first = start
    if (
        start
        and text[start - 1] in ".:/+~%|$!"
        and (before := BACKWARDS.match(text[max(0, start - 120) : start][::-1]))
    ):
        first -= before.end()
    table = prefix_table()
    for piece in PIECE.finditer(text, first, min(end - 15, start + 40)):
        at = piece.start()
        for prefix, shortest, kind in table.get(text[at : at + 2], ()):
            if text.startswith(prefix, at) and (stop := body_end(text, at, prefix, shortest)) > start:
                return at, stop, kind
        if text.startswith("eyJ", at) and (jwt := JWT.match(text, at)) and jwt.end() > start:
            return at, jwt.end(), "jwt"
        if (
            (start - 56 <= at <= start or text[start:at] == "-")
            and (shape := SHAPES.match(text, at))
            and shape.end() > start
        ):
            return at, shape.end(), providers.SHAPES[(shape.lastindex or 1) - 1][1]
    return None


def body_end(text: str, at: int, prefix: str, shortest: int) -> int:
    """Where the key that starts with this prefix ends, or 0 if this is no key."""
    rule = BODY if prefix.startswith(providers.BASE64_BODIES) else PLAIN_BODY
    sample = rule.match(text, at + len(prefix), at + 200)
    if not sample or len(sample[0]) < shortest or not is_body(sample[0], prefix.isalnum() and shortest == 16):
        return 0
    if prefix.startswith("AAAA") and sample[0].count("A") * 3 > len(sample[0]):
        return 0  # Zeros in encoded data.
    if prefix.isalnum() and len(prefix) < 4 and in_base64(text, at, sample.end()):
        return 0  # A few letters also turn up by chance in encoded data.
    return (rule.match(text, at + len(prefix)) or sample).end()


def in_base64(text: str, start: int, end: int) -> bool:
    return bool(BASE64_BEFORE.search(text, max(0, start - 62), start) or BASE64_AFTER.match(text, end))


def is_body(body: str, is_key_id: bool) -> bool:
    if "xxxxx" in body.lower() or body.endswith("EXAMPLE"):
        return False
    if is_key_id:  # Too short to tell by its looks.
        is_words = body.isalpha() and body.isupper() and len(body) != 16  # ASIAPACIFIC…
        return len(body) <= 20 and body.isalnum() and len(set(body)) > 6 and not is_words
    pieces = body.replace("_", "-").split("-")
    longest = max(pieces, key=len)
    if len(longest) >= 20 and sum(map(str.isdigit, longest)) > 4 and not longest.isdigit():
        return True
    if body.islower() or body.isupper():
        if len(longest) >= 12 and (values.is_random(longest, 0.7) or len(set(longest)) > 18):
            return True
        return values.is_random(body[-36:], 0.2)
    if len(longest) < 16 and all(len(piece) < 3 or piece in (piece.lower(), piece.upper()) for piece in pieces):
        return False  # `sk_X509_NAME_value`
    return values.is_random(body, values.LENIENT) or len(set(longest)) > 24


def token_end(text: str, position: int) -> int:
    body = BODY.match(text, position)
    return body.end() if body else position


def carried(view: View, start: int, end: int) -> Span | None:
    """A run that is secret because of the address or the parameter that carries it."""
    sign = view.text[start - 1 : start]
    if sign == "=" and (carrier := CARRIERS.search(view.line_before(start, 24))):
        return start, token_end(view.text, start), carrier.lastgroup or "token"
    if sign == "\t" and COOKIE_JAR.search(view.line_before(start, 120)):
        return start, token_end(view.text, start), "cookie"
    if sign == '"' and end - start >= 24 and (field := JSON_FIELD.search(view.lower(start - 70, start))):
        if field["cookie"]:
            return start, token_end(view.text, start), "cookie"
        if '"kty"' in view.text[max(0, start - 3000) : end + 3000]:
            return start, end, "private_key"
    if end - start in (64, 66) and WALLET.search(view.line_before(start, 24)):
        return start, end, "private_key"
    if sign == "/":
        address = view.line_before(start, 120).replace(": ", ":_").replace(" = ", "_=_").rpartition(" ")[2]
        if address.endswith(providers.KEYED_ADDRESSES):
            return start, end, "api_key"
        if any(map(address.__contains__, WEBHOOK_HINTS)) and ("://" in address or "hooks." in address):
            hook = WEBHOOK.search(view.text, start - len(address), end + 200)
            if hook and hook.start(1) <= start < hook.end():
                return *hook.span(1), "webhook"
    return None


@lru_cache(maxsize=1 << 12)
def unlisted_form(run: str) -> str:
    """How a run resembles a key: "telling" by its prefix, "prefixed", "bare", or ""."""
    prefixed = PREFIXED.fullmatch(run)
    hints = prefixed[1].lower().replace("_", "-").split("-")[:-1] if prefixed else []
    body = prefixed[2] if prefixed else run
    mixed = body not in (body.lower(), body.upper())
    if not values.is_random(body, 0.6 if mixed else 0.5) or values.is_stand_in(run):
        return ""
    if not PUBLIC_PREFIXES.isdisjoint(hints[:1]) or not PUBLIC_WORDS.isdisjoint(hints):
        return ""
    # Hashes and UUIDs in names are mostly joined by `-`, and those in keys by `_`.
    solid = bool(hints) and run[-len(body) - 1] == "_" and len(body) >= 32
    if hints[:1] == ["test"] or max(map(len, body.replace("_", "-").split("-"))) < (10 if mixed else 12):
        return ""
    if any(hint in SECRET_PREFIXES or KEY_INITIALS.fullmatch(hint) for hint in hints) and (mixed or solid):
        return "telling"
    if not mixed:
        return "prefixed" if solid and len(body) >= (48 if values.is_hex(body) else 40) and len(hints) <= 3 else ""
    if hints:
        return "prefixed" if len(body) >= 28 and not values.is_public_key_name(run) else ""
    if not (32 <= len(run) <= 64 if run.isalnum() else len(run) == 40) or not values.is_random(run, 0.35):
        return ""
    if (
        values.is_hex(run[2:]) or run.startswith(PUBLIC_STARTS) or (run[0] == "1" and len(run) in (33, 44))
    ):  # The last are Google Drive's ids.
        return ""
    is_base58 = not set(run) & set("0OIl_-") and (run[0] in "13" or len(run) in (43, 44))
    return "" if is_base58 or ALPHABET.search(run) or is_encoded_text(run) else "bare"


def unlisted(view: View, start: int, end: int) -> Span | None:
    """A key of an unlisted provider: a telling prefix, or a long random word that nothing explains."""
    text = view.text
    start += text[start] == "-"  # A diff's sign.
    run = text[start:end] if end - start <= 1000 else ""
    if run and text[start - 1 : start] == "." and start - (first := view.word_start(start - 1)) < 20:
        dotted = unlisted_form(f"{text[first : start - 1]}_{run}") == "telling" and not run.islower()
        return (first, token_end(text, end), "api_key") if dotted and not text.startswith("(", end) else None
    form = unlisted_form(run)
    in_address = text[start - 1 : start] in (("/", ".", "%", "$", "#", "?") if form == "bare" else ("/", ".", "%", "$"))
    if not form or in_address or FILE_ENDING.match(text, end):
        return None
    before = view.line_before(start, 40)
    if (NAMED_ID if form == "telling" else PUBLIC_CONTEXT).search(before):
        return None
    is_offered = OFFER.search(before) or (not any(map(str.isalpha, before)) and LINE_END.match(text, end))
    if form == "bare" and (
        not is_offered
        or text[end : end + 1] in ("=", "%", "?")
        or in_base64(text, start, end)
        or ASSIGNED.search(before)
    ):
        return None
    return start, token_end(text, end), "api_key" if form == "telling" else "token"


def is_encoded_text(run: str) -> bool:
    from binascii import a2b_base64

    return a2b_base64(run.replace("-", "+").replace("_", "/")[:16]).isascii()
