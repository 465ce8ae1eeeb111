#!/usr/bin/env python3
"""Has the released version archive real histories, upgrades that archive, and says what changed.

    tests/bench/upgrade.py RELEASED_CHECKOUT HISTORY.tar.xz... [--kills N]

It fails if a message is lost or doubled without the transcripts, if forgotten text comes back, or if a run that was
killed at random moments ends with anything but what an undisturbed one gives.
"""

import argparse
import json
import random
import shutil
import subprocess
import tempfile
import time
from collections import Counter
from pathlib import Path

from processes import Install, timed

COMPARED = ("id", "source_id", "source", "project", "session", "role", "tool", "time", "text")


def export(install, scripts):
    command = [install.python, scripts / "search.py", "--all-projects", "--export", "jsonl"]
    lines = subprocess.run(command, env=install.env, capture_output=True, check=True).stdout.splitlines()
    return [json.loads(line) for line in lines]


def fill(install, released):
    """Returns the ids that it forgot."""

    def write(*arguments):
        timed([install.python, released / "session_to_sqlite.py", *arguments], install.env, cwd=install.home)

    write("--all-projects")
    chosen = random.Random(1).sample([each for each in export(install, released) if each["role"] == "user"], 5)
    (install.home / "CLAUDE.md").write_text("- Keep commits small.\n")
    write("--import-memory", install.home / "CLAUDE.md", "--project", chosen[0]["project"])
    write("--note", "Tests run before every commit", "--status", "active", "--project", chosen[0]["project"])
    write("--note", "Answer briefly", "--global")
    for message in chosen:
        write("--forget", message["id"], "--project", message["project"])
    return {message["id"] for message in chosen}


def differences(before, after):
    old, new = ({(each["session"], each["id"]): each for each in side} for side in (before, after))
    found = Counter(f"left out, was {old[key]['role']}" for key in old.keys() - new.keys())
    found.update(f"added as {new[key]['role']}" for key in new.keys() - old.keys())
    for key in old.keys() & new.keys():
        found.update(f"{name} of a {old[key]['role']}" for name in COMPARED if old[key][name] != new[key][name])
    sessions = {session for session, _ in old}
    orders = [{session: [] for session in sessions} for _ in "ab"]
    for order, side, other in zip(orders, (old, new), (new, old)):
        for session, message in side:
            if (session, message) in other:
                order[session].append(message)
    found["sessions in another order"] = sum(orders[0][session] != orders[1][session] for session in sessions)
    found["doubled"] = len(after) - len(new)
    return +found


def upgrade(install, saved, kills, seconds=0.0):
    shutil.rmtree(install.data)
    shutil.copytree(saved, install.data)
    command, landed = [install.python, install.scripts / "session_to_sqlite.py", "--all-projects"], 0
    for _ in range(kills):
        with subprocess.Popen(command, env=install.env, stdout=subprocess.DEVNULL) as process:
            time.sleep(random.uniform(0, 2 * seconds / kills))
            process.kill()
        landed += process.returncode != 0
    cost = timed(command, install.env)
    install.run("secure_fs")
    return export(install, install.scripts), cost.wall, landed


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("released", type=Path)
    parser.add_argument("histories", type=Path, nargs="+")
    parser.add_argument("--kills", type=int, default=20)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        install, released = Install(Path(folder)), args.released.resolve() / "scripts"
        for history in args.histories:
            subprocess.run(["tar", "-xf", history, "-C", install.home], check=True)
        for path in install.home.rglob("*.jsonl"):
            path.touch()
        forgotten, before = fill(install, released), export(install, released)
        saved = shutil.copytree(install.data, Path(folder) / "saved")
        assert not differences(before, export(install, install.scripts)), "a search reads format 1 differently"
        for label in ("with the transcripts", "without them"):
            after, seconds, _ = upgrade(install, saved, 0)
            changes = differences(before, after)
            print(
                f"{label}: {len(before):,} messages, then {len(after):,}, in {seconds:.1f} s;",
                dict(changes) or "the same",
            )
            killed, _, landed = upgrade(install, saved, args.kills, seconds)
            assert killed == after, differences(after, killed)
            print(f"  the same after {landed} kills")
            assert forgotten.isdisjoint(each["id"] for each in after)
            for host in (".claude", ".codex"):
                shutil.rmtree(install.home / host, ignore_errors=True)
        assert not changes
