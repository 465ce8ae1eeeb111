#!/usr/bin/env python3
"""Runs the four scripts on a Windows Python under Wine, in a scratch home: tests/windows.py PYTHON_DIR

Make PYTHON_DIR with: micromamba create -p PYTHON_DIR --platform win-64 -c conda-forge python=3.11
"""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

SCRIPTS = Path(__file__).resolve().parent.parent / "scripts"


def on_windows(path):
    return "Z:" + str(path).replace("/", "\\")


def check(python_dir, home):
    env = {"HOME": str(home), "WINEPREFIX": str(home / "wine"), "WINEDEBUG": "-all", "LANG": "C.UTF-8"}
    env["WINEPATH"] = f"{on_windows(python_dir)};{on_windows(python_dir / 'Library' / 'bin')}"
    env["INFINITY_CONTEXT_HOME"] = on_windows(home / "数据 é")
    folder = home / "数据 é" / "archive"

    def run(script, *arguments, code=0):
        command = [shutil.which("wine"), python_dir / "python.exe", "-B", on_windows(SCRIPTS / f"{script}.py")]
        done = subprocess.run([*command, *arguments], env=env, cwd=home, input=b"", capture_output=True)
        assert done.returncode == code, (done.stdout + done.stderr).decode()
        print("ok:", script, *arguments)
        return json.loads(done.stdout)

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
    with tempfile.TemporaryDirectory() as scratch:
        check(Path(sys.argv[1]).resolve(), Path(scratch))
