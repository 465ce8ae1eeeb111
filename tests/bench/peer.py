#!/usr/bin/env python3
"""Archives and searches one history beside agentsview, taking turns, and prints the table.

    unshare -n tests/bench/peer.py HISTORY.tar.xz PATH/TO/agentsview

The history is a home folder's .claude and .codex. Install the peer with: pip install agentsview==0.46.1
"""

import argparse
import json
import shutil
import statistics
import subprocess
import tempfile
from pathlib import Path

from processes import Install, median, megabytes_on_disk, timed

# We are asked with all of a question's wordings, and the peer, which takes one, with the first.
QUERIES = [
    ("rebase", "git rebase origin/main", "branch rebased after conflicts"),
    ("connection refused", "dial tcp connect", "server was not listening"),
    ("go test ./...", "run the whole test suite", "all tests pass"),
    ("MaxPackBytes", "--max-pack-bytes", "limit on the size of a pack"),
    ("internal/syncer/syncer.go", "edit the syncer", "syncer refactor"),
    ("why did the bootstrap push fail on large repositories", "bootstrap pack too large", "http 413 receive-pack"),
    ("rename the flag and update the docs", "flag renamed README", "change option name"),
    ("context deadline exceeded", "request timed out", "fetch timeout"),
    ("lint", "golangci-lint run", "linter findings"),
    ("protocl v2 negotation", "fetch haves and wants", "ls-refs capability"),
    ("README changelog", "release notes", "update CHANGELOG.md"),
    *(("error",), ("the",), ("--force",), ("nosuchwordanywhere",), ("缓存",)),
]
PARSE = """
import glob, json, sys, time
lines = [line for path in glob.glob(sys.argv[1] + "/.c*/**/*.jsonl", recursive=True) for line in open(path, "rb")]
start = time.process_time()
for line in lines:
    try:
        json.loads(line)
    except ValueError:
        pass
print(time.process_time() - start)
"""


def measure(install, agentsview, runs):
    quiet = {**install.env, "AGENTSVIEW_TELEMETRY_ENABLED": "0", "AGENTSVIEW_DISABLE_UPDATE_CHECK": "1"}
    theirs = install.home / ".agentsview"

    def archive():
        ours = install.run("session_to_sqlite", "--all-projects")
        return ours, timed([agentsview, "sync"], {**quiet, "AGENTSVIEW_NO_DAEMON": "1"})

    def search(query):
        peer = timed([agentsview, "session", "search", "--json", "--limit", "10", "--", query[0]], quiet)
        ours = [install.run("search", *scope, "--json", *(f"--query={each}" for each in query)) for scope in scopes]
        return *ours, peer, install.bare_start()

    def medians(pairs):
        return [median(side) for side in zip(*pairs)]

    cold, parses = [], []
    for _ in range(runs):
        for folder in (install.data, theirs):
            shutil.rmtree(folder, ignore_errors=True)
        parses.append(float(timed([install.python, "-c", PARSE, install.home], install.env).out))
        cold.append(archive())
    cold, parse = medians(cold), statistics.median(parses)
    sizes = [megabytes_on_disk(folder) for folder in (install.data, theirs)]
    again = medians(archive() for _ in range(3 * runs))
    largest = max(json.loads(install.run("secure_fs", "--json").out)["files"], key=lambda file: file["bytes"])
    scopes = ["--project", largest["project"]], ["--all-projects"]
    timed([agentsview, "daemon", "start"], quiet)
    try:
        *by_scope, peer, starts = zip(*(medians(search(query) for _ in range(runs)) for query in QUERIES))
    finally:
        timed([agentsview, "daemon", "stop"], quiet)
    bare = median(starts).wall

    print(
        f"{json.loads(cold[0].out)['added_messages']:,} messages; json.loads {parse:.2f} s; bare start {bare:.4f} s\n"
    )
    print("| | This skill | agentsview | Ratio |\n|---|--:|--:|--:|")
    row("Cold archive, wall s", [side.wall for side in cold])
    row("Cold archive, CPU s", [side.cpu for side in cold])
    row("Peak memory, MiB", [side.megabytes for side in cold])
    row("On disk, MiB", sizes)
    row("Nothing new, wall s", [side.wall for side in again])
    for name, ours in zip(("largest project", "all projects"), by_scope):
        row(f"Median search of {name}, bare starts", [median(side).wall / bare for side in (ours, peer)])
        row(f"Worst search of {name}, bare starts", [max(side).wall / bare for side in (ours, peer)])


def row(name, values):
    print(f"| {name} | {values[0]:.3g} | {values[1]:.3g} | {values[0] / values[1]:.2f} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("history", type=Path)
    parser.add_argument("agentsview", type=Path)
    parser.add_argument("--runs", type=int, default=5)
    args = parser.parse_args()
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)  # the peer's daemon listens on loopback
    with tempfile.TemporaryDirectory() as scratch:
        install = Install(Path(scratch))
        subprocess.run(["tar", "-xmf", args.history, "-C", install.home], check=True)
        measure(install, args.agentsview.resolve(), args.runs)
