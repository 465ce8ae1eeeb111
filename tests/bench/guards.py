#!/usr/bin/env python3
"""Times the hook before a tool call against a bare Python start, with no guards and with 100."""

import argparse
import json
import sys
import tempfile
from pathlib import Path

from processes import Install, median

LIMIT = 2.5  # bare starts, for a call that matches nothing
PATTERNS = ("git push*", "migrations/*", *(f"{kind}{n}*" for n in range(49) for kind in ("make deploy", "**/gen/v")))
UNMATCHED = {
    "command": ("Bash", {"command": "cd api && git status --short | head"}),
    "edit": ("Edit", {"file_path": "src/models.py", "old_string": "a = 1\n" * 50, "new_string": "a = 2\n" * 50}),
    "near miss": ("Bash", {"command": "cat migrations/0001.py"}),  # has a guard's words, so it is parsed
}
CALLS = {**UNMATCHED, "blocked": ("Bash", {"command": "make && git push"})}


def measure(install, label, runs):
    """Prints the medians, and returns the worst wall time of an unmatched call in bare starts."""

    def hook(tool, arguments):
        payload = {"hook_event_name": "PreToolUse", "session_id": "s", "cwd": str(install.home)}
        given = json.dumps({**payload, "tool_name": tool, "tool_input": arguments})
        return install.run("session_to_sqlite", "--hook", "claude-code", stdin=given)

    rounds = [(install.bare_start(), *(hook(*call) for call in CALLS.values())) for _ in range(runs)]
    bare, *medians = map(median, zip(*rounds))
    costs = dict(zip(CALLS, medians))
    for name, cost in costs.items():
        assert bool(cost.out) == (name == "blocked" and label == "100 guards"), cost.out
        cpu = f"{cost.cpu * 1000:5.1f} ms {cost.cpu / bare.cpu:4.1f}x"
        print(f"{label:12}{name:11} CPU {cpu}   wall {cost.wall * 1000:5.1f} ms {cost.wall / bare.wall:4.1f}x")
    return max(costs[name].wall for name in UNMATCHED) / bare.wall


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=40)
    runs = parser.parse_args().runs
    with tempfile.TemporaryDirectory() as folder:
        install = Install(Path(folder))
        for where in ([], ["--global"]):
            install.run("session_to_sqlite", "--note", "No guard.", *where)
        without = measure(install, "no guards", runs)
        for pattern in PATTERNS:
            note = "--note", f"Ask before {pattern}", "--status", "active"
            install.run("session_to_sqlite", *note, "--when", pattern, "--block")
        worst = max(without, measure(install, "100 guards", runs))
    sys.exit(f"A call that matches nothing costs more than {LIMIT} bare starts." if worst > LIMIT else 0)
