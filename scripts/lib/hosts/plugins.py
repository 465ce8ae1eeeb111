"""The repository as a plugin of Claude Code or Codex, whose hooks come from its manifest and not from set-up."""

from __future__ import annotations

from lib.hosts.host import PERMISSION, Host
from lib.hosts.records import CLAUDE_CODE, CODEX


def is_enabled(host: Host) -> bool:
    import re

    if host is CODEX:
        entry = rb'(?m)^\[plugins\."infinity-context@[^"]*"\][^\[]*^enabled\s*=\s*true'
        return bool(re.search(entry, _content(host, "config.toml")))
    if host is not CLAUDE_CODE:
        return False
    states = dict(re.findall(rb'"infinity-context@([^"]*)"\s*:\s*(\w+)', _content(host, "settings.json")))
    if _content(host, "skills/infinity-context/.claude-plugin/plugin.json"):
        states.setdefault(b"skills-dir", b"true")  # it takes the whole repository in its skills folder for a plugin
    return b"true" in states.values()


def is_superseded(host: Host, event: str) -> bool:
    """Whether a hook that set-up wired runs for this event too. It has the user's settings, so the plugin's yields."""
    if host.hooks.events.get(event) == PERMISSION:
        return False  # each copy of the skill approves only its own search.py
    if b"session_to_sqlite.py" not in _content(host, host.hooks.file):
        return False  # the usual case, which is spared loading a parser
    from lib.hosts.wiring import json_hooks, missing_parts, wired_command

    command = wired_command(host)
    return bool(command) and not missing_parts(command) and json_hooks.has_event(host, event)


def _content(host: Host, name: str) -> bytes:
    try:
        with open(host.path(name), "rb") as file:
            return file.read()
    except OSError:
        return b""
