"""Set-up for hosts whose hooks are shell commands in a JSON file: `hooks.<event>[].hooks[].command`."""

from __future__ import annotations

import os
import re

from lib.core.display import command_line
from lib.hosts.host import field, text_field
from lib.hosts.json_settings import JsonSettings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.hosts.plan import Plan

# Seconds. `Stop` does not fire for an interrupted turn, hence `SessionEnd`, for which Codex allows 3 at most.
_TIMEOUTS = {"SessionStart": 60, "Stop": 60, "SubagentStop": 60, "PreCompact": 60, "SessionEnd": 3}
_OURS = re.compile(r"""session_to_sqlite\.py["']? +--hook\b""")


def shell_line(command: list[str], powershell: bool = False) -> str:
    """Python exits 2 for a missing script, which hosts take as "block" or "go on for another turn"."""
    line = command_line(*(word.replace(os.sep, "/") for word in command))
    return f"{'& ' if powershell else ''}{line}; exit 0"


def wire(plan: Plan, path: str, line: str) -> None:
    settings = JsonSettings(path)
    changed = {}
    for event, timeout in _TIMEOUTS.items():
        before = settings.text
        for extra in reversed(_ours(settings, event)[1:]):
            _drop(settings, extra)
        if places := _ours(settings, event):  # mended where it stands: Codex ties its trust to the position
            if settings.get((*places[0], "command")) != line:
                settings.put((*places[0], "command"), line)
        else:
            groups = settings.get(("hooks", event), list) or []
            handler = {"type": "command", "command": line, "timeout": timeout}
            settings.put(("hooks", event, len(groups)), {"hooks": [handler]})
        if settings.text != before:
            changed[f"hooks.{event}"] = line
    if changed:
        plan.write(path, settings.text, set=changed)


def unwire(plan: Plan, path: str) -> None:
    settings = JsonSettings(path)
    changed = {}
    for event in settings.get(("hooks",), dict) or ():
        for place in reversed(_ours(settings, event)):
            changed[f"hooks.{event}"] = settings.get((*place, "command"))
            _drop(settings, place)
    if changed:
        plan.write(path, settings.text, remove=changed)


def is_wired(path: str) -> bool:
    settings = JsonSettings(path)
    return not settings.get(("disableAllHooks",)) and any(_ours(settings, event) for event in _TIMEOUTS)


def _ours(settings: JsonSettings, event: str) -> list[tuple[str | int, ...]]:
    """Whichever copy of the skill they run."""
    return [
        ("hooks", event, group_index, "hooks", index)
        for group_index, group in enumerate(_listed(settings.get(("hooks", event))))
        for index, handler in enumerate(_listed(field(group, "hooks")))
        if _OURS.search(text_field(handler, "command"))
    ]


def _listed(value: object) -> list[object]:
    return value if isinstance(value, list) else []


def _drop(settings: JsonSettings, place: tuple[str | int, ...]) -> None:
    """A group's last handler takes the group with it, matcher and all."""
    settings.drop(place if len(settings.get(place[:-1])) > 1 else place[:-2])
