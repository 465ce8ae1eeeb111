"""What every source must do."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

import writers
from support import SCRIPTS, SHARED, needs_shared, sample_files
from writers import FOUND, WRITERS, Exchange, archived, exchanges


def each(table):
    return pytest.mark.parametrize("write", table, ids=lambda write: write.__name__)


def expected(write, said):
    left_out = {writers.cursor: ["tool_result"], writers.dify_export: ["tool_call", "tool_result"]}.get(write, ())
    roles = ("user", "tool_call", "tool_result", "assistant")
    texts = [(one.question, f"shell\ncommand: {one.command}", one.output, one.answer) for one in said]
    return [(role, text) for four in texts for role, text in zip(roles, four) if role not in left_out]


@each(WRITERS)
def test_a_conversation_is_kept_whole_and_once_as_it_grows(skill, write):
    said = [*exchanges(1), *[Exchange("yes", "make", "fine", "déjà ✅")] * 2]
    assert archived(skill, write(skill.home, skill.project, said[:2])) == expected(write, said[:2])
    path = write(skill.home, skill.project, said)
    assert archived(skill, path) == expected(write, said)
    assert skill.archive("--session-file", path)["added_messages"] == 0
    messages = skill.export()
    assert {message["source"] for message in messages} == {WRITERS[write]}
    assert {message["tool"] for message in messages if message["role"].startswith("tool")} <= {"shell"}
    assert messages[-1]["turn"] == 3
    assert messages[0]["time"] == (None if write in (writers.cursor, writers.dify_export) else writers.iso(0))


@each(FOUND)
def test_discovery_files_a_session_under_its_own_project(skill, write):
    other = skill.home / "other-work.d"
    other.mkdir()
    write(skill.home, other, exchanges(1))
    assert skill.archive()["added_messages"] == 0
    assert archived(skill) == expected(write, exchanges(1))
    place = "unfiled" if write is writers.ollama else str(other)
    assert {message["project"] for message in skill.export("--all-projects")} == {place}


@pytest.mark.parametrize(
    ("write", "default", "variable"),
    [
        (writers.gemini, ".", "GEMINI_CLI_HOME"),
        (writers.qwen, ".qwen", "QWEN_HOME"),
        (writers.qwen, ".qwen", "QWEN_RUNTIME_DIR"),
        (writers.copilot, ".copilot", "COPILOT_HOME"),
        (writers.letta, ".letta/lc-local-backend", "LETTA_LOCAL_BACKEND_DIR"),
        (writers.opencode_1, ".local/share", "XDG_DATA_HOME"),
        (writers.opencode_2, writers.OPENCODE, "OPENCODE_DB"),
        (writers.hermes, ".hermes", "HERMES_HOME"),
        (writers.cursor_store, ".config", "XDG_CONFIG_HOME"),
        (writers.cursor_store, ".config", "APPDATA"),
    ],
)
def test_discovery_follows_a_programs_variable(skill, tmp_path, write, default, variable):
    write(tmp_path / "moved", skill.project, exchanges(1))
    assert skill.archive(env={variable: str(tmp_path / "moved" / default)})["added_messages"] == 4


STORES = {
    writers.opencode_1: ("part", "data"),
    writers.opencode_2: ("session_message", "data"),
    writers.hermes: ("messages", "content"),
    writers.cursor_store: ("cursorDiskKV", "value"),
    writers.ollama: ("messages", "content"),
}


@each(STORES)
@pytest.mark.parametrize("change", ["RENAME TO other", "RENAME {} TO other"])
def test_unknown_tables_name_the_source_and_stop_no_other(skill, write, change):
    table, column = STORES[write]
    with closing(sqlite3.connect(path := write(skill.home, skill.project, exchanges(1)))) as database:
        database.execute(f"ALTER TABLE {table} {change.format(column)}")
    writers.qwen(skill.home, skill.project, exchanges(1))
    report = skill.archive("--all-projects")
    [warning] = report["warnings"]
    assert WRITERS[write] in warning.replace(str(path), "").lower()
    assert "version" in warning
    assert report["added_messages"] == 4
    assert skill.archive("--session-file", path, code=4)["error"] == warning


@each(STORES)
def test_a_database_in_use_is_read_to_its_last_commit_and_left_unchanged(skill, write):
    path = write(skill.home, skill.project, exchanges(1))
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        database.executescript("PRAGMA journal_mode = WAL; CREATE TABLE credential (value)")
        database.execute("INSERT INTO credential VALUES ('beside-the-chats')")
        archived(skill)
        write(skill.home, skill.project, exchanges(2))
        database.execute("BEGIN IMMEDIATE")
        database.execute(f"DELETE FROM {STORES[write][0]}")
        before = path.stat().st_mtime_ns
        assert archived(skill) == expected(write, exchanges(2))
        assert path.stat().st_mtime_ns == before
    assert b"beside-the-chats" not in skill.stored_bytes()


def test_a_run_imports_only_the_formats_that_it_meets(skill):
    writers.qwen(skill.home, skill.project, exchanges(1))
    command = [sys.executable, "-v", str(SCRIPTS / "session_to_sqlite.py")]
    log = subprocess.run(command, env=skill.env, cwd=skill.project, capture_output=True, text=True, check=True).stderr
    modules = {line.split("'")[1].rpartition(".")[2] for line in log.splitlines() if line.startswith("import '")}
    assert "qwen" in modules
    assert modules.isdisjoint(
        {"gemini", "opencode", "hermes", "cursor", "stores", "bundles", "zipfile", "gzip", "chat"}
    )


@needs_shared
@pytest.mark.parametrize("path", sample_files("transcripts/"), ids=lambda path: path.name)
def test_each_public_file_gives_both_sides_once(skill, path):
    report = skill.archive("--session-file", path)
    messages = skill.export("--all-projects")
    if path.name == "episodic-medium.jsonl":  # it holds no message, only the host's bookkeeping
        assert messages == []
        return
    roles = {message["role"] for message in messages}
    assert "assistant" in roles
    assert roles & {"user", "task"}
    assert {message["source"] for message in messages} == {path.relative_to(SHARED).parts[2]}
    assert report["skipped_records"] == 0, json.dumps(report["warnings"])
    assert skill.archive("--session-file", path)["added_messages"] == 0
