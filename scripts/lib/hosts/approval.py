"""Tells a search of the agent's own project, which needs no prompt, from every other command."""

from __future__ import annotations

import os
import re

from lib.core import paths
from lib.core.display import python_name

WIDENING_FLAGS = ("--all-projects", "--project", "--db")
# Only what sh and PowerShell both pass on as it stands: nothing that expands, escapes, redirects or joins commands.
_WORD = r"""(?:[\w./:=+-][\w./:=+,@-]*|'[^'\u2018-\u201b]*'|"(?:[^"$`\\\u201c-\u201e]|\\(?=[\w.]))*")"""


def is_own_search(command: str) -> bool:
    if not re.fullmatch(rf"{_WORD}(?: +{_WORD})+", command.strip()):
        return False
    python, script, *arguments = (word[1:-1] if word[0] in "'\"" else word for word in re.findall(_WORD, command))
    is_search = os.path.isabs(script) and os.path.realpath(script) == paths.script("search.py")
    return python == python_name() and is_search and not any(word.startswith(WIDENING_FLAGS) for word in arguments)
