#!/usr/bin/env python3
"""Cuts real transcripts at each compaction, before the summary, runs the hook, and checks its brief.

What the brief should hold is worked out here from the raw records, with no code of the product.
Exits 1 if a figure is short of its limit.
"""

import argparse
import json
import re
import shutil
import statistics
import sys
import tempfile
from collections import Counter
from pathlib import Path

from outcomes import CHECK, FAILURE, commands, parsed, results
from processes import Install

LIMITS = {"requests whole": 98, "commits named": 95, "branches named": 100, "failed runs not shown as passed": 100}
MOST_MEDIAN_BYTES = 5000
LONGEST_REQUEST = 500
COMMIT = re.compile(r"^\[[^\]\n]+ ([0-9a-f]{7,})\] ", re.M)
NOT_TYPED = ("<", "[Request interrupted", "Tool loaded.", "Caveat:")


def cuts(home):
    """The host, a transcript, and its lines before each compaction. Sessions that share a compaction count once."""
    seen = set()
    for path in sorted(home.rglob("*.jsonl")):
        lines = path.read_bytes().splitlines(keepends=True)
        for place, line in enumerate(lines):
            record = parsed(line) if b'"compact_boundary"' in line or b'"compacted"' in line else {}
            if record.get("type") == "compacted" or record.get("subtype") == "compact_boundary":
                name = record.get("uuid") or json.dumps(record["payload"])
                if name not in seen:
                    seen.add(name)
                    yield "codex" if "payload" in record else "claude-code", path, lines[:place]


def claude_facts(path, records):
    """Typed requests, branches, and each command with its output and the host's mark."""
    # A prompt was taken back if a later prompt has its parent.
    prompts = {}
    for record in records:
        if record.get("type") == "user" and not any(map(record.get, ("isMeta", "isCompactSummary", "isSidechain"))):
            content = record["message"]["content"]
            parts = [{"text": content}] if isinstance(content, str) else content
            if texts := [part["text"] for part in parts if not part.get("text", "<").startswith(NOT_TYPED)]:
                prompts[record.get("parentUuid") or record["uuid"]] = texts
    branches = {record.get("gitBranch") for record in records if record.get("type") in ("user", "assistant")}
    ran = [(call["input"].get("command", ""), text, is_marked) for _, text, is_marked, call in results(path)]
    return [text for texts in prompts.values() for text in texts], branches - {None, "", "HEAD"}, ran


def codex_facts(_, records):
    requests, ran, lines, polled = [], [], {}, {}
    for item in (record.get("payload", {}) for record in records):
        if item.get("type") == "user_message":
            requests.append(item["message"])
        elif item.get("type") == "thread_rolled_back":
            del requests[-item["num_turns"] :]
        elif item.get("type") == "function_call" and item["name"] in ("exec_command", "write_stdin"):
            given = json.loads(item["arguments"])
            lines[item["call_id"]] = given.get("cmd") or polled.get(str(given.get("session_id")), "")
        elif item.get("type") == "exec_command_end":
            ran.append((item["command"][-1], item["aggregated_output"], bool(item["exit_code"])))
        elif item.get("type") == "function_call_output" and item["call_id"] in lines:
            line, text = lines[item["call_id"]], item["output"]
            polled.update(dict.fromkeys(re.findall(r"running with session ID (\d+)", text), line))
            ran.append((line, text, bool(re.search(r"^Process exited with code [1-9]", text, re.M))))
    return requests, {(records[0]["payload"].get("git") or {}).get("branch")} - {None}, ran


def checks_in(line):
    return [re.sub(r" \d?>.*", "", part[found.start(1) :]) for part in commands(line) if (found := CHECK.match(part))]


def judged(brief, requests, branches, ran):
    """Each measure, a thing that the brief should hold, and whether it does."""
    flat = " ".join(brief.split())
    for request in requests:
        if len(request) <= LONGEST_REQUEST:
            yield "requests whole", request, " ".join(request.split()) in flat
    for branch in branches:
        yield "branches named", branch, branch in brief
    for commit in {commit for line, text, _ in ran if "git " in line for commit in COMMIT.findall(text)}:
        yield "commits named", commit, commit[:7] in brief
    has_failed = {}
    for line, text, is_marked in ran:
        if not text.startswith("The user doesn't want"):
            has_failed.update(dict.fromkeys(checks_in(line), is_marked or bool(FAILURE.search(text))))
    shown = re.findall(r"^\[\w+\] ok[^:]*: (.*)", brief, re.M)
    passed = {check for line in shown for check in checks_in(line.replace(" … ", ";"))}
    for check in filter(has_failed.get, has_failed):
        yield "failed runs not shown as passed", check, check not in passed


def brief_at(install, host, path, lines):
    """In an empty home. Returns the cut transcript too."""
    shutil.rmtree(install.home)
    cut = install.home / ("." + host.partition("-")[0]) / ("sessions" if host == "codex" else "projects/p") / path.name
    cut.parent.mkdir(parents=True)
    cut.write_bytes(b"".join(lines))
    session = path.stem[-36:]
    event = {"hook_event_name": "SessionStart", "source": "compact", "session_id": session, "transcript_path": str(cut)}
    printed = install.run("session_to_sqlite", "--hook", host, stdin=json.dumps(event)).out
    return cut, json.loads(printed)["hookSpecificOutput"]["additionalContext"] if printed[:1] == "{" else printed


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("homes", nargs="+", type=Path, help="unpacked histories")
    parser.add_argument("--keep", type=Path, help="a folder to write the briefs to")
    args = parser.parse_args()
    held, total, sizes = Counter(), Counter(), []
    with tempfile.TemporaryDirectory() as folder:
        install = Install(Path(folder))
        for host, path, lines in (cut for home in args.homes for cut in cuts(home.resolve())):
            cut, brief = brief_at(install, host, path, lines)
            sizes.append(len(brief.encode()))
            name = f"{path.stem[-36:]}-{len(lines)}"
            if args.keep:
                (args.keep / f"{name}.txt").write_text(brief, "utf-8")
            facts = (codex_facts if host == "codex" else claude_facts)(cut, list(map(parsed, lines)))
            for measure, thing, is_held in judged(brief, *facts):
                held[measure] += is_held
                total[measure] += 1
                if not is_held:
                    print(f"{name}: not among the {measure}: {thing[:100]!r}")
    for measure in LIMITS:
        print(f"{measure:32} {held[measure]} of {total[measure]} ({100 * held[measure] / total[measure]:.1f}%)")
    print(f"{len(sizes)} briefs: median {statistics.median(sizes):.0f} bytes, largest {max(sizes)}")
    is_short = any(100 * held[measure] < limit * total[measure] for measure, limit in LIMITS.items())
    return is_short or statistics.median(sizes) >= MOST_MEDIAN_BYTES


if __name__ == "__main__":
    sys.exit(main())
