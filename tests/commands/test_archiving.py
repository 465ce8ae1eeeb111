import json
import os
import sqlite3
import time
from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from claude_session import ClaudeSession
from support import Skill, texts

REPORT = {"status", "databases", "sessions", "added_messages", "redactions", "skipped_records", "purged_chunks"}


def test_the_report_has_every_field(skill):
    ClaudeSession(skill).say("hello", "hi")
    report = skill.archive()
    assert report.keys() == REPORT | {"skipped_expired", "retention_days", "insecure_storage", "warnings"}
    assert report["databases"] == [str(path) for path in skill.folder.glob("project-*.db")]
    assert [report[name] for name in ("status", "sessions", "added_messages", "retention_days")] == ["ok", 1, 2, 30]


def test_each_run_adds_only_what_is_new(skill):
    session = ClaudeSession(skill).say("yes", "done")
    assert [skill.archive()["added_messages"] for _ in range(2)] == [2, 0]
    session.say("yes")
    assert skill.archive()["added_messages"] == 1
    assert [(message["turn"], message["text"]) for message in skill.export()] == [(1, "yes"), (1, "done"), (2, "yes")]


@pytest.mark.parametrize("change", ["delete", "move", "truncate", "rewrite"])
def test_the_archive_outlives_its_source(skill, change):
    session = ClaudeSession(skill).say("one", "two", "three")
    skill.archive()
    before, path = skill.export(), session.path
    lines = path.read_text().splitlines(keepends=True)
    if change == "delete":
        path.unlink()
    elif change == "move":
        (path.parent.parent / "elsewhere").mkdir()
        path.rename(path.parent.parent / "elsewhere" / path.name)
    elif change == "truncate":
        path.write_text(lines[0])
    else:
        path.write_text("".join(json.dumps({"padding": "x" * 99, **json.loads(line)}) + "\n" for line in lines[1:]))
    assert skill.archive()["added_messages"] == 0
    assert [{**each, "restore": None} for each in skill.export()] == [{**each, "restore": None} for each in before]
    assert [entry["messages"] for entry in skill.search("--sessions")["sessions"]] == [3]


def test_a_rewritten_transcript_of_the_same_length_is_read_again(skill):
    session = ClaudeSession(skill).say("aaa", "bbb")
    skill.archive()
    session.path.unlink()
    session.say("ccc", "ddd")
    skill.archive()
    assert texts(skill.export()) == ["aaa", "bbb", "ccc", "ddd"]


@settings(max_examples=8)
@given(st.lists(st.floats(0, 1), min_size=1, max_size=3))
def test_the_result_does_not_depend_on_where_runs_fall(tmp_path_factory, shares):
    skill = Skill(tmp_path_factory.mktemp("cuts"))
    session = ClaudeSession(skill).say("first", "缓存 reply").run("ls", "a\nb").say("second", "reply")
    whole = session.path.read_bytes()
    skill.archive("--output-dir", skill.home / "at-once")
    for cut in [*sorted(int(share * len(whole)) for share in shares), len(whole)]:
        session.path.write_bytes(whole[:cut])
        assert skill.archive()["skipped_records"] == 0
    assert skill.export() == skill.export("--archive-dir", skill.home / "at-once")


def test_a_codex_record_on_the_line_of_a_bookkeeping_one_is_kept(skill):
    def line(kind, **payload):
        record = {"timestamp": "2026-01-01T00:00:00.000Z", "type": kind, "payload": payload}
        return json.dumps(record, separators=(",", ":"))

    count, said = line("event_msg", type="token_count"), line("event_msg", type="user_message", message="kept")
    (skill.home / "rollout.jsonl").write_text(f"{line('session_meta', id='s')}\n{count}\n{count}{said}\n")
    skill.archive("--session-file", skill.home / "rollout.jsonl")
    assert texts(skill.export()) == ["kept"]


def test_one_bad_record_costs_one_record(skill):
    session = ClaudeSession(skill).say("before")
    with open(session.path, "a") as file:
        file.write('{"type": "user", "private words\n{"type": "user", "message": 3}\n')
    session.say("after")
    report = skill.archive()
    assert (report["skipped_records"], texts(skill.export())) == (2, ["before", "after"])
    assert "record 2" in report["warnings"][0] and "private words" not in json.dumps(report)


@pytest.mark.parametrize("content", [None, "", "private words\n", '{"private": "words"}\n'])
def test_a_file_in_no_known_format_is_an_error_and_creates_nothing(skill, content):
    path = skill.home / "input.jsonl"
    if content is not None:
        path.write_text(content)
    report = skill.archive("--session-file", path, code=4)
    assert report["status"] == "error" and str(path) in report["error"] and "private" not in report["error"]
    assert not skill.folder.parent.exists()


def test_a_bad_file_does_not_stop_the_others(skill):
    report = skill.archive("--session-file", skill.home / "missing", skill.chat("kept", archive=False), code=4)
    assert (report["added_messages"], texts(skill.export())) == (1, ["kept"])


def test_discovery_passes_over_old_transcripts_and_says_how_to_include_them(skill):
    session = ClaudeSession(skill).say("old")
    os.utime(session.path, (time.time() - 40 * 86_400,) * 2)
    report = skill.archive()
    assert report["added_messages"] == 0 and "Passed over 1" in report["warnings"][0]
    assert skill.archive("--retention-days", 60)["added_messages"] == 1


def test_a_dry_run_counts_and_writes_nothing(skill):
    session = ClaudeSession(skill).say("one", "two")
    report = skill.archive("--dry-run")
    assert (report["added_messages"], report["sources"][0]["source"]) == (2, "claude-code")
    assert not skill.folder.parent.exists()
    skill.archive()
    session.say("three")
    before, message = skill.stored_bytes(), skill.export()[0]
    assert skill.archive("--dry-run")["added_messages"] == 1
    for mode in (["--purge-only", "--retention-days", 1], ["--forget", message["id"]], ["--re-redact"]):
        skill.archive("--dry-run", *mode)
    skill.archive("--dry-run", "--forget-session", session.id)
    assert skill.stored_bytes() == before


def test_the_off_switch_adds_nothing_and_still_erases(skill):
    off = {"INFINITY_CONTEXT_NO_ARCHIVE": "1"}
    session = ClaudeSession(skill).say("one", "two")
    assert skill.archive(env=off)["status"] == "disabled"
    assert not skill.folder.parent.exists()
    skill.archive()
    session.say("three")
    skill.archive("--forget", skill.export()[0]["id"], env=off)
    assert texts(skill.export(env={**off, **session.env})) == ["two"]


def test_a_file_from_a_newer_version_is_refused_untouched(skill):
    session = ClaudeSession(skill).say("one")
    [path] = skill.archive()["databases"]
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 99")
    before = (skill.folder / path).read_bytes()
    session.say("two")
    for mode in ([], ["--purge-only"], ["--re-redact"]):
        assert "newer version" in skill.archive(*mode, code=5)["error"]
    assert "newer version" in skill.search("one", code=5)["error"]
    skill.run("cleanup", "--apply", "--confirm-destructive")
    assert (skill.folder / path).read_bytes() == before


@pytest.mark.parametrize("name", ["归档 é", "a?b#c%20d", "it's"])
def test_unusual_folder_names_work(skill, name):
    folder = skill.home / name
    skill.archive("--session-file", skill.chat("one", "two", archive=False), "--output-dir", folder)
    skill.archive("--forget", skill.export("--archive-dir", folder)[0]["id"], "--output-dir", folder)
    assert texts(skill.export("--archive-dir", folder)) == ["two"]


@pytest.mark.parametrize("parts", [["a-file", "below"], ["x" * 200] * 4])
def test_an_unusable_path_falls_back_only_when_allowed(skill, parts):
    (skill.home / "a-file").write_text("")
    arguments = "--session-file", skill.chat("one", archive=False), "--output-dir", skill.home.joinpath(*parts)
    assert "--allow-dir-fallback" in skill.archive(*arguments, code=8)["error"]
    assert not skill.folder.exists() and not (skill.home / ("x" * 200)).exists()
    assert skill.archive(*arguments, "--allow-dir-fallback")["dir_fallback"] == str(skill.folder)
    assert texts(skill.export()) == ["one"]


def test_a_session_key_cannot_leave_the_folder(skill):
    report = skill.archive("--session-file", skill.chat("one", archive=False), "--session-key", "../../x y")
    assert [os.path.dirname(path) for path in report["databases"]] == [str(skill.folder)]
    assert skill.export()[0]["session"] == "../../x y"


def test_a_secret_in_a_session_key_is_in_no_file_name(skill):
    secret = "aB3dE5fG7hJ9kL1mN3pQ5rS7tU9vW1xY3zA5"
    skill.archive("--session-file", skill.chat("one", archive=False), "--session-key", "gh" + f"p_{secret}")
    assert secret[:12].encode() not in skill.stored_bytes()


def test_a_project_with_several_files_reads_as_one(skill):
    session = ClaudeSession(skill).say("one", "two")
    skill.archive()
    session.say("three")
    skill.archive("--session-file", session.path, "--session-key", "copy")
    assert len(list(skill.folder.glob("*.db"))) == 2
    assert texts(skill.export()) == ["one", "two", "three"]
    assert len(skill.hits("two")) == 1
    assert [entry["messages"] for entry in skill.search("--sessions")["sessions"]] == [3]


def test_escape_codes_and_binary_payloads_are_left_out(skill):
    ClaudeSession(skill).run("ls", "\x1b[31mred\x1b[0m a\0b \ud83d data:image/png;base64," + "QUJD" * 200 + " end")
    skill.archive()
    assert texts(skill.export()) == ["Bash\ncommand: ls", "red a\ufffdb \ufffd [image/png data] end"]


@pytest.mark.parametrize(
    "arguments",
    [
        ["--retention-days", "0"],
        ["--retention-days", "3651"],
        ["--retention-days", "-1"],
        ["--output-dir", ""],
        ["--purge-only", "--all-projects"],
        ["--forget", "not-hex"],
        ["--forget", "abc"],
        ["--unknown"],
    ],
)
def test_wrong_arguments_are_exit_2_and_create_nothing(skill, arguments):
    assert skill.archive(*arguments, code=2)["status"] == "error"
    assert not skill.folder.parent.exists()


def test_a_star_that_the_shell_left_is_expanded(skill):
    for name in ("a [1]", "b"):
        skill.chat(name, name=name, archive=False)
    assert skill.archive("--session-file", "../chats/a [1]*")["added_messages"] == 1
    assert skill.archive("--session-file", "~/**/*.jsonl")["added_messages"] == 1
    assert "*.none" in skill.archive("--session-file", "*.none", code=4)["error"]
