"""The hook's way in. A host waits for it before each tool call, so one that no guard matches ends here, early."""

from __future__ import annotations

import os
import sys
from _json import make_scanner  # json's own, without the half of a bare start that loading `re` takes

from lib.archive import guards
from lib.archive.folder import archive_files
from lib.core import paths, projects
from lib.core.trigger import may_match
from lib.hosts import HOSTS
from lib.hosts.host import BEFORE_CALL

_UNQUOTED = str.maketrans("", "", "'\"\\")


class _Json:
    strict, object_hook, object_pairs_hook, array_hook = True, None, None, None
    parse_int = parse_float = parse_constant = str


def main(arguments: list[str]) -> int:
    given = b""
    try:
        given = b"" if sys.stdin.isatty() else sys.stdin.buffer.read()
        if _is_unguarded_call(arguments, given):
            return 0
    except KeyboardInterrupt:
        return 0
    except Exception:
        pass  # the hook proper meets the same fault, and records it
    from lib.cli import hook

    return hook.main(arguments, given)


def _is_unguarded_call(arguments: list[str], given: bytes) -> bool:
    """False unless that is certain."""
    words = [word for word in arguments if word != "--allow-insecure-storage"]
    options = dict(zip(words[::2], words[1::2]))
    hooks, folder = HOSTS[options.pop("--hook")].hooks, paths.archive_dir(options.pop("--output-dir", None))
    payload, _ = make_scanner(_Json())(given.decode("utf-8-sig").lstrip(), 0)  # type: ignore[arg-type]
    if options or hooks.events.get(payload["hook_event_name"]) != BEFORE_CALL:
        return False
    if not archive_files(folder):
        return True
    here, tool_input = payload["cwd"], payload["tool_input"]
    # Any of these may be the session's project. The hook proper tells which.
    near = (projects.GLOBAL.id, projects.of_folder(here).id, *projects.lineage(projects.real_folder(here)))
    files = archive_files(folder, *near, *guards.projects_of(folder, payload["session_id"]))
    text = " ".join([here, os.path.expanduser("~"), *map(str, tool_input.values())]).lower().translate(_UNQUOTED)
    patterns = [each for path in files for each in guards.active_patterns(path) if may_match(each, text)]
    if not patterns:
        return True
    from lib.ingest.guarded import Call

    call = Call(payload["tool_name"], tool_input, here)
    return not any(call.matches(pattern, None) for pattern in patterns)
