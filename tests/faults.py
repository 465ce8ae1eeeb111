"""What the fault tests share: transcripts to archive, runs that stop at a chosen step, and the checks afterwards."""

import json
import os
import random
import shutil
import sqlite3
import subprocess
import sys
import sysconfig
import uuid
from contextlib import closing, contextmanager
from pathlib import Path

from support import SCRIPTS, Skill, write_jsonl

WRITER = "session_to_sqlite"
CLEAN_UP = ("cleanup", "--apply", "--confirm-destructive")
NOBODY = {"user": 65534, "group": 65534, "extra_groups": []}
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}

# Runs a script unchanged, but waits before the nth step that matches a pattern: for its input to close, or to give
# the next pattern to wait at.
# A step is "<file name>: <SQL statement>", or an audit event and its path, such as "os.rename: <path>".
_PAUSER = """
import os, re, runpy, signal, sqlite3, sys
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job would ignore it
pattern, left = re.compile(sys.argv[1]), int(sys.argv[2])
def step(text):
    global pattern, left
    if pattern.search(text):
        left -= 1
        if not left:
            print("paused", file=sys.stderr, flush=True)
            if line := sys.stdin.readline().strip():
                pattern, left = re.compile(line), 1
def connect(path, *args, connect=sqlite3.connect, **options):
    connection, name = connect(path, *args, **options), os.path.basename(path).partition("?")[0]
    connection.set_trace_callback(lambda sql: step(f"{name}: {sql[:200]}"))
    return connection
sqlite3.connect = connect
events = ("os.rename", "os.remove", "sqlite3.connect")
sys.addaudithook(lambda event, args: event in events and step(f"{event}: {args[0]}"))
del sys.argv[:3]
sys.path.insert(0, os.path.dirname(sys.argv[0]))
runpy.run_path(sys.argv[0], run_name="__main__")
"""


def session_id(name):
    return str(uuid.uuid5(uuid.NAMESPACE_OID, name))


def said(name, number, words=20):
    """A text that starts with a word which no other message has."""
    filler = random.Random(f"{name} {number}").choices(range(5000), k=words)
    return f"{name}mark{number} lighthouse " + " ".join(f"w{word}" for word in filler)


def transcript(skill, name, count, first=0, words=20, project=None):
    """Adds `count` messages to a Claude Code session, where that host keeps it."""
    records = (
        {
            "type": ("user", "assistant")[number % 2],
            "uuid": session_id(f"{name} {number}"),
            "sessionId": session_id(name),
            "cwd": str(project or skill.project),
            "timestamp": 1_700_000_000 + int(session_id(name)[:6], 16) + number,
            "message": {"content": said(name, number, words)},
        }
        for number in range(first, first + count)
    )
    return write_jsonl(skill.home / ".claude" / "projects" / "p" / f"{session_id(name)}.jsonl", records, "a")


def marks(messages):
    return sorted(message.get("text", message.get("snippet")).split()[0] for message in messages)


def faults_among(warnings):
    """Every message has the same word, so a search of many rightly says that it ranked only the newer."""
    return [warning for warning in warnings if "match alike" not in warning]


def expected_marks(**counts):
    return sorted(f"{name}mark{number}" for name, count in counts.items() for number in range(count))


def run_hook(skill, path):
    event = {"hook_event_name": "Stop", "session_id": path.stem, "transcript_path": str(path)}
    return skill.run(WRITER, "--hook", "claude-code", stdin=json.dumps(event))


def start(skill, script, *args, **options):
    return subprocess.Popen(skill.command(script, *args), env=skill.env, cwd=skill.project, **PIPES, **options)


@contextmanager
def paused(skill, script, *args, before, nth=1):
    """A run that waits before that step, or None if it ended first. `finish` lets it go on; else it is killed."""
    command = [sys.executable, "-c", _PAUSER, before, str(nth), *skill.command(script, *args)[1:]]
    with subprocess.Popen(command, env=skill.env, cwd=skill.project, **PIPES) as process:
        try:
            line = process.stderr.readline()
            assert line == "paused\n" or (not line and process.wait() == 0), line + process.stdout.read()
            yield process if line else None
        finally:
            process.kill()


def go_on(process, until):
    print(until, file=process.stdin, flush=True)
    assert process.stderr.readline() == "paused\n"


def finish(process, code=0):
    output, errors = process.communicate(timeout=300)
    assert (process.returncode, errors) == (code, ""), output
    return output


def leave_hot_journal(path):
    """As a writer does that is killed while it commits: the file is half changed, and the journal can undo that."""
    killed = """if True:
        import os, sqlite3, sys
        database = sqlite3.connect(sys.argv[1], isolation_level=None)
        database.executescript("PRAGMA cache_size = 1; BEGIN; DELETE FROM settings;"
                               "INSERT INTO settings VALUES ('filler', zeroblob(1000000));")
        os.kill(os.getpid(), 9)"""
    subprocess.run([sys.executable, "-c", killed, path], env={})
    journal = path.with_name(f"{path.name}-journal")
    assert journal.read_bytes()[0]
    return journal


def assert_sound(skill):
    """By SQLite's and FTS5's own checks; and the index, the texts and the messages account for each other."""
    for path in [skill.folder / "ledger.sqlite", *skill.folder.glob("*.db")]:
        with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as reader:
            assert reader.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            if path.suffix != ".db":
                continue
            with closing(sqlite3.connect(":memory:")) as copy:  # FTS5's check is a write
                reader.backup(copy)
                copy.execute("INSERT INTO words (words) VALUES ('integrity-check')")
                lists = ("SELECT rowid FROM words", "SELECT n FROM texts", "SELECT text FROM messages")
                indexed, stored, held = (set(copy.execute(query)) for query in lists)
                assert indexed == stored == held
                assert not copy.execute("SELECT id FROM messages GROUP BY id, session HAVING count(*) > 1").fetchall()


def assert_clear(message):
    """Ours, with a next step; not SQLite's, and not the last resort."""
    assert message.count(". ") >= 1, message
    assert "Unexpected" not in message and "locked" not in message, message


class OrdinaryUser(Skill):
    """The scripts as a user whom permissions bind. Under root that is `nobody`, who is handed all that root makes."""

    def __init__(self, folder, python, scripts):
        super().__init__(folder)
        self._python, self.scripts = python, scripts
        self.others = set()  # paths that stay root's
        self.env["LD_LIBRARY_PATH"] = str(python.parent.parent / "lib")

    def command(self, script, *args, days=0):
        return [
            str(self._python) if word == sys.executable else word for word in super().command(script, *args, days=days)
        ]

    def run(self, *args, **options):
        if os.geteuid():
            return super().run(*args, **options)
        for path in {self.home, *self.home.rglob("*")} - self.others:
            os.chown(path, NOBODY["user"], NOBODY["group"], follow_symlinks=False)
        return super().run(*args, **NOBODY, **options)


def install_for_everyone(folder):
    """This Python and the scripts, copied if need be to where `nobody` can read them."""
    python = Path(sys.executable).resolve()
    if os.geteuid():
        return python, SCRIPTS
    if not all(parent.stat().st_mode & 0o001 for parent in python.parents):
        library = Path(sysconfig.get_path("stdlib"))
        unneeded = shutil.ignore_patterns("site-packages", "test", "config-*", "idlelib", "*.opt-?.pyc")
        shutil.copytree(library, folder / library.relative_to(sys.base_prefix), ignore=unneeded)
        for shared in library.parent.glob("*.so*"):
            shutil.copy(shared, folder / library.parent.relative_to(sys.base_prefix))
        (folder / "bin").mkdir()
        python = Path(shutil.copy(python, folder / "bin"))
    shutil.copytree(SCRIPTS, folder / "skill" / "scripts")
    subprocess.run(["chmod", "-R", "a+rX", folder], check=True)
    return python, folder / "skill" / "scripts"
