"""A value that one message shows to be a secret is in no message of its session or subagents."""

import hashlib
import json

import pytest

from bench.redaction_sessions import CODEX_HEADER, CodexSession
from claude_session import ClaudeSession
from support import texts, write_jsonl

VALUE = "Tr0ub4dor-9xQ"
NAMED, BARE = f"the password is {VALUE}", f"./login.sh admin {VALUE}"


def is_stored(skill):
    stored = skill.stored_bytes()
    return (
        VALUE.encode() in stored
        or b"tr0ub4dor" in stored
        or hashlib.sha256(VALUE.encode()).hexdigest().encode() in stored
    )


def subagent(session, name, text):
    path = session.path.with_suffix("") / "subagents" / f"agent-{name}.jsonl"
    record = {"type": "user", "uuid": f"{name}-{len(text)}", "sessionId": session.id, "cwd": str(session.folder)}
    write_jsonl(path, [{**record, "isSidechain": True, "agentId": name, "message": {"content": text}}], "a")


@pytest.mark.parametrize("hook_between", [False, True])
@pytest.mark.parametrize("order", [(NAMED, BARE), (BARE, NAMED)])
@pytest.mark.parametrize("places", ["main main", "main sub", "sub main", "sub other"])
def test_wherever_and_whenever_it_is_named(skill, order, places, hook_between):
    session = ClaudeSession(skill).say("begin")
    for place, text in zip(places.split(), order):
        session.reply(text) if place == "main" else subagent(session, place, text)
        if hook_between:
            session.hook()
    session.hook()
    assert "./login.sh admin [REDACTED:password]" in texts(skill.export())
    assert not is_stored(skill)
    skill.run("secure_fs")


def test_commands_titles_and_commits_lose_it_too(skill):
    session = ClaudeSession(skill, branch=f"try-{VALUE}").say("begin").record(type="ai-title", aiTitle=f"Use {VALUE}")
    session.run(BARE).run("git commit -m x", f"[main 1a2b3c4] Set {VALUE}\n").hook()
    assert is_stored(skill)
    session.user(NAMED).hook()
    assert not is_stored(skill)


def test_it_is_still_followed_after_the_message_that_named_it_was_forgotten(skill):
    session = ClaudeSession(skill).say(NAMED, "noted")
    session.hook()
    skill.archive("--forget", skill.export()[0]["id"])
    session.run(BARE).hook()
    assert b"login.sh" in skill.stored_bytes() and not is_stored(skill)


def test_the_live_tail_knows_what_the_archived_part_named(skill):
    session = ClaudeSession(skill).say(NAMED, "noted")
    session.hook()
    live = json.dumps(skill.export(env=session.run(BARE).env))
    assert "login.sh" in live and VALUE not in live


def test_a_result_that_comes_after_a_hook_is_seen_with_its_call(skill):
    session = ClaudeSession(skill).say("go").tool("Bash", {"command": "echo $DB_PASSWORD"}, output=None)
    session.hook()
    session.user([{"type": "tool_result", "tool_use_id": "toolu_1", "content": VALUE}]).hook()
    assert len(skill.export()) == 3 and not is_stored(skill)


def test_it_reaches_back_over_many_batches(skill):
    session = ClaudeSession(skill).say(BARE)
    for number in range(4):
        session.run(f"cat {number}", f"line {number} of many\n" * 70_000)
    session.user(NAMED)
    skill.archive()
    assert not is_stored(skill)


def test_a_source_that_is_read_whole_each_time(skill):
    path = skill.chat(NAMED, "noted")
    skill.chat(NAMED, "noted", BARE)
    assert path.exists() and len(skill.export("--all-projects")) == 3 and not is_stored(skill)


def test_another_session_and_an_ordinary_word_are_left_alone(skill):
    ClaudeSession(skill).say(NAMED, "password: postgres", "restart postgres")
    ClaudeSession(skill, number=2).say(f"ticket {VALUE}")
    skill.archive()
    assert {"restart postgres", f"ticket {VALUE}"} <= set(texts(skill.export()))


@pytest.mark.parametrize("is_archived", [False, True])
def test_a_note_that_quotes_it_is_refused(skill, is_archived):
    session = ClaudeSession(skill).say("go").run("echo $API_KEY", "lark5spur42x").run("git log", "commit 1a2b3c4d")
    if is_archived:
        session.hook()
    assert "holds a secret" in skill.archive("--note", "Use lark5spur42x.", env=session.env, code=3)["error"]
    assert skill.archive("--note", "Fixed in 1a2b3c4d.", env=session.env)["added_messages"] == 1
    assert b"lark5spur42x" not in skill.stored_bytes()


@pytest.mark.parametrize("passage", ["Kestrel", "\nKestrel buys\nAcme Ltd.\n", "the buyer is kestrel", "茶隼"])
def test_a_private_passage_is_followed(skill, passage):
    ClaudeSession(skill).say(f"<private>{passage}</private>", f"Noted: {passage.strip().rstrip('.')}, then").hook()
    assert texts(skill.export(), "assistant") == ["Noted: [REDACTED:private], then"]


@pytest.mark.parametrize("hook_between", [False, True])
def test_a_slow_command_prints_it_to_a_later_call(skill, hook_between):
    frame = "<task_id>bq7xk2m9a</task_id>\n<status>completed</status>\n<output>\n{}\n</output>"
    session = ClaudeSession(skill).say("go")
    session.run("op read op://shop/db/password", "Command running in background with ID: bq7xk2m9a")
    if hook_between:
        session.hook()
    session.tool("TaskOutput", {"task_id": "bq7xk2m9a"}, frame.format("heron8812")).hook()
    assert texts(skill.export())[-1] == frame.format("[REDACTED:password]")


TASKS = "/tmp/claude-501/-shop/11111111/tasks"


def in_background(skill):
    session = ClaudeSession(skill).say("go")
    for command, task in (("op read op://shop/db/password", "bq7xk2m9a"), ("make name", "b2")):
        told = f"Command running in background with ID: {task}. Output is being written to: {TASKS}/{task}.output."
        session.run(command, told)
    return session


@pytest.mark.parametrize("hook_between", [False, True])
@pytest.mark.parametrize(
    ("tool", "arguments", "frame"),
    [
        ("Read", {"file_path": f"{TASKS}/bq7xk2m9a.output"}, "1\t{}\n2\t"),
        ("Bash", {"command": f"cat {TASKS}/bq7xk2m9a.output"}, "{}"),
        ("Bash", {"command": f"sleep 5; tail -n 20 '{TASKS}/bq7xk2m9a.output' | head"}, "{}"),
        ("Bash", {"command": f"cd {TASKS} && cat b2.output bq7xk2m9a.output"}, "{}"),
        ("Bash", {"command": f"cat {TASKS}/*.output"}, "{}"),
        ("Bash", {"command": f"ls; cat {TASKS}/bq7xk2m9a.output"}, "Makefile\n{}"),
    ],
)
def test_a_background_command_prints_it_to_its_output_file(skill, hook_between, tool, arguments, frame):
    session = in_background(skill)
    if hook_between:
        session.hook()
    session.tool(tool, arguments, frame.format("heron8812")).hook()
    assert texts(skill.export())[-1].strip() == frame.format("[REDACTED:password]").strip()
    assert b"heron8812" not in skill.stored_bytes()


def test_another_commands_output_file_is_kept(skill):
    in_background(skill).tool("Read", {"file_path": f"{TASKS}/b2.output"}, "1\theron8812").hook()
    assert texts(skill.export())[-1] == "1\theron8812"


def test_codex_hands_a_slow_commands_secret_to_a_poll(skill):
    session = CodexSession(skill, 1)
    header = "Chunk ID: 44d4c0\nWall time: 1.0 seconds\nProcess running with session ID 7310\nOutput:\n"
    session.tool("exec_command", {"cmd": "gcloud secrets versions access latest --secret db"}, header)
    session.tool("write_stdin", {"session_id": 7310, "chars": ""}, f"{CODEX_HEADER}heron8812\n")
    skill.archive()
    assert b"44d4c0" in skill.stored_bytes() and b"heron8812" not in skill.stored_bytes()


def test_what_the_live_tail_names_is_hidden_in_the_archived_part(skill):
    session = ClaudeSession(skill, branch=f"try-{VALUE}").say("begin").run(f"make test DB={VALUE}", "1 failed", True)
    session.run(BARE).hook()
    assert is_stored(skill)
    session.user(NAMED)
    for mode in (["login.sh"], ["--exact", "admin"], ["--export", "jsonl"], ["--brief"], ["--sessions"], ["--outline"]):
        shown = skill.run("search", *mode, env=session.env).stdout
        assert "REDACTED" in shown and VALUE not in shown, mode
