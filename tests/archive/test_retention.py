import shutil
import sqlite3
import time
from contextlib import closing

from claude_session import ClaudeSession
from lib.archive.ledger import SCHEMA
from support import needs_faketime, texts

pytestmark = needs_faketime


def test_retention_counts_from_archiving_and_not_from_the_messages_own_time(skill):
    ClaudeSession(skill).add("user", "ancient", timestamp="2001-01-01T00:00:00Z")
    skill.archive()
    assert skill.archive("--purge-only", days=29)["purged_chunks"] == 0
    assert texts(skill.export(days=29)) == ["ancient"]


def test_expired_text_is_not_shown_even_before_a_purge(skill):
    session = ClaudeSession(skill).say("zebra")
    skill.archive()
    [message] = skill.export()
    session.say("new")
    assert skill.hits("zebra", days=32) == skill.hits("zebra", "--exact", days=32) == skill.export(days=32) == []
    assert skill.search("--sessions", days=32)["sessions"] == []
    skill.search("--show", message["id"], days=32, code=2)


def test_a_run_purges_the_file_it_writes_and_expired_text_never_returns(skill):
    session = ClaudeSession(skill).say("zebraquagga")
    skill.archive()
    session.say("new")
    report = skill.archive("--session-file", session.path, days=32)
    assert (report["purged_chunks"], report["added_messages"]) == (1, 1)
    assert b"zebraquagga" not in skill.stored_bytes()
    copy = skill.home / "copy.jsonl"
    copy.write_bytes(session.path.read_bytes())
    skill.archive("--session-file", copy, "--session-key", "again", days=32)
    assert texts(skill.export(days=32)) == ["new"]


def test_the_first_run_of_a_day_purges_other_projects_too(skill):
    skill.chat("zebraquagga")
    other = skill.chat("new", name="other", archive=False)
    assert skill.archive("--session-file", other, "--project", skill.home, days=32)["purged_chunks"] == 1
    assert b"zebraquagga" not in skill.stored_bytes()


def test_a_limit_is_remembered_by_the_files_that_the_run_wrote(skill):
    path = skill.chat("long", name="long", archive=False)
    skill.archive("--session-file", path, "--session-key", "long", "--retention-days", 90)
    skill.chat("short", name="short")
    assert skill.archive("--session-file", path, days=40)["retention_days"] == 90
    skill.archive("--purge-only", days=40)
    skill.run("cleanup", "--apply", "--confirm-destructive", days=40)
    assert texts(skill.export(days=40)) == ["long"]
    assert skill.export(days=92) == []


def test_a_limit_given_to_a_purge_holds_for_the_folder_and_later_files(skill):
    skill.chat("first")
    skill.archive("--purge-only", "--retention-days", 90)
    later = skill.chat("later", name="later", archive=False)
    assert skill.archive("--session-file", later, "--session-key", "later")["retention_days"] == 90
    assert sorted(texts(skill.export(days=60))) == ["first", "later"]
    assert skill.archive("--purge-only", "--retention-days", 5, days=7)["purged_chunks"] == 2


def test_unbounded_retention_keeps_text(skill):
    path = skill.chat("kept", archive=False)
    skill.archive("--session-file", path, "--retention-days", 0, "--allow-unbounded-retention")
    skill.archive("--purge-only", days=4000)
    assert texts(skill.export(days=4000)) == ["kept"]


def test_a_purge_frees_the_space_and_leaves_no_word(skill):
    skill.chat(*(f"zebra{number}quagga " * 400 for number in range(300)))
    [database] = skill.folder.glob("*.db")
    skill.archive("--session-file", skill.chat("young", name="young", archive=False), days=20)
    before = database.stat().st_size
    assert skill.archive("--purge-only", days=32)["purged_chunks"] == 300
    assert database.stat().st_size < before / 10
    assert b"quagga" not in skill.stored_bytes()
    assert len(skill.hits("young", days=32)) == 1


def test_a_run_under_a_clock_that_is_ahead_bars_nothing(skill):
    ClaudeSession(skill).say("one", "two").hook()
    assert skill.archive("--purge-only", days=365)["purged_chunks"] == 2
    skill.archive()
    assert texts(skill.export()) == ["one", "two"]


def test_what_was_archived_under_a_clock_that_is_behind_stays(skill):
    ClaudeSession(skill, day=time.strftime("%Y-%m-%d", time.gmtime())).say("one").hook(days=-365)
    assert "Deleted 0" in skill.run("cleanup", "--apply", "--confirm-destructive").stdout
    assert skill.archive("--purge-only")["purged_chunks"] == 0
    assert texts(skill.export()) == ["one"]


def test_a_longer_limit_brings_back_in_order_what_a_transcript_still_holds(skill):
    session = ClaudeSession(skill).say("one", "two")
    skill.archive()
    skill.archive("--session-file", session.say("three").path, days=40)
    copy = shutil.copy(session.path, skill.home)
    report = skill.archive("--session-file", copy, days=40)
    assert (report["added_messages"], report["skipped_expired"]) == (0, 2) and "2 message" in report["warnings"][0]
    skill.archive("--purge-only", "--retention-days", 365, days=40)
    assert skill.archive(days=40)["added_messages"] == 2
    assert texts(skill.export(days=40)) == ["one", "two", "three"]


def test_what_expired_under_the_first_release_stays_out_until_the_limit_is_raised(skill):
    session = ClaudeSession(skill).say("one")
    skill.archive()
    skill.archive("--purge-only", days=40)
    with closing(sqlite3.connect(skill.folder / "ledger.sqlite")) as ledger, ledger:
        ledger.execute("INSERT INTO expired SELECT id FROM expiries")
        for statement in SCHEMA.steps_from(1):
            ledger.execute(f"DROP TABLE {statement.split()[2]}")
        ledger.execute("PRAGMA user_version = 1")
    assert skill.export(days=41) == []
    assert skill.archive("--session-file", session.path, days=41)["added_messages"] == 0
    assert skill.archive("--session-file", session.path, "--retention-days", 365, days=41)["added_messages"] == 1
