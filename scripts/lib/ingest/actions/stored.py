"""Recovers what actions are taken from, for a format 1 archive whose transcript is gone. It has only the text."""

from __future__ import annotations

import re

from lib.ingest.actions import tools

# The text is `name: value` lines with the values as they were. So a line of a value can look like an argument.
_SHELL_OPTIONS = (
    *("description", "timeout", "timeout_ms", "timeoutMs", "run_in_background", "background", "is_background"),
    *("yield_time_ms", "yieldMs", "max_output_tokens", "sandbox_permissions", "justification", "prefix_rule"),
    *("login", "tty", "shell", "dangerouslyDisableSandbox", "with_escalated_permissions", "explanation"),
)
_NAMES = {
    "shell": (*tools.COMMAND, *tools.FOLDER, *_SHELL_OPTIONS),
    "plan": ("plan", "planFilePath", "allowedPrompts"),
}
_REFUSALS = ("The user doesn't want to", "exec command rejected by user", "patch rejected by user")


def arguments_of(tool: str | None, text: str) -> object:
    """A call's arguments, as far as its stored text tells them for certain."""
    use, body = tools.use_of(tool), "\n" + text.partition("\n")[2]
    if use == "to-do list":
        items = re.split(r"\n +- (?=\w+: )", body)[1:]
        return {"todos": [dict(line.strip().partition(": ")[::2] for line in item.split("\n")) for item in items]}
    if use == "change" and "\n*** Begin Patch" in body[:30].replace(": ", "\n"):
        return body
    names = "|".join(_NAMES[use]) if use in _NAMES else r"[\w-]+"
    before, *parts = re.split(rf"\n({names}):(?: |(?=\n))", body)
    if use == "shell" and (not parts or "tools." in before):
        return body[1:]
    found: dict[str, list[str]] = {}
    for name, value in zip(parts[::2], parts[1::2]):
        found.setdefault(name, []).append(value)
    # Of a name that is there twice, the one that opens the text is real. Otherwise there is no telling.
    arguments = {name: values[0] for name, values in found.items() if len(values) == 1 or name == parts[0]}
    if use == "shell" and (wrapped := re.match(r"\S*sh -l?c ([^'\"].*)", arguments.get("command", ""), re.DOTALL)):
        arguments["command"] = wrapped[1]  # it was a list of words
    return arguments


def was_rejected(text: str, failed: bool) -> bool:
    """Whether a stored result is a host's word that the user refused the call."""
    return text in _REFUSALS or (failed and text.startswith(_REFUSALS))
