"""DeepSeek Harness: a one-file plugin (openclaw/dsh/), named in its list of patches."""

from __future__ import annotations

import json
import os

from lib.hosts.wiring.patch_list import PatchList

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.hosts.host import Host
    from lib.hosts.plan import Plan

_ID = "infinity-context"
_PLUGIN = "infinity-context.mjs"


def wire(plan: Plan, host: Host, command: list[str]) -> None:
    patches = PatchList(host.path(host.hooks.file))
    plan.copy(f"dsh/{_PLUGIN}", host.path(_PLUGIN))
    name, words = (json.dumps(value, ensure_ascii=False) for value in (host.path(_PLUGIN), command))
    entry = [f"name: {name}", "config:", f"  command: {words}"]
    patches.insert(_ID, entry)
    plan.save(patches, set={_ID: entry})


def unwire(plan: Plan, host: Host) -> None:
    patches = PatchList(host.path(host.hooks.file))
    if patches.entry(_ID):
        patches.remove(_ID)
        plan.save(patches, remove=_ID)
    plan.delete(host.path(_PLUGIN))


def command(host: Host) -> list[str]:
    words = PatchList(host.path(host.hooks.file)).entry(_ID).partition(" command:")[2]
    return list(json.loads(words)) if words and os.path.isfile(host.path(_PLUGIN)) else []
