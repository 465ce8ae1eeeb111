"""Hooks and their set-up, one small module for each host."""

from __future__ import annotations

import os

from lib.core.errors import Failure

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lib.hosts.host import Host

# Each module has a `HOST`, and is imported only when that host is asked for.
HOSTS = {
    "claude-code": "claude_code",
    "codex": "codex",
    "openclaw": "openclaw",
    "dsh": "dsh",
}


def load(name: str) -> Host:
    host: Host = __import__(f"lib.hosts.{HOSTS[name]}", fromlist=["HOST"]).HOST
    return host


def wiring() -> list[dict[str, Any]]:
    """For each `host`: whether its folder was `found`, and whether it is `wired` to run the hook."""
    return [
        {"host": host.name, "found": os.path.isdir(host.folder()), "wired": _wired(host)} for host in map(load, HOSTS)
    ]


def _wired(host: Host) -> bool:
    try:
        return host.is_wired()
    except (Failure, OSError):
        return False  # nor can the host use these settings
