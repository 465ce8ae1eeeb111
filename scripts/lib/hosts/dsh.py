"""DeepSeek Harness: a one-file plugin (openclaw/dsh/), which passes events on in Claude Code's shape."""

from __future__ import annotations

import json
import os

from lib.hosts.host import Host

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.hosts.patch_list import PatchList
    from lib.hosts.plan import Plan

_ID = "infinity-context"
_PLUGIN = "infinity-context.mjs"


class Dsh(Host):
    name = "dsh"
    variable = "DSH_HOME"
    default_folder = "~/.dsh"

    def wire(self, plan: Plan, command: list[str]) -> None:
        patches, plugin = self._patches(), os.path.join(self.folder(), _PLUGIN)
        plan.copy(f"dsh/{_PLUGIN}", plugin)
        name, words = (json.dumps(value, ensure_ascii=False) for value in (plugin, command))
        entry = [f"name: {name}", "config:", f"  command: {words}"]
        patches.insert(_ID, entry)
        plan.write(patches.path, patches.text, set={_ID: entry})
        plan.next_steps.append("Restart dsh.")

    def unwire(self, plan: Plan) -> None:
        patches = self._patches()
        if patches.has(_ID):
            patches.remove(_ID)
            plan.write(patches.path, patches.text, remove=_ID)
        plan.delete(os.path.join(self.folder(), _PLUGIN))

    def is_wired(self) -> bool:
        return self._patches().has(_ID) and os.path.isfile(os.path.join(self.folder(), _PLUGIN))

    def _patches(self) -> PatchList:
        from lib.hosts.patch_list import PatchList

        return PatchList(os.path.join(self.folder(), "cordis.patch.yml"))


HOST = Dsh()
