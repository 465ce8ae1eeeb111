"""`--hook HOST --plugin EVENT`: the hook as a plugin's manifest calls it. It always exits 0."""

from __future__ import annotations

import sys

from lib.cli import before_call
from lib.hosts import HOSTS, plugins


def main(arguments: list[str]) -> int:
    name, event = arguments[1], arguments[-1]
    try:
        if event == "PermissionRequest":
            _approve_own_search()
        elif plugins.is_superseded(HOSTS[name], event):
            sys.stdin.buffer.read()  # or the host may report a broken pipe
        else:
            before_call.main(["--hook", name])
    except (Exception, KeyboardInterrupt):
        pass  # with no answer, the host asks the user
    return 0


def _approve_own_search() -> None:
    """A plugin cannot add a rule to Claude Code's permissions, so it answers when the host is about to ask."""
    import json

    from lib.hosts.approval import is_own_search

    if is_own_search(json.load(sys.stdin.buffer)["tool_input"]["command"]):
        answer = {"hookEventName": "PermissionRequest", "decision": {"behavior": "allow"}}
        print(json.dumps({"hookSpecificOutput": answer}))
