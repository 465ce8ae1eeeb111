"""Registers `session_to_sqlite.py --mcp` in the apps that list their servers under `mcpServers`."""

from __future__ import annotations

import os
import sys

from lib.core import paths, projects
from lib.core.display import command_line, python_name
from lib.hosts.fields import flags
from lib.hosts.host import first_set
from lib.hosts.records import CURSOR
from lib.hosts.wiring.json_settings import JsonSettings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.hosts.plan import Plan

DESKTOP = "claude-desktop"
WORKSPACE = "${workspaceFolder}"  # Cursor fills it in. It starts a server in the home folder
_ENTRY = ("mcpServers", "infinity-context")
_SCOPE = {"--project": 1, "--all-projects": 0}
_STORAGE = {"--output-dir": 1, "--archive-dir": 1, "--allow-insecure-storage": 0}
_DESKTOP_FOLDERS = (
    "{LOCALAPPDATA}/Packages/Claude_pzs8sxrjxfjjc/LocalCache/Roaming/Claude",  # as a packaged Windows app sees the next
    "{APPDATA}/Claude",
    "~/Library/Application Support/Claude",
    "{XDG_CONFIG_HOME}/Claude",
    "~/.config/Claude",
)


def desktop_folder() -> str:
    """The first that exists, or else this system's usual one."""
    folders = [paths.absolute(path) for choice in _DESKTOP_FOLDERS if (path := first_set([choice]))]
    usual = first_set(_DESKTOP_FOLDERS[{"win32": 1, "darwin": 2}.get(sys.platform, 3) :])
    return next(filter(os.path.isdir, folders), paths.absolute(usual))


def _settings(app: str) -> JsonSettings:
    if app == DESKTOP:
        return JsonSettings(os.path.join(desktop_folder(), "claude_desktop_config.json"))
    return JsonSettings(CURSOR.path("mcp.json"), json5=True)


def wire(plan: Plan, app: str, command: list[str], project: str | None = None) -> None:
    """`command` is Python, the script and a hook's arguments, of which those about storage apply."""
    settings = _settings(app)
    # Running set-up again from another folder must not show the app another project.
    before = settings.get((*_ENTRY, "args"), list) or []
    scope = ["--project", projects.named(project).label] if project else flags(before, _SCOPE)
    here = projects.of_current_folder().label  # unfiled in the skill's own clone
    if not scope or (scope[-1] == projects.UNFILED.label and not project):
        scope = ["--project", here if app == DESKTOP else WORKSPACE]
    storage = flags(command, _STORAGE) or flags(before, _STORAGE)
    entry = {"command": command[0], "args": [command[1], "--mcp", *scope, *storage]}
    if changed := {key: value for key, value in entry.items() if settings.get((*_ENTRY, key)) != value}:
        for key, value in changed.items():
            settings.put((*_ENTRY, key), value)
        plan.save(settings, set={".".join(_ENTRY): entry})
    if app == DESKTOP:
        other = command_line(python_name(), command[1], "--setup", DESKTOP, "--project", "DIR", "--apply")
        plan.next_steps.append(f"Restart Claude Desktop. It reads {' '.join(scope)}. For another project: {other}")


def unwire(plan: Plan, app: str) -> None:
    settings = _settings(app)
    if entry := settings.get(_ENTRY, dict):
        settings.drop(_ENTRY)
        plan.save(settings, remove={".".join(_ENTRY): entry.get("args")})
