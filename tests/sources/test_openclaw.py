"""OpenClaw, and pi, whose entries it shares."""

import json
import uuid

import pytest

from lib import sources
from lib.sources.transcript import Reading
from openclaw_records import CHILD, MAIN, ONE, OTHER, SUBAGENT, TWO, WHEN, chained, entry, header, numbers, said
from readings import spans_read_again
from support import texts, write_jsonl


def archived(skill, project=MAIN):
    skill.archive("--all-projects")
    return [(each["role"], each["text"]) for each in skill.export("--project", project)]


def conversation():
    call = {"type": "toolCall", "id": "c1", "name": "exec", "arguments": {"command": "ls"}}
    return chained(
        said("user", "list it"),
        said("assistant", [{"type": "thinking", "thinking": "hm"}, {"type": "text", "text": "On it"}, call]),
        said(
            "toolResult", [{"type": "text", "text": "a.txt\n" * 400}], toolCallId="c1", details={"aggregated": "a.txt"}
        ),
        said("custom", "", customType="openclaw.nested-tool.v1"),
        entry("custom", customType="openclaw.cache-ttl", data={"texts": ["a.txt"]}),
        entry("custom_message", customType="openclaw.runtime-context", content="injected"),
        entry("compaction", summary="So far"),
        entry("reset"),
    )


CONVERSATION = [
    ("user", "list it"),
    ("thinking", "hm"),
    ("assistant", "On it"),
    ("tool_call", "exec\ncommand: ls"),
    ("tool_result", "a.txt\n" * 400),
    ("summary", "So far"),
]


def exported(entries):
    for each in entries:
        event = {"traceSchema": "openclaw-trajectory", "source": "transcript", "sessionId": ONE, "sessionKey": MAIN}
        event.update(entryId=each["id"], ts=each["timestamp"])
        if each["type"] == "message":
            yield {**event, "type": f"{each['message']['role']}.message", "data": {"message": each["message"]}}
            yield {**event, "source": "runtime", "type": "prompt.submitted", "data": {"message": each["message"]}}
        else:
            yield {**event, "type": f"session.{each['type']}", "data": {"summary": each.get("summary")}}


def test_a_running_gateways_store_is_read_and_left_as_it_was(skill, gateway):
    gateway.start(ONE, MAIN, *conversation())
    before = gateway.path.read_bytes()
    assert archived(skill) == CONVERSATION
    gateway.append(ONE, said("user", "only in the log"))
    gateway.store.execute("BEGIN IMMEDIATE")
    gateway.append(ONE, said("user", "not committed"))
    assert archived(skill) == [*CONVERSATION, ("user", "only in the log")]
    assert gateway.path.read_bytes() == before


@pytest.mark.parametrize("change", ["seq = 'x'", f"seq = {2**63 - 1}", "created_at = x'ff'"])
def test_an_openclaw_row_with_a_value_of_the_wrong_type(skill, gateway, change):
    gateway.start("one", MAIN, said("user", "first"), said("user", "second"))
    gateway.store.execute(f"UPDATE transcript_events SET {change} WHERE seq = 2")
    skill.archive("--all-projects")
    gateway.append("one", said("user", "third"))
    skill.archive("--all-projects")
    assert sorted(texts(skill.export("--project", MAIN))) == ["first", "second", "third"]


def test_every_form_of_a_session_has_the_same_messages_and_ids(skill, gateway):
    entries = conversation()
    gateway.start(ONE, MAIN, *entries)
    forms = [
        gateway.path,
        write_jsonl(gateway.sessions / f"{ONE}.jsonl", [header(ONE), *entries]),
        write_jsonl(gateway.sessions / f"{ONE}.jsonl.reset.2026-03-01T11-00-00Z", [header(ONE), *entries]),
        write_jsonl(skill.home / "events.jsonl", exported(entries)),
    ]
    found = []
    for number, path in enumerate(forms):
        skill.archive("--session-file", path, "--output-dir", skill.home / str(number))
        messages = skill.export("--project", MAIN, "--archive-dir", skill.home / str(number))
        found.append([{**message, "restore": None} for message in messages])  # that names the file
        assert set(spans_read_again(path)) == {1}
    assert len(found[0]) == len(CONVERSATION) and found == [found[0]] * len(forms)


def test_each_chat_is_a_project_and_subagents_join_their_parents(skill, gateway):
    task = "[Subagent Context] You are a subagent.\n\n[Subagent Task]\n\nlook around"
    gateway.start(ONE, MAIN, said("user", "mine"))
    gateway.start(TWO, OTHER, said("user", "theirs"))
    gateway.start(CHILD, SUBAGENT, said("user", task), said("user", "and more"), spawned_by=OTHER)
    gateway.start("grandchild", f"{SUBAGENT}:subagent:2", said("assistant", "deep"), spawned_by=SUBAGENT)
    assert archived(skill) == [("user", "mine")]
    assert archived(skill, OTHER) == [
        ("user", "theirs"),
        ("task", "look around"),
        ("task", "and more"),
        ("assistant", "deep"),
    ]


def test_a_deleted_session_keeps_its_chat(skill, gateway):
    gateway.delete(TWO, OTHER, said("user", "theirs"))
    assert archived(skill, OTHER) == [("user", "theirs")]


def test_older_files_take_their_chat_from_the_index_or_the_trajectory_or_else_are_unfiled(skill):
    sessions = skill.home / ".openclaw" / "agents" / "main" / "sessions"
    for session, suffix in ((ONE, ""), (CHILD, ""), (TWO, ".reset.2026-03-01T11-00-00Z"), ("unknown", "")):
        write_jsonl(sessions / f"{session}.jsonl{suffix}", [header(session, str(skill.project)), said("user", session)])
    index = {MAIN: {"sessionId": ONE}, SUBAGENT: {"sessionId": CHILD, "spawnedBy": MAIN}}
    (sessions / "sessions.json").write_text(json.dumps(index))
    runtime = {"traceSchema": "openclaw-trajectory", "source": "runtime", "sessionId": TWO, "sessionKey": OTHER}
    write_jsonl(sessions / f"{TWO}.trajectory.jsonl", [runtime])
    assert archived(skill) == [("user", ONE), ("task", CHILD)]
    assert archived(skill, OTHER) == [("user", TWO)]
    assert archived(skill, "unfiled") == [("user", "unknown")]
    assert skill.export() == []


METADATA = 'Conversation info (untrusted metadata):\n```json\n{"id": 1}\n```\n\n'
INTERNAL = "<<<BEGIN_OPENCLAW_INTERNAL_CONTEXT>>>\n%s\n<<<END_OPENCLAW_INTERNAL_CONTEXT>>>"
REPORT = INTERNAL % "[Internal task completion event]\nAll there"


@pytest.mark.parametrize(
    ("text", "origin", "expected"),
    [
        ("[Mon 2026-03-02 10:00 UTC] hello", None, [("user", "hello")]),
        (METADATA * 2 + "hello\n\nagain", "external_user", [("user", "hello\n\nagain")]),
        ("Chat history: ⟦openclaw:ctx⟧\nan old line\n\nhello", None, [("user", "hello")]),
        (INTERNAL % "private" + "\n\nhello", None, [("user", "hello")]),
        ("What is this?\n" + METADATA, None, [("user", "What is this?\n" + METADATA)]),
        ("My list (untrusted):\none\n\ntwo", None, [("user", "My list (untrusted):\none\n\ntwo")]),
        ("[OpenClaw heartbeat poll]", None, []),
        ("Carry on after the restart", "internal_system", []),
        ("All there", "inter_session", [("tool_result", "All there")]),
        (REPORT, None, [("tool_result", REPORT)]),
    ],
)
def test_what_is_filed_under_user(skill, gateway, text, origin, expected):
    gateway.start(ONE, MAIN, said("user", text, provenance=origin and {"kind": origin}))
    assert archived(skill) == expected


@pytest.mark.parametrize("archived_before", [False, True])
def test_entries_appended_again_under_new_ids_are_kept_once(skill, gateway, archived_before):
    entries = conversation()
    gateway.start(ONE, MAIN, *entries)
    if archived_before:
        skill.archive("--all-projects")
    again = [{**each, "id": str(uuid.UUID(int=next(numbers)))} for each in entries[2:]]
    again[0]["message"] = {**again[0]["message"], "content": "a.txt …"}
    gateway.append(ONE, *chained(*again, said("user", "list it")))
    gateway.append(ONE, {**said("user", "list it"), "parentId": entries[0]["id"]})  # a rewind is no replay
    assert archived(skill) == [*CONVERSATION, ("user", "list it"), ("user", "list it")]


def test_only_changed_sessions_have_a_new_stamp_and_only_new_rows_are_read(gateway):
    gateway.start(ONE, MAIN, said("user", "old"))
    gateway.start(TWO, OTHER, said("user", "theirs"))
    before = sources.open_transcripts(str(gateway.path))
    reading = Reading(before[0])
    list(before[0].read(reading))
    gateway.append(ONE, said("toolResult", "no", toolCallId="c1", isError=False, details={"exitCode": 3}))
    after = sources.open_transcripts(str(gateway.path))
    assert [old.stamp == new.stamp for old, new in zip(before, after)] == [False, True]
    [new] = after[0].read(Reading(after[0], reading.cursor))
    assert (new.text, new.call, new.failed) == ("no", "c1", True)


def test_a_session_rewritten_in_the_store_is_read_again(skill, gateway):
    gateway.start(ONE, MAIN, said("user", "one"), said("user", "two"))
    skill.archive("--all-projects")
    gateway.store.execute(
        "UPDATE transcript_events SET event_json = ? WHERE seq = 1", (json.dumps(said("user", "new")),)
    )
    gateway.store.execute("UPDATE transcript_rewrite_watermarks SET generation = 'second'")
    assert [text for _, text in archived(skill)] == ["one", "two", "new"]


@pytest.mark.parametrize(
    "row", [("{", None), ("[]", None), ("0", None), (None, b"\x28\xb5\x2f\xfdhush"), (None, None), (7, None)]
)
def test_one_bad_row_costs_one_row(skill, gateway, row):
    gateway.start(ONE, MAIN, said("user", "one"), said("user", "lost"), said("user", "two"))
    gateway.store.execute("UPDATE transcript_events SET event_json = ?, event_zstd = ? WHERE seq = 2", row)
    assert skill.archive("--all-projects")["skipped_records"] == 1
    assert texts(skill.export("--project", MAIN)) == ["one", "two"]


def test_search_reads_one_chat_from_the_store_with_no_archive(skill, gateway):
    gateway.start(ONE, MAIN, said("user", "use port 7431 " + "and so on " * 200))
    gateway.start(TWO, OTHER, said("user", "hello"))
    [hit] = skill.hits("7431", "--project", MAIN)
    assert skill.hits("7431", "--project", OTHER) == [] and not skill.folder.exists()
    skill.archive("--all-projects")
    assert [each["id"] for each in skill.export("--project", MAIN)] == [hit["id"]]


@pytest.mark.parametrize(("variable", "below"), [("OPENCLAW_STATE_DIR", ""), ("OPENCLAW_HOME", ".openclaw")])
def test_the_hosts_variables_move_its_folder(skill, variable, below):
    path = skill.home / "moved" / below / "agents" / "main" / "sessions" / f"{ONE}.jsonl"
    write_jsonl(path, [header(ONE), said("user", "hello")])
    assert skill.archive("--all-projects", env={variable: str(skill.home / "moved")})["added_messages"] == 1


def pi_file(skill, session, *entries, home=".pi/agent", **fields):
    path = skill.home / home / "sessions" / "--home-project--" / f"2026-03-01T10-00-00-000Z_{session}.jsonl"
    return write_jsonl(path, [header(session, str(skill.project), **fields), *entries])


def test_pi_is_filed_by_folder_and_keeps_shell_commands_and_branch_summaries(skill):
    shell = entry("message", message={"role": "bashExecution", "command": "ls", "output": "a.txt", "exitCode": 0})
    pi_file(skill, ONE, said("user", "hello"), shell, entry("branch_summary", summary="Tried B"), home="moved")
    skill.archive(env={"PI_CODING_AGENT_DIR": str(skill.home / "moved")})
    assert [(each["source"], each["role"], each["tool"], each["text"]) for each in skill.export()] == [
        ("pi", "user", None, "hello"),
        ("pi", "tool_call", "bash", "bash\ncommand: ls"),
        ("pi", "tool_result", "bash", "a.txt"),
        ("pi", "summary", None, "Tried B"),
    ]


def test_short_ids_fold_a_fork_but_not_a_coincidence(skill):
    shared = {**said("user", "shared"), "id": "0a0a0a0a"}
    pi_file(skill, ONE, shared, {**said("user", "one"), "id": "m1"})
    pi_file(skill, TWO, shared, {**said("user", "two"), "id": "m1"})
    pi_file(skill, CHILD, {**said("user", "later"), "id": "0a0a0a0a", "timestamp": "2026-03-02T10:00:00Z"})
    skill.archive()
    assert sorted(texts(skill.export())) == ["later", "one", "shared", "two"]


def test_pis_first_version_survives_a_branch_and_the_rewrite_that_adds_ids(skill):
    old = [{"type": "message", "timestamp": WHEN, "message": {"role": "user", "content": "yes"}}] * 2
    path = pi_file(skill, ONE, *old, modelId="m")
    pi_file(skill, TWO, *old, modelId="m", timestamp="2026-03-02T10:00:00Z", branchedFrom=str(path))
    skill.archive()
    pi_file(skill, ONE, *({**each, "id": f"0000000{n}"} for n, each in enumerate(old)), modelId="m")
    skill.archive()
    assert texts(skill.export()) == ["yes", "yes"]


def test_a_subagent_stays_in_its_chat_once_openclaw_deletes_it(skill, gateway):
    task = said("user", "[Subagent Context] [Subagent Task] look around")
    gateway.start(ONE, MAIN, said("user", "mine"))
    gateway.start(CHILD, SUBAGENT, task, spawned_by=MAIN)
    skill.archive("--all-projects")
    gateway.delete(CHILD, SUBAGENT, task, said("assistant", "Done"))
    assert archived(skill) == [("user", "mine"), ("task", "look around"), ("assistant", "Done")]
    assert (
        len(list(skill.folder.glob("*.db"))) == 1
        and len(skill.search("--sessions", "--project", MAIN)["sessions"]) == 2
    )


def test_a_chat_keyed_global_is_not_every_projects(skill, gateway):
    gateway.start(ONE, "global", said("user", "mine"))
    skill.archive("--all-projects")
    assert skill.export() == []
    assert texts(skill.export("--project", "agent:main:global")) == ["mine"]


@pytest.mark.parametrize("is_archived", [True, False])
def test_the_brief_starts_at_the_last_reset(skill, gateway, is_archived):
    gateway.start(ONE, MAIN, said("user", "Never use tabs"), entry("reset"), said("user", "Plan the trip"))
    if is_archived:
        skill.archive("--all-projects")
    brief = skill.search("--project", MAIN, "--brief")
    assert (texts(brief["opening"]), texts(brief["previous"])) == (["Plan the trip"], ["Never use tabs"])
    assert "instructions" not in brief
    assert skill.hits("tabs", "--project", MAIN)
