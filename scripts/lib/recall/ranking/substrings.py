"""Finds text by its characters, without the word index."""

from __future__ import annotations

import re

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.reader import ArchiveFile

_LONGEST_PATTERN = 200  # SQLite refuses a long LIKE pattern
_TEXTS_AT_ONCE = 20_000


def like_pattern(text: str, any_spacing: bool = False) -> str:
    """For `LIKE ? ESCAPE '\\'`, which ignores case only in ASCII: any other letter with a case is a wildcard."""
    pattern = "".join(map(_like_character, text[:_LONGEST_PATTERN]))
    return f"%{'%'.join(pattern.split()) if any_spacing else pattern}%"


def _like_character(character: str) -> str:
    if character in "\\%_":
        return "\\" + character
    return "_" if _defeats_like(character) else character


def _defeats_like(character: str) -> bool:
    return not character.isascii() and (character.lower() != character.upper() or "\ud800" <= character <= "\udfff")


def texts_holding(file: ArchiveFile, needle: str) -> list[int]:
    """Every row of `texts` that holds the needle, in any case. LIKE settles most, and Python the rest."""
    # The Turkish dotless i and the long s have ASCII capitals.
    loose = re.sub("[iIsS]", "_", like_pattern(needle)[1:]).lstrip("_")
    is_settled = len(needle) <= _LONGEST_PATTERN and not any(map(_defeats_like, needle))
    certain = "text LIKE :strict ESCAPE '\\'" if is_settled else "0"
    possible = "length(text) < length(CAST(text AS BLOB))" if is_settled or not needle.isascii() else "1"
    if not set(needle).isdisjoint("ıİſ\u212a"):
        possible = "1"
    query = f"""SELECT n, CASE WHEN {certain} THEN NULL ELSE text END FROM texts
        WHERE n > :after AND n <= :after + {_TEXTS_AT_ONCE} AND text LIKE :loose ESCAPE '\\' AND ({certain} OR {possible})"""
    query = query.replace(":after", "?1").replace(":strict", "?2").replace(":loose", "?3")
    found = []
    for after in range(0, file.database.value("SELECT max(n) FROM texts") or 0, _TEXTS_AT_ONCE):
        rows = file.database.rows(query, (after, like_pattern(needle), f"%{loose}"))
        found += [number for number, text in rows if text is None or re.search(re.escape(needle), text, re.I)]
    return found
