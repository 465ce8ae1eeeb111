"""Tells calls of this skill, which stay out of its archive. Otherwise every search would be the best hit for itself."""

from __future__ import annotations

import os
import re

from lib.core.paths import SKILL_DIR

_SCRIPTS = ("search.py", "session_to_sqlite.py", "cleanup.py", "secure_fs.py")
_FILTERS = ("head", "tail", "cat", "jq", "grep", "wc")
_JAVASCRIPT_CALL = r"""(?:const \w+ = )?await tools\.exec_command\(\{\s*"?cmd"?: *("(?:[^"\\]|\\.)*")[^(]*\);?"""


def is_own_call(tool: str | None, arguments: object) -> bool:
    """Whether a call runs these scripts and nothing else. A project's own `search.py` does not count."""
    if tool and tool.replace("_", "-").removeprefix("mcp--").startswith("infinity-context"):
        return True
    command = arguments.get("command", arguments.get("cmd")) if isinstance(arguments, dict) else arguments
    if isinstance(command, list) and command:
        command = command[-1] if command[-2:-1] in (["-c"], ["-lc"]) else " ".join(map(str, command))
    if not isinstance(command, str) or len(command) > 20_000 or ".py" not in command:
        return False
    if not any(name in command for name in _SCRIPTS):
        return False
    import json

    try:
        if script := re.fullmatch(rf"\s*{_JAVASCRIPT_CALL}\s*(?:text\([\w.()]*\);?\s*)?", command):
            command = json.loads(script[1])
        return _runs_only_ours(command)
    except ValueError:
        return False


def _runs_only_ours(command: str) -> bool:
    import shlex

    unquoted = re.sub(r"""'[^']*'|("(?:[^"\\]|\\.)*")""", r"\1", command)
    if "$(" in unquoted or "`" in unquoted:
        return False
    command = command.replace("\\\n", " ").replace("2>&1", "").replace("2>/dev/null", "").replace("\n", ";")
    lexer = shlex.shlex(command, posix=True, punctuation_chars=True)
    lexer.whitespace_split, lexer.commenters, lexer.escape = True, "", "\\" if os.sep == "/" else ""
    steps: list[list[str]] = [[";"]]
    for word in lexer:
        if word and not word.strip("();&|"):
            steps.append([word])
        else:
            steps[-1].append(word)
    folder, found = "", False
    for separator, *words in steps:
        while words and re.fullmatch(
            r"\w+=.*|-[A-Z3]|timeout|\d+s?|env|(?:.*[/\\])?(?:python[\d.]*|py)(?:\.exe)?", words[0]
        ):
            del words[0]
        if words[:1] == ["cd"]:
            folder = words[-1]
        elif words and _is_our_script(os.path.join(folder, words[0])):
            found = True
        elif words and not (separator == "|" and words[0] in _FILTERS):
            return False
    return found


def _is_our_script(path: str) -> bool:
    folder, _, name = os.path.normpath(path).replace("\\", "/").rpartition("/scripts/")
    return name in _SCRIPTS and (
        folder.endswith(("infinity-context", "CLAUDE_SKILL_DIR}", "CLAUDE_SKILL_DIR"))
        or os.path.normpath(folder) == SKILL_DIR
    )
