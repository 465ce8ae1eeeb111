#!/usr/bin/env python3
"""Times notes against a bare Python start, and each memory reader against the Claude Code reader on the same text."""

import argparse
import json
import random
import shutil
import sys
import tempfile
import uuid
from pathlib import Path
from pydoc_data.topics import topics

from processes import Install, median

sys.path.append(str(Path(__file__).resolve().parents[1]))
import memory_stores

PROSE = "\n".join(topics.values()).replace("~~~", "---")  # the Python reference, with no line that opens a fence
# Characters an entry: a fact is a sentence, and a section or a drawer is a few paragraphs.
SIZES = {"markdown": 800, "mempalace": 700, "mempalace_exact": 700}
FACT = 120


def entries(count, size):
    chance = random.Random(count)
    starts = (chance.randrange(len(PROSE) - size) for _ in range(count))
    return {number: f"{number} {PROSE[start : start + size]}" for number, start in enumerate(starts)}


def claude_code(folder, texts):
    def line(text):
        message = {"role": "assistant", "content": [{"type": "text", "text": text}]}
        return json.dumps({"type": "assistant", "uuid": str(uuid.uuid4()), "sessionId": "s", "message": message})

    return memory_stores.text_file(folder / "s.jsonl", "\n".join(map(line, texts.values())) + "\n")


def time_readers(install, megabytes):
    def run(mode, path):
        return install.run("session_to_sqlite", "--project", install.home / "p", mode, path)

    def first(mode, path, count):
        shutil.rmtree(install.data, ignore_errors=True)
        cost = run(mode, path)
        if json.loads(cost.out)["added_messages"] < count * 0.9:
            sys.exit(f"{path} was not read whole: {cost.out}")
        return cost

    store, baselines = install.home / "store", {}
    print(f"CPU time{'20 entries':>23}{'file':>10}{'first':>9}{'a MB':>9}{'again':>9}{'x Claude Code':>15}")
    for write in (claude_code, *memory_stores.WRITERS):
        for size in sorted({FACT, *SIZES.values()}) if write is claude_code else [SIZES.get(write.__name__, FACT)]:
            mode, count = "--session-file" if write is claude_code else "--import-memory", int(megabytes * 1e6 / size)
            path = write(store, entries(20, size))
            small = median(first(mode, path, 20) for _ in range(5))
            path = write(store, entries(count, size))
            large, again, weight = first(mode, path, count), run(mode, path), path.stat().st_size / 1e6
            ratio = large.cpu / weight / baselines.setdefault(size, large.cpu / weight)
            print(
                f"{write.__name__:20}{size:4}{small.cpu * 1000:4.0f} ms{weight:7.1f} MB{large.cpu:7.2f} s"
                f"{large.cpu / weight * 1000:6.0f} ms{again.cpu:7.2f} s{ratio:15.2f}",
                flush=True,
            )
            shutil.rmtree(store)


def time_notes(install, counts, rounds):
    here = "--project", install.home / "p"
    written = 0

    def write(*arguments):
        nonlocal written
        written += 1
        text = f"Note {written}: release with make ship once the staging checks on port 8443 have passed."
        return install.run("session_to_sqlite", *here, "--note", text, *arguments)

    shutil.rmtree(install.data, ignore_errors=True)
    for count in counts:
        while written < count:
            write()
        costs = {}
        for _ in range(rounds):  # in turn, so that a busy machine slows all alike
            new = write()
            note = json.loads(new.out)["id"]
            for name, cost in {
                "python -c pass": install.bare_start(),
                "--note": new,
                "--note --cites": write("--cites", note),
                "--set-status": install.run("session_to_sqlite", *here, "--set-status", "active", note),
                "--notes": install.run("search", *here, "--notes"),
            }.items():
                costs.setdefault(name, []).append(cost)
        bare = median(costs["python -c pass"])
        for name, cost in ((name, median(runs)) for name, runs in costs.items()):
            print(
                f"from {count:4} notes  {name:16}{cost.wall * 1000:6.1f} ms {cost.wall / bare.wall:4.1f}x"
                f"   CPU{cost.cpu * 1000:6.1f} ms {cost.cpu / bare.cpu:4.1f}x"
            )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=("notes", "readers"))
    parser.add_argument("--megabytes", type=float, default=5, help="of text in each large store")
    parser.add_argument("--notes", type=int, nargs="+", default=[1, 500], help="how many exist before timing")
    parser.add_argument("--rounds", type=int, default=15)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        install = Install(Path(folder).resolve())
        if args.only != "readers":
            time_notes(install, args.notes, args.rounds)
        if args.only != "notes":
            time_readers(install, args.megabytes)


if __name__ == "__main__":
    main()
