"""A copy of the skill in a host's skills folder: whose it is, bringing it up to date, and taking it out."""

from __future__ import annotations

import compileall
import os
from collections.abc import Iterable, Mapping

from lib.commands.checksums import JAVASCRIPT, LIST, content, listed, names_below
from lib.hosts import HOSTS
from lib.hosts.host import Host
from lib.hosts.plan import Plan

_NAME = "infinity-context"
_ENTRY = "scripts/session_to_sqlite.py"


def places(host: Host) -> list[str]:
    """Where the host may load the skill from. Set-up puts it in the first, and some installers in the second."""
    folders = dict.fromkeys(map(os.path.realpath, (host.skills_folder(), host.path("skills"))))
    return [os.path.join(folder, _NAME) for folder in folders]


def all_places() -> list[str]:
    return list(dict.fromkeys(place for host in HOSTS.values() for place in places(host)))


def real_folder(place: str) -> str:
    """By way of a file, since some tools link each file and not the folder."""
    return os.path.dirname(os.path.dirname(os.path.realpath(os.path.join(place, _ENTRY))))


def why_not_ours(folder: str) -> str:
    """Empty if set-up may change this real folder."""
    if folder not in all_places():
        return f"is a link to {folder}"
    if os.path.lexists(os.path.join(folder, ".git")):
        return "is a git clone"
    if any(os.path.islink(os.path.join(folder, name)) for name in ("scripts/lib", "references", "openclaw")):
        return "links to folders elsewhere"
    if os.path.isfile(folder) or ("scripts/lib/__init__.py" not in listed(folder) and any(names_below(folder))):
        return "holds something else"
    return ""


def update(plan: Plan, folder: str, files: Mapping[str, bytes]) -> None:
    """Files that are not ours stay. The first of `files` is the list, which marks even half a copy as ours."""
    changed = {name: data for name, data in files.items() if content(folder, name) != data}
    keeps_javascript = JAVASCRIPT + LIST not in files
    old = [name for name in _ours(folder) if not (keeps_javascript and name.startswith(JAVASCRIPT))]
    stale = [name for name in old if name not in files and not _is_bytecode(name)]

    def write() -> None:
        _delete(folder, [*stale, *filter(_is_bytecode, old)])
        for name, data in changed.items():
            _write(os.path.join(folder, name), data)

    if changed or stale:
        plan.add(folder, write, **{"upgrade" if old else "install": len(changed), "stale": len(stale)})


def compile_scripts(folder: str) -> None:
    """A host's read-only sandbox cannot keep bytecode, and every search there would compile the code again."""
    compileall.compile_dir(os.path.join(folder, "scripts", "lib"), quiet=2)


def remove(plan: Plan, folder: str) -> bool:
    """False if the folder stays, since it holds other files too."""
    ours = _ours(folder)
    if ours:  # the lists go last, so that a run which is cut short can be repeated
        plan.add(folder, lambda: _delete(folder, sorted(ours, key=lambda name: name.endswith(LIST))), delete=True)
    return set(names_below(folder)) <= set(ours)


def _ours(folder: str) -> list[str]:
    """Found by a walk that follows no link, so that no list can name a file outside the folder."""
    names = {*listed(folder), LIST, JAVASCRIPT + LIST}
    return [
        name
        for name in names_below(folder)
        if name in names
        or _is_bytecode(name)
        or (name.startswith("scripts/lib/") and name.endswith((".py", ".js", ".css")))
    ]


def _is_bytecode(name: str) -> bool:
    return name.startswith("scripts/") and "/__pycache__/" in name


def _write(path: str, data: bytes) -> None:
    os.makedirs(os.path.dirname(path), 0o755, exist_ok=True)
    if os.path.lexists(path):
        os.remove(path)  # it may be read-only, or a link to a file of the user's
    mode = 0o755 if data.startswith(b"#!") else 0o644
    with open(path, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
        file.write(data)


def _delete(folder: str, names: Iterable[str]) -> None:
    """Each folder that this leaves empty goes too."""
    for name in names:
        path = os.path.normpath(os.path.join(folder, name))
        os.remove(path)
        while path != folder and not os.listdir(path := os.path.dirname(path)):
            os.rmdir(path)
