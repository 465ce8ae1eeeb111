"""Compares the skill's files with checksums.txt. The JavaScript in openclaw/ is optional, and has a list of its own."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Iterator

from lib.core.errors import Refused
from lib.core.paths import SKILL_DIR

LIST = "checksums.txt"
JAVASCRIPT = "openclaw/"


def mismatches() -> list[str]:
    """Listed files that are changed or missing, and Python files that are not listed."""
    return _read_release()[1]


def verified() -> dict[str, bytes]:
    """The release's files by name. They are read once, so what was checked is what gets copied."""
    files, changed = _read_release()
    if changed:
        more = f" and {len(changed) - 3} more" if changed[3:] else ""
        raise Refused(
            f"{', '.join(changed[:3])}{more} in {SKILL_DIR} did not match {LIST}. Nothing was changed. "
            "Clone or unpack the release again, and run this from there."
        )
    return files


def listed(folder: str) -> dict[str, str]:
    """The digest of each file that a copy's lists name."""
    digests = {}
    for part in ("", JAVASCRIPT):
        lines = (content(folder, part + LIST) or b"").decode(errors="replace").splitlines()
        digests.update({part + line[66:]: line[:64] for line in lines if line.strip()})
    return digests


def content(folder: str, name: str) -> bytes | None:
    try:
        with open(os.path.join(folder, name), "rb") as file:
            return file.read()
    except (OSError, ValueError):
        return None


def names_below(folder: str, part: str = "") -> Iterator[str]:
    """As the lists write them."""
    for parent, _, names in os.walk(os.path.join(folder, part)):
        yield from (os.path.relpath(os.path.join(parent, name), folder).replace(os.sep, "/") for name in names)


def _read_release() -> tuple[dict[str, bytes], list[str]]:
    lists = [LIST, JAVASCRIPT + LIST] if os.path.isdir(os.path.join(SKILL_DIR, JAVASCRIPT)) else [LIST]
    digests = listed(SKILL_DIR)
    inside = [name for name in (*lists, *digests) if _is_inside(name)]
    files = {name: data for name in inside if (data := content(SKILL_DIR, name)) is not None}
    if missing := [name for name in lists if not files.get(name)]:
        return files, missing
    found = {name: hashlib.sha256(data).hexdigest() for name, data in files.items()}
    code = [name for name in names_below(SKILL_DIR, "scripts") if name.endswith(".py")]
    return files, [name for name in sorted({*digests, *code}) if found.get(name, "") != digests.get(name)]


def _is_inside(name: str) -> bool:
    return os.path.normpath(os.path.join(SKILL_DIR, name)) == os.path.join(SKILL_DIR, "") + name.replace("/", os.sep)
