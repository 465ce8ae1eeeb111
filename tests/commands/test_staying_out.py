"""What was switched off or forgotten does not come back by another road."""

import json
import shutil

import pytest

from claude_session import ClaudeSession
from support import texts, write_jsonl

OFF = {"INFINITY_CONTEXT_NO_ARCHIVE": "1"}


def fork_of(session, number):
    fork = ClaudeSession(session.skill, session.folder, number)
    fork.path.write_text(session.path.read_text().replace(session.id, fork.id))
    fork.last = session.last
    return fork


def repository(skill, name):
    (skill.home / name / ".git").mkdir(parents=True)
    return skill.home / name


def test_a_session_under_the_off_switch_stays_out_of_every_later_run(skill):
    session = ClaudeSession(skill).say("zebraquagga")
    session.hook(env={**session.env, **OFF})
    assert sorted(path.name for path in skill.folder.iterdir()) == [".infinity-context-archive", "ledger.sqlite"]
    assert session.id.encode() not in skill.stored_bytes()
    ClaudeSession(skill, number=2).say("kept")
    session.say("later quagga").hook()
    skill.archive("--all-projects")
    assert "NO_ARCHIVE" in skill.archive("--session-file", session.path)["warnings"][0]
    assert texts(skill.export(env=session.env)) == ["kept"]
    assert b"quagga" not in skill.stored_bytes()


def test_the_off_switch_erases_nothing_and_a_fork_keeps_what_came_before_it(skill):
    session = ClaudeSession(skill).say("before")
    session.hook()
    session.say("zebraquagga").hook(env={**session.env, **OFF})
    fork = fork_of(session, 2).say("forked")
    fork.hook()
    assert texts(skill.export()) == ["before", "forked"]
    assert [each["messages"] for each in skill.search("--sessions")["sessions"]] in ([1, 2], [2, 1])
    assert b"quagga" not in skill.stored_bytes()


@pytest.mark.parametrize("archived", [True, False])
@pytest.mark.parametrize("parent_is_deleted", [True, False])
def test_a_fork_of_a_forgotten_session_brings_nothing_back(skill, archived, parent_is_deleted):
    session = ClaudeSession(skill).say("zebraquagga")
    if archived:
        session.hook()
    session.say("unarchived quagga")
    skill.archive("--forget-session", session.id)
    fork = fork_of(session, 2).say("forked")
    if parent_is_deleted:
        session.path.unlink()
    assert texts(skill.export(env=fork.env)) == ["forked"]
    fork.hook()
    assert texts(skill.export()) == ["forked"] and b"quagga" not in skill.stored_bytes()


def test_a_fork_leaves_out_what_its_parent_said_after_it_was_forgotten(skill):
    session = ClaudeSession(skill).say("one")
    skill.archive("--forget-session", session.id)
    fork_of(session.say("zebraquagga"), 2).say("forked").hook()
    assert texts(skill.export()) == ["forked"]


@pytest.mark.parametrize("name", ["chat (1).jsonl", "elsewhere/other.jsonl"])
@pytest.mark.parametrize("archived", [True, False])
def test_a_second_download_of_a_forgotten_chat_stays_out(skill, name, archived):
    path = skill.chat("zebraquagga", "ok", archive=archived)
    skill.archive("--forget-session", "chat")
    skill.archive("--session-file", path)
    (skill.home / "elsewhere").mkdir()
    copy = write_jsonl(shutil.copy(path, skill.home / name), [{"role": "user", "content": "more quagga"}], "a")
    skill.archive("--session-file", copy, skill.chat("another chat", name="another", archive=False))
    assert texts(skill.export()) == ["another chat"]


@pytest.mark.parametrize("name", ["chat (1)", "chat(2)", "chat copy", "chat - Copy (2)"])
def test_a_second_download_brings_no_forgotten_message_back(skill, name):
    skill.chat("zebraquagga", "kept")
    skill.archive("--forget", skill.export()[0]["id"])
    skill.chat("zebraquagga", "kept", "new", name=name)
    assert texts(skill.export()) == ["kept", "new"]


@pytest.mark.parametrize(
    "mark", [" (Ann's conflicted copy 2027-01-03)", ".sync-conflict-20270103-ABC", "-LAPTOP", " 2"]
)
def test_a_sync_tools_copy_is_searched_and_erased_like_its_original(skill, mark):
    skill.chat("zebraquagga", "only in the copy")
    [file] = skill.folder.glob("*.db")
    file.rename(file.with_name(f"{file.stem}{mark}.db"))
    skill.archive("--session-file", skill.chat("zebraquagga", archive=False))
    skill.archive("--forget", skill.hits("zebraquagga")[0]["id"])
    assert texts(skill.export()) == ["only in the copy"] and b"quagga" not in skill.stored_bytes()


def test_any_other_copy_in_the_folder_is_named_when_erasing(skill):
    skill.chat("zebraquagga")
    shutil.copy(next(skill.folder.glob("*.db")), skill.folder / "saved.bak")
    for mode in (["--forget", skill.export()[0]["id"]], ["--purge-only"], ["--forget-project", skill.project]):
        assert any("saved.bak" in warning for warning in skill.archive(*mode)["warnings"])


def test_what_a_conflicting_ledger_forgot_is_forgotten(skill):
    skill.chat("zebraquagga", "kept")
    other = shutil.copytree(skill.folder, skill.home / "other")
    skill.archive("--forget", skill.export()[0]["id"], "--archive-dir", other)
    shutil.copy(other / "ledger.sqlite", skill.folder / "ledger (conflicted copy).sqlite")
    skill.archive("--purge-only")
    assert texts(skill.export()) == ["kept"] and b"quagga" not in skill.stored_bytes()


def test_a_forgotten_project_goes_with_its_name_and_stays_out_until_it_is_allowed(skill):
    client, neighbour = repository(skill, "clients/acmecorp/site"), repository(skill, "clients/acme")
    session = ClaudeSession(skill, client).say("zebraquagga")
    ClaudeSession(skill, neighbour, 2).say("kept")
    skill.archive("--all-projects")
    skill.archive("--note", "quagga note", "--status", "active", cwd=client)
    chat = write_jsonl(client / "chat.jsonl", [{"role": "user", "content": "quagga chat"}])
    skill.archive("--session-file", chat, "--session-key", "acmecorp-call", cwd=client)
    before = skill.stored_bytes()
    assert len(skill.archive("--forget-project", client.parent, "--dry-run")["databases"]) == 2
    assert skill.stored_bytes() == before
    assert skill.archive("--forget-project", client.parent)["forgotten_projects"] == 1

    session.say("more quagga").hook()
    ClaudeSession(skill, repository(skill, "clients/acmecorp/later"), 3).say("later quagga").hook()
    skill.archive("--all-projects")
    skill.archive("--session-file", session.path, "--project", neighbour)
    skill.archive("--session-file", chat)
    assert "--allow-project" in skill.archive("--note", "quagga", cwd=client, code=3)["error"]
    assert "--allow-project" in skill.archive(cwd=client)["warnings"][0]
    assert texts(skill.export("--all-projects", cwd=client, env=session.env)) == ["kept"]
    assert b"quagga" not in skill.stored_bytes() and b"acmecorp" not in skill.stored_bytes()

    assert "above" in skill.archive("--allow-project", client, code=2)["error"]
    assert skill.archive("--allow-project", client.parent)["allowed"] is True
    skill.archive(cwd=client)
    assert [(each["project"], each["text"]) for each in skill.export(cwd=client)] == [
        (str(client), "zebraquagga"),
        (str(client), "more quagga"),
    ]


def test_a_forgotten_projects_file_that_is_put_back_is_erased(skill):
    skill.chat("zebraquagga")
    saved = shutil.copy(next(skill.folder.glob("*.db")), skill.home)
    skill.archive("--forget-project", skill.project)
    shutil.copy(saved, skill.folder)
    skill.archive("--purge-only")
    assert b"quagga" not in skill.stored_bytes()


def test_a_part_of_a_project_is_not_taken_for_the_project(skill):
    part = repository(skill, "project") / "acme"
    ClaudeSession(skill, part).say("kept")
    skill.archive()
    assert str(skill.project) in skill.archive("--forget-project", part, code=2)["error"]
    assert texts(skill.export()) == ["kept"]


def test_two_clients_whose_names_are_redacted_alike_are_told_apart(skill):
    skill.folder.parent.mkdir(mode=0o700)
    (skill.folder.parent / "redact-rules.json").write_text(json.dumps({"patterns": ["acme|bolt"]}))
    for number, name in enumerate(("acme", "bolt"), 1):
        ClaudeSession(skill, repository(skill, f"{name}/site"), number).say(f"said {number}")
    skill.archive("--all-projects")
    skill.archive("--forget-project", skill.home / "acme")
    skill.archive("--all-projects")
    assert texts(skill.export("--all-projects")) == ["said 2"]


def test_catching_up_at_a_sessions_start_takes_in_nothing_that_must_stay_out(skill):
    session = ClaudeSession(skill).say("zebraquagga")
    session.hook(env={**session.env, **OFF})
    fork_of(session, 2).say("forked")
    ClaudeSession(skill, number=3).brief("startup")
    assert texts(skill.export()) == ["forked"] and b"quagga" not in skill.stored_bytes()


def test_a_search_in_a_forgotten_project_says_so(skill):
    session = ClaudeSession(skill).say("about the walrus")
    session.hook()
    skill.archive("--forget-project", skill.project)
    for env in (session.env, None):
        assert "this project was forgotten" in skill.run("search", "walrus", env=env).stdout
