"""`--setup all`: plans a verified copy of the skill for every host on this machine, wired in, or the removal of all."""

from __future__ import annotations

import os
import shutil
from collections.abc import Sequence

from lib.commands import checksums, copies
from lib.commands.checksums import JAVASCRIPT, LIST
from lib.core.display import python_name
from lib.core.paths import SKILL_DIR, data_home
from lib.hosts import HOSTS, wiring
from lib.hosts.fields import flags
from lib.hosts.host import Host
from lib.hosts.plan import Plan
from lib.hosts.records import CODEX
from lib.hosts.wiring import mcp_clients

# Each with its number of values.
_SETTINGS = {
    "--output-dir": 1,
    "--archive-dir": 1,
    "--retention-days": 1,
    "--allow-unbounded-retention": 0,
    "--allow-insecure-storage": 0,
}


def install(plan: Plan, settings: Sequence[str]) -> dict[str, str]:
    """Returns the folder that each host will run the skill from, by its name.

    `settings` are the hook's further arguments. With none, a hook keeps those that it has.
    """
    release = checksums.verified()
    hosts = [host for host in HOSTS.values() if os.path.isdir(host.folder())]
    has_desktop = os.path.isdir(mcp_clients.desktop_folder())
    if not (hosts or has_desktop):
        plan.next_steps.append("No host was found, so nothing is installed. Start yours once, and run this again.")
        return {}
    usable = _copy(plan, hosts or [CODEX], release)  # Claude Desktop alone gets a copy where most hosts would look
    folders, wired, shared = {}, _wired_settings(), shared_settings() or ()
    for host in filter(usable.get, hosts):
        if wiring.needs_javascript(host) and JAVASCRIPT + LIST not in release:
            plan.next_steps.append(f"To wire in {host.name}, run this from a clone or the zip. It needs {JAVASCRIPT}.")
        else:
            folders[host.name] = usable[host]
            wiring.wire(plan, host, wiring.hook_command(host, usable[host], settings or wired.get(host, shared)))
    if has_desktop and usable:
        folders[mcp_clients.DESKTOP] = folder = next(iter(usable.values()))
        mcp_clients.wire(plan, mcp_clients.DESKTOP, [*wiring.script_in(folder), *(settings or shared)])
    if not shutil.which(python_name()):
        plan.next_steps.append(f"Put `{python_name()}` on your PATH, since an agent runs its searches with that.")
    return folders


def _copy(plan: Plan, hosts: list[Host], release: dict[str, bytes]) -> dict[Host, str]:
    """Returns the real folder of each host that will have this release."""
    loaded = _places_in_use(hosts)
    usable = {host: copies.real_folder(places[0]) for host, places in loaded.items()}
    for folder in dict.fromkeys(copies.real_folder(place) for places in loaded.values() for place in places):
        users = {host: place for host in hosts for place in loaded[host] if copies.real_folder(place) == folder}
        if not (reason := copies.why_not_ours(folder)):
            copies.update(plan, folder, _files_for(folder, list(users), release))
        elif checksums.content(folder, LIST) != release[LIST]:
            usable = {host: its for host, its in usable.items() if its != folder}
            plan.next_steps += [
                f"{place} {reason}, and is not this release, so it was left alone. Update it or move it away, and "
                f"run this again for {', '.join(host.name for host in users if users[host] == place)}."
                for place in dict.fromkeys(users.values())
            ]
        elif folder == SKILL_DIR:
            plan.next_steps.append(f"Keep {folder}: a host loads the skill from there.")
    return usable


def shared_settings() -> Sequence[str] | None:
    """Those of the hooks that are wired now. None if they differ."""
    first, *others = set(_wired_settings().values()) or [()]
    return None if others else first


def _wired_settings() -> dict[Host, tuple[str, ...]]:
    """An upgrade must not move the archive, nor lengthen its retention."""
    commands = {host: command for host in HOSTS.values() if (command := wiring.wired_command(host))}
    return {host: tuple(map(os.path.expandvars, flags(command, _SETTINGS))) for host, command in commands.items()}


def uninstall(plan: Plan) -> None:
    for host in HOSTS.values():
        wiring.unwire(plan, host)
    mcp_clients.unwire(plan, mcp_clients.DESKTOP)
    places = list(filter(os.path.lexists, copies.all_places()))
    for folder in dict.fromkeys(map(copies.real_folder, places)):
        names = [place for place in places if copies.real_folder(place) == folder]
        if reason := copies.why_not_ours(folder):
            plan.next_steps += [f"{place} {reason}, so it was left alone." for place in names]
            continue
        if not copies.remove(plan, folder):
            plan.next_steps.append(f"{folder} also holds files that set-up did not put there, and those stay.")
        for link in filter(os.path.islink, names):
            plan.delete(link)
    if os.path.isdir(data_home()):
        plan.next_steps.append(f"The archive stays in {data_home()} until you delete it.")


def _places_in_use(hosts: list[Host]) -> dict[Host, list[str]]:
    """Several hosts share ~/.agents/skills. One that already has the skill in a folder of its own gets no second."""
    new = {copies.places(host)[0] for host in hosts if not any(map(os.path.lexists, copies.places(host)))}
    return {host: [place for place in copies.places(host) if place in new or os.path.lexists(place)] for host in hosts}


def _files_for(folder: str, hosts: list[Host], release: dict[str, bytes]) -> dict[str, bytes]:
    """The JavaScript goes only where a host needs it, so that set-up can be run again from there."""
    if any(map(wiring.needs_javascript, hosts)) or os.path.isdir(os.path.join(folder, JAVASCRIPT)):
        return release
    return {name: data for name, data in release.items() if not name.startswith(JAVASCRIPT)}
