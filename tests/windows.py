#!/usr/bin/env python3
"""Installs and runs the skill on a Windows Python under Wine, in a scratch home: tests/windows.py PYTHON_DIR

Make PYTHON_DIR with: micromamba create -p PYTHON_DIR --platform win-64 -c conda-forge python=3.14
"""

import json
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import release

HOST_FOLDERS = ".codex .openclaw .dsh .qwen .pi/agent .config/opencode .gemini .copilot AppData/Local/hermes .cursor"


def on_windows(path):
    return "Z:" + str(path).replace("/", "\\")


class Wine:
    """Runs the scripts of the copy in `skill`."""

    def __init__(self, python_dir, home):
        self.home, self.python, self.skill = home, python_dir / "python.exe", home / "download" / "infinity-context"
        self.env = {"HOME": str(home), "WINEPREFIX": str(home / "wine"), "WINEDEBUG": "-all", "LANG": "C.UTF-8"}
        self.env["WINEPATH"] = f"{on_windows(python_dir)};{on_windows(python_dir / 'Library' / 'bin')}"
        self.env["INFINITY_CONTEXT_HOME"] = on_windows(home / "数据 é")
        self.env["CLAUDE_CONFIG_DIR"] = on_windows(home / "技能 é")
        release.build_zip(home / "skill.zip")
        with zipfile.ZipFile(home / "skill.zip") as archive:
            archive.extractall(home / "download")

    def start(self, *words, given=None, code=0):
        command, given = [shutil.which("wine"), *words], json.dumps(given).encode()
        done = subprocess.run(command, env=self.env, cwd=self.home, input=given, capture_output=True)
        assert done.returncode == code, (done.stdout + done.stderr).decode()
        print("ok:", *words[2:], flush=True)
        return json.loads(done.stdout or "null")

    def run(self, script, *arguments, code=0):
        return self.start(self.python, on_windows(self.skill / "scripts" / f"{script}.py"), *arguments, code=code)


def check_install(wine):
    assert wine.run("session_to_sqlite", "--setup", "all")["installed"] == {}  # and Wine makes the user's folder
    [user] = (folder for folder in wine.home.glob("wine/drive_c/users/*") if folder.name != "Public")
    claude, before = wine.home / "技能 é", b'\xef\xbb\xbf{\r\n  "model": "big"\r\n}\r\n'
    transcript = claude / "projects" / "p" / "s.jsonl"
    for folder in (transcript.parent, *(user / name for name in HOST_FOLDERS.split())):
        folder.mkdir(parents=True)
    (claude / "settings.json").write_bytes(before)
    said = {"role": "user", "content": "The 预发 port is 7431"}
    record = {"type": "user", "uuid": "u", "parentUuid": None, "sessionId": "s", "cwd": on_windows(wine.home)}
    transcript.write_text(json.dumps({**record, "message": said}) + "\n")

    report = wine.run("session_to_sqlite", "--setup", "all", "--apply")
    assert (len(report["installed"]), report["added_messages"]) == (11, 1)
    shutil.rmtree(wine.home / "download")
    wine.skill = user / ".agents" / "skills" / "infinity-context"
    health = wine.run("secure_fs", "--json")
    assert health["checksums"]["ok"] and all(host["wired"] for host in health["hosts"])
    assert wine.run("session_to_sqlite", "--setup", "all", "--apply")["changes"] == []

    line = json.loads((claude / "settings.json").read_bytes())["hooks"]["SessionStart"][0]["hooks"][0]["command"]
    hook = shlex.split(line.removesuffix("; exit 0"))
    event = {"session_id": "s", "transcript_path": on_windows(transcript), "cwd": record["cwd"], "source": "compact"}
    brief = wine.start(*hook, given={**event, "hook_event_name": "SessionStart"})["hookSpecificOutput"]
    assert said["content"] in brief["additionalContext"]
    search = re.search(r'python ".*?search\.py"', brief["additionalContext"])[0]
    call = {"hook_event_name": "PermissionRequest", "tool_name": "PowerShell", "tool_input": {"command": search + " a"}}
    assert wine.start(*hook, given={**event, **call})["hookSpecificOutput"]["decision"] == {"behavior": "allow"}

    wine.run("session_to_sqlite", "--setup", "all", "--remove", "--apply")
    assert (claude / "settings.json").read_bytes() == before
    assert not [*user.rglob("infinity-context*"), *claude.rglob("infinity-context*")]


def check_scripts(wine):
    home, run, folder = wine.home, wine.run, wine.home / "数据 é" / "archive"
    said = ["The 缓存 is on port 6543, password=" + "Zx9!" * 3, "zebraquagga"]
    (home / "chat.jsonl").write_text("".join(json.dumps({"role": "user", "content": text}) + "\n" for text in said))
    report = run("session_to_sqlite", "--session-file", "chat.jsonl")
    assert (report["added_messages"], report["redactions"], report["insecure_storage"]) == (2, 1, False)
    assert "6543" in run("search", "--json", "缓存")["hits"][0]["snippet"]
    [hit] = run("search", "--json", "--db", on_windows(folder / "*.db"), "--query", "zebraquagga")["hits"]
    assert run("secure_fs", "--json")["owner_only"]

    # Wine keeps a DACL as the Unix mode, with the user's rights for the group too. That gives a way to loosen it.
    assert not any(path.stat().st_mode & 0o007 for path in (folder, *folder.iterdir()))
    next(folder.glob("*.db")).chmod(0o644)
    assert not run("secure_fs", "--json", code=3)["owner_only"]
    assert run("secure_fs", "--json", "--fix")["fixed"]

    run("session_to_sqlite", "--note", "Ship on Mondays", "--type", "decision", "--global")
    run("session_to_sqlite", "--forget", hit["id"])
    assert not any(b"quagga" in path.read_bytes() for path in folder.iterdir())
    run("session_to_sqlite", "--re-redact")
    (home / "new").mkdir()
    assert run("session_to_sqlite", "--move-project", on_windows(home), "--project", "new")["moved_files"] == 1
    run("session_to_sqlite", "--forget-session", "chat")
    assert len(run("cleanup", "--json", "--apply", "--confirm-destructive")["deleted"]) == 1


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    for check in (check_install, check_scripts):
        with tempfile.TemporaryDirectory() as scratch:
            check(Wine(Path(sys.argv[1]).resolve(), Path(scratch)))
