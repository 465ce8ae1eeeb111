"""Our own export and archive files, read back into another archive."""

import json
import shutil

import pytest

from claude_session import ClaudeSession
from lib.archive.schema import ACTION_COLUMNS
from support import Skill, needs_faketime, texts, write_jsonl

FORMS = ["export", "file", "folder"]


@pytest.fixture
def other(skill, tmp_path):
    """A second machine, with the project at the same path."""
    other = Skill(tmp_path / "other")
    other.project = skill.project
    return other


def backup(skill, form):
    if form == "export":
        return write_jsonl(skill.home / "backup.jsonl", skill.export("--all-projects"))
    saved = shutil.copytree(skill.folder, skill.home / "saved", dirs_exist_ok=True)
    return saved if form == "folder" else saved / "*.db"


def busy_session(skill):
    session = ClaudeSession(skill, branch="fees").user("Add the fee")
    session.run("pytest", "1 failed in 0.1s", failed=True).tool("Edit", {"file_path": str(skill.project / "fee.py")})
    fork_point = session.reply("Done.").last
    session.user("A wrong turn").reply("Oops.").last = fork_point
    session.user("Ship it").reply("Shipped.").record(type="custom-title", customTitle="Fee work")
    subagent = {"type": "user", "uuid": "u1", "isSidechain": True, "agentId": "a1", "sessionId": session.id}
    subagent.update(cwd=str(skill.project), message={"content": "a task"}, timestamp="2026-03-01T11:00:00Z")
    write_jsonl(session.path.with_suffix("") / "subagents" / "agent-a1.jsonl", [subagent])
    return session


@pytest.mark.parametrize("form", FORMS)
def test_a_backup_gives_the_same_archive_and_adds_nothing_twice(skill, other, form):
    busy_session(skill)
    skill.archive()
    skill.archive("--note", "Use tabs", "--status", "active", "--type", "preference")
    skill.archive("--note", "Be brief", "--status", "active", "--global")
    (skill.project / "CLAUDE.md").write_text("Release on Fridays.\n")
    skill.archive("--import-memory")
    expected, path = skill.export(), backup(skill, form)
    assert any(each.get("undone") for each in expected) and any("facts" in each["restore"] for each in expected)
    assert other.archive("--session-file", path, "--dry-run")["added_messages"] == len(expected)
    assert not other.folder.exists()
    assert other.archive("--session-file", path)["added_messages"] == len(expected)
    assert other.archive("--session-file", path)["added_messages"] == 0
    assert sorted(other.export(), key=str) == sorted(expected, key=str)
    for view in (["--sessions"], ["--outline", "--file", "fee.py"], ["--notes"]):
        assert other.search(*view) == skill.search(*view)
    assert other.archive("--session-file", skill.home / ".claude")["added_messages"] == 0
    assert other.archive("--import-memory")["added_messages"] == 0


@pytest.mark.parametrize("form", FORMS)
def test_a_merge_obeys_this_machines_ledger_and_rules(skill, other, form):
    ClaudeSession(skill).say("zebraquagga", "the Bluebird plan")
    forgotten = ClaudeSession(skill, number=2).say("quagga session")
    ClaudeSession(skill, skill.home / "client", 3).say("quagga project")
    skill.archive("--all-projects")
    skill.archive("--note", "Ask Bluebird", "--status", "active")
    other.archive("--forget-session", forgotten.id)
    other.archive("--forget-project", skill.home / "client")
    (other.folder.parent / "redact-rules.json").write_text(json.dumps({"patterns": ["Bluebird"]}))
    other.archive("--session-file", backup(skill, form))
    other.archive("--forget", other.hits("zebraquagga")[0]["id"])
    other.archive("--session-file", backup(skill, form))
    assert len(other.export("--all-projects")) == 2
    (other.folder.parent / "redact-rules.json").unlink()
    assert b"quagga" not in other.stored_bytes() and b"Bluebird" not in other.stored_bytes()


def test_what_the_other_machine_forgot_is_forgotten_here(skill, other):
    session = ClaudeSession(skill).say("zebraquagga", "kept")
    for each in (skill, other):
        each.archive("--session-file", session.path)
    skill.archive("--forget", skill.export()[0]["id"])
    other.archive("--session-file", backup(skill, "folder"))
    assert texts(other.export()) == ["kept"] and b"quagga" not in other.stored_bytes()


def test_a_new_archive_keeps_out_the_projects_that_its_backup_did(skill, other):
    session = ClaudeSession(skill).say("zebraquagga")
    skill.archive("--forget-project", skill.project)
    other.archive("--session-file", backup(skill, "folder"))
    assert other.archive("--session-file", session.path)["added_messages"] == 0


def test_two_parts_of_a_session_merge_in_order(skill, other):
    session = ClaudeSession(skill).say("one", "two", "three", "four")
    skill.archive()
    records = skill.export()
    for name, part in (("end", records[2:]), ("start", records[:2])):
        other.archive("--session-file", write_jsonl(skill.home / f"{name}.jsonl", part))
    other.archive("--session-file", session.say("five").path)
    assert [(each["turn"], each["text"]) for each in other.export()] == list(
        zip([1, 1, 2, 2, 3], ["one", "two", "three", "four", "five"])
    )


def test_a_note_takes_the_status_that_was_set_last(skill, other):
    note = skill.archive("--note", "Use tabs")["id"]
    other.archive("--session-file", backup(skill, "file"))
    other.archive("--set-status", "active", note)
    for target, source in ((other, skill), (skill, other)):
        target.archive("--session-file", backup(source, "file"))
        assert [each["status"] for each in target.search("--notes")["notes"]] == ["active"]


def test_a_project_at_another_path_is_named(skill, other):
    skill.chat("one")
    other.archive("--session-file", backup(skill, "file"), "--project", other.home)
    assert texts(other.export(cwd=other.home)) == ["one"] and other.export() == []


@needs_faketime
def test_an_old_backup_is_restored_with_its_longer_limit(skill, other):
    skill.archive("--session-file", skill.chat("one", archive=False), "--retention-days", 90)
    assert other.archive("--session-file", backup(skill, "file"), days=100)["retention_days"] == 90
    assert texts(other.export(days=180)) == ["one"]


def test_an_export_of_the_first_release_and_a_broken_line(skill, other):
    ClaudeSession(skill).user("one").run("pytest", "1 failed in 0.1s").reply("two")
    skill.archive()
    skill.archive("--note", "Use tabs", "--status", "active")
    whole = skill.export()
    records = [{name: value for name, value in each.items() if name not in ("restore", "outcome")} for each in whole]
    broken = [{**records[0], **change} for change in ({"id": "zz"}, {"role": "boss"}, {"text": 5}, {"session": None})]
    report = other.archive("--session-file", write_jsonl(skill.home / "old.jsonl", [*records, *broken]))
    assert (report["added_messages"], report["skipped_records"]) == (5, 4)
    assert [(each["id"], each.get("outcome")) for each in other.export()] == [
        (each["id"], each.get("outcome")) for each in whole if each["role"] != "note"
    ]
    assert [note["status"] for note in other.search("--notes")["notes"]] == ["pending"]


def test_a_damaged_backup_is_named_and_left_alone(skill, other):
    skill.chat(*(f"message {number} " * 99 for number in range(50)))
    [file] = backup(skill, "folder").glob("*.db")
    file.write_bytes(file.read_bytes()[:20_000])
    assert file.name in other.archive("--session-file", file, code=4)["error"]
    assert not other.folder.exists()


def test_a_forgotten_project_stays_out_under_another_path(skill, other):
    skill.chat("zebraquagga")
    other.archive("--forget-project", skill.project)
    assert other.archive("--session-file", backup(skill, "file"), "--project", other.home)["added_messages"] == 0


def test_every_column_of_an_action_comes_along(skill, other):
    ClaudeSession(skill).run("make")
    skill.archive()
    call, result = skill.export()
    action = {**dict.fromkeys(ACTION_COLUMNS, "make"), "kind": "run", "outcome": "ok"}
    result["restore"]["action"] = {**action, "started_by": call["id"], "line": "7"}
    other.archive("--session-file", write_jsonl(skill.home / "backup.jsonl", [call, result]))
    assert other.export() == [call, result]


def test_an_export_that_ties_no_result_to_its_call_still_loses_a_printed_secret(skill, other):
    ClaudeSession(skill).say("go").run("git rev-parse HEAD", "1a2b3c4d" * 5).run("echo $API_KEY", "PRINTED?").hook()
    rows = [{name: value for name, value in row.items() if name != "restore"} for row in skill.export()]
    rows[-1]["text"] = "9f8e7d6c5b4a39281706f5e4d3c2b1a0"
    other.archive("--session-file", write_jsonl(skill.home / "old.jsonl", rows))
    assert texts(other.export(), "tool_result") == ["1a2b3c4d" * 5, "[REDACTED:api_key]"]
