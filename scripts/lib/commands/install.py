"""`--setup all`: plans a verified copy of the skill for every host on this machine, wired in, or the removal of all."""

from __future__ import annotations

import os
from collections.abc import Sequence

from lib.commands import checksums, copies
from lib.commands.checksums import JAVASCRIPT, LIST
from lib.core.paths import SKILL_DIR, data_home
from lib.hosts import HOSTS, wiring
from lib.hosts.host import Host
from lib.hosts.plan import Plan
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
    """Returns the folder that each host's hook will run from, by the host's name.

    `settings` are the hook's further arguments. With none, a hook keeps those that it has.
    """
    release = checksums.verified()
    hosts = [host for host in HOSTS.values() if os.path.isdir(host.folder())]
    loaded = _places_in_use(hosts)
    unusable = set()
    for folder in dict.fromkeys(copies.real_folder(place) for each in loaded.values() for place in each):
        users = {host: place for host in hosts for place in loaded[host] if copies.real_folder(place) == folder}
        if not (reason := copies.why_not_ours(folder)):
            copies.update(plan, folder, _files_for(folder, list(users), release))
        elif checksums.content(folder, LIST) != release[LIST]:
            unusable.add(folder)
            plan.next_steps += [
                f"{place} {reason}, which is not this release, so it was left alone. Update it or move it away, and "
                f"run this again for {', '.join(host.name for host in users if users[host] == place)}."
                for place in dict.fromkeys(users.values())
            ]
        elif folder == SKILL_DIR:
            plan.next_steps.append(f"Keep {folder}: a host loads the skill from there.")
    folders, wired, shared = {}, _wired_settings(), shared_settings()
    for host in hosts:
        folder = copies.real_folder(loaded[host][0])
        if wiring.needs_javascript(host) and JAVASCRIPT + LIST not in release:
            plan.next_steps.append(f"To wire in {host.name}, run this from a clone or the zip. It needs {JAVASCRIPT}.")
        elif folder not in unusable:
            own = settings or wired.get(host, shared or ())
            wiring.wire(plan, host, wiring.hook_command(host, folder, own))
            folders[host.name] = folder
    if os.path.isdir(mcp_clients.desktop_folder()):
        _add_desktop(plan, next(iter(folders.values()), None), settings or shared or (), release)
    elif not hosts:
        plan.next_steps.append("No host was found, so nothing is installed. Start yours once, and run this again.")
    return folders


def _add_desktop(plan: Plan, folder: str | None, settings: Sequence[str], release: dict[str, bytes]) -> None:
    """Its server runs from another host's copy. With none, it gets one where most hosts would look."""
    if not folder:
        folder = copies.real_folder(copies.places(HOSTS["codex"])[0])
        if reason := copies.why_not_ours(folder):
            plan.next_steps.append(f"{folder} {reason}, so Claude Desktop was left out.")
            return
        copies.update(plan, folder, _files_for(folder, [], release))
    mcp_clients.wire(plan, mcp_clients.DESKTOP, [*wiring.script_in(folder), *settings])


def shared_settings() -> Sequence[str] | None:
    """Those of the hooks that are wired now. None if they differ."""
    first, *others = set(_wired_settings().values()) or [()]
    return None if others else first


def _wired_settings() -> dict[Host, tuple[str, ...]]:
    """An upgrade must not move the archive, nor lengthen its retention."""
    found = {}
    for host in HOSTS.values():
        if command := wiring.wired_command(host):
            words = [part for word in command for part in (word.split("=", 1) if word[:2] == "--" else [word])]
            spans = [words[at : at + 1 + _SETTINGS[word]] for at, word in enumerate(words) if word in _SETTINGS]
            found[host] = tuple(os.path.expandvars(word) for span in spans for word in span)
    return found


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
