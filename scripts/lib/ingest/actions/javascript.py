"""Codex calls its tools from JavaScript, in a tool that has the name of OpenClaw's shell. Only literals are read."""

from __future__ import annotations

import json
import re

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_STRING = r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`(?:[^`\\]|\\.)*`"""
_FIELD = rf"""(?s)["']?\b(cmd|workdir|session_id|step|status)["']?: *({_STRING}|\d+)|({_STRING})"""


def call_in(script: str) -> tuple[str, dict[str, Any]]:
    """The tool and arguments of one call that does what the script's calls do."""
    fields: dict[str, list[str]] = {}
    for name, value, other in re.findall(_FIELD, script):
        fields.setdefault(name, []).append(value or other)
    values = {name: [_unquoted(each) for each in found] for name, found in fields.items() if name}
    patches = [_unquoted(each) for each in fields.get("", ()) if "*** Begin Patch" in each]
    arguments: dict[str, Any] = {name: found[0] for name, found in values.items()}
    arguments.update(cmd="\n".join(values.get("cmd", ())), patch="\n".join(patches))
    if "tools.update_plan(" in script:
        steps = zip(values.get("step", ()), values.get("status", ()))
        arguments["plan"] = [{"step": step, "status": status} for step, status in steps]
    called = (
        name for name in ("exec_command", "apply_patch", "write_stdin", "update_plan") if f"tools.{name}(" in script
    )
    return next(called, ""), arguments


def _unquoted(literal: str) -> str:
    try:
        return str(json.loads(literal)).encode(errors="replace").decode()
    except ValueError:
        return re.sub(r"\\(.)", lambda found: "\n" if found[1] == "n" else found[1], literal[1:-1])
