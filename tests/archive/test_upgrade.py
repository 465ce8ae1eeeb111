"""An archive that the released format 1 wrote opens whole, and gains what format 2 records."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from claude_session import ClaudeSession
from faults import WRITER, paused
from support import ROOT, needs_faketime, texts

FIXTURE = ROOT / "tests" / "fixtures" / "format-1"
[TRANSCRIPT] = FIXTURE.glob("1*.jsonl")
RELEASED = [json.loads(line) for line in (FIXTURE / "export.jsonl").read_text().splitlines()]
PASSWORD = "h7Qw-29xLp0Za"
SHOP = ("--project", "/home/demo/shop")


def install(skill, with_transcript):
    shutil.rmtree(skill.folder.parent, ignore_errors=True)
    skill.folder.parent.mkdir(mode=0o700)
    shutil.copytree(FIXTURE / "archive", skill.folder)
    for path in (skill.folder, *skill.folder.iterdir()):
        path.chmod(0o700 if path.is_dir() else 0o600)
    if with_transcript:
        folder = skill.home / ".claude" / "projects" / "-home-demo-shop"
        folder.mkdir(parents=True, exist_ok=True)
        shutil.copy(TRANSCRIPT, folder)


def exported(skill):
    return skill.export(*SHOP)


def as_released(messages):
    return [{name: message.get(name) for name in released} for message, released in zip(messages, RELEASED)]


def outcomes(skill):
    return [message["outcome"] for message in exported(skill) if message["role"] == "tool_result"]


def test_a_search_reads_it_and_writes_nothing(skill):
    install(skill, with_transcript=True)
    before = skill.stored_bytes()
    assert as_released(exported(skill)) == RELEASED
    assert skill.hits("rounding", *SHOP)
    assert "not known yet" in skill.run("search", "--file", "cart.py", *SHOP, code=None).stdout
    assert skill.stored_bytes() == before


@pytest.mark.parametrize("run", [["--all-projects"], ["--purge-only"]])
def test_without_the_transcript_actions_come_from_the_stored_text(skill, run):
    install(skill, with_transcript=False)
    skill.archive(*run)
    assert len(exported(skill)) == len(RELEASED) and as_released(exported(skill)) == RELEASED
    assert outcomes(skill) == ["ok", "failed", "rejected", "ok", "ok"]
    [card] = skill.search("--sessions", "--file", "cart.py", *SHOP)["sessions"]
    assert "1a2b3c4" in str(card["commits"])
    skill.archive("--re-redact")
    assert PASSWORD.encode() not in skill.stored_bytes()


@pytest.mark.parametrize("run", [["--all-projects"], ["--purge-only"]])
def test_with_the_transcript_roles_secrets_and_facts_are_put_right(skill, run):
    install(skill, with_transcript=True)
    skill.archive(*run)
    messages = exported(skill)
    said = [(message["turn"], message["text"]) for message in messages if message["role"] == "user"]
    assert said == [(1, "Fix the rounding in the cart"), (1, "keep the build folder"), (3, "Check the database")]
    ids = [message["id"] for message in messages if message["text"] != "keep the build folder"]
    assert ids == [message["id"] for message in RELEASED if message["text"] != "/model opus"]
    assert texts(messages)[7] == "keep the build folder"
    assert outcomes(skill) == ["ok", "failed", "rejected", "ok", "ok"]
    [card] = skill.search("--sessions", *SHOP)["sessions"]
    assert (card["title"], card["branches"]) == ("Cart rounding", ["fix/rounding"])
    assert not [word for word in (PASSWORD, "Quillfeather", "/model") if word.encode() in skill.stored_bytes()]
    report = skill.archive("--all-projects")
    assert (report["added_messages"], report["retention_days"]) == (0, 0)
    skill.run("secure_fs")


def test_the_upgrade_alone_takes_in_nothing_that_was_said_since(skill):
    install(skill, with_transcript=True)
    path = next(skill.home.rglob(TRANSCRIPT.name))
    last = json.loads(TRANSCRIPT.read_text().splitlines()[-1])
    later = {**last, "parentUuid": last["uuid"], "uuid": "later", "message": {"content": "said since"}}
    with open(path, "a") as file:
        print(json.dumps(later), file=file)
    skill.archive("--purge-only")
    assert b"said since" not in skill.stored_bytes()
    assert skill.archive("--all-projects")["added_messages"] == 1


@pytest.mark.parametrize("with_transcript", [True, False])
def test_a_kill_before_any_commit_harms_nothing(skill, with_transcript):
    install(skill, with_transcript)
    skill.archive("--all-projects")
    expected = exported(skill)
    for nth in range(1, 100):
        install(skill, with_transcript)
        with paused(skill, WRITER, "--all-projects", before="COMMIT|VACUUM", nth=nth) as run:
            if not run:
                break
        skill.archive("--all-projects")
        assert exported(skill) == expected
        assert not with_transcript or PASSWORD.encode() not in skill.stored_bytes()
    assert nth > 3


def test_a_newer_format_is_named_as_such(skill):
    install(skill, with_transcript=False)
    with closing(sqlite3.connect(next(skill.folder.glob("*.db")))) as database:
        database.execute("PRAGMA user_version = 3")
    done = skill.run("search", "rounding", *SHOP, code=None)
    assert done.returncode and "newer version" in done.stdout + done.stderr


@needs_faketime
def test_a_limit_that_the_first_run_raises_counts_before_anything_expires(skill):
    install(skill, with_transcript=False)
    with closing(sqlite3.connect(next(skill.folder.glob("*.db")))) as database, database:
        database.execute("UPDATE settings SET value = 30 WHERE name = 'retention_days'")
        database.execute("UPDATE messages SET day = strftime('%s') / 86400 WHERE day IS NOT NULL")
    assert skill.archive("--purge-only", "--retention-days", 365, days=40)["purged_chunks"] == 0


def test_what_format_1_passed_over_is_not_shown_as_the_latest_words(skill):
    install(skill, with_transcript=True)
    shown = texts(skill.export(*SHOP, env={"CLAUDE_CODE_SESSION_ID": TRANSCRIPT.stem}))
    assert shown == [text.replace(PASSWORD, "[REDACTED:password]") for text in texts(RELEASED)]


def as_format_1(skill, *stored):
    """Marks every session as still to upgrade. Each pair is a text, and what format 1 stored in its place."""
    with closing(sqlite3.connect(next(skill.folder.glob("*.db")))) as database, database:
        database.executescript("INSERT INTO outdated SELECT n, 0 FROM sessions; DELETE FROM cursors; DELETE FROM clues")
        database.executemany("UPDATE texts SET text = replace(text, ?, ?), digest = random()", stored)


def test_a_message_too_costly_for_the_hook_that_upgrades_is_put_right_later(skill):
    session = ClaudeSession(skill).say(f"try {PASSWORD}")
    session.run("dump", "row of data\n" * 400_000 + f"password={PASSWORD}").archive()
    as_format_1(skill, ("[REDACTED:password]", PASSWORD))
    session.hook()
    skill.archive()
    assert not any(PASSWORD in text for text in texts(skill.export()))


def test_each_hook_that_runs_out_of_time_upgrades_some_more(skill):
    sessions = [ClaudeSession(skill, number=number).say("old") for number in range(1, 5)]
    skill.archive()
    as_format_1(skill)
    for session in sessions:
        session.reply("said since")
    # Each transcript takes 3 of the hook's 5 seconds.
    slow = """import sys, time
clock = [0]
time.monotonic = lambda: clock[0]
sys.path.insert(0, %r)
from lib.sources.transcript import Transcript
def read(self, reading, read=Transcript.read):
    clock[0] += 0 if self.session.startswith("9") else 3
    return read(self, reading)
Transcript.read = read
"""
    (skill.home / "sitecustomize.py").write_text(slow % str(skill.scripts))
    current = ClaudeSession(skill, number=9).say("now")
    for _ in sessions:
        current.hook(env={"PYTHONPATH": str(skill.home)})
    assert "not known yet" not in skill.run("search", "--file", "cart.py", code=None).stdout
