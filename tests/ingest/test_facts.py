"""Actions and facts pass the gate, and go with their message."""

import sqlite3
from contextlib import closing

import pytest

from claude_session import ClaudeSession

TOKEN = "gh" + "p_" + "aB3dE5fG7hJ9kL1mN3pQ5rS7tU9vW1xY3zA5"


@pytest.mark.parametrize("secret", [TOKEN, "ann.lee@kestrel.org"])  # no later scrubbing makes up for an address
def test_they_are_redacted(skill, secret):
    session = ClaudeSession(skill, branch=f"try/{secret}").say("go").record(type="ai-title", aiTitle=f"Use {secret}")
    session.run(f"make test TOKEN={secret}").tool("Write", {"file_path": f"{secret}/a.py", "content": ""})
    session.run("git commit -am x", f"[main 1a2b3c4] Add {secret}\n").hook()
    assert b"1a2b3c4" in skill.stored_bytes() and secret.encode() not in skill.stored_bytes()


def test_they_are_erased_with_their_message_and_stay_out(skill):
    session = ClaudeSession(skill).say("about the okapi").record(type="ai-title", aiTitle="Giraffid work")
    session.tool("Write", {"file_path": "wombat.py", "content": ""}).say("something else").hook()
    assert b"Giraffid" in skill.stored_bytes()
    skill.archive("--forget", *(message["id"] for message in skill.export()[:2]))
    session.record(type="ai-title", aiTitle="Giraffid work").reply("more").hook()
    assert not [word for word in (b"okapi", b"Giraffid", b"wombat") if word in skill.stored_bytes()]


def test_a_title_that_comes_before_any_message_is_kept(skill):
    session = ClaudeSession(skill).add("system", "").record(type="custom-title", customTitle="Named first")
    session.hook()
    session.say("go").hook()
    assert skill.search("--sessions")["sessions"][0]["title"] == "Named first"


def test_a_result_finds_its_call_among_thousands_and_across_hooks(skill):
    session = ClaudeSession(skill).say("go")
    session.add(
        "assistant", [{"type": "tool_use", "id": f"c{n}", "name": f"T{n}", "input": {}} for n in range(3000)]
    ).hook()
    session.user([{"type": "tool_result", "tool_use_id": f"c{n}", "content": f"T{n}"} for n in range(3000)]).hook()
    results = [message for message in skill.export() if message["role"] == "tool_result"]
    assert len(results) == 3000 and all(message["tool"] == message["text"] for message in results)


def test_a_column_that_no_list_names_is_redacted_and_erased(skill):
    ClaudeSession(skill).say("one", "two").hook()
    with closing(sqlite3.connect(next(skill.folder.glob("*.db")))) as database, database:
        database.execute("CREATE TABLE later (id INTEGER, remark TEXT)")
        database.execute("INSERT INTO later SELECT min(id), ? FROM messages", (f"quokka {TOKEN}",))
    skill.archive("--re-redact")
    assert b"quokka" in skill.stored_bytes() and TOKEN.encode() not in skill.stored_bytes()
    skill.archive("--forget", *(message["id"] for message in skill.export()))
    assert b"quokka" not in skill.stored_bytes()


def test_the_title_that_follows_a_rewind_to_the_start_counts(skill):
    session = ClaudeSession(skill).say("use MongoDB", "ok").record(type="ai-title", aiTitle="MongoDB")
    session.hook()
    session.last = None
    session.say("use Postgres", "ok").record(type="ai-title", aiTitle="Postgres work").hook()
    assert skill.search("--sessions")["sessions"][0]["title"] == "Postgres work"
