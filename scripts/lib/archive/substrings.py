"""Finds text by its characters, without the word index."""

from __future__ import annotations

from collections.abc import Iterator

from lib.archive.words import beyond_ascii

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.database import Database

_LONGEST_PATTERN = 200  # SQLite refuses a long LIKE pattern
TEXTS_AT_ONCE = 4000
_TWINS = "\u0130\u0131\u017f\u212a"  # in another case these are i, s or k
_RARE_TO_COMMON = "zqjxkvwybhgfmpudlcoanrte "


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


def texts_holding(database: Database, needle: str, share: float) -> Iterator[list[int]]:
    """The rows of `texts` that hold the needle in any case: a batch at a time, and only this share of the newest.

    They are only numbers, which `Postings` turns into messages that have not expired.
    LIKE settles most texts. It can be wrong only about one with a letter outside ASCII, which Python then reads.
    """
    import re

    foreign = next(filter(_defeats_like, needle), "")
    is_long = len(needle) > _LONGEST_PATTERN
    reads_all = is_long or foreign in tuple(_TWINS)
    telltale = re.escape(foreign) or f"[{_TWINS}]"
    query = f"""SELECT n, CASE
            WHEN {not foreign and not is_long:d} AND text LIKE ?2 ESCAPE '\\' THEN 1
            WHEN {reads_all:d} OR length(text) < length(CAST(text AS BLOB)) THEN CAST(text AS BLOB)
        END FROM texts WHERE n > ?1 - {TEXTS_AT_ONCE} AND n <= ?1 AND text LIKE ?3 ESCAPE '\\'"""

    def holds(data: bytes) -> bool:
        may_hold = reads_all or re.search(telltale, beyond_ascii(data), re.I)
        return bool(may_hold and re.search(re.escape(needle), data.decode(errors="replace"), re.I))

    patterns = like_pattern(needle), _quick_pattern(needle)
    [(oldest, newest)] = database.rows("SELECT (SELECT min(n) - 1 FROM texts), (SELECT max(n) FROM texts)")
    for last in range(newest, newest - max(round((newest - oldest) * share), 1), -TEXTS_AT_ONCE) if newest else ():
        rows = database.rows(query, (last, *patterns))
        yield [number for number, verdict in rows if verdict == 1 or (verdict and holds(verdict))]


def _quick_pattern(needle: str) -> str:
    """It misses no text. LIKE stops at each place that has its first letter, so it starts at a rare one."""
    pieces = ["_" if character in "iIsS" else _like_character(character) for character in needle[:_LONGEST_PATTERN]]
    starts = [at for at, piece in enumerate(pieces) if piece != "_"]
    early = [at for at in starts if at <= len(pieces) - 4] or starts[:1]
    start = min(early, key=lambda at: _RARE_TO_COMMON.find(pieces[at].lower()), default=len(pieces))
    return f"%{''.join(pieces[start:])}%"
