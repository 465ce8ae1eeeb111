import os
import time

import pytest

from claude_session import ClaudeSession
from faults import CLEAN_UP, WRITER
from openclaw_records import MAIN, ONE, TWO, Gateway, said
from support import needs_faketime, texts


def test_with_no_archive_it_gives_what_the_archive_will(skill):
    secret = "gh" + "p_" + "aB3dE5fG7hJ9kL1mN3pQ5rS7tU9vW1xY3zA5"
    session = ClaudeSession(skill).say(f"port 6543, token {secret}", "noted").run("ls", "a")
    live = skill.export(env=session.env)
    assert len(live) == 4 and secret not in live[0]["text"]
    assert [hit["id"] for hit in skill.hits("6543", env=session.env)][:1] == [live[0]["id"]]
    skill.archive()
    assert skill.export() == live


def test_it_continues_the_archive(skill):
    session = ClaudeSession(skill).say("one", "two")
    skill.archive()
    session.say("three", "four")
    live = skill.export(env=session.env)
    assert [(message["turn"], message["text"]) for message in live] == [
        (1, "one"),
        (1, "two"),
        (2, "three"),
        (2, "four"),
    ]
    around = skill.search("--show", live[2]["id"], "--around", 1, env=session.env)["messages"]
    assert texts(around) == ["two", "three", "four"]
    assert skill.search("--sessions", env=session.env)["sessions"][0]["messages"] == 4
    assert texts(skill.export()) == ["one", "two"]


def test_it_stays_out_of_another_projects_scope(skill):
    session = ClaudeSession(skill).say("private")
    assert skill.export("--project", skill.home, env=session.env) == []
    assert texts(skill.export("--all-projects", env=session.env)) == ["private"]


def test_forgotten_text_does_not_come_back(skill):
    session = ClaudeSession(skill).say("forgotten", "kept")
    skill.archive()
    skill.archive("--forget", skill.export()[0]["id"])
    session.path.write_bytes(b"\n" + session.path.read_bytes())
    assert texts(skill.export(env=session.env)) == ["kept"]


@needs_faketime
def test_only_the_current_session_reads_its_expired_start_and_stores_none_of_it(skill):
    session = ClaudeSession(skill).say("the goal", "agreed")
    skill.archive()
    session.say("later", "done")
    skill.archive(days=20)
    session.say("new")
    whole = [(1, "the goal"), (1, "agreed"), (2, "later"), (2, "done"), (3, "new")]
    for _ in ("before the purge", "after it"):
        assert [(each["turn"], each["text"]) for each in skill.export(env=session.env, days=32)] == whole
        assert "the goal" not in texts(skill.export(days=32))
        skill.archive(days=32)
    assert b"the goal" not in skill.stored_bytes()


@needs_faketime
def test_a_session_that_expired_whole_and_goes_on_keeps_its_order(skill):
    session = ClaudeSession(skill).say("the goal", "agreed")
    skill.archive()
    skill.archive("--purge-only", days=32)
    assert texts(skill.export(env=session.env, days=32)) == ["the goal", "agreed"]
    session.say("new").hook(days=32)
    assert texts(skill.export(days=32)) == ["new"]
    assert texts(skill.export(env=session.env, days=32)) == ["the goal", "agreed", "new"]


def test_it_obeys_the_users_rules(skill):
    skill.folder.parent.mkdir()
    (skill.folder.parent / "redact-rules.json").write_text("{broken")
    skill.search("private", env=ClaudeSession(skill).say("private").env, code=2)


@needs_faketime
def test_naming_another_session_does_not_show_what_has_expired_of_it(skill):
    past = ClaudeSession(skill).say("the goal", "agreed").record(type="ai-title", aiTitle="Kestrel").archive()
    past.say("later", "done")
    skill.archive(days=20)
    past.path.write_bytes(b"\n" + past.say("new").path.read_bytes())
    os.utime(past.path, (time.time() - 86_400,) * 2)
    for env in ({}, ClaudeSession(skill, number=2).say("hello").env):
        assert texts(skill.export("--session", past.id, env=env, days=32)) == ["later", "done", "new"]
        assert "Kestrel" not in skill.run("search", "--sessions", "--session", past.id, env=env, days=32).stdout
        skill.archive("--purge-only", days=32)


@needs_faketime
def test_of_an_openclaw_key_only_the_newest_session_reads_its_expired_start(skill):
    gateway = Gateway(skill)
    gateway.start(ONE, MAIN, said("user", "before the reset"))
    gateway.start(TWO, MAIN, said("user", "the goal"))
    skill.archive("--all-projects")
    skill.archive("--purge-only", days=32)
    for session, day in ((ONE, 10), (TWO, 20)):
        gateway.append(session, said("user", f"day {day}"))
        gateway.store.execute(
            "UPDATE transcript_events SET created_at = created_at + ? WHERE session_id = ?", (day * 86_400_000, session)
        )
    gateway.store.close()
    assert sorted(texts(skill.export("--project", MAIN, days=32))) == ["day 10", "day 20", "the goal"]


@needs_faketime
def test_an_expired_start_keeps_its_place_after_the_cursors_were_dropped(skill):
    session = ClaudeSession(skill).say("the goal", "agreed").archive().say("later", "done")
    skill.archive(days=20)
    skill.archive("--purge-only", days=32)
    skill.archive("--purge-only", "--retention-days", 90, days=32)
    live = skill.export(env=session.env, days=32)
    assert [(each["turn"], each["text"]) for each in live] == [
        (1, "the goal"),
        (1, "agreed"),
        (2, "later"),
        (2, "done"),
    ]


@needs_faketime
def test_a_named_session_that_is_being_written_is_in_use(skill):
    session = ClaudeSession(skill, day="2020-03-01").say("the goal")
    skill.archive("--session-file", session.path, days=-40)
    assert not skill.export()
    assert texts(skill.export("--session", session.id)) == ["the goal"]


@needs_faketime
@pytest.mark.parametrize("clean_up", [(WRITER, "--purge-only"), CLEAN_UP])
def test_an_expired_start_of_several_batches_keeps_its_place_and_its_secrets(skill, clean_up):
    session = ClaudeSession(skill).say("the password is Tr0ub4dor-9xQ", "noted " * 510_000, "more", "yes").archive()
    skill.run(*clean_up, days=32)
    session.say("new").hook(days=32)
    session.reply("try Tr0ub4dor-9xQ").hook(days=32)
    assert b"Tr0ub4dor" not in skill.stored_bytes()
    live = [text[:4] for text in texts(skill.export(env=session.env, days=32))]
    assert live == ["the ", "note", "more", "yes", "new", "try "]
