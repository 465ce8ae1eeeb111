"""Finds secrets by their shape. Every rule starts from a run of 20 or more word characters."""

from __future__ import annotations

from functools import cache, lru_cache

from lib.redaction import providers, values
from lib.redaction.view import View, pattern

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.redaction.view import Span, Spans

RUN = b"w" * 20
BODY = pattern(r"[\w-]*(?:(?:\.(?=[\w-]{16}|\d\d\.)|[+/%]+)[\w-]+){0,200}(?:={1,2}(?!\w))?")
PLAIN_BODY = pattern(r"[\w-]*(?:\.(?=[\w-]{16}|\d\d\.|\w+\.[\w-]{16})[\w-]+){0,9}(?:={1,2}(?!\w))?")
JWT = pattern(r"eyJ[\w-]{10,}={0,2}\.[\w-]*(?:={0,2}\.+[\w-]{8,}){0,3}")
START = pattern(r"(?<![A-Za-z\d])\w|(?<=%[\dA-F]{2})\w")
SHAPES = pattern("|".join(f"({shape})" for _, _, shape in providers.SHAPES))
WEBHOOK = pattern(rf"(?:{'|'.join(providers.WEBHOOKS)})([\w@/-]{{5,}})")
PREFIXED = pattern(r"((?:[A-Za-z][A-Za-z\d]{0,11}[_-]){1,3})([\w-]{20,})")
SECRET_PREFIXES = values.word_set("live test prod sk sak ak key apikey api pat secret sec token tok access auth priv")
PUBLIC_PREFIXES = values.word_set("""
    pk pub public publishable phc cs toolu srvtoolu mcptoolu msg msgbatch req call resp rs fc ctc ws chatcmpl cmpl run
    step thread asst file batch org proj user usr acct cus ch pi pm in sub evt price txn dpl prj team id job task trace
    session container gen vs sha1 sha256 sha384 sha512 nonce
""")
PUBLIC_STARTS = ("Qm", "AAAA", "MII", "12D3Koo", "did", "ssh")
PUBLIC_CONTEXT = pattern(
    r"(?:\b|_)(?:sha\d*|md5|h1|ids?|pub|kid|etag|cid|tx|rev|ref|doc|file|folder|sheet)(?:\b|_)|id\W*$|hash|sum\b|digest"
    r"|integrity|nonce|cursor|public|fingerprint|signature|address|wallet|base64|encoded|request|trace|page|commit"
)
ASSIGNED = pattern(r"""\w["']?\s?=\s?["']?$|["']:\s?["']$|^[\W\d]*\w+: ["']?$""")
CARRIERS = pattern(
    r"(?:(?P<cookie>sess(?:ion)?(?:id)?|[._\W]sid|clearance|remember_me)|[?&](?:[\w-]*signature|sig|code|sas|jwt|appid))=$"
)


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


@lru_cache(maxsize=1 << 14)
def is_opaque(run: str) -> bool:
    """A quick, generous test that rules out names made of words."""
    return (
        values.is_random(run) or values.is_random(run[-20:]) or run.startswith(("AKIA", "ASIA", "LTAI", "sk-", "hf_"))
    )


def find(view: View) -> Spans:
    text, words = view.text, view.words
    start = words.find(RUN)
    while start >= 0:
        end = view.word_end(start + len(RUN))
        run = text[start:end]
        if run.strip("0123456789abcdef-"):
            span = is_opaque(run[:200]) and (
                known(view, start, end) or carried(view, start, end) or unknown(view, start, end)
            )
        else:  # Hashes and ids are everywhere, and only their surroundings can make them secret.
            joined = text[start - 1 : start] in (".", ":") or text[end : end + 1] in (".", ":") or len(run) == 50
            span = (joined and known(view, start, end)) or carried(view, start, end)
        if span:
            yield span
            end = max(end, span[1])
        start = words.find(RUN, end)


def known(view: View, start: int, end: int) -> Span | None:
    """A JWT or a listed provider's key that overlaps the run."""
    text = view.text
    first = max(0, start - 40)
    first = max(first, *(text.rfind(stop, first, start) + 1 for stop in ' \n"='))
    separated = first < start or text[end : end + 1] in (".", ":", "~") or end - start < 70
    for boundary in START.finditer(text, first, min(end - 15, start + 40)):
        at = boundary.start()
        if text.startswith("eyJ", at) and (jwt := JWT.match(text, at)):
            return at, jwt.end(), "jwt"
        for prefix, shortest, kind in prefix_table().get(text[at : at + 2], ()):
            if text.startswith(prefix, at) and (stop := body_end(text, at, prefix, shortest)):
                return at, stop, kind
        if separated and (shape := SHAPES.match(text, at + 3 * text.startswith("bot", at))):
            return *shape.span(), providers.SHAPES[(shape.lastindex or 1) - 1][1]
    return None


def body_end(text: str, at: int, prefix: str, shortest: int) -> int:
    """Where the key that starts with this prefix ends, or 0 if this is no key."""
    in_base64 = prefix.startswith(providers.BASE64_BODIES)
    match = (BODY if in_base64 else PLAIN_BODY).match(text, at + len(prefix))
    body = match[0][:200] if match else ""
    if not match or len(body) < shortest or "xxxxx" in body.lower() or body.endswith("EXAMPLE"):
        return 0
    if prefix.isalnum():  # A few letters also turn up by chance in encoded data.
        if text[at - 1 : at] in ("+", "/", "-", "_") and len(prefix) < 4:
            return 0
        if shortest == 16 and len(body) <= 20 and body.isalnum():
            return match.end() if len(set(body)) > 6 else 0
    longest = max(body.replace("_", "-").split("-"), key=len)
    return (
        match.end()
        if values.is_random(body) or (len(longest) >= 20 and not longest.istitle() and len(set(longest)) > 12)
        else 0
    )


def carried(view: View, start: int, end: int) -> Span | None:
    """A run that is secret because of the address or the parameter that carries it."""
    sign = view.lower[start - 1 : start]
    if sign == "=" and (carrier := CARRIERS.search(view.line_before(start, 24))):
        body = BODY.match(view.text, start)
        return start, body.end() if body else end, carrier.lastgroup or "token"
    if sign == "/":
        address = view.line_before(start, 120).rpartition(" ")[2]
        if "://" in address or "hook" in address:
            hook = WEBHOOK.search(view.text, start - len(address), end + 200)
            if hook and hook.start(1) <= start < hook.end():
                return *hook.span(1), "webhook"
    return None


def unknown(view: View, start: int, end: int) -> Span | None:
    """A key of an unlisted provider: a telling prefix, or a long random word that nothing explains."""
    run, text = view.text[start:end], view.text
    if len(run) > 300 or text[start - 1 : start] in ("/", "+", ".", "%", "#") or text[end : end + 1] in ("/", "+"):
        return None
    prefixed = PREFIXED.fullmatch(run)
    hints = prefixed[1].lower().replace("_", "-").split("-") if prefixed else []
    body = prefixed[2] if prefixed else run
    if not values.is_random(body) or values.is_placeholder(run) or (hints and hints[0] in PUBLIC_PREFIXES):
        return None
    mixed = body not in (body.lower(), body.upper())
    before = view.line_before(start, 40)
    if PUBLIC_CONTEXT.search(before):
        return None
    if SECRET_PREFIXES.intersection(hints) and (mixed or (len(body) >= 32 and body.isalnum() and "_" in run)):
        return start, end, "api_key"
    if not mixed or len(body) < 32 or text[end : end + 1] == "=" or run.startswith(PUBLIC_STARTS):
        return None
    if not (hints and hints[0].islower()) and (len(run) > 60 or ASSIGNED.search(before) or is_encoded_text(run)):
        return None
    return (start, end, "token") if len(values.DIGIT_INSIDE.findall(body)) >= 2 else None


def is_encoded_text(run: str) -> bool:
    from binascii import a2b_base64

    return a2b_base64(run.replace("-", "+").replace("_", "/")[:24]).isascii()
