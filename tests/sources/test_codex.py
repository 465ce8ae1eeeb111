import json

import pytest
import zstandard

from support import texts, write_jsonl

# UUIDv7, in the order they were made.
THREAD, TURN, CHILD, CHILD_TURN = (f"019d7e2{n}-0000-7000-8000-00000000000{n}" for n in range(4))
CALL = "call_" + "a" * 24


def row(kind, payload_type=None, time="2026-03-01T10:00:00.000Z", **payload):
    return {"timestamp": time, "type": kind, "payload": {**({"type": payload_type} if payload_type else {}), **payload}}


def meta(skill, thread=THREAD, **fields):
    return row("session_meta", id=thread, cwd=str(skill.project), **fields)


def said(role, text, **fields):
    kind = "output_text" if role == "assistant" else "input_text"
    return row("response_item", "message", role=role, content=[{"type": kind, "text": text}], **fields)


def item(kind, **fields):
    return row("event_msg", "item_completed", item={"type": kind, **fields})


def prompt(text):
    return [said("user", text), row("event_msg", "user_message", message=text)]


def started(turn=TURN):
    return row("event_msg", "task_started", turn_id=turn)


def call(name="exec_command", **arguments):
    return row("response_item", "function_call", name=name, call_id=CALL, arguments=json.dumps(arguments))


def output(text):
    return row("response_item", "function_call_output", call_id=CALL, output=text)


def command(text, **fields):
    return item("CommandExecution", id=CALL, command=["ls"], aggregated_output=text, exit_code=0, **fields)


def rollout(skill, thread=THREAD, folder=".codex/sessions/2026/03/01"):
    return skill.home / folder / f"rollout-2026-03-01T10-00-00-{thread}.jsonl"


def archived(skill, *args):
    report = skill.archive()
    assert report["skipped_records"] == 0
    return [(message["role"], message["text"]) for message in skill.export(*args)]


def whole_turn(skill):
    return [
        meta(skill),
        started(),
        said("developer", "rules"),
        said("user", "<environment_context>here</environment_context>"),
        said("user", "# AGENTS.md instructions for here\nbe brief"),
        *prompt("list it"),
        row("response_item", "reasoning", summary=[{"type": "summary_text", "text": "hm"}], encrypted_content="QUJD"),
        row("event_msg", "agent_reasoning", text="hm"),
        call(cmd="ls"),
        command("a.txt\n"),
        output("Process exited with code 0\nOutput:\na.txt\n"),
        row("event_msg", "agent_message", message="Done"),
        said("assistant", "Done"),
        *prompt("<div> is wrong"),
        *prompt("yes"),
        *prompt("yes"),
        row("compacted", message="So far: a list", replacement_history=[said("user", "list it")["payload"]]),
        row("event_msg", "task_complete", last_agent_message="Done"),
    ]


WHOLE_TURN = [
    ("user", "list it"),
    ("thinking", "hm"),
    ("tool_call", "exec_command\ncmd: ls"),
    ("tool_result", "Process exited with code 0\nOutput:\na.txt\n"),
    ("assistant", "Done"),
    ("user", "<div> is wrong"),
    ("user", "yes"),
    ("user", "yes"),
    ("summary", "So far: a list"),
]


def test_each_thing_is_kept_once_and_injected_text_not_at_all(skill):
    write_jsonl(rollout(skill), whole_turn(skill))
    assert archived(skill) == WHOLE_TURN


def test_archiving_after_every_row_gives_the_same_messages_and_ids(skill):
    for each in whole_turn(skill):
        write_jsonl(rollout(skill), [each], "a")
        skill.archive()
    skill.archive("--output-dir", skill.home / "at-once")
    assert len(skill.export()) == len(WHOLE_TURN)
    assert skill.export() == skill.export("--archive-dir", skill.home / "at-once")


def test_the_newer_form_names_typed_text_and_the_summary(skill):
    def kinds(kind):
        return {"internal_chat_message_metadata_passthrough": {"content_item_kinds": [kind]}}

    rows = [
        meta(skill),
        started(),
        said("user", "A skill's body", **kinds("skills.body")),
        said("user", "go", **kinds("user.text")),
        item("UserMessage", id="item-1", content=[{"type": "text", "text": "go"}]),
        item("AgentMessage", content=[{"type": "Text", "text": "Gone"}]),
        said("assistant", "Gone"),
        {**said("assistant", "So far"), "metadata": {"compaction_output": True}},
        row("compacted", message="A preface\nSo far"),
    ]
    write_jsonl(rollout(skill), [{**each, "ordinal": n} for n, each in enumerate(rows)])
    assert archived(skill) == [("user", "go"), ("assistant", "Gone"), ("summary", "So far")]


def test_the_first_form_has_no_envelope_and_no_events(skill):
    wrapped = json.dumps({"output": "a.txt", "metadata": {"exit_code": 0}})
    context = said("user", f"<environment_context>\n<cwd>{skill.project}</cwd>\n</environment_context>")
    items = [context, said("user", "<div> is wrong"), call("shell", command=["ls", "-l"]), output(wrapped)]
    header = [{"id": THREAD, "timestamp": "2025-09-01T10:00:00Z", "instructions": None}, {"record_type": "state"}]
    write_jsonl(rollout(skill), header + [each["payload"] for each in (*items, said("user", "ok"), said("user", "ok"))])
    assert archived(skill) == [
        ("user", "<div> is wrong"),
        ("tool_call", "shell\ncommand: ls -l"),
        ("tool_result", "a.txt"),
        ("user", "ok"),
        ("user", "ok"),
    ]


def test_a_compaction_without_a_summary_is_still_marked(skill):
    write_jsonl(rollout(skill), [meta(skill), row("compacted", message="")])
    assert [role for role, _ in archived(skill)] == ["summary"]


@pytest.mark.parametrize(
    "rows",
    [
        [call(cmd="ls"), output("aborted by user"), command("the only copy")],
        [call(cmd="ls"), output("Process running with session ID 1"), command("the only copy")],
        [call(cmd="ls"), command("head the only copy tail"), output("head …9 tokens truncated… tail")],
        [call(cmd="ls"), command("the only copy"), row("event_msg", "turn_aborted")],
        [command("the only copy", source="user_shell")],
    ],
    ids=["interrupted", "still running", "cut", "aborted", "typed by the user"],
)
def test_a_commands_own_record_is_kept_where_it_says_more(skill, rows):
    write_jsonl(rollout(skill), [meta(skill), started(), *rows])
    assert sum(role == "tool_result" and "the only copy" in text for role, text in archived(skill)) == 1


@pytest.mark.parametrize("fork_first", [False, True])
def test_a_forked_subagent_shares_its_parents_history_and_keeps_its_own(skill, fork_first):
    history = [meta(skill), started(), *prompt("review it"), said("assistant", "Sure"), call("spawn_agent")]
    notice = "You are the newly spawned agent. Go on."
    source = {"subagent": {"thread_spawn": {"parent_thread_id": THREAD}}}
    restamped = [{**each, "timestamp": "2026-03-01T11:00:00.000Z"} for each in history]
    own = [output(notice), started(CHILD_TURN), *prompt("check a.txt"), said("assistant", "Sure")]
    files = [
        write_jsonl(rollout(skill), [*history, output("agent started")]),
        write_jsonl(
            rollout(skill, CHILD), [meta(skill, CHILD, source=source, forked_from_id=THREAD), *restamped, *own]
        ),
    ]
    for path in files[::-1] if fork_first else files:
        skill.archive("--session-file", path)
    messages = skill.export()
    assert (texts(messages, "user"), texts(messages, "task")) == (["review it"], ["check a.txt"])
    assert texts(messages, "assistant") == ["Sure", "Sure"]
    assert sorted(texts(messages, "tool_result")) == [notice, "agent started"]


def test_a_newer_subagent_skips_the_rows_that_it_inherited(skill):
    own_meta = meta(skill, CHILD, session_id=THREAD, source={"subagent": {}}, subagent_history_start_ordinal=3)
    rows = [own_meta, meta(skill), said("assistant", "the parent's"), said("assistant", "its own")]
    write_jsonl(rollout(skill, CHILD), [{**each, "ordinal": n} for n, each in enumerate(rows)])
    assert archived(skill, "--session", CHILD) == [("assistant", "its own")]


def test_call_ids_that_a_provider_numbers_from_zero_stay_apart(skill):
    for thread, turn in ((THREAD, TURN), (CHILD, CHILD_TURN)):
        results = [row("response_item", "function_call_output", call_id="call_0", output=f"{n} {turn}") for n in (1, 2)]
        write_jsonl(rollout(skill, thread), [meta(skill, thread), started(turn), *results])
    assert len(archived(skill)) == 4


@pytest.mark.parametrize("change", ["archived", "compressed", "migrated"])
def test_a_rollout_that_codex_moves_or_rewrites_is_not_doubled(skill, change):
    rows = whole_turn(skill)
    write_jsonl(rollout(skill), rows)
    skill.archive()
    rollout(skill).unlink()
    rows.append(said("assistant", "Later"))
    if change == "migrated":
        rows = [{"ordinal": n, **each} for n, each in enumerate(rows)]
    path = write_jsonl(
        rollout(skill, folder=".codex/archived_sessions") if change == "archived" else rollout(skill), rows
    )
    if change == "compressed":
        path.with_suffix(".jsonl.zst").write_bytes(zstandard.compress(path.read_bytes()))
        path.unlink()
    assert archived(skill) == [*WHOLE_TURN, ("assistant", "Later")]


def test_the_hosts_variables_name_the_home_and_the_session(skill):
    write_jsonl(rollout(skill, folder="moved/sessions/2026/03/01"), whole_turn(skill))
    env = {"CODEX_HOME": str(skill.home / "moved"), "CODEX_THREAD_ID": THREAD}
    assert skill.archive(cwd=skill.home)["added_messages"] == 0
    assert skill.archive(cwd=skill.home, env=env)["added_messages"] == len(WHOLE_TURN)
    assert len(skill.export()) == len(WHOLE_TURN)
