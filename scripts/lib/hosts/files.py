"""Small files that another program may read at any moment."""

from __future__ import annotations

import os

from lib.core import paths
from lib.core.atomic import replace_file
from lib.core.errors import BadInput, Refused


def read_text(path: str) -> str | None:
    """Exactly as saved, byte order mark and line ends included. None if there is no such file."""
    try:
        with open(path, encoding="utf-8", newline="") as file:
            return file.read()
    except FileNotFoundError:
        return None
    except UnicodeDecodeError:
        raise unparsable(path, "it is not UTF-8") from None


def shipped(name: str) -> tuple[str, str]:
    """The path and text of a file in openclaw/."""
    path = os.path.join(paths.SKILL_DIR, "openclaw", *name.split("/"))
    text = read_text(path)
    if text is None:
        raise BadInput(f"{path} is missing. Add the release's optional openclaw folder to the skill and run again.")
    return path, text


def unparsable(path: str, cause: str) -> Refused:
    return Refused(f"Cannot parse {path}: {cause}. Nothing was changed. Mend the file and run again.")


def write_whole(path: str, text: str, private: bool = False) -> None:
    """Replaces the file in one step. A new or `private` file is owner-only; any other keeps its owner and mode."""
    os.makedirs(os.path.dirname(path), 0o700, exist_ok=True)
    replace_file(path, text.encode(), None if private or not os.path.exists(path) else os.stat(path))
