"""Puts our hook into a host's settings, takes it out, and tells whether it is there.

A record names its editor: a module here with `wire`, `unwire` and `command`.
"""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence

from lib.core.errors import Failure
from lib.hosts.host import Host
from lib.hosts.records import CURSOR
from lib.hosts.wiring import mcp_clients

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from lib.hosts.plan import Plan

    class Editor(Protocol):
        def wire(self, plan: Plan, host: Host, command: list[str]) -> None: ...
        def unwire(self, plan: Plan, host: Host) -> None: ...
        def command(self, host: Host) -> list[str]: ...


def script_in(skill_folder: str) -> list[str]:
    return [interpreter(), os.path.join(skill_folder, "scripts", "session_to_sqlite.py")]


def hook_command(host: Host, skill_folder: str, settings: Sequence[str]) -> list[str]:
    return [*script_in(skill_folder), "--hook", host.name, *settings]


def interpreter() -> str:
    """By its full path, since a host's PATH may differ. A virtual environment may not last, so its base is taken."""
    if sys.prefix == sys.base_prefix:
        return sys.executable
    return os.path.realpath(getattr(sys, "_base_executable", sys.executable))


def needs_javascript(host: Host) -> bool:
    return host.hooks.editor in ("openclaw", "dsh", "plugin")


def wire(plan: Plan, host: Host, command: list[str]) -> None:
    _editor(host).wire(plan, host, command)
    if host is CURSOR:
        mcp_clients.wire(plan, host.name, command)
    plan.next_steps.append(host.hooks.next_step)


def unwire(plan: Plan, host: Host) -> None:
    _editor(host).unwire(plan, host)
    if host is CURSOR:
        mcp_clients.unwire(plan, host.name)


def wired_command(host: Host) -> list[str]:
    """What the host runs as our hook. Empty if nothing."""
    try:
        return _editor(host).command(host)
    except (Failure, OSError, ValueError):
        return []  # nor can the host use these settings


def missing_parts(command: list[str]) -> list[str]:
    """Its Python or its script, if gone. A path that is left for the shell to find or expand is not judged."""
    return [path for path in command[:2] if os.path.isabs(path) and not os.path.isfile(path)]


def _editor(host: Host) -> Editor:
    editor: Editor = __import__(f"{__name__}.{host.hooks.editor}", fromlist=["wire"])
    return editor
