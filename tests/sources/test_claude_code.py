import json
import os

import pytest

from claude_session import ClaudeSession
from support import texts, write_jsonl

FORK = "99999999-2222-4333-8444-555555555555"


@pytest.fixture
def claude(skill):
    return Claude(skill)


class Claude(ClaudeSession):
    def result(self, content, call="toolu_1", **fields):
        return self.row("user", [{"type": "tool_result", "tool_use_id": call, "content": content}], **fields)

    def read(self, *rows):
        """Appends the rows, archives by discovery, and gives all that the archive then holds."""
        write_jsonl(self.path, rows, "a")
        self.report = self.skill.archive()
        return [(message["role"], message["text"]) for message in self.skill.export()]


def test_a_turn_keeps_each_block_in_order(claude):
    call = {"type": "tool_use", "id": "toolu_1", "name": "Bash", "input": {"command": 'echo "a"\nls'}}
    reply = claude.row("assistant", [{"type": "thinking", "thinking": "hm"}, {"type": "text", "text": "On it"}, call])
    assert claude.read(claude.row("user", "list it"), reply, claude.result("a\n")) == [
        ("user", "list it"),
        ("thinking", "hm"),
        ("assistant", "On it"),
        ("tool_call", 'Bash\ncommand: echo "a"\nls'),
        ("tool_result", "a\n"),
    ]
    last = claude.skill.export()[-1]
    assert (last["tool"], last["turn"], last["session"], last["source"]) == ("Bash", 1, claude.id, "claude-code")
    assert (last["source_id"], last["time"]) == (claude.last, "2026-03-01T10:00:03.000Z")


def test_a_prompt_typed_mid_turn_is_kept_once_and_bookkeeping_is_not(claude):
    assert claude.read(
        {"type": "queue-operation", "operation": "enqueue", "sessionId": claude.id, "content": "and the docs"},
        claude.row("attachment", attachment={"type": "queued_command", "prompt": "and the docs"}),
        claude.row("attachment", attachment={"type": "todo_reminder", "content": "noise"}),
        claude.row("api-request-blob", "and the docs"),
        claude.row("system", subtype="compact_boundary"),
    ) == [("user", "and the docs")]


def test_a_repeated_uuid_is_one_message_and_a_repeated_word_is_two(claude):
    first = claude.row("user", "yes")
    assert claude.read(first, claude.row("user", "yes"), first) == [("user", "yes")] * 2
    assert claude.read(first) == [("user", "yes")] * 2


def test_a_fork_shares_what_it_copied(claude, skill):
    shared = claude.row("user", "shared")
    write_jsonl(claude.path.parent / f"{FORK}.jsonl", [{**shared, "sessionId": FORK}, claude.row("user", "forked")])
    assert sorted(claude.read(shared)) == [("user", "forked"), ("user", "shared")]
    assert texts(skill.export("--session", FORK)) == ["shared", "forked"]
    assert texts(skill.export("--session", claude.id)) == ["shared"]


def test_one_session_id_in_two_folders_is_two_sessions(claude, skill):
    elsewhere = skill.home / "elsewhere"
    write_jsonl(
        claude.path.parents[1] / "-elsewhere" / claude.path.name, [claude.row("user", "there", cwd=str(elsewhere))]
    )
    write_jsonl(claude.path, [claude.row("user", "here")])
    skill.archive("--all-projects")
    assert texts(skill.export()) == ["here"]
    assert texts(skill.export("--project", elsewhere)) == ["there"]


def test_a_subagent_joins_its_parents_project_and_is_forgotten_with_it(claude, skill):
    request = claude.row("user", "delegate")
    task = claude.row("user", "look around", isSidechain=True, agentId="a1", cwd=str(skill.home / "elsewhere"))
    subagents = claude.path.parent / claude.id / "subagents"
    write_jsonl(subagents / "agent-a1.jsonl", [task])
    write_jsonl(subagents / "model-calls" / "calls.jsonl", [claude.row("user", "a copy")])
    assert claude.read(request) == [("user", "delegate"), ("task", "look around")]
    skill.archive("--forget-session", claude.id)
    assert skill.export() == []


def spilled(claude, path):
    preview = (
        f"<persisted-output>\nOutput too large. Full output saved to: {path}\n\nPreview:\nhead\n</persisted-output>"
    )
    return claude.result(preview, toolUseResult={"stdout": "head and more", "persistedOutputPath": str(path)})


def test_spilled_output_is_read_from_beside_the_transcript_wherever_it_once_was(claude):
    side = claude.path.parent / claude.id / "tool-results"
    side.mkdir(parents=True)
    (side / "b1.txt").write_bytes(b"head\r\nmiddle\ntail")
    assert claude.read(spilled(claude, "/old/home/tool-results/b1.txt")) == [("tool_result", "head\r\nmiddle\ntail")]


@pytest.mark.parametrize("route", ["named", "relative", "linked file", "linked folder", "fifo"])
def test_spilled_output_is_read_from_nowhere_else(claude, skill, route):
    private = skill.home / "private" / "b1.txt"
    private.parent.mkdir()
    private.write_text("diary")
    side = claude.path.parent / claude.id / "tool-results"
    side.parent.mkdir(parents=True)
    if route == "linked folder":
        side.symlink_to(private.parent)
    else:
        side.mkdir()
    if route == "linked file":
        (side / "b1.txt").symlink_to(private)
    if route == "fifo":
        os.mkfifo(side / "b1.txt")
    named = {"named": private, "relative": side / os.path.relpath(private, side)}.get(route, side / "b1.txt")
    [(_, text)] = claude.read(spilled(claude, named))
    assert "head and more" in text and b"diary" not in skill.stored_bytes()


def test_the_hosts_home_variable_replaces_the_default(claude, skill):
    write_jsonl(claude.path, [claude.row("user", "default")])
    write_jsonl(skill.home / "moved [x]" / "projects" / "p" / f"{FORK}.jsonl", [claude.row("user", "moved")])
    skill.archive(env={"CLAUDE_CONFIG_DIR": str(skill.home / "moved [x]")})
    assert texts(skill.export()) == ["moved"]


@pytest.mark.parametrize("change", ["truncate", "rewrite", "same length", "delete", "move"])
def test_a_changed_file_loses_nothing_and_doubles_nothing(claude, change):
    one, two, new = (claude.row("user", text) for text in ("one", "two", "new"))
    claude.read(one, two)
    claude.path.unlink()
    if change == "move":
        claude.path = claude.path.parents[1] / "-moved" / claude.path.name
    rows = {"truncate": [one, new], "rewrite": [new, two, one], "same length": [new, two], "delete": [new]}
    assert claude.read(*rows.get(change, [one, two, new])) == [("user", "one"), ("user", "two"), ("user", "new")]


@pytest.mark.parametrize("cut", [1, 30, -5, -3])
def test_a_half_written_last_line_waits(claude, cut):
    claude.read(claude.row("user", "first"))
    line = json.dumps(claude.row("user", "数据"), ensure_ascii=False).encode()
    for part, expected in ((line[:cut], ["first"]), (line[cut:], ["first", "数据"]), (b"\n", ["first", "数据"])):
        with open(claude.path, "ab") as file:
            file.write(part)
        assert [text for _, text in claude.read()] == expected
        assert (claude.report["skipped_records"], claude.report["warnings"]) == (0, [])


@pytest.mark.parametrize("position", [0, 1])
@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b'{"type": "user", "hush', "not valid JSON"),
        (b'{"type": "user", "uuid": "u", "message": "hush"}', "fields"),
        (b'of a hush"}}', "not valid JSON"),
        (b'"hush"', "not a JSON object"),
        (b'{"hush": "\xff"}', "UTF-8"),
        (b'{"hush":' + b"[" * 1_000_000 + b"]" * 1_000_000 + b"}", "nest"),
        (None, "64 MiB"),
    ],
    ids=["cut", "shape", "fragment", "string", "bytes", "deep", "large"],
)
def test_one_bad_record_costs_one_record(claude, line, cause, position):
    lines = [json.dumps(claude.row("user", text)).encode() for text in ("before", "after")]
    lines.insert(position, line or b'{"hush": "' + b"x" * 64 * 1024 * 1024 + b'"}')
    claude.path.parent.mkdir(parents=True)
    claude.path.write_bytes(b"\n".join(lines) + b"\n")
    assert claude.read() == [("user", "before"), ("user", "after")]
    [warning] = claude.report["warnings"]
    assert claude.report["skipped_records"] == 1
    assert cause in warning and f"record {position + 1}" in warning and "hush" not in warning


def test_odd_but_readable_lines_are_kept(claude):
    one, two, three = (json.dumps(claude.row("user", text)) for text in ("a\ud83d", "b\0c", "d\u2028e"))
    claude.path.parent.mkdir(parents=True)
    claude.path.write_bytes(f"\ufeff{one}{two}\r\n\r\n\0\0{three}".encode())
    assert claude.read() == [("user", "a\ufffd"), ("user", "b\ufffdc"), ("user", "d\u2028e")]
    assert claude.report["skipped_records"] == 0


def test_a_file_of_bookkeeping_is_no_error_but_an_unknown_one_is(claude, skill):
    write_jsonl(claude.path, [{"type": "summary", "summary": "A title", "leafUuid": "u"}])
    assert skill.archive("--session-file", claude.path)["added_messages"] == 0
    write_jsonl(claude.path, [{"type": "hush"}])
    assert "known format" in skill.archive("--session-file", claude.path, code=4)["error"]
