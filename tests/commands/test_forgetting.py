import sqlite3
from contextlib import closing

import pytest

from claude_session import ClaudeSession
from support import texts, write_jsonl


def test_a_forgotten_message_is_in_no_byte_and_does_not_return(skill):
    filler = [f"filler {number} " * 50 for number in range(200)]
    path = skill.chat(*filler[:100], "zebraquagga 麒麟", *filler[100:])
    skill.archive("--session-file", path, "--session-key", "chat")
    assert len(list(skill.folder.glob("*.db"))) == 2
    [hit] = skill.hits("zebraquagga")
    assert skill.archive("--forget", hit["id"][:10])["forgotten_messages"] == 1
    path.write_bytes(b"\n" + path.read_bytes())
    assert skill.archive("--session-file", path)["added_messages"] == 0
    assert b"quagga" not in skill.stored_bytes() and "麒".encode() not in skill.stored_bytes()
    assert set(texts(skill.export())) == set(filler)


def test_forgetting_lists_the_other_messages_that_hold_the_text(skill):
    skill.chat("the zebra plan", "You said: the zebra plan.", "the zebra plan", "unrelated")
    first, *others, _ = (message["id"] for message in skill.export())
    assert skill.archive("--forget", first)["still_held_by"] == sorted(others)
    assert len(skill.export()) == 3


def test_an_ambiguous_or_unknown_id_erases_nothing(skill):
    skill.chat(*map(str, range(40)))
    ids = [message["id"] for message in skill.export()]
    shared = next(id[0] for id in ids if sum(other[0] == id[0] for other in ids) > 1)
    assert "several" in skill.archive("--forget", ids[0], shared, code=2)["error"]
    assert "no message" in skill.archive("--forget", ids[0], "0" * 16, code=2)["error"]
    assert len(skill.export()) == 40


@pytest.mark.parametrize("archived", [True, False])
def test_a_forgotten_session_stays_out_with_its_subagents(skill, archived):
    session = ClaudeSession(skill).say("zebraquagga")
    subagent = session.row("user", "quagga task", isSidechain=True, agentId="a1")
    write_jsonl(session.path.with_suffix("") / "subagents" / "agent-a1.jsonl", [subagent])
    ClaudeSession(skill, number=2).say("kept")
    if archived:
        assert skill.archive()["added_messages"] == 3
    skill.archive("--forget-session", session.id)
    session.say("later quagga")
    skill.archive()
    skill.archive("--session-file", session.path, "--session-key", "renamed")
    assert texts(skill.export(env=session.env)) == ["kept"]
    assert b"quagga" not in skill.stored_bytes()


def test_a_short_session_name_means_this_project_only(skill):
    other = skill.home / "other"
    other.mkdir()
    skill.chat("here")
    skill.archive(
        "--session-file", write_jsonl(other / "chat.jsonl", [{"role": "user", "content": "there"}]), cwd=other
    )
    for _ in range(2):
        skill.archive("--forget-session", "chat")
    assert texts(skill.export("--all-projects")) == ["there"]


def test_a_message_of_the_live_tail_can_be_forgotten_before_it_is_archived(skill):
    session = ClaudeSession(skill).say("zebraquagga", "kept")
    skill.archive("--forget", skill.export(env=session.env)[0]["id"], env=session.env)
    assert texts(skill.export(env=session.env)) == ["kept"]
    skill.archive()
    assert b"quagga" not in skill.stored_bytes()


def test_an_index_from_another_word_splitter_is_rebuilt_before_a_delete(skill):
    skill.chat("zebraquagga", "kept")
    [path] = skill.folder.glob("*.db")
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("INSERT INTO words (words) VALUES ('delete-all')")
        database.execute("INSERT INTO words (rowid, text) SELECT n, 'x' || text FROM texts")
        database.execute("UPDATE settings SET value = 0 WHERE name = 'splitter'")
    skill.archive("--forget", skill.export()[0]["id"])
    assert b"quagga" not in skill.stored_bytes()
    skill.run("secure_fs")
