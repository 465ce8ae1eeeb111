"""Hosts that load every JavaScript file in a folder. Ours is put together from openclaw/plugin/."""

from __future__ import annotations

import json

from lib.hosts.files import read_text, shipped

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.hosts.host import Host
    from lib.hosts.plan import Plan

_FIRST_LINE = "const COMMAND = "


def wire(plan: Plan, host: Host, command: list[str]) -> None:
    parts = dict(shipped(f"plugin/{name}.js") for name in ("hook", host.name))
    text = "\n".join([f"{_FIRST_LINE}{json.dumps(command)};\n", *parts.values()])
    plan.write(host.path(host.hooks.file), text, set=command, copy_of=list(parts))


def unwire(plan: Plan, host: Host) -> None:
    plan.delete(host.path(host.hooks.file))


def command(host: Host) -> list[str]:
    line = (read_text(host.path(host.hooks.file)) or "").partition(";\n")[0]
    return list(json.loads(line.removeprefix(_FIRST_LINE))) if line else []
