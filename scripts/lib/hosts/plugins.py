"""The repository as a plugin of Claude Code or Codex, whose hooks come from its manifest and not from set-up."""

from __future__ import annotations

from lib.hosts.host import Host
from lib.hosts.records import CLAUDE_CODE, CODEX

# Each host's file that says which plugins are on, and our entry there.
_ENABLED = {
    CLAUDE_CODE: ("settings.json", rb'"infinity-context@[^"]*"\s*:\s*true'),
    CODEX: ("config.toml", rb'(?m)^\[plugins\."infinity-context@[^"]*"\][^\[]*^enabled\s*=\s*true'),
}


def is_enabled(host: Host) -> bool:
    import re

    return host in _ENABLED and bool(re.search(_ENABLED[host][1], _content(host, _ENABLED[host][0])))


def is_superseded(host: Host, event: str) -> bool:
    """Whether a hook that set-up wired runs for this event too. It has the user's settings, so the plugin's yields."""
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
