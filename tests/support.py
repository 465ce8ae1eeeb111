"""Runs the scripts as a user would: as processes, with a scratch home and an empty environment."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
SCRIPTS = ROOT / "scripts"
SHARED = ROOT.parent / "shared"

needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="the public sample data is not beside the checkout")
needs_faketime = pytest.mark.skipif(not shutil.which("faketime"), reason="faketime is not installed")


def sample_files(*folders):
    """They are named in a list, so that without the data each one's test is still collected, and skips."""
    names = (ROOT / "tests" / "samples.txt").read_text(encoding="utf-8").splitlines()
    return [SHARED / name for name in names if name.startswith(folders)]


def write_jsonl(path, records, mode="w"):
    path.parent.mkdir(parents=True, exist_ok=True)
    with open(path, mode, encoding="utf-8") as file:
        file.writelines(json.dumps(record) + "\n" for record in records)
    return path


def texts(messages, *roles):
    return [message["text"] for message in messages if not roles or message["role"] in roles]


def at_terminal(skill, *arguments, env=None):
    screen, terminal = os.openpty()
    command = skill.command("session_to_sqlite", *arguments)
    done = subprocess.run(
        command, env={**skill.env, **(env or {})}, cwd=skill.project, stdout=terminal, stderr=subprocess.PIPE, text=True
    )
    os.write(terminal, b"\n")  # so that there is always something to read
    shown = os.read(screen, 1 << 16).decode().replace("\r", "").strip()
    os.close(screen)
    os.close(terminal)
    return shown + done.stderr


class Skill:
    def __init__(self, folder):
        self.home = folder / "home"
        self.project = self.home / "project"
        self.project.mkdir(parents=True)
        self.folder = self.home / ".infinity-context" / "archive"
        self.env = {"HOME": str(self.home)}
        self.scripts = SCRIPTS

    def command(self, script, *args, days=0):
        clock = [shutil.which("faketime"), "-f", f"{days:+}d"] if days else []
        return [*clock, sys.executable, str(self.scripts / f"{script}.py"), *map(str, args)]

    def run(self, script, *args, code=0, env=None, cwd=None, stdin="", days=0, **options):
        """Runs one script, `days` days from now, and checks its exit code unless `code` is None."""
        done = subprocess.run(
            self.command(script, *args, days=days),
            env={**self.env, **(env or {})},
            cwd=cwd or self.project,
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            timeout=300,
            **options,
        )
        assert "Traceback" not in done.stderr, done.stderr
        assert code is None or done.returncode == code, done.stdout + done.stderr
        return done

    def archive(self, *args, **options):
        return json.loads(self.run("session_to_sqlite", *args, **options).stdout)

    def search(self, *args, **options):
        return json.loads(self.run("search", "--json", *args, **options).stdout)

    def hits(self, query, *args, **options):
        return self.search(f"--query={query}", *args, **options)["hits"]

    def export(self, *args, **options):
        lines = self.run("search", "--export", "jsonl", *args, **options).stdout.split("\n")
        return [json.loads(line) for line in lines if line]

    def chat(self, *said, name="chat", archive=True):
        """Writes a plain chat of alternating user and assistant texts, and archives it."""
        records = [{"role": ("user", "assistant")[n % 2], "content": text} for n, text in enumerate(said)]
        path = write_jsonl(self.home / "chats" / f"{name}.jsonl", records)
        if archive:
            self.archive("--session-file", path)
        return path

    def stored_bytes(self):
        """Every name and byte under the data folder."""
        files = sorted(path for path in self.folder.parent.rglob("*") if path.is_file())
        return b"\n".join(bytes(path) + b"\n" + path.read_bytes() for path in files)
