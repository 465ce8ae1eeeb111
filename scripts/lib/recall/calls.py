"""What a stored tool call did, whichever host made it. A call is stored as its name and `name: value` lines."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable

from lib.archive.database import literal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.reader import Stored

SHELLS = (
    *("Bash", "bash", "PowerShell", "pwsh", "Shell", "shell", "exec", "exec_command", "shell_command", "local_shell"),
    *("run_shell_command", "run_terminal_cmd", "run_terminal", "terminal"),
)
EDITORS = (
    *("Edit", "edit", "Write", "write", "MultiEdit", "NotebookEdit", "apply_patch", "ApplyPatch", "patch"),
    *("edit_file", "write_file", "replace", "create", "StrReplace", "str_replace_editor"),
)
STRING = r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`(?:[^`\\]|\\.)*`"""  # in JavaScript

_RUNNING = r"Process running with session ID (\d+)|Command running in background with ID: (\w+)"

_COMMANDS = ("command", "cmd")
_PATHS = ("file_path", "path", "notebook_path", "filePath", "target_file")
_PATCH_ACTIONS = ("Add File", "Update File", "Delete File", "Move to")
_SHELL_OPTIONS = (
    *("description", "timeout", "timeout_ms", "timeoutMs", "workdir", "cwd", "run_in_background", "background"),
    *("yield_time_ms", "yieldMs", "max_output_tokens", "sandbox_permissions", "justification", "prefix_rule"),
    *("login", "tty", "shell", "dangerouslyDisableSandbox"),
)
_HEADERS = (
    *("Chunk ID: ", "Wall time", "Process exited", "Original token count", "Output:", "Total output lines"),
    *("Exit code", "Script ", "Command: ", "[exit code", "(Command exited", "Command exited", "(no output)"),
)
_TROUBLE = (
    *("error", "fail", "fatal", "panic", "cannot", "can't", "could not", "couldn't", "unable", "denied", "no such"),
    *(
        "not found",
        "not permitted",
        "undefined",
        "unknown",
        "invalid",
        "refused",
        "missing",
        "exception",
        "no matches",
        "is a directory",
    ),
)
_REJECTIONS = ("The user doesn't want to", "rejected by user", "the user rejected")
_LOOKING = (
    *("cat ", "ls ", "rg ", "grep ", "sed -n ", "nl ", "head ", "tail ", "find ", "wc "),
    *("git diff ", "git show ", "git log ", "git status "),
)
_LONGEST_LINE = 400


def of_tools(tools: Iterable[str], role: str = "tool_call") -> str:
    """The condition on `messages m`."""
    return f"m.role = '{role}' AND m.tool IN ({','.join(map(literal, tools))})"


def mentioning(text: str) -> str:
    return f"instr((SELECT text FROM texts WHERE n = m.text), {literal(text)})"


def argument(call: Stored, *names: str) -> str:
    """The first line of the first of these arguments that the call has."""
    for name in names:
        if (start := call.text.find(f"\n{name}: ")) >= 0:
            return call.text[start + len(name) + 3 : start + 1000].partition("\n")[0]
    return ""


def is_script(call: Stored) -> bool:
    """Codex runs its tools from JavaScript, in a tool that has the name of OpenClaw's shell."""
    return call.tool == "exec" and call.source == "codex"


def unquoted(string: str) -> str:
    try:
        return str(json.loads(string)).encode(errors="replace").decode()
    except ValueError:
        return re.sub(r"\\(.)", lambda found: "\n" if found[1] == "n" else found[1], string[1:-1])


def command(call: Stored) -> str:
    """The command line of a shell call, or the empty string."""
    if call.tool not in SHELLS:
        return ""
    if is_script(call):
        return "; ".join(map(unquoted, re.findall(rf"""\bcmd["']?: *({STRING})""", call.text[:4000])))
    text = next(filter(None, (call.text[:4000].partition(f"\n{name}: ")[2] for name in _COMMANDS)), "")
    for option in _SHELL_OPTIONS:
        text = text.partition(f"\n{option}:")[0]
    shell, separator, script = text.partition(" -lc ")
    return (script if separator and shell.endswith("sh") and " " not in shell else text).strip()


def without_cd(line: str) -> str:
    return re.sub(r"""^cd (?:"[^"]*"|'[^']*'|\S+)\s*(?:&&|;|\n)\s*""", "", line) if line.startswith("cd ") else line


def only_looks(line: str) -> bool:
    """Whether a command starts by reading or searching files."""
    return f"{without_cd(line)} ".startswith(_LOOKING)


def changed_files(call: Stored) -> list[str]:
    if call.tool in EDITORS and (path := argument(call, *_PATHS)):
        return [] if call.tool == "str_replace_editor" and argument(call, "command") == "view" else [path]
    if "*** Begin Patch" not in call.text:
        return []
    patch = call.text
    if is_script(call):
        patch = "\n".join(unquoted(string) for string in re.findall(STRING, patch, re.DOTALL) if "*** " in string)
    headings = (part.partition("\n")[0].partition(": ") for part in patch.split("\n*** ")[1:])
    return [path.strip() for action, _, path in headings if action in _PATCH_ACTIONS]


def was_rejected(result: Stored) -> bool:
    """By the user, before it ran."""
    opening = result.text[:120].partition("\n")[0]
    is_output = not result.failed and not (result.source == "codex" and opening == result.text.strip())
    return not is_output and any(map(opening.__contains__, _REJECTIONS)) and "approval settings" not in result.text


def users_words(result: Stored) -> str:
    """What the user typed or chose in a dialogue. It reaches the transcript only inside a result."""
    if was_rejected(result):
        return result.text.partition("the user said:\n")[2].partition("\n\nNote: ")[0].strip()
    if result.tool == "AskUserQuestion" and not result.failed:
        return result.text.partition(": ")[2].partition(". You can now continue")[0]
    return ""


def has_failed(result: Stored) -> bool:
    return result.failed or was_rejected(result) or result.text.startswith("apply_patch verification failed")


def running(result: Stored) -> re.Match[str] | None:
    """The host's number for a command that had not ended: Codex's in group 1, Claude Code's in group 2."""
    opening = result.text[:200]
    return re.search(_RUNNING, opening) if " running " in opening else None


def has_succeeded(result: Stored) -> bool:
    return not has_failed(result) and not running(result)


def names_trouble(line: str) -> bool:
    return any(map(line.lower().__contains__, _TROUBLE))


def error_line(result: Stored) -> str:
    """The line of a failed result that best says why: the first that names trouble, else the last."""
    text = result.text if len(result.text) < 8000 else f"{result.text[:4000]}\n{result.text[-4000:]}"
    text = text.replace("<tool_use_error>", "").replace("</tool_use_error>", "")
    lines = [line for line in text.split("\n") if line.strip() and not line.startswith(_HEADERS)]
    lines = [line for line in lines if len(line) < _LONGEST_LINE] or lines
    indented_last = sorted(lines, key=lambda line: line[0].isspace())  # those are mostly quoted code
    return next(filter(names_trouble, indented_last), lines[-1] if lines else "").strip()
