#!/usr/bin/env python3
"""Checks each result's `outcome` against labels that this file works out from Claude Code's raw records.

It shares no code with the product, and knows only the tools of the public histories: Go, golangci-lint and mise.
Exits 1 if a figure is short of its limit.
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from processes import Install

LIMITS = {"failed behind exit code 0": 97, "passed": 95, "file read": 100}
CHECK = re.compile(
    r"(?:\w+=\S+ +|env |timeout \d+ )*(go (test|build|vet)|golangci-lint run|mise run (test|lint|build))"
)
READ = re.compile(r"(cd|cat|head|tail|sed -n|grep|rg|ls|wc|echo|git (show|diff|log))\b")
FAILURE = re.compile(r"\bFAIL\b|^panic: |task failed|\b[1-9]\d* issues:|^(\[\S+\] )?(vet: )?\S+\.go:\d+:\d+: ", re.M)
SUCCESS = re.compile(r"^(\[\S+\] )?(ok\s|PASS$|0 issues)", re.M)


def parsed(line):
    """The publisher's scrubbing broke a few lines."""
    try:
        return json.loads(line)
    except ValueError:
        return {}


def results(path):
    """Each result's record, its text, whether the host marked it, and its call."""
    calls = {}
    for line in path.read_text("utf-8").split("\n"):
        record = parsed(line)
        content = (record.get("message") or {}).get("content")
        for part in content if isinstance(content, list) else ():
            if part.get("type") == "tool_use":
                calls[part["id"]] = part
            elif part.get("type") == "tool_result" and part["tool_use_id"] in calls:
                text = part.get("content") or ""
                text = text if isinstance(text, str) else "\n".join(each.get("text", "") for each in text)
                yield record, re.sub(r"\x1b\[[\d;]*m", "", text), bool(part.get("is_error")), calls[part["tool_use_id"]]


def commands(line):
    unquoted = re.sub(r"""<<-? ?['"]?(\w+).*?\n\1|"[^"]*"|'[^']*'""", "", line, flags=re.S)
    return [part.strip() for part in re.split(r"&&|\|\|?|[;\n]", unquoted) if part.strip()]


def label(call, text, is_marked):
    """None for what this check has no opinion on."""
    if is_marked:
        return None
    parts = commands(call["input"].get("command", "")) if call["name"] == "Bash" else []
    if call["name"] in ("Read", "Grep") or (parts and all(map(READ.match, parts))):
        return "file read"
    if not any(map(CHECK.match, parts)) or text.startswith("<persisted-output>"):
        return None
    if FAILURE.search(text):
        return "failed behind exit code 0"
    is_empty = text.strip() in ("", "(Bash completed with no output)")
    return "passed" if SUCCESS.search(text) or is_empty else None


def stored_outcomes(projects, folder):
    install = Install(folder)
    install.run("session_to_sqlite", "--session-file", projects)
    export = [install.python, install.scripts / "search.py", "--all-projects", "--export", "jsonl"]
    printed = subprocess.run([*export, "--role", "tool_result"], env=install.env, capture_output=True, check=True)
    return {each.get("source_id"): each.get("outcome") for each in map(json.loads, printed.stdout.splitlines())}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("home", type=Path, help="an unpacked history")
    parser.add_argument("--misses", action="store_true", help="print each disagreement")
    args = parser.parse_args()
    projects = args.home.resolve() / ".claude" / "projects"
    with tempfile.TemporaryDirectory() as folder:
        outcomes = stored_outcomes(projects, Path(folder))
    found = {each[0]["uuid"]: each for path in sorted(projects.rglob("*.jsonl")) for each in results(path)}
    counts = {name: Counter() for name in LIMITS}
    for name, (_, text, is_marked, call) in found.items():
        if kind := label(call, text, is_marked):
            outcome = outcomes.get(name)
            counts[kind][outcome] += 1
            if args.misses and outcome != ("failed" if kind.startswith("failed") else "ok"):
                print(f"{kind}, but {outcome}: {str(call['input'].get('command'))[-200:]!r}\n    {text[-200:]!r}")
    is_short = False
    for kind, count in counts.items():
        total = sum(count.values())
        right = count["failed"] if kind.startswith("failed") else count["ok"]
        right += count["unknown"] if kind == "file read" else 0
        print(f"{kind:26} {right} of {total} right ({100 * right / total:.1f}%)  {dict(count)}")
        is_short |= 100 * right < LIMITS[kind] * total
    return is_short


if __name__ == "__main__":
    sys.exit(main())
