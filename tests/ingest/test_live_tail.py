from claude_session import ClaudeSession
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
