#!/usr/bin/env python3
"""Times an archive run after one new turn in a database of 1,000 sessions of 10 turns, against a bare Python start."""

import tempfile
from pathlib import Path

from hook import Hermes, InStore, OpenCode
from processes import Install, median

RUNS = 5


def measure(host, install):
    def run():
        host.add_turn()
        return install.run("session_to_sqlite", "--all-projects")

    run()
    bare, cost = map(median, zip(*((install.bare_start(), run()) for _ in range(RUNS))))
    print(f"{type(host).__name__:10} CPU {cost.cpu * 1000:5.0f} ms {cost.cpu / bare.cpu:6.1f}x")


if __name__ == "__main__":
    InStore.TURNS = 10
    for make in (OpenCode, Hermes):
        with tempfile.TemporaryDirectory() as folder:
            install = Install(Path(folder))
            measure(make(install.home), install)
