import json

import pytest
import zstandard

from lib.sources import open_transcripts
from lib.sources.programs.codex_records import is_noise
from readings import read, spans_read_again
from support import needs_faketime, texts, write_jsonl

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


def written(skill, *rows, **about):
    return write_jsonl(rollout(skill), [meta(skill, **about), started(), *rows])


EDITOR = "# Context from my IDE setup:\n\n## Active selection of the file:\n## My request for Codex:\nx = 1\n\n"
COMMENTED = "# Diff comments:\n\nrename this\n\n## My request for Codex:\ngo"
REPLY = '<send_user_message_question_reply>[{"question": "?", "answer": "Friday"}]</send_user_message_question_reply>'


@pytest.mark.parametrize("is_first", [True, False])
@pytest.mark.parametrize(
    ("sent", "role", "typed"),
    [
        (EDITOR + "## My request for Codex:\nRound it.\n", "user", "Round it."),
        ("# Files mentioned by the user:\n\n## a.png: /a.png\n\n## My request:\nAdd it", "user", "Add it"),
        (EDITOR + "## My request for Codex:\n", None, None),
        (COMMENTED, "user", None),
        (EDITOR + COMMENTED, "user", None),
        ("Why is there a\n## My request for Codex:\nheading?", "user", None),
        (REPLY, "user", "Friday"),
        ("<send_user_message_question_reply> is what?", "user", None),
        ("Generate a file named AGENTS.md that serves as a contributor guide for this repository.", "user", "/init"),
        ("Review the code changes against the base branch 'main'. The merge base is 1a2b.", "user", "/review"),
        ("<heartbeat>\n  <automation_id>ci</automation_id>\n</heartbeat>", None, None),
        ("Warning: apply_patch was requested via exec_command.", None, None),
        ("<codex_delegation>\n  <input>rebase</input>\n</codex_delegation>", "task", None),
        ("Automation: Nightly\nAutomation ID: nightly\n\nCheck CI", "task", None),
        ("PLEASE IMPLEMENT THIS PLAN:\n# Split the parser", "task", None),
        ("A previous agent produced the plan below to accomplish the user's task.\n\n# Split", "task", None),
    ],
)
def test_what_is_sent_as_a_prompt(skill, sent, role, typed, is_first):
    found = read(written(skill, *([] if is_first else prompt("start")), *prompt(sent), *prompt("next")))
    assert found.said[0 if is_first else 1 : -1] == ([(role, typed or sent)] if role else [])
    assert list(found.by_key) == [f"user {TURN} {n}" for n in range(1, 3 if is_first else 4)]  # as released


def goal(objective, status="active", made=1, **fields):
    about = {"threadId": THREAD, "objective": objective, "status": status, "createdAt": made}
    return row("event_msg", "thread_goal_updated", goal=about, **fields)


def test_a_goal_is_the_users_once_each_time_that_they_set_it(skill):
    kinds = {"internal_chat_message_metadata_passthrough": {"content_item_kinds": ["user.goal"]}}
    path = written(
        skill,
        goal("move the templates"),
        row("response_item", "function_call_output", name="goal_objective", output="move the templates"),
        said("user", '<codex_internal_context source="goal">\nKeep working.\n</codex_internal_context>'),
        goal("move the templates", turnId=TURN),
        goal("move the templates", "paused"),
        goal("move two templates", "paused"),
        goal("move two templates"),
        said("user", '<codex_internal_context source="user_goal">\nUser cleared the goal.\n</', **kinds),
        goal("the model's own", made=2, turnId=TURN),
        goal("the model's own", made=2),
    )
    typed = ["/goal move the templates", "/goal move two templates", "/goal clear"]
    assert read(path).said == [("user", text) for text in typed]


@pytest.mark.parametrize(("tool", "words"), [("request_user_input", [("user", "Both\nin turn")]), ("fetch", [])])
def test_answers_are_the_users_only_when_a_question_was_asked(skill, tool, words):
    answers = json.dumps({"answers": {"which": {"answers": ["Both", "user_note: in turn"]}}})
    assert read(written(skill, call(tool), output(answers))).said[1:] == [("tool_result", answers), *words]


@pytest.mark.parametrize(
    "about",
    [
        {"source": {"subagent": {"other": "guardian"}}},
        {"source": {"subagent": "memory_consolidation"}},
        {"source": {"internal": "guardian"}},
        {"source": "vscode", "thread_source": "guardian_review"},
    ],
)
def test_a_thread_that_codex_runs_for_itself_adds_nothing_and_is_not_the_newest(skill, about):
    written(skill, *prompt("use the wombat cluster"))
    copy = [meta(skill, CHILD, **about), started(CHILD_TURN), *prompt("[1] user: wombat"), said("assistant", "allow")]
    write_jsonl(rollout(skill, CHILD), [{**each, "timestamp": "2026-03-01T11:00:00.000Z"} for each in copy])
    assert archived(skill) == [("user", "use the wombat cluster")]
    assert skill.search("--brief")["session"] == THREAD
    assert [each["session"] for each in skill.search("--sessions")["sessions"]] == [THREAD]


def turn(name):
    return [started(f"turn-{name}"), *prompt(name), said("assistant", name.upper())]


def test_a_rollback_undoes_the_last_turns_that_still_stood(skill):
    def rollback(count):
        return row("event_msg", "thread_rolled_back", num_turns=count)

    rows = [*turn("a"), *turn("b"), *turn("c"), goal("lasts"), rollback(1), *turn("d"), rollback(2), *turn("e")]
    assert read(written(skill, *rows)).undone == ["b", "B", "c", "C", "d", "D"]
    assert read(written(skill, *turn("a"), rollback(9))).undone == ["a", "A"]


def segment(skill, number, base, end, *rows):
    """A thread's next file, a day later. Up to ordinal `end`, it goes on from the file numbered `base`."""
    ids = [THREAD, *(f"019d7e3{n}-0000-7000-8000-000000000000" for n in range(3))]
    about = {} if base is None else {"history_base": {"thread_id": ids[base], "end_ordinal_exclusive": end}}
    path = rollout(skill, f"{THREAD}_{ids[number]}" if number else THREAD, f".codex/sessions/2026/03/0{number + 1}")
    return write_jsonl(path, [{**each, "ordinal": n} for n, each in enumerate([meta(skill, **about), *rows], end)])


@pytest.mark.parametrize(
    ("base", "end", "undone"),
    [(1, 10, "b d"), (1, 6, "b c d"), (0, 1, "a b c d"), (None, 0, "a b c d")],
    ids=["in the second file", "at its start", "in the first file", "at the very start"],
)
def test_an_edited_prompt_undoes_what_the_next_file_does_not_build_on(skill, base, end, undone):
    files = [segment(skill, 0, None, 0, *turn("a"), *turn("b")), segment(skill, 1, 0, 5, *turn("c"), *turn("d"))]
    assert read(*files).undone == ["b", "B"]
    files.append(segment(skill, 2, base, end, *turn("e")))
    assert read(*files).undone == [text for name in undone.split() for text in (name, name.upper())]


@needs_faketime
def test_the_news_in_a_sessions_second_file_is_no_part_of_its_expired_start(skill):
    segment(skill, 0, None, 0, *turn("a"))
    skill.archive()
    segment(skill, 0, None, 0, *turn("a"), *turn("b"))
    segment(skill, 1, 0, 9, *turn("c"))
    skill.archive(days=20)
    segment(skill, 1, 0, 9, *turn("c"), *turn("d"))
    assert "".join(texts(skill.export(env={"CODEX_THREAD_ID": THREAD}, days=32))) == "aAbBcCdD"


def test_a_fork_undoes_nothing_in_its_parent(skill):
    parent = segment(skill, 0, None, 0, *turn("a"), *turn("b"))
    base = {"thread_id": THREAD, "end_ordinal_exclusive": 5}
    fork = write_jsonl(rollout(skill, CHILD), [meta(skill, CHILD, forked_from_id=THREAD, history_base=base)])
    found = read(parent, fork)
    assert (found.undone, found.facts) == ([], {"forked_from": THREAD})


@pytest.mark.parametrize(
    ("names", "title"), [(["Ports"], "Ports"), (["log in with hunt"], None), (["log", "log in"], "log in")]
)
def test_the_title_comes_from_the_hosts_list_unless_it_is_a_cut_prompt(skill, names, title):
    entries = [*((THREAD, name) for name in names), (CHILD, "Another")]
    path = written(skill, *prompt("log in with hunter2"))
    lines = [f'{{"id":"{thread}","thread_name":"{name}"}}\n' for thread, name in entries]
    (skill.home / ".codex" / "session_index.jsonl").write_text("".join(lines))
    assert read(path).facts.get("title") == title


def test_the_remote_the_branch_and_the_name_are_the_hosts_own(skill):
    git = {"branch": "main", "repository_url": "git@example.com:a/b.git"}
    path = written(skill, *prompt("go"), row("event_msg", "thread_name_updated", thread_name="Ports"), git=git)
    found = read(path)
    assert (found.messages[0].branch, found.facts) == ("main", {"name": "Ports"})
    assert open_transcripts(str(path))[0].remote == git["repository_url"]


def test_a_message_without_an_id_is_read_again_from_the_start_of_its_turn(skill):
    def turn(number):
        name = f"{TURN[:-1]}{number}"
        return [
            started(name),
            said("user", "Context in no tags"),
            *prompt("go"),
            said("assistant", "ok"),
            *prompt("more"),
        ]

    path = write_jsonl(rollout(skill), [meta(skill), started(), *prompt("begin"), *turn(5), *turn(6)])
    assert spans_read_again(path) == [3, *[4, 5, 7] * 2]


@pytest.mark.parametrize("numbered", [{}, {"ordinal": 7}])
def test_counts_of_tokens_are_passed_over_unparsed(numbered):
    def line(kind):
        record = {"timestamp": "2026-03-01T10:00:00.000Z", **numbered, "type": "event_msg", "payload": {"type": kind}}
        return json.dumps(record, separators=(",", ":")).encode() + b"\n"

    assert is_noise(line("token_count"))
    assert not is_noise(line("user_message")) and not is_noise(line("token_count")[:-1] + line("user_message"))


def test_a_detached_head_is_no_branch(skill):
    path = write_jsonl(rollout(skill), [meta(skill, git={"branch": "HEAD"}), *prompt("go")])
    assert [message.branch for message in read(path).messages] == [None]
