#!/usr/bin/env python3
"""Checks --file, --branch, --commit and --fixes against the raw transcripts, or times the views.

    tests/bench/views.py HOME [--most N]
    tests/bench/views.py HOME --time

HOME has `.claude/projects` or `.codex/sessions`, and is only read. All of it is archived as one project. The check
reads the transcripts by itself, with none of the product's code, and asks at most N questions of each kind.
"""

import argparse
import json
import random
import re
import tempfile
from collections import Counter, defaultdict, namedtuple
from pathlib import Path

from processes import Install, median

Call = namedtuple("Call", "command paths output failed")
FAILURE = re.compile(r"(?m)^(?:\[\S+\] )?\s*(?:--- FAIL.*|panic: .*|\S+\.\w+:\d+:\d+: .*|(?:fatal|[Ee]rror): .*)$")


def claude_session(records):
    """Its branches and calls."""
    waiting, calls = {}, []
    for record in records:
        content = record.get("message", {}).get("content") if record.get("type") in ("user", "assistant") else None
        for block in content if isinstance(content, list) else ():
            if block.get("type") == "tool_use":
                waiting[block["id"]] = block
            elif block.get("type") == "tool_result" and (use := waiting.pop(block["tool_use_id"], None)):
                output = block.get("content") or ""
                output = output if isinstance(output, str) else "\n".join(part.get("text", "") for part in output)
                path = use["input"].get("file_path") if use["name"] in ("Edit", "Write", "MultiEdit") else None
                command = use["input"].get("command") if use["name"] == "Bash" else None
                if not output.startswith(("The user doesn't want", "Command running in background")):
                    calls.append(Call(command, [path] if path else [], output, bool(block.get("is_error"))))
    branches = {record.get("gitBranch") for record in records if record.get("type") == "assistant"}
    return branches, calls


def codex_session(records):
    waiting, calls = {}, []
    for item in (record.get("payload", {}) for record in records if record.get("type") == "response_item"):
        if item.get("type") in ("function_call", "custom_tool_call"):
            waiting[item["call_id"]] = item
        elif use := waiting.pop(item.get("call_id"), None):
            output = item["output"]
            output = output if isinstance(output, str) else "\n".join(part.get("text", "") for part in output)
            if use["name"] == "apply_patch":
                paths = re.findall(r"(?m)^\*\*\* (?:Add|Update|Delete) File: (.+)", use.get("input", ""))
                calls.append(Call(None, paths, output, "Success" not in output))
            elif use["name"] == "exec_command" and (code := re.search(r"Process exited with code (\d+)", output)):
                calls.append(Call(json.loads(use["arguments"])["cmd"], [], output, code[1] != "0"))
    return {(records[0]["payload"].get("git") or {}).get("branch")}, calls


def records_of(text):
    """A line may hold two."""
    for line in text.split("\n"):
        while line := line.strip():
            record, end = json.JSONDecoder().raw_decode(line)
            yield record
            line = line[end:]


def sessions(home):
    for path in sorted([*home.glob(".claude/projects/*/*.jsonl"), *home.glob(".codex/sessions/**/*.jsonl")]):
        records = list(records_of(path.read_text(encoding="utf-8")))
        if ".codex" in path.parts:
            yield records[0]["payload"]["id"], *codex_session(records)
        else:
            yield path.stem, *claude_session(records)


def truth(home):
    """By filter and value, the right sessions; and each failure that later passed, as its session and its error."""
    right, fixed = defaultdict(lambda: defaultdict(set)), []
    for name, branches, calls in sessions(home):
        for branch in branches - {None, "", "HEAD"}:
            right["--branch"][branch].add(name)
        failing = {}
        for call in calls:
            for path in () if call.failed else call.paths:
                right["--file"]["/".join(path.split("/")[-3:])].add(name)
            if not call.command:
                continue
            if re.search(r"\bgit\b.* commit\b", call.command):
                for branch, commit in re.findall(r"(?m)^\[([^\]\n]+) ([0-9a-f]{7,})\] ", call.output):
                    right["--commit"][commit].add(name)
                    if " " not in branch:
                        right["--branch"][branch].add(name)
            job = re.split(r" 2>&1| \|", re.sub(r"^cd \S+ && ", "", call.command))[0]
            error = FAILURE.search(call.output)
            if error and (call.failed or re.search(r"\b(test|lint|build|vet)\b", job) and "grep" not in job):
                failing.setdefault(job, error[0].strip())
            elif job in failing and not call.failed and not re.search(r"FAIL|ERROR", call.output):
                fixed.append((name, failing.pop(job)))
    return right, fixed


def met_again(error):
    """On another line, in another checkout, and after another time."""
    error = re.sub(r":\d+", lambda found: f":{int(found[0][1:]) + 17}", error)
    return re.sub(r"\(\d+\.\d+s\)", "(9.87s)", re.sub(r"(?<!\S)\S*/(?=[\w.-]+\.\w+:)", "/srv/other/", error))


def check(ask, home, most):
    right, fixed = truth(home)

    def sample(items):
        return random.Random(1).sample(sorted(items), min(most, len(items)))

    print("| Question | Asked | Right answers | Found | Others given |\n|---|--:|--:|--:|--:|")
    for flag, by_value in sorted(right.items()):
        tally, values = Counter(), sample(by_value)
        for value in values:
            asked = value + "0" * (40 - len(value)) if flag == "--commit" else value
            given = {card["session"] for card in ask("--sessions", f"{flag}={asked}", "--max-chars", 0)["sessions"]}
            tally.update(right=len(by_value[value]), found=len(by_value[value] & given))
            tally.update(others=len(given - by_value[value]))
            for name in by_value[value] ^ given if args.verbose else ():
                print("  other" if name in given else "  missed", flag, value, name)
        share = tally["found"] / tally["right"]
        print(f"| `{flag}` | {len(values)} | {tally['right']} | {share:.1%} | {tally['others']} |")
    failures, found = sample(set(fixed)), 0
    for name, error in failures:
        is_found = name in {fix["session"] for fix in ask("--fixes", met_again(error))["fixes"]}
        found += is_found
        if args.verbose and not is_found:
            print("  missed", name, met_again(error)[:200])
    print(f"| `--fixes` | {len(failures)} | {len(failures)} | {found / max(len(failures), 1):.1%} | |")


def time_views(install, here, ask):
    cards = ask("--sessions", "--max-chars", 0, "--limit", 40)["sessions"]

    def commonest(name, otherwise):
        return next(iter(Counter(each for card in cards for each in card[name]).most_common(1)), [otherwise])[0]

    longest = max(cards, key=lambda card: card["messages"])
    day = longest["started"][:10]
    views = (
        ["--sessions"],
        ["--sessions", "--query", "parser error", "--query", "fails to read input", "--query", "SyntaxError parse"],
        ["--sessions", "--branch", commonest("branches", "main")],
        ["--outline"],
        ["--outline", "--session", longest["session"]],
        ["--outline", "--since", day, "--until", day],
        ["--file", Path(commonest("files", "main.py")).name],
        ["--commit", commonest("commits", "4be91c7").split()[0]],
        ["--query", "parser error", "--branch", commonest("branches", "main")],
        ["--fixes", "exit status 1"],
        ["--fixes", "imported and not used"],
        ["--candidates"],
    )
    print("| View | Wall s | Bare starts | CPU s | Bare starts of CPU |\n|---|--:|--:|--:|--:|")
    for view in views:
        pairs = [(install.bare_start(), install.run("search", *here, *view)) for _ in range(7)]
        bare, cost = map(median, zip(*pairs))
        ratios = f"{cost.wall:.3f} | {cost.wall / bare.wall:.1f} | {cost.cpu:.3f} | {cost.cpu / bare.cpu:.1f}"
        print(f"| `{' '.join(view)}` | {ratios} |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("home", type=Path)
    parser.add_argument("--most", type=int, default=1000)
    parser.add_argument("--time", action="store_true")
    parser.add_argument("--verbose", action="store_true", help="list the wrong answers")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        install = Install(Path(scratch))
        here = ["--project", install.home]
        for folder in filter(Path.is_dir, (args.home / ".claude/projects", args.home / ".codex/sessions")):
            install.run("session_to_sqlite", "--session-file", folder.resolve(), *here)

        def ask(*arguments):
            return json.loads(install.run("search", *here, "--json", *arguments).out)

        if args.time:
            time_views(install, here, ask)
        else:
            check(ask, args.home, args.most)
