"""Hooks that are shell commands in a JSON file: `hooks.<event>[].hooks[].command`, or `hooks.<event>[].command`."""

from __future__ import annotations

import os
import re
import shlex

from lib.hosts.fields import field, text_field
from lib.hosts.host import BEFORE_CALL, PERMISSION
from lib.hosts.wiring import permissions
from lib.hosts.wiring.json_settings import JsonSettings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.hosts.host import Host
    from lib.hosts.plan import Plan

OURS = re.compile(r"""session_to_sqlite\.py["']? +--hook\b""")
_PLAIN = re.compile(r"[\w./:-]*", re.ASCII)
_APOSTROPHE = re.compile("['\u2018-\u201b]")  # PowerShell takes the curly ones for quotes too


def shell_line(command: list[str]) -> str:
    """One line for sh and PowerShell alike, since which of them a host uses can change after set-up.

    Python exits 2 for a missing script, which hosts take as "block" or "go on for another turn".
    """
    return " ".join(_quoted(word.replace(os.sep, "/")) for word in command) + "; exit 0"


def _quoted(word: str) -> str:
    """PowerShell takes a word that opens with a quote for a string, not a command, so a path's root stays outside."""
    if _PLAIN.fullmatch(word):
        return word
    rest = _APOSTROPHE.sub(r"""'"\g<0>"'""", word[1:])
    return f"{word[0]}'{rest}'"


def settings_of(host: Host) -> JsonSettings:
    required = {} if host.hooks.grouped else {"version": 1}
    return JsonSettings(host.path(host.hooks.file), host.hooks.allows_comments, required)


def wire(plan: Plan, host: Host, command: list[str]) -> None:
    hooks, settings, line = host.hooks, settings_of(host), shell_line(command)
    changed: dict[str, object] = {}
    for event, moment in hooks.events.items():
        before = settings.text
        for extra in reversed(_ours(settings, event)[1:]):
            _drop(settings, extra)
        if places := _ours(settings, event):  # mended where it stands: Codex ties its trust to the position
            if settings.get((*places[0], "command")) != line:
                settings.put((*places[0], "command"), line)
        else:
            timeout = {hooks.timeout_key: hooks.seconds_for(moment)} if hooks.timeout_key else {}
            handler = {"type": "command", "command": line, **timeout, **(hooks.on_windows if os.name == "nt" else {})}
            entries = settings.get(("hooks", event), list) or []
            matcher = {"matcher": hooks.matcher} if moment in (BEFORE_CALL, PERMISSION) else {}
            settings.put(("hooks", event, len(entries)), {**matcher, "hooks": [handler]} if hooks.grouped else handler)
        if settings.text != before:
            changed[f"hooks.{event}"] = line
    changed |= permissions.arrange(plan, host, settings, permissions.commands(host, command[1]))
    if changed:
        plan.save(settings, set=changed)


def unwire(plan: Plan, host: Host) -> None:
    settings = settings_of(host)
    changed = permissions.arrange(plan, host, settings, [])
    for event in settings.get(("hooks",), dict) or ():
        for place in reversed(_ours(settings, event)):
            changed[f"hooks.{event}"] = settings.get((*place, "command"))
            _drop(settings, place)
    if changed:
        plan.save(settings, remove=changed)


def command(host: Host) -> list[str]:
    settings = settings_of(host)
    places = [place for event in host.hooks.events for place in _ours(settings, event)]
    if not places or settings.get(("disableAllHooks",)):
        return []
    return shlex.split(settings.get((*places[0], "command")).removeprefix("& ").removesuffix("; exit 0"))


def has_event(host: Host, event: str) -> bool:
    return bool(_ours(settings_of(host), event))


def _ours(settings: JsonSettings, event: str) -> list[tuple[str | int, ...]]:
    """Whichever copy of the skill they run."""
    handlers: dict[tuple[str | int, ...], object] = {}
    for position, entry in enumerate(_listed(settings.get(("hooks", event)))):
        handlers["hooks", event, position] = entry
        for index, handler in enumerate(_listed(field(entry, "hooks"))):
            handlers["hooks", event, position, "hooks", index] = handler
    return [place for place, handler in handlers.items() if OURS.search(text_field(handler, "command"))]


def _listed(value: object) -> list[object]:
    return value if isinstance(value, list) else []


def _drop(settings: JsonSettings, place: tuple[str | int, ...]) -> None:
    """A group's last handler takes the group with it, matcher and all."""
    settings.drop(place if len(settings.get(place[:-1])) > 1 else place[:3])
