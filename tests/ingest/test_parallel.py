"""Workers give what reading in line gives."""

import os
import shutil
import signal
import sqlite3
import sys
from contextlib import closing

import pytest

from claude_session import ClaudeSession
from faults import WRITER, paused

pytestmark = pytest.mark.skipif(
    sys.version_info < (3, 14) or os.process_cpu_count() < 2, reason="workers need Python 3.14 and two cores"
)
PASSWORD = "Tr0ub4dor-9xQ"
# Every interpreter runs this, and each one that loads the readers leaves a line.
WATCH = """
import os, sys
def watch(event, arguments):
    if event == "import" and arguments[0] == "lib.ingest.parallel":
        with open(os.environ["HOME"] + "/interpreters", "a") as file:
            file.write("one\\n")
class Finder:
    def find_spec(self, name, path, target=None):
        watch("import", [name])
sys.meta_path.insert(0, Finder())
"""


@pytest.fixture
def history(skill):
    (skill.home / "sitecustomize.py").write_text(WATCH)
    for number in range(1, 7):
        session = ClaudeSession(skill, skill.home / "xy"[number % 2], number, branch="main")
        session.say(f"login {PASSWORD}").run("pytest | tail", "1 failed in 0.1s").user(f"the password is {PASSWORD}")
        session.record(type="padding", bytes="." * 2_100_000)
        with session.path.open("a") as file:
            file.write("not JSON\n")
    return {"PYTHONPATH": str(skill.home)}


def run(skill, env, **options):
    """The report, every table that holds no index, and how many interpreters took part."""
    shutil.rmtree(skill.folder, ignore_errors=True)
    (skill.home / "interpreters").write_text("")
    report, tables = skill.archive("--all-projects", env=env, **options), []
    for path in sorted(skill.folder.glob("*.db")):
        with closing(sqlite3.connect(path)) as database:
            names = ("sessions", "messages", "texts", "actions", "facts", "clues", "cursors")
            tables += [database.execute(f"SELECT * FROM {name}").fetchall() for name in names]
    return report, tables, (skill.home / "interpreters").read_text().count("one")


def test_the_archive_and_the_report_are_the_same(skill, history):
    *in_line, interpreters = run(
        skill, history, preexec_fn=lambda: os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    )
    assert interpreters == 1 and in_line[0]["added_messages"] == 24 and in_line[0]["skipped_records"] == 6
    *in_parallel, interpreters = run(skill, history)
    assert interpreters > 1 and in_parallel == in_line
    assert PASSWORD.encode() not in skill.stored_bytes()


def test_a_users_rules_keep_the_work_on_the_main_thread(skill, history):
    skill.folder.parent.mkdir(mode=0o700)
    (skill.folder.parent / "redact-rules.json").write_text('{"patterns": ["log[i]n"]}')
    report, _, interpreters = run(skill, history)
    assert (interpreters, report["added_messages"]) == (1, 24) and b"login" not in skill.stored_bytes()


def test_what_a_worker_fails_at_is_read_in_line(skill, history):
    breaking = "import _interpreters, sys\nif _interpreters.get_current()[0]: sys.modules['lib.ingest.parallel'] = None"
    (skill.home / "sitecustomize.py").write_text(breaking)
    assert run(skill, history)[0]["added_messages"] == 24


def test_ctrl_c_ends_it_quietly(skill, history):
    with paused(skill, WRITER, "--all-projects", before=r"sqlite3.connect: .*\.db") as process:
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 130 and not process.stderr.read()
    assert skill.archive("--all-projects")["added_messages"] == 24
