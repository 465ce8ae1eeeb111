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
REMOTE = ("ssh", "scp", "sftp", "rsync", "mosh")
REMOTE_LOGIN = pattern(rf"\b(?:{'|'.join(REMOTE)}|ssh-copy-id) (?:-\S+ (?:[^\s-]\S* )?|\S*[./]\S* ){{0,6}}$")
MESSAGE_ID = pattern(
    r"(?:(?:message|content)[-_]?id|in-reply-to|references)[^\w<]{1,9}(?:<[^\s<>]+>\W{1,20}?){0,2}<$|\bcid:$"
)
TOP_DOMAINS = word_set("""
    com org net edu gov mil int info biz name pro app dev xyz top site online tech cloud email mail club shop store live
    blog design studio agency digital group team work works world space network systems solutions services software
    company media news link page ltd inc llc vip wang asia mobi global consulting health law bank finance capital
    academy engineering ventures social one art fun life zone tools codes museum coop aero travel
    jobs cat berlin london paris tokyo nyc partners education center expert guru ninja rocks today website games
    technology computer marketing international foundation institute university school community events care farm
""")
FILE_ENDINGS = word_set("py js ts go rs rb md sh gz cs db so mk hs")
NOBODY = word_set("git noreply no-reply donotreply do-not-reply")
# With all below them. RFC 2606 reserves the first seven; the rest name tests, algorithms and machines.
NO_MAIL = (".example.com", ".example.net", ".example.org", ".example", ".test", ".invalid", ".localhost",
           ".test.com", ".openssh.com", ".libssh.org", ".gserviceaccount.com")  # fmt: skip
ANYBODY = word_set("user username test you your name email someone somebody me foo bar example admin a b x")


def find(view: View, signs: list[int]) -> Spans:
    for at in signs:
        if span := password(view.text, at) or email(view, at):
            yield span


def password(text: str, at: int) -> Span | None:
    """The password in `scheme://user:password@host`, or in the forms without a scheme that drivers take."""
    first = max(0, at - 300)
    if text.find(":", first, at) < 0 and text.find("/", first, at) < 0:
        return None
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
    if not domain or f".{domain[1].lower()}".endswith(NO_MAIL):
        return None
    backwards = LOCAL_PART.match(view.text[max(0, at - 64) : at][::-1])
    local = backwards[0][::-1].lstrip("+-.") if backwards else ""
    start, host, top = at - len(local), domain[1].lower(), domain[2].lower()
    local = local.lower()
    if not local or local in NOBODY or (host == "g.us" and local.isdigit()):  # The last is a WhatsApp group.
        return None
    if host.startswith(("example.", "test.", "domain.")) and (local in ANYBODY or local.replace("-", "").isdigit()):
        return None
    before = view.line_before(start, 80)
    if not (top in TOP_DOMAINS or (len(top) == 2 and top not in FILE_ENDINGS)):
        is_labelled = "mail" in before[-20:] or (before.endswith(" <") and view.text.startswith(">", domain.end()))
        if not is_labelled:
            return None
    return None if is_something_else(view, start, local, before) else (start, domain.end(), "email")


def is_something_else(view: View, start: int, local: str, before: str) -> bool:
    """A message's id, a stand-in password before a host, or the target of `ssh`."""
    may_be_id = before.endswith(("<", "/")) and (len(local) >= 30 or local.startswith("20"))
    if may_be_id and sum(map(str.isdigit, local)) >= 12:
        return True
    if before.endswith(("<", "cid:")):
        lines = view.lower(start - 120, start)
        return ("id" in lines or "re" in lines) and bool(MESSAGE_ID.search(lines))
    if before.endswith(":"):
        return "://" in before.rpartition(" ")[2]
    return before.endswith("//") or (any(map(before.__contains__, REMOTE)) and bool(REMOTE_LOGIN.search(before)))
