"""`--hook HOST --plugin EVENT`: the hook as a plugin's manifest calls it. It always exits 0."""

from __future__ import annotations

import sys

from lib.cli import before_call
from lib.hosts import HOSTS, plugins


def main(arguments: list[str]) -> int:
    name, event = arguments[1], arguments[-1]
    if name in HOSTS and plugins.is_superseded(HOSTS[name], event):
        sys.stdin.buffer.read()  # or the host may report a broken pipe
        return 0
    return before_call.main(["--hook", name])
