#!/usr/bin/env python3
"""Times a search, with three wordings, of a current session that nothing has archived.

    tests/bench/live_tail.py TRANSCRIPT.jsonl...

Each is a Claude Code transcript under its own name.
"""

import argparse
import shutil
import tempfile
from pathlib import Path

from processes import Install, median

WORDINGS = ("why did the tests fail", "test suite error", "FAIL exit status 1")

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("transcripts", type=Path, nargs="+")
    parser.add_argument("--runs", type=int, default=7)
    args = parser.parse_args()
    print("| Transcript, MB | Wall s | Bare starts | CPU s | In bare starts | Peak MiB |\n|--:|--:|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as scratch:
        install = Install(Path(scratch))
        folder = install.home / ".claude" / "projects" / "p"
        folder.mkdir(parents=True)
        for path in args.transcripts:
            shutil.copyfile(path, folder / path.name)
            search = ("search", *(f"--query={each}" for each in WORDINGS))
            current = {"CLAUDE_CODE_SESSION_ID": path.stem}
            turns = [(install.run(*search, env=current), install.bare_start()) for _ in range(args.runs)]
            cost, bare = map(median, zip(*turns))
            assert path.stem[:8] in cost.out or "this session" in cost.out, cost.out
            ratios = f"{cost.wall / bare.wall:.1f} | {cost.cpu:.3f} | {cost.cpu / bare.cpu:.1f}"
            print(f"| {path.stat().st_size / 1e6:.1f} | {cost.wall:.3f} | {ratios} | {cost.megabytes:.0f} |")
