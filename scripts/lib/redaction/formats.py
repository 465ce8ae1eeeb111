"""Secrets that span several fields or lines: cookie headers, key blocks and the columns of tables."""

from __future__ import annotations

from lib.redaction import values
from lib.redaction.names import STORED_AS
from lib.redaction.view import View, pattern, word_set

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.redaction.view import Span

COOKIE = pattern(r"""[ ;]{0,4}([\w.$%\[\]-]{1,80})=("[^\s";]{1,8000}"|[!#-&(-+\--:<-\[\]-_a-~]{0,8000})""")
MAX_COOKIES = 180  # What a browser keeps for one site.
COOKIE_ATTRIBUTES = word_set("path domain expires max-age samesite priority")

KEY_HEADER = pattern(
    r"(?:PRIVATE|SECRET) KEY(?: BLOCK)? ?-{4,5}|User-Key-File-\d.{0,80}(?:\n.{0,99}){1,24}?Private-Lines: \d+"
)
# Between the lines of a key there may be line numbers, diff signs, quotes, comment signs and the like.
MARGIN = pattern(
    r"""(?:[\s"',+#*>|\\→]|// |\d{1,6}[\t:→| ]|[\w./-]{1,80}[:-]\d+[:-]|-(?!--)"""
    r"|(?:Proc-Type|DEK-Info|Version|Comment):.{0,200}){0,120}"
)
BASE64 = pattern(r"[A-Za-z\d+/=]+")
LAST_LINE = pattern(r"""[A-Za-z\d+/=]{1,80}(?=[\s"',+#*>|\\→\d]{0,40}(?:-{4,5} ?END))""")

MANIFEST_REACH = 8000
INDENT = r"\r?\n(?: {0,6}\d{1,6}[\t→]|\+)?(?P<indent> {0,40})"
SECRET_DATA = pattern(rf"{INDENT}data:(?=\r?\n)")
DATA_ENTRY = pattern(
    rf"""{INDENT}(?P<name>[\w.-]{{1,253}}): ["']?(?P<value>[A-Za-z\d+/]{{8,}}=*(?![^\s"'])|)[^\r\n]*"""
)
PUBLIC_ENTRIES = (".crt", "namespace", "user", "username", "host", "name")

PRINTS = pattern(r"""(?:\b(?:cat|printenv|pass show) [\w./~-]*|\becho "?\$(?:\{|env:)?|\b(?:auth|jsonpath=\S+) ?)$""")
OUTPUT = pattern(
    r"""(?:\.txt|\}?["']?(?: ?\| ?base64 -[\w-]+)?)\r?\n(?:[ +]|\d{1,6}[\t→]){0,9}([!#-9;<>-~]{6,200}=*)(?![^\r\n"])"""
)

INSERT = pattern(r"insert into \S+ ?\(([^()]*)$")
VALUES = pattern(r"(?i)[^()]{0,200}\)\s{1,20}values")
ROW = pattern(r"[\s,]{0,40}\(((?:'[^'\n]*'|[^()']|\(\)){1,2000})\)")
FIELD = pattern(r"\s*(?:'([^']*)'|[^,]*)\s*(?:,|$)")
HEADER_CELL = pattern(r"""[ "*]{0,30}([,|\t;])""")
LAST_CELL = pattern(r'["\r]{0,30}\n')
HEADER = pattern(r"""(?!.*\b[a-z]+ [a-z]+ [a-z]+ )[\w?+ "*#,|\t;\r.-]*""")
RULER = pattern(r"[\W\d]*$")


def cookies(text: str, position: int) -> list[Span]:
    """The values in `name=value; name=value`, less attributes and plain preferences."""
    spans = []
    for _ in range(MAX_COOKIES):
        if not (pair := COOKIE.match(text, position)):
            break
        name, value = pair[1].lower(), pair[2].strip('"')
        named = any(hint in name for hint in ("sess", "sid", "auth", "token"))
        if name not in COOKIE_ATTRIBUTES and (
            values.is_distinctive(value) if named else values.is_key(value[:200], 12)
        ):
            start = pair.start(2) + pair[2].startswith('"')
            spans.append((start, start + len(value), "cookie"))
        position = pair.end()
    return spans


def private_key(view: View, start: int, end: int) -> list[Span]:
    """The body of the key block that this word opens or closes. It may have been cut off at either end."""
    text = view.text
    header = KEY_HEADER.search(text, max(0, start - 8), end + (2600 if "User-Key" in text[start:end] else 13))
    if not header:
        return []
    if "END " in text[max(0, start - 20) : start]:
        return body_before(text, text.rfind("END ", 0, start))
    first = position = header.end()
    opened = False
    while (margin := MARGIN.match(text, position)) and (line := BASE64.match(text, margin.end())):
        short = len(line[0]) < 16
        if short and not (opened and ("=" in line[0] or LAST_LINE.match(text, line.start()) or is_cut_line(line[0]))):
            break
        if not opened:
            if not values.is_random(line[0][:80], 0.75) and not line[0].startswith(("MII", "b3Bl")):
                break
            first, opened = line.start(), True
        position = line.end()
    return [(first, position, "private_key")] if opened else []


def is_cut_line(line: str) -> bool:
    return len(line) > 7 and values.is_random(line)


def body_before(text: str, footer: int) -> list[Span]:
    """The lines of base64 above a footer. Each is its own span, so that what frames them stays."""
    spans: list[Span] = []
    end = text.rfind("\n", max(0, footer - 40), footer)
    while end > 0:
        start = max(text.rfind("\n", max(0, end - 200), end), end - 200, -1) + 1
        line = max(BASE64.finditer(text, start, end), key=lambda run: len(run[0]), default=None)
        if (
            not line
            or "-----" in text[start:end]
            or not (len(line[0]) >= 32 and is_cut_line(line[0]) or not spans and line.end() >= end - 3)
        ):
            break
        spans.append((*line.span(), "private_key"))
        end = start - 1
    return spans if any(last - first >= 32 for first, last, _ in spans) else []


def manifest(text: str, position: int) -> list[Span]:
    """The values of the Kubernetes Secret whose `kind` is here. Their names need not say what they are."""
    first, last = max(0, position - MANIFEST_REACH), position + MANIFEST_REACH
    first = max(first, text.rfind("apiVersion", first, position))
    following = text.find("apiVersion", position, last)
    spans = []
    for data in SECRET_DATA.finditer(text, first, last if following < 0 else following):
        position = data.end()
        while (entry := DATA_ENTRY.match(text, position)) and len(entry["indent"]) > len(data["indent"]):
            if not entry["name"].endswith(PUBLIC_ENTRIES) and not values.is_stand_in(entry["value"]):
                spans.append((*entry.span("value"), "password"))
            position = entry.end()
    return spans


def printed(view: View, start: int, end: int, sort: str) -> list[Span]:
    """The one word that a command prints when it is asked for the secret: `echo $API_KEY`, `cat db_password`."""
    output = OUTPUT.match(view.text, end)
    if not output or not PRINTS.search(view.line_before(start, 200)):
        return []
    is_secret = not values.is_code(output[1]) and fits_column(output[1], sort)
    return [(*output.span(1), STORED_AS.get(sort, sort))] if is_secret else []


def inserted(view: View, start: int, end: int, sort: str) -> list[Span]:
    """The strings that an SQL `INSERT` gives to the column."""
    clause = VALUES.match(view.text, end) if view.text[end : end + 1] in ',)`"' else None
    columns = clause and INSERT.search(view.lower(start - 200, start))
    if not clause or not columns:
        return []
    spans, index, position = [], columns[1].count(","), clause.end()
    while row := ROW.match(view.text, position):
        for cell in list(FIELD.finditer(view.text, *row.span(1)))[index : index + 1]:
            if cell[1] and fits_column(cell[1], sort):
                spans.append((*cell.span(1), STORED_AS.get(sort, sort)))
        position = row.end()
    return spans


def fits_column(value: str, sort: str) -> bool:
    return values.is_password(value) if sort == "password" else values.is_key(value, 16)


def column(view: View, start: int, end: int, sort: str) -> list[Span]:
    """The cells under a label in the header of a CSV or Markdown table."""
    text = view.text
    cell = HEADER_CELL.match(text, end)
    if not (cell or LAST_CELL.match(text, end)) or sort in ("key", "login", "phrase", "pin"):
        return []
    before = view.line_before(start, 200).rstrip(' "*')
    separator = cell[1] if cell else before[-1:]
    stop = text.find("\n", end, end + 200)
    if stop < 0 or separator not in (",", "|", "\t", ";"):
        return []
    index = before.count(separator)
    width = index + text.count(separator, end, stop)
    if not HEADER.fullmatch(view.line_before(stop, 400).rpartition(': "')[2].lstrip('["')):
        return []
    spans = []
    while stop < len(text):
        first, stop = stop + 1, text.find("\n", stop + 1, stop + 1000)
        stop = stop if stop >= 0 else len(text) if len(text) - first < 1000 else first
        cells = text[first:stop].split(separator)
        if RULER.match(text, first, stop) and stop > first:
            continue
        if len(cells) != width + 1:
            break
        value = cells[index].strip(" \"'`\r").partition('"')[0]
        if not values.is_code(value) and fits_column(value, sort):
            at = text.find(value, first + sum(map(len, cells[:index])) + index)
            spans.append((at, at + len(value), STORED_AS.get(sort, sort)))
        elif not spans or text[start:end] in text[first:stop]:
            break
    return spans
