"""OpenClaw: a directory hook, whose handler (openclaw/handler.js) passes each event on."""

from __future__ import annotations

import json
import os

from lib.core import paths
from lib.hosts.files import read_text
from lib.hosts.wiring.json_settings import JsonSettings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.hosts.host import Host
    from lib.hosts.plan import Plan

_INTERNAL = ("hooks", "internal")
_ENTRY = (*_INTERNAL, "entries", "infinity-context")
_COPIED = ("handler.js", "HOOK.md")


def wire(plan: Plan, host: Host, command: list[str]) -> None:
    settings = _settings(host)
    plan.write(_installed(host, "command.json"), json.dumps(command) + "\n", set=command)
    for name in _COPIED:
        plan.copy(name, _installed(host, name))
    if any(settings.get((*_ENTRY[:depth], "$include")) for depth in range(len(_ENTRY))):
        plan.next_steps.append("Your settings use $include, so run: openclaw hooks enable infinity-context")
    elif not _is_selected(settings):
        settings.put((*_ENTRY, "enabled"), True)
        plan.save(settings, set={".".join(_ENTRY): {"enabled": True}})
    if settings.get((*_INTERNAL, "enabled")) is False:
        plan.next_steps.append("All hooks are switched off. Set hooks.internal.enabled to true.")


def unwire(plan: Plan, host: Host) -> None:
    settings = _settings(host)
    if settings.get(_ENTRY) is not None:
        if settings.get((*_INTERNAL, "enabled")) is True and len(settings.get(_ENTRY[:-1])) == 1:
            # With no entry left, OpenClaw would start every hook that it can find.
            settings.put(_ENTRY, {"enabled": False})
            plan.save(settings, set={".".join(_ENTRY): {"enabled": False}})
        else:
            settings.drop(_ENTRY)
            plan.save(settings, remove=".".join(_ENTRY))
    if os.path.exists(_installed(host, "handler.js")):
        plan.next_steps.append("Restart OpenClaw's gateway.")
    for name in (*_COPIED, "command.json"):
        plan.delete(_installed(host, name))


def command(host: Host) -> list[str]:
    settings = _settings(host)
    switched_on = settings.get((*_INTERNAL, "enabled")) is not False and _is_selected(settings)
    if not (switched_on and os.path.isfile(_installed(host, "handler.js"))):
        return []
    return list(json.loads(read_text(_installed(host, "command.json")) or "[]"))


def _installed(host: Host, name: str) -> str:
    return host.path(f"hooks/infinity-context/{name}")


def _settings(host: Host) -> JsonSettings:
    return JsonSettings(paths.from_environment("OPENCLAW_CONFIG_PATH", host.path(host.hooks.file)), json5=True)


def _is_selected(settings: JsonSettings) -> bool:
    """With the switch on and no entries, every hook runs; a first entry would then turn all the others off."""
    if not settings.get(_ENTRY[:-1], dict):
        return settings.get((*_INTERNAL, "enabled")) is True
    return settings.get(_ENTRY, dict) is not None and settings.get((*_ENTRY, "enabled")) is not False
