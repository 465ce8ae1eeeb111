"""Lets the agent run search.py in its own project without a prompt, in hosts that ask before each command."""

from __future__ import annotations

import json
import os
import re

from lib.core.display import command_line, python_name
from lib.hosts.approval import WIDENING_FLAGS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.hosts.host import Host
    from lib.hosts.plan import Plan
    from lib.hosts.wiring.json_settings import JsonSettings

_QUOTING = r"""['"\\]*"""
_OUR_RULE = re.compile(rf"\w+\((.*search\.py.?) \*{WIDENING_FLAGS[0]}\*\)")


def commands(host: Host, hook_script: str) -> list[str]:
    """How a search begins. Our output names the real folder, and a host names the link that it found the skill by."""
    real = os.path.join(os.path.dirname(hook_script), "search.py")
    folders = (host.skills_folder(), host.path("skills"))
    linked = [os.path.join(folder, "infinity-context", "scripts", "search.py") for folder in folders]
    scripts = dict.fromkeys([real, *(path for path in linked if os.path.realpath(path) == os.path.realpath(real))])
    return [command_line(python_name(), script) for script in scripts]


def arrange(plan: Plan, host: Host, settings: JsonSettings, wanted: list[str]) -> dict[str, object]:
    """Allows exactly the `wanted` commands. Returns what that changed in `settings`."""
    if host.hooks.permissions == host.hooks.file:
        return _set_rules(settings, host.hooks.allow_rule, wanted)
    if host.hooks.permissions and wanted:
        _write_policy(plan, host.path(host.hooks.permissions), wanted)
    elif host.hooks.permissions:
        plan.delete(host.path(host.hooks.permissions))
    return {}


def _set_rules(settings: JsonSettings, allow_rule: str, wanted: list[str]) -> dict[str, object]:
    """Claude Code's form, where `ask` beats `allow`. Rules for any other copy go."""
    tool = allow_rule.partition("(")[0]
    asked = settings.get(("permissions", "ask"), list) or ()
    present = [found[1] for rule in asked if (found := _OUR_RULE.fullmatch(str(rule)))]
    changed: dict[str, list[str]] = {}
    for start in [*(each for each in present if each not in wanted), *(each for each in wanted if each not in present)]:
        rules = [
            ("allow", allow_rule.format(start)),
            *(("ask", f"{tool}({start} *{flag}*)") for flag in WIDENING_FLAGS),
        ]
        for kind, rule in rules:
            listed = settings.get(("permissions", kind), list) or []
            if start in wanted:
                settings.put(("permissions", kind, len(listed)), rule)
            elif rule in listed:  # the last, since the user may have had the same rule before
                settings.drop(("permissions", kind, len(listed) - 1 - listed[::-1].index(rule)))
            if start in wanted or not wanted:
                changed.setdefault(f"permissions.{kind}", []).append(rule)
    return dict(changed)


def _write_policy(plan: Plan, path: str, wanted: list[str]) -> None:
    """Gemini CLI's form. Its pattern is matched against the command as written, in JSON, so a flag may hold quotes."""
    starts = "|".join(re.escape(json.dumps(start, ensure_ascii=False)[1:-1]) for start in wanted)
    flags = "|".join(_QUOTING.join(flag) for flag in WIDENING_FLAGS)
    wider = rf"(?:{starts}) [^\x00]*(?:{flags}|[${{])"  # or what the shell may expand to one
    rules = [
        {"commandPrefix": wanted, "decision": "allow", "priority": 1},
        {"commandRegex": wider, "decision": "ask_user", "priority": 2, "modes": ["default", "autoEdit"]},
    ]
    lines = []
    for rule in rules:
        lines += ["[[rule]]", 'toolName = "run_shell_command"']
        lines += [f"{key} = {json.dumps(value, ensure_ascii=False)}" for key, value in rule.items()]
    plan.write(path, "\n".join(lines) + "\n", set=rules)
