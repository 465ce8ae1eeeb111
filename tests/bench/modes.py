#!/usr/bin/env python3
"""Times every mode on one history, and prints wall time, its ratio to a bare Python start, and peak memory.

    tests/bench/modes.py FOLDER [--project DIR]

FOLDER is a Claude Code configuration folder, with `projects/` in it; it is only read. With --project, all of it is
archived as that one project.
"""

import argparse
import json
import shutil
import tempfile
import uuid
from pathlib import Path

from processes import Install, median, megabytes_on_disk, timed


def new_turn(path, session, project):
    with open(path, "a", encoding="utf-8") as file:
        for role in ("user", "assistant"):
            message = {"role": role, "content": f"One more thing about the parser, {uuid.uuid4()}. " * 20}
            record = {"type": role, "uuid": str(uuid.uuid4()), "sessionId": session, "cwd": project, "message": message}
            file.write(json.dumps(record) + "\n")


def measure(install, project, runs):
    bare = median(install.bare_start() for _ in range(20)).wall

    def row(name, script, *arguments, times=runs, before=lambda: None, **options):
        cost = median(before() or install.run(script, *arguments, **options) for _ in range(times))
        print(
            f"| {name} | {cost.wall:.3f} | {cost.wall / bare:.1f} | {cost.cpu:.3f} | {cost.megabytes:.0f} |", flush=True
        )
        return cost.out

    def write(name, *arguments, times=1, **options):
        return row(name, "session_to_sqlite", *arguments, times=times, **options)

    print("| Mode | Wall s | Bare starts | CPU s | Peak MiB |\n|---|---|---|---|---|")
    transcripts = install.home / ".claude" / "projects"
    everything = ["--session-file", transcripts, "--project", project] if project else ["--all-projects"]
    write("archive, cold", *everything)
    write("archive, nothing new", *everything, times=runs)
    largest = max(transcripts.glob("*/*.jsonl"), key=lambda path: path.stat().st_size)
    scope, current = ["--session", largest.stem], {"CLAUDE_CODE_SESSION_ID": largest.stem}
    [message, *_] = json.loads(install.run("search", *scope, "--json", "--turn", 1).out)["messages"]
    here = ["--project", message["project"]]
    write("archive this project, nothing new", *here, times=runs)
    for query in ("parser error", "how is the default encoding of a file chosen", "the", "nosuchwordanywhere"):
        row(f"search `{query}`", "search", *here, query)
    row("search, all projects", "search", "--all-projects", "parser error")
    row("exact", "search", *here, "--exact", "return None")
    row("show", "search", *here, "--show", message["id"], "--around", 3)
    row("turn", "search", *scope, "--turn", 2)
    row("sessions", "search", *here, "--sessions")
    row("brief", "search", "--brief", env=current)

    def talk():
        new_turn(largest, largest.stem, message["project"])

    row("search with a live tail", "search", "parser error", env=current, before=talk)
    event = {"hook_event_name": "Stop", "session_id": largest.stem, "transcript_path": str(largest)}
    write("hook", "--hook", "claude-code", stdin=json.dumps(event), before=talk, times=runs)
    note = json.loads(write("note", *here, "--note", "Release with make ship", "--type", "command"))
    write("set-status", *here, "--set-status", "active", note["id"])
    row("notes", "search", *here, "--notes")
    row("candidates", "search", *here, "--candidates", times=1)
    call = {"jsonrpc": "2.0", "id": 1, "method": "tools/call"}
    call["params"] = {"name": "search", "arguments": {"query": "parser error"}}
    requests = "".join(json.dumps(request) + "\n" for request in ({**call, "method": "initialize"}, call))
    assert '"isError": false' in row("MCP, start and one search", "search", *here, "--mcp", stdin=requests)
    for form in ("jsonl", "markdown", "html"):
        row(f"export {form}", "search", *here, "--export", form, times=1)
    row("health", "secure_fs", times=1)
    row("cleanup", "cleanup", "--apply", "--confirm-destructive")
    write("purge, nothing expired", "--purge-only")
    write("re-redact", "--re-redact")
    write("forget", "--forget", message["id"])
    size = megabytes_on_disk(install.data)
    write("forget-session", "--forget-session", largest.stem)
    later = [shutil.which("faketime"), "-f", "+40d", install.python, install.scripts / "session_to_sqlite.py"]
    cost = timed([*later, "--purge-only"], install.env)
    print(
        f"| purge of every message | {cost.wall:.3f} | {cost.wall / bare:.1f} | {cost.cpu:.3f} | {cost.megabytes:.0f} |"
    )
    print(f"\nTranscripts {megabytes_on_disk(transcripts):.0f} MiB, archive {size:.0f} MiB, bare start {bare:.4f} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--project")
    parser.add_argument("--runs", type=int, default=7)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        install = Install(Path(scratch))
        shutil.copytree(args.folder / "projects", install.home / ".claude" / "projects", copy_function=shutil.copyfile)
        measure(install, args.project, args.runs)
