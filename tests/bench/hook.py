#!/usr/bin/env python3
"""Times a hook run after one new turn of a 20 MB transcript, against a bare start of the same Python.

Run it with the Python to be measured; an empty virtual environment gives the strictest baseline.
"""

import argparse
import compileall
import json
import os
import random
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import uuid
from pathlib import Path

SCRIPTS = Path(__file__).resolve().parents[2] / "scripts"
SESSION = "11111111-2222-4333-8444-555555555555"
LIMIT = 7
# Tool output is real source code, which gives the redactor more to look at than prose would.
SOURCE = "".join(path.read_text("utf-8") for path in sorted(Path(os.__file__).parent.glob("*.py"))[:60])


def turn(host, project, chance):
    """A request, two commands with 3 KB of output each, and a reply."""

    def excerpt(size):
        start = chance.randrange(len(SOURCE) - size)
        return SOURCE[start : start + size]

    def claude_code(role, content):
        message = {"role": role, "content": content}
        return {"type": role, "uuid": str(uuid.uuid4()), "sessionId": SESSION, "cwd": project, "message": message}

    def codex(kind, **payload):
        return {"type": kind, "timestamp": f"2027-01-01T10:00:00.{chance.randrange(10**6):06}Z", "payload": payload}

    request, reply = f"Why does this fail? {excerpt(200)}", f"Here is the cause. {excerpt(800)}"
    is_codex = host == "codex"
    yield codex("event_msg", type="user_message", message=request) if is_codex else claude_code("user", request)
    for _ in range(2):
        call, command, output = f"call_{uuid.uuid4().hex}", "sed -n 1,80p src/main.py", excerpt(3000)
        if is_codex:
            arguments = json.dumps({"cmd": command})
            yield codex("response_item", type="function_call", call_id=call, name="exec_command", arguments=arguments)
            yield codex("response_item", type="function_call_output", call_id=call, output=output)
        else:
            use = {"type": "tool_use", "id": call, "name": "Bash", "input": {"command": command}}
            yield claude_code("assistant", [use])
            yield claude_code("user", [{"type": "tool_result", "tool_use_id": call, "content": output}])
    if is_codex:
        yield codex("response_item", type="message", role="assistant", content=[{"type": "output_text", "text": reply}])
    else:
        yield claude_code("assistant", [{"type": "text", "text": reply}])


def timed(command, home, stdin=""):
    """Milliseconds of CPU and of wall time."""
    before, start = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    subprocess.run(command, env={"HOME": str(home)}, input=stdin.encode(), stdout=subprocess.DEVNULL, check=True)
    wall, after = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
    return (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime) * 1000, wall * 1000


def measure(host, home, runs):
    """Prints the medians, and returns the ratio of CPU times for the end of a turn."""
    scripts = shutil.copytree(SCRIPTS, home / "skill" / "scripts")
    compileall.compile_dir(scripts, quiet=1, force=True)
    transcript, project, chance = home / f"{SESSION}.jsonl", str(home / "project"), random.Random(1)

    def append(records):
        with open(transcript, "a", encoding="utf-8") as file:
            file.writelines(json.dumps(record) + "\n" for record in records)

    def hook(event):
        payload = {"hook_event_name": event, "session_id": SESSION, "transcript_path": str(transcript), "cwd": project}
        return timed([sys.executable, scripts / "session_to_sqlite.py", "--hook", host], home, json.dumps(payload))

    append([{"type": "session_meta", "payload": {"id": SESSION, "cwd": project}}] if host == "codex" else [])
    while transcript.stat().st_size < 20_000_000:
        append(turn(host, project, chance))
    times = {"first run": [hook("Stop")], "bare start": [], "Stop": [], "SessionStart": []}
    for _ in range(runs):
        times["bare start"].append(timed([sys.executable, "-c", "pass"], home))
        for event in ("Stop", "SessionStart"):
            append(turn(host, project, chance))
            times[event].append(hook(event))
    if (failure := home / ".infinity-context" / "hook-failure.json").exists():
        sys.exit(failure.read_text())
    medians = {name: [statistics.median(column) for column in zip(*rows)] for name, rows in times.items()}
    bare_cpu, bare_wall = medians["bare start"]
    for name, (cpu, wall) in medians.items():
        print(
            f"{host:12}{name:13}CPU {cpu:5.0f} ms {cpu / bare_cpu:5.1f}x  wall {wall:5.0f} ms {wall / bare_wall:5.1f}x"
        )
    return medians["Stop"][0] / bare_cpu


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=30)
    runs, ratios = parser.parse_args().runs, []
    for host in ("claude-code", "codex"):
        with tempfile.TemporaryDirectory() as folder:
            ratios.append(measure(host, Path(folder), runs))
    sys.exit(f"The end of a turn costs more than {LIMIT} bare starts." if max(ratios) > LIMIT else 0)
