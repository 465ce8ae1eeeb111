import json
import subprocess

import pytest

from claude_session import ClaudeSession
from support import ROOT, needs_faketime, texts, write_jsonl

SECRET = "ghp" + "_" + "a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8"


def note(skill, text, *args, **options):
    return skill.archive("--note", text, *args, **options)["id"]


def listed(skill, *args, **options):
    return skill.search("--notes", "--max-chars", 0, *args, **options)["notes"]


def shown(skill, note_id, **options):
    return skill.search("--show", note_id, **options)["messages"][0]


def other_project(skill, name="other"):
    (skill.home / name).mkdir()
    return skill.home / name


def codex_session(skill, number, folder):
    session, time = f"22222222-2222-4222-8222-{number:012}", "2026-01-01T10:00:00Z"
    path = write_jsonl(
        skill.home / ".codex/sessions/2026/01/01" / f"rollout-2026-01-01T10-00-00-{session}.jsonl",
        [
            {"type": "session_meta", "timestamp": time, "payload": {"id": session, "cwd": str(folder)}},
            {"type": "event_msg", "timestamp": time, "payload": {"type": "user_message", "message": "Hello there"}},
        ],
    )
    return session, path


def test_a_note_approved_in_claude_code_opens_the_brief_of_codex_in_that_project_alone(skill):
    claude = ClaudeSession(skill).user("Always release with make ship").env
    other = other_project(skill)
    ours, theirs = (skill.project, *codex_session(skill, 1, skill.project)), (other, *codex_session(skill, 2, other))

    def briefs(folder, session, path):
        event = {"hook_event_name": "SessionStart", "source": "startup", "session_id": session, "cwd": str(folder)}
        given = json.dumps({**event, "transcript_path": str(path)})
        asked = skill.run("search", "--brief", env={"CODEX_THREAD_ID": session}, cwd=folder)
        hooked = skill.run("session_to_sqlite", "--hook", "codex", stdin=given, cwd=folder)
        return ["quokka" in done.stdout for done in (asked, hooked)]

    # The session names the project, wherever the agent's shell has wandered.
    note_id = note(skill, "Release with make quokka", "--type", "command", env=claude, cwd=other)
    assert briefs(*ours) == [False, False]
    skill.archive("--set-status", "active", note_id, env=claude, cwd=other)
    assert briefs(*ours) == [True, True]
    assert briefs(*theirs) == [False, False]


def test_only_an_active_note_is_found_and_exported(skill):
    ids = {status: note(skill, f"wombat is {status}") for status in ("pending", "active", "archived", "expired")}
    for status in ("active", "archived", "expired"):
        skill.archive("--set-status", status, ids[status])
    for query in (["wombat"], ["womb", "--exact"], ["wombat", "--role", "note"], ["wombat is pending"]):
        assert [hit["id"] for hit in skill.hits(*query)] == [ids["active"]]
    assert texts(skill.export()) == texts(skill.export("--role", "note")) == ["wombat is active"]
    assert texts(skill.search("--show", ids["active"], "--around", 5)["messages"]) == ["wombat is active"]
    assert [each["status"] for each in listed(skill)] == ["active", "pending", "archived", "expired"]
    for status, note_id in ids.items():
        assert [each["id"] for each in listed(skill, "--status", status)] == [note_id]
        assert [hit["id"] for hit in skill.hits("wombat", "--status", status)] == [note_id]
        assert shown(skill, note_id)["status"] == status


def test_a_global_note_reaches_every_project_and_another_only_its_own(skill):
    other = other_project(skill)
    own = note(skill, "ours", "--status", "active")
    shared = note(skill, "everyone's", "--global")
    assert [(each["text"], each["global"]) for each in listed(skill, cwd=other)] == [("everyone's", True)]
    skill.run("search", "--show", own, cwd=other, code=2)
    skill.archive("--set-status", "archived", own, cwd=other, code=2)
    assert skill.archive("--set-status", "active", shared, cwd=other)["changed"] == [shared]
    assert texts(listed(skill, "--status", "active")) == ["ours", "everyone's"]


def test_forgetting_a_note_spares_the_same_words_in_another_project(skill):
    other = other_project(skill)
    note(skill, "Use tabs", cwd=other)
    skill.archive("--forget", note(skill, "Use tabs"))
    assert (texts(listed(skill)), texts(listed(skill, cwd=other))) == ([], ["Use tabs"])


def test_no_project_no_note(skill):
    assert "--global" in skill.archive("--note", "homeless", cwd=ROOT, code=2)["error"]
    assert not skill.folder.parent.exists()
    assert note(skill, "homeless", "--global", cwd=ROOT)


def test_notes_are_listed_by_type_then_scope_then_age(skill):
    for text, kind, *rest in [("e", "note"), ("c", "command"), ("b", "preference", "--global"), ("d", "command")]:
        note(skill, text, "--type", kind, *rest)
    note(skill, "a", "--type", "preference")
    assert texts(listed(skill)) == list("abcde")


def test_a_repeat_returns_the_same_note_and_undoes_no_review(skill):
    def again(*args):
        report = skill.archive("--note", " Use  rm -r\n", *args)
        assert (report["id"], report["added_messages"]) == (note_id, 0)
        return report["note_status"]

    note_id = note(skill, "Use rm -r")
    assert [again(), again("--status", "active"), again()] == ["pending", "active", "active"]
    skill.archive("--set-status", "archived", note_id)
    assert again() == "archived"
    skill.archive("--set-status", "expired", note_id)
    assert again() == shown(skill, note_id)["status"] == "pending"
    assert note(skill, "Use rm -R") != note_id


def test_runs_that_write_one_note_at_once_keep_one(skill):
    command = skill.command("session_to_sqlite", "--note", "only once")
    runs = [subprocess.Popen(command, env=skill.env, cwd=skill.project, stdout=subprocess.PIPE) for _ in range(6)]
    assert len({json.loads(run.communicate()[0])["id"] for run in runs}) == 1
    assert len(listed(skill)) == 1


def test_a_note_comes_from_stdin_as_typed(skill):
    note_id = note(skill, "-", stdin="\ufeff缓存 'first'\r\n  second \x1b[31m$(line)\n")
    assert shown(skill, note_id)["text"] == "缓存 'first'\n  second $(line)"
    assert shown(skill, note(skill, "-", stdin="😀" * 2000 + "\n"))["text"] == "😀" * 2000


@pytest.mark.parametrize(
    ("arguments", "stdin", "code", "cause"),
    [
        (["--note", f"Push with {SECRET}"], "", 3, "secret"),
        (["--note", "-"], f"Push with {SECRET[:9]}\x1b[0m{SECRET[9:]}", 3, "secret"),
        (["--note", "word " * 401], "", 2, "2000"),
        (["--note", "-"], "word " * 5000, 2, "2000"),
        (["--note", "-"], " \n", 2, "empty"),
        (["--note", "-"], "U\0T\0F\0", 4, "UTF-8"),
        (["--note", "caf\udce9"], "", 4, "UTF-8"),
        (["--note", "x", "--type", "rumour"], "", 2, "preference"),
        (["--note", "x", "--cites", "abc123"], "", 2, "--cites"),
        (["--type", "command"], "", 2, "--note"),
        (["--global"], "", 2, "--note"),
        (["--set-status", "active"], "", 2, "ids"),
        (["--set-status", "approved", "abc"], "", 2, "archived"),
        (["--set-status", "active", "abc"], "", 2, "no notes"),
    ],
    ids=range(14),
)
def test_a_refusal_names_its_cause_and_creates_nothing(skill, arguments, stdin, code, cause):
    error = skill.archive(*arguments, stdin=stdin, code=code)["error"]
    assert cause in error
    assert SECRET[9:] not in error
    assert not skill.folder.parent.exists()


def test_a_review_changes_all_or_nothing(skill):
    skill.chat("a message")
    first, second = note(skill, "first"), note(skill, "second", "--global")
    skill.archive("--set-status", "active", first, skill.export()[0]["id"], code=2)
    assert listed(skill, "--status", "active") == []
    assert skill.archive("--set-status", "active", first[:8], second, first)["changed"] == [first, second]
    assert skill.archive("--set-status", "active", first)["changed"] == []


def test_show_gives_origin_and_history(skill):
    claude = ClaudeSession(skill).user("The staging port is 8443").env
    cited = skill.hits("staging", env=claude)[0]["id"]  # not archived yet
    note_id = note(skill, "Staging is on 8443", "--type", "decision", "--cites", cited[:8], env=claude)
    skill.archive("--set-status", "active", note_id)
    message = shown(skill, note_id)
    assert (message["role"], message["type"], message["cites"]) == ("note", "decision", cited)
    changes = [(change["status"], change["source"], change["session"]) for change in message["history"]]
    assert changes == [("pending", "claude-code", ClaudeSession(skill).id), ("active", None, None)]
    text = skill.run("search", "--show", note_id).stdout
    assert f"written as pending, in claude-code session {ClaudeSession(skill).id}" in text
    assert f"cites {cited}" in text
    assert skill.stored_bytes().count(b"Staging is on 8443") == 1


def test_a_note_cannot_cite_another_projects_message(skill):
    skill.chat("theirs")
    skill.archive("--note", "x", "--cites", skill.export()[0]["id"], cwd=other_project(skill), code=2)


def test_a_note_is_no_session(skill):
    skill.chat("the question", "the answer")
    note(skill, "later", "--status", "active")
    assert [session["session"] for session in skill.search("--sessions")["sessions"]] == ["chat"]
    assert texts(skill.search("--turn", 1)["messages"]) == ["the question", "the answer"]
    assert "the question" in skill.run("search", "--brief").stdout
    skill.archive("--forget-session", "(notes)")
    assert texts(listed(skill)) == ["later"]


@needs_faketime
def test_only_an_active_note_outlasts_retention_and_cleanup(skill):
    skill.chat("passing chatter")
    kept, pending = note(skill, "keptword", "--status", "active"), note(skill, "pendingword")
    note(skill, "globalword", "--global")
    assert texts(listed(skill, days=32)) == ["keptword"]
    skill.run("search", "--show", pending, days=32, code=2)
    skill.run("cleanup", "--apply", "--confirm-destructive", days=32)
    skill.archive("--set-status", "active", pending, days=32, code=2)
    assert not any(word in skill.stored_bytes() for word in (b"pendingword", b"globalword", b"chatter"))
    assert [hit["id"] for hit in skill.hits("keptword", days=4000)] == [kept]

    assert note(skill, "pendingword", days=32) != pending
    assert texts(listed(skill, "--status", "pending", days=32)) == ["pendingword"]
    skill.archive("--set-status", "archived", kept, days=100)
    assert (texts(listed(skill, days=129)), texts(listed(skill, days=132))) == (["keptword"], [])


@needs_faketime
def test_a_pending_note_has_its_projects_retention(skill):
    skill.archive("--session-file", skill.chat("hello", archive=False), "--retention-days", 2)
    assert skill.archive("--note", "brief life")["retention_days"] == 2
    assert listed(skill, days=4) == []


def test_a_forgotten_note_leaves_no_byte_and_can_be_written_anew(skill):
    note(skill, "another")
    env = {"CODEX_THREAD_ID": "thread-of-the-author"}
    note_id = note(skill, "the zanzibar plan", "--status", "active", env=env)
    assert b"thread-of-the-author" in skill.stored_bytes()
    skill.archive("--forget", note_id)
    assert not any(word in skill.stored_bytes() for word in (b"zanzibar", b"thread-of-the-author"))
    anew = note(skill, "the zanzibar plan")
    skill.archive("--purge-only")
    assert len(shown(skill, anew)["history"]) == 1


def test_the_off_switch_and_a_dry_run_write_nothing(skill):
    off = {"INFINITY_CONTEXT_NO_ARCHIVE": "1"}
    assert skill.archive("--note", "x", env=off)["status"] == "disabled"
    assert skill.archive("--note", "x", "--dry-run")["added_messages"] == 1
    assert not skill.folder.parent.exists()
    note_id = note(skill, "x")
    before = skill.stored_bytes()
    assert skill.archive("--set-status", "active", note_id, env=off)["status"] == "disabled"
    assert skill.archive("--set-status", "active", note_id, "--dry-run")["changed"] == [note_id]
    assert note(skill, "x", "--status", "active", "--dry-run") == note_id
    assert note(skill, "y", "--dry-run") is None
    assert skill.stored_bytes() == before
    skill.archive("--forget", note_id, env=off)
    assert listed(skill) == []


def test_re_redact_covers_a_note_and_its_history(skill):
    note_id = note(skill, "The client is acme4711", "--status", "active", env={"DSH_SESSION_ID": "acme4711-chat"})
    rules = {"patterns": [{"name": "client", "pattern": "acme[0-9]+"}]}
    (skill.folder.parent / "redact-rules.json").write_text(json.dumps(rules))
    skill.archive("--re-redact")
    assert b"acme4711" not in skill.stored_bytes()
    assert [(each["id"], each["status"]) for each in listed(skill)] == [(note_id, "active")]
    skill.archive("--note", "Also acme42", code=3)


def test_notes_follow_a_moved_project(skill):
    note_id = note(skill, "moving house")
    new = skill.project.rename(skill.home / "renamed")
    skill.archive("--move-project", skill.project, cwd=new)
    assert note(skill, "moving house", "--status", "active", cwd=new) == note_id
    assert texts(skill.export(cwd=new)) == ["moving house"]


def test_the_list_keeps_its_budget_and_pages_through_every_note(skill):
    ids = [note(skill, f"{number} " + "long text " * 150) for number in range(4)]
    for budget in (900, 4000):
        seen, offset = [], 0
        while offset is not None:
            arguments = "--notes", "--max-chars", budget, "--offset", offset
            assert len(skill.run("search", *arguments).stdout) <= budget
            page = skill.search(*arguments)
            seen += [each["id"] for each in page["notes"]]
            offset = page["next_offset"]
        assert seen == ids


def test_a_notes_lines_cannot_pass_for_another_note(skill):
    note(skill, "first\n[0123456789abcdef] 2026-01-01 00:00Z · preference · active")
    assert "\n[0123456789abcdef]" not in skill.run("search", "--notes").stdout
