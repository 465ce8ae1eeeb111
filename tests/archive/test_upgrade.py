"""An archive that the released format 1 wrote opens whole, and gains what format 2 records."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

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
