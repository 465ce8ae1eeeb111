#!/usr/bin/env python3
"""Regenerates the plugins' manifests. Their hooks are those that `--setup` writes, with another command."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
NAME = "infinity-context"
DESCRIPTION = "Gives an agent back what compaction took, from a private, redacted archive of its conversations."
OWNER = {"name": "The infinity-context authors"}
SCRIPT = '"${CLAUDE_PLUGIN_ROOT}/scripts/session_to_sqlite.py"'
# Claude Code has one command for every system. In sh this tries python3 first, which Windows lacks or has as a failing
# stub. PowerShell knows no `eval`, and goes on to the real `python`. The hook itself never fails, so it runs once.
EITHER_PYTHON = """eval 'python() { python3 "$@" || command python "$@"; }'; python"""


def script(*arguments, home):
    command = [sys.executable, "-B", ROOT / "scripts" / "session_to_sqlite.py", *arguments]
    return subprocess.run(command, env={"HOME": home}, check=True, capture_output=True, text=True).stdout


def hooks(home, host, file, **pythons):
    script("--setup", host, "--apply", home=home)
    events = json.loads(Path(home, file).read_text())["hooks"]
    for event, [group] in events.items():
        for key, python in pythons.items():
            group["hooks"][0][key] = f"{python} {SCRIPT} --hook {host} --plugin {event}; exit 0"
    return events


def manifests():
    with tempfile.TemporaryDirectory() as home:
        version = script("--version", home=home).split()[1]
        claude = hooks(home, "claude-code", ".claude/settings.json", command=EITHER_PYTHON)
        codex = hooks(home, "codex", ".codex/hooks.json", command="python3", commandWindows="python")
    about = {"name": NAME, "version": version, "description": DESCRIPTION, "author": OWNER, "license": "MIT"}
    found = {
        ".claude-plugin/marketplace.json": {
            "name": NAME,
            "description": DESCRIPTION,
            "owner": OWNER,
            "plugins": [{"name": NAME, "source": "./"}],
        },
        ".claude-plugin/plugin.json": {**about, "hooks": claude},
        # Codex loads no skill from "./".
        ".codex-plugin/plugin.json": {**about, "skills": "./.", "hooks": {"hooks": codex}},
    }
    return {name: json.dumps(manifest, indent=2) + "\n" for name, manifest in found.items()}


if __name__ == "__main__":
    for name, text in manifests().items():
        (ROOT / name).parent.mkdir(exist_ok=True)
        (ROOT / name).write_bytes(text.encode())
