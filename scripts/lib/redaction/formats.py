"""Secrets that span several fields or lines: cookie headers, a command's output and the columns of tables."""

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

# The rest of a command's line, and a line of one word.
OUTPUT = pattern(r"""([^\n]{0,120})\n(?:[ +]|\d{1,6}[\t→]){0,9}([!#-9;<>-~]{6,200}=*)(?![^\r\n"])""")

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


def printed(view: View, start: int, end: int, sort: str) -> list[Span]:
    """What a command prints in a pasted terminal: the line below `$ echo $API_KEY`."""
    output = OUTPUT.match(view.text, end)
    if not output or values.is_code(output[2]) or not fits_sort(output[2], sort):
        return []
    from lib.redaction.printers import of_command

    line = view.text[max(0, start - 200) : output.end(1)].rpartition("\n")[2]
    return [(*output.span(2), STORED_AS.get(sort, sort))] if " " in line and "hex" in of_command(line) else []


def inserted(view: View, start: int, end: int, sort: str) -> list[Span]:
    """The strings that an SQL `INSERT` gives to the column."""
    clause = VALUES.match(view.text, end) if view.text[end : end + 1] in ',)`"' else None
    columns = clause and INSERT.search(view.lower(start - 200, start))
    if not clause or not columns:
        return []
    spans, index, position = [], columns[1].count(","), clause.end()
    while row := ROW.match(view.text, position):
        for cell in list(FIELD.finditer(view.text, *row.span(1)))[index : index + 1]:
            if cell[1] and fits_sort(cell[1], sort):
                spans.append((*cell.span(1), STORED_AS.get(sort, sort)))
        position = row.end()
    return spans


def fits_sort(value: str, sort: str) -> bool:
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
        if not values.is_code(value) and fits_sort(value, sort):
            at = text.find(value, first + sum(map(len, cells[:index])) + index)
            spans.append((at, at + len(value), STORED_AS.get(sort, sort)))
        elif not spans or text[start:end] in text[first:stop]:
            break
    return spans
