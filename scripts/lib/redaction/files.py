"""Redacts one file in place."""

from __future__ import annotations

import json
import os
import re
import stat
from itertools import groupby

from lib.core import paths
from lib.core.atomic import replace_file
from lib.core.errors import BadInput, Refused
from lib.redaction.engine import Redactor
from lib.redaction.spans import marker, splice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.redaction.view import Span

MAX_BYTES = 1 << 30
JSON_SCALAR = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*')
JSON_ESCAPE = re.compile(r"\\(?:u.{4}|.)")


def redact_file(path: str, allow_dir: str, redactor: Redactor, dry_run: bool) -> int:
    """Replaces the file's secrets and returns how many there were. A file without any is not touched."""
    real, folder = (os.path.realpath(paths.absolute(given)) for given in (path, allow_dir))
    if not os.path.normcase(real).startswith(os.path.normcase(os.path.join(folder, ""))):
        raise Refused("The file, with links resolved, is not inside --allow-dir. Name a folder that holds it.")
    try:
        before = os.stat(real)
        if not stat.S_ISREG(before.st_mode) or before.st_size > MAX_BYTES:
            raise BadInput("--redact-file takes a regular file of at most 1 GiB. Name one.")
        with open(real, encoding="utf-8", errors="surrogateescape", newline="") as file:
            text = file.read()
        if "\0" in text[:1024]:  # Its secrets would go unseen, and a replacement could break it.
            raise BadInput("The file is binary or UTF-16, and is unchanged. Save it as UTF-8 text and run again.")
        text, count = redact_document(text, redactor)
        if count and not dry_run:
            replace_file(real, text.encode("utf-8", "surrogateescape"), before)
    except OSError as error:
        raise BadInput(f"The file cannot be redacted ({error.strerror}) and is unchanged. Check its path.") from None
    return count


def redact_document(text: str, redactor: Redactor) -> tuple[str, int]:
    """Redacts JSON as JSON, whether it is the whole text or some of its lines, and what lies between as text."""
    if is_json(text):
        return redactor.redact(text, replace=replace_in_json)
    results = []
    for structured, group in groupby(text.split("\n"), is_json):
        if structured:
            results += [redactor.redact(line, replace=replace_in_json) for line in group]
        else:
            results.append(redactor.redact("\n".join(group)))
    return "\n".join(part for part, _ in results), sum(count for _, count in results)


def is_json(text: str) -> bool:
    try:
        return isinstance(json.loads(text.lstrip("\ufeff")), (dict, list))
    except (ValueError, RecursionError):
        return False


def replace_in_json(text: str, spans: list[Span]) -> tuple[str, int]:
    """Replaces only what lies inside strings, and whole numbers, which become strings."""
    edits = []
    index = 0
    for scalar in JSON_SCALAR.finditer(text):
        first, last = scalar.span()
        position = first + 1
        while index < len(spans) and spans[index][0] < last:
            start, end, kind = spans[index]
            if end > first and text[first] != '"':
                edits.append((first, last, f'"{marker(kind)}"'))
                break
            start, end = max(start, position), min(end, last - 1)
            if start < end:
                for escape in JSON_ESCAPE.finditer(text, position, min(end + 5, last - 1)):
                    start = escape.start() if escape.start() < start < escape.end() else start
                    end = escape.end() if escape.start() < end < escape.end() else end
                edits.append((start, end, marker(kind)))
                position = end
            if spans[index][1] > last:
                break
            index += 1
    return splice(text, edits), len(edits)
