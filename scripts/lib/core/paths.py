"""Where the skill and its data live."""

from __future__ import annotations

import os

SKILL_DIR = os.path.realpath(__file__).rsplit(os.sep, 4)[0]  # above scripts/lib/core/paths.py


def absolute(path: str) -> str:
    return os.path.abspath(os.path.expanduser(path))


def expanded(patterns: list[str]) -> list[str]:
    """A Windows shell leaves wildcards to the program, and so does a quoted argument. What has no match stays."""
    found: list[str] = []
    for path in map(absolute, patterns):
        if os.path.lexists(path):
            found.append(path)
        else:
            import glob

            found += sorted(glob.glob(path.replace("[", "[[]"), recursive=True)) or sorted(glob.glob(path)) or [path]
    return list(dict.fromkeys(found))


def from_environment(variable: str, default: str) -> str:
    return absolute(os.environ.get(variable) or default)


def data_home() -> str:
    return from_environment("INFINITY_CONTEXT_HOME", "~/.infinity-context")


def archive_dir(given: str | None = None) -> str:
    return absolute(given) if given else os.path.join(data_home(), "archive")


def script(name: str) -> str:
    return os.path.join(SKILL_DIR, "scripts", name)


def archiving_disabled() -> bool:
    return os.environ.get("INFINITY_CONTEXT_NO_ARCHIVE", "").strip().lower() not in ("", "0", "false", "no", "off")
