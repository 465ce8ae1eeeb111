"""Hooks and their set-up, one small module for each host."""

from __future__ import annotations

import os

from lib.paths import from_environment

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The variable that moves the host's folder, that folder's default, and the settings file in it that wires us in.
HOSTS = {
    "claude-code": ("CLAUDE_CONFIG_DIR", "~/.claude", "settings.json"),
    "codex": ("CODEX_HOME", "~/.codex", "hooks.json"),
    "openclaw": ("OPENCLAW_STATE_DIR", "~/.openclaw", "openclaw.json"),
    "dsh": ("DSH_HOME", "~/.dsh", "cordis.patch.yml"),
}


def wiring() -> list[dict[str, Any]]:
    """For each `host`: whether its folder was `found`, and whether its settings have our hook `wired` in."""
    from lib.hosts.files import read_text

    rows = []
    for host, (variable, default, name) in HOSTS.items():
        folder = from_environment(variable, default)
        settings = read_text(os.path.join(folder, name)) or ""
        rows.append({"host": host, "found": os.path.isdir(folder), "wired": "infinity-context" in settings})
    return rows
