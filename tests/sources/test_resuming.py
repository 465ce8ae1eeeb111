"""After one more turn, only that turn is read; in a database, only that session."""

import sqlite3
from contextlib import closing

import pytest
from passes import one_pass

import writers
from hermes_records import END, SUMMARY, rows
from lib import sources
from lib.core.errors import BadInput
from opencode_records import message as opencode_message
from readings import spans_read_again
from writers import SESSION, exchanges, text


def identities(messages):
    return [(message.key, message.role, message.text) for message in messages]


@pytest.mark.parametrize(
    "write", [writers.gemini, writers.qwen, writers.copilot, writers.opencode_1, writers.opencode_2]
)
def test_a_pass_from_the_cursor_gives_the_end_of_a_whole_pass(skill, write):
    reading, _ = one_pass(write(skill.home, skill.project, exchanges(30)))
    path = write(skill.home, skill.project, exchanges(31))
    later = identities(one_pass(path, reading.cursor)[1])
    assert 4 <= len(later) < 8
    assert later == identities(one_pass(path)[1])[-len(later) :]


@pytest.mark.parametrize("write", [writers.claude_code, writers.gemini, writers.qwen, writers.copilot, writers.letta])
def test_a_message_is_read_again_from_its_record_alone(skill, write):
    assert set(spans_read_again(write(skill.home, skill.project, exchanges(30)))) == {1}


def test_hermes_resumes_with_the_keys_of_a_whole_pass_though_words_recur(skill):
    past = rows(["yes", "OK", "yes", "OK"], compacted=1) + rows([SUMMARY + END, "yes", "OK", "more", "FINE"], 10)
    path = writers.hermes_rows(skill.home, skill.project, past)
    reading, found = one_pass(path)
    for row in rows(["yes", "OK", "yes", "DONE"], 20):
        with closing(sqlite3.connect(path)) as database, database:
            columns = "session_id, role, content, timestamp, active, compacted"
            database.execute(f"INSERT INTO messages ({columns}) VALUES (?, ?, ?, ?, 1, 0)", (SESSION, *row.values()))
        reading, [new] = one_pass(path, reading.cursor)
        found.append(new)
    assert identities(found) == identities(one_pass(path)[1])


def opencode_of_two(skill):
    tables = {}
    for number, (session, parent) in enumerate([("a", None), ("b", None), ("child", "a")]):
        said = [opencode_message(number, "user", text("go"))]
        for name, own in writers.opencode_tables(skill.project, said, session, parent).items():
            if not name.startswith("session"):
                name, own = f"{name[:-1]}, time_updated)", [(*row, 1) for row in own]
            tables.setdefault(name, []).extend(own)
    path = writers.write_tables(skill.home / writers.OPENCODE, tables)
    return path, "UPDATE part SET time_updated = 2 WHERE session_id = 'b'"


def hermes_of_two(skill):
    sessions = [("a", "cli", None), ("b", "cli", None), ("child", "subagent", "a")]
    said = [row for name, *_ in sessions for row in rows(["go"], session=name)]
    path = writers.hermes_rows(skill.home, skill.project, said, sessions)
    return path, "UPDATE messages SET active = 0 WHERE session_id = 'b'"


def ollama_of_two(skill):
    said = [(n, name, "assistant", "Half", "", writers.iso(n)) for n, name in enumerate("ab")]
    path = writers.write_tables(skill.home / "db.sqlite", {"chats(id)": [], writers.OLLAMA_MESSAGES: said})
    return path, "UPDATE messages SET content = 'Half and half' WHERE chat_id = 'b'"


def cursor_of_two(skill):
    chats = [(f"composerData:{name}", {"fullConversationHeadersOnly": [{"bubbleId": "1"}]}) for name in "ab"]
    said = [(f"bubbleId:{name}:1", {"type": 2, "text": "Half"}) for name in "ab"]
    path = writers.write_tables(skill.home / "state.vscdb", {writers.CURSOR_CHATS: chats + said})
    return path, """INSERT INTO cursorDiskKV VALUES ('bubbleId:b:1', '{"type": 2, "text": "Half and half"}')"""


@pytest.mark.parametrize("write", [opencode_of_two, hermes_of_two, ollama_of_two, cursor_of_two])
def test_a_write_changes_the_stamp_of_its_session_alone(skill, write):
    path, change = write(skill)
    before = {found.session: found.stamp for found in sources.open_transcripts(str(path))}
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(change)
    after = sources.open_transcripts(str(path))
    assert [found.session for found in after if found.stamp != before[found.session]] == ["b"]


@pytest.mark.parametrize("write", [opencode_of_two, hermes_of_two])
def test_a_caller_that_names_a_session_gets_it_and_its_children(skill, write):
    assert [found.session for found in sources.open_transcripts(str(write(skill)[0]), "a")] == ["a", "child"]


@pytest.mark.parametrize(("version", "cause"), [((3, 34, 0), "SQLite 3.37 or later"), ((3, 40, 1), "damaged")])
def test_tables_that_an_old_sqlite_cannot_parse_are_not_called_damaged(skill, monkeypatch, version, cause):
    path = writers.write_tables(skill.home / "openclaw-agent.sqlite", {"transcript_events(seq)": []})
    with closing(sqlite3.connect(path)) as database:
        database.executescript("PRAGMA writable_schema = ON; UPDATE sqlite_master SET sql = sql || ' NEWER'")
    monkeypatch.setattr(sqlite3, "sqlite_version_info", version)
    with pytest.raises(BadInput, match=cause):
        sources.open_transcripts(str(path))
