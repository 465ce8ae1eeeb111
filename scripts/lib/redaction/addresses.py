"""Email addresses, and the passwords in connection strings."""

from __future__ import annotations

from lib.redaction import values
from lib.redaction.view import View, pattern, word_set

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.redaction.view import Span, Spans

USERINFO = pattern(r"""://[^\s:/"']{0,100}:(?!\d{1,5}/)([^\s"]{1,200})$|://([\w.~-]{16,200})(?::|:x-oauth-basic)?$""")
BARE_USERINFO = pattern(r"""(?:^|[\s"'=(+→])[\w.-]{1,40}:([^\s"'/]{3,100})$|(?:thin:|sqlplus )\w+/(\S{3,100})$""")
DATABASE_HOST = pattern(r"@(?:(?:tcp|unix)\(|[\w.-]{1,100}:\d{2,5}\b|//)")
DOMAIN = pattern(
    r"@((?:[A-Za-z\d-]{1,63}\.){1,6}([A-Za-z][a-z]{1,17}|[A-Z]{2,18}))(?![\w(]|:[/~]|:\w+/|\.[A-Za-z\d]+[(.]\w)"
)
LOCAL_PART = pattern(r"(?:[\w.%+\xc0-\u024f-]|(?<=\w)'(?=\w\b|\w\.)){1,64}")  # Matched backwards from the `@`.
REMOTE_LOGIN = pattern(r"\b(?:ssh|scp|sftp|rsync|mosh|ssh-copy-id) (?:-\S+ (?:[^\s-]\S* )?|\S*[./]\S* ){0,6}$|//$")
MESSAGE_ID = pattern(
    r"(?:(?:message|content)[-_]?id|in-reply-to|references)[^\w<]{1,9}(?:<[^\s<>]+>\W{1,20}?){0,2}<$|\bcid:$"
)
TOP_DOMAINS = word_set("""
    com org net edu gov mil int info biz name pro app dev xyz top site online tech cloud email mail club shop store live
    blog design studio agency digital group team work works world space network systems solutions services software
    company media news link page ltd inc llc vip wang asia mobi global consulting health law bank finance capital
    example test invalid academy engineering ventures social one art fun life zone tools codes museum coop aero travel
    jobs cat berlin london paris tokyo nyc partners education center expert guru ninja rocks today website games
    technology computer marketing international foundation institute university school community events care farm
""")
FILE_ENDINGS = word_set("py js ts go rs rb md sh gz cs db so mk hs")
NOBODY = word_set("git noreply no-reply donotreply do-not-reply")
NO_MAIL = ("openssh.com", "libssh.org", ".gserviceaccount.com")  # Names of algorithms and of machines' accounts.
ANYBODY = word_set("user username test you your name email someone somebody me foo bar example admin a b x")


def find(view: View, signs: list[int]) -> Spans:
    for at in signs:
        if span := password(view.text, at) or email(view, at):
            yield span


def password(text: str, at: int) -> Span | None:
    """The password in `scheme://user:password@host`, or in the forms without a scheme that drivers take."""
    first = max(0, at - 300)
    first = max(first, text.rfind(" ", first, at) - len("sqlplus"), text.rfind("\n", first, at))
    scheme = text.rfind("://", first, at)
    if scheme >= 0:
        match = USERINFO.match(text, scheme, at)
    else:
        match = (
            BARE_USERINFO.search(text, first, at)
            if DATABASE_HOST.match(text, at) or text.startswith("sqlplus ", first)
            else None
        )
    if not match:
        return None
    group = match.lastindex or 0
    value = match[group]
    if "@" in value and "/" in value.partition("@")[2]:
        return None  # This `@` lies in the path.
    is_secret = values.is_key(value) if scheme >= 0 and group == 2 else values.is_chosen(value)
    return (*match.span(group), "connection_string") if is_secret else None


def email(view: View, at: int) -> Span | None:
    domain = DOMAIN.match(view.text, at)
    backwards = domain and LOCAL_PART.match(view.text[max(0, at - 64) : at][::-1])
    if not domain or not backwards:
        return None
    local, host, top = backwards[0][::-1].lstrip("+-."), domain[1].lower(), domain[2].lower()
    start = at - len(local)
    before = view.line_before(start, 80)
    local = local.lower()
    if not local or local in NOBODY or host.endswith(NO_MAIL):
        return None
    is_opaque = sum(map(str.isdigit, local)) >= 12 and (len(local) >= 30 or local.startswith("20"))
    if (is_opaque and before.endswith(("<", "/"))) or (host == "g.us" and local.isdigit()):
        return None  # A message's id, or a WhatsApp group's.
    if (local in ANYBODY or local.replace("-", "").isdigit()) and host.startswith(("example.", "test.", "domain.")):
        return None
    is_labelled = "mail" in before[-20:] or (before.endswith(" <") and view.text.startswith(">", domain.end()))
    if not (is_labelled or top in TOP_DOMAINS or (len(top) == 2 and top not in FILE_ENDINGS)):
        return None
    if before.endswith(":") and "://" in before.rpartition(" ")[2]:
        return None  # A stand-in password before a host.
    return (
        None
        if REMOTE_LOGIN.search(before) or MESSAGE_ID.search(view.lower(start - 120, start))
        else (start, domain.end(), "email")
    )
