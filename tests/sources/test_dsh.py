import json
import uuid

import pytest
import zstandard

from dsh_records import CHILD, CREATED, SESSION, event, header, message, reply, result
from lib import sources
from lib.sources.containers import zstd
from lib.sources.transcript import Reading
from support import texts, write_jsonl


def user(text, kind="user", **source):
    return event("user/message", message(text, role="user", source={"kind": kind, **source}), surfaceOp="append")


def frame(*events):
    lines = "".join(json.dumps(each) + "\n" for each in events).encode()
    return zstandard.ZstdCompressor(write_checksum=True, write_content_size=False).compress(lines)


def append(skill, *frames, session=SESSION, name="session.v4.jsonl.zstd", home=".dsh"):
    path = skill.home / home / "sessions" / "--home-project--" / session / name
    path.parent.mkdir(parents=True, exist_ok=True)
    with open(path, "ab") as file:
        file.writelines(frames)
    return path


def archived(skill):
    skill.archive()
    return [(each["role"], each["text"]) for each in skill.export()]


def read(path, cursor=None):
    [transcript] = sources.open_transcripts(str(path))
    reading = Reading(transcript, cursor)
    return list(transcript.read(reading)), reading.cursor


@pytest.mark.parametrize("version", [0, 4])
def test_each_thing_is_kept_once_and_injected_text_not_at_all(skill, version):
    request, replace = user("list it"), {"surfaceOp": {"op": "replace"}}
    call = {"type": "tool-call", "id": "c1", "name": "bash", "arguments": '{"command": "ls"}'}
    events = [
        event("agent/inbox/spliced", {"inserted": [request["data"]]}),
        request,
        user("The sandbox's policy", "runtime-context" if version else "plugin"),
        reply([{"type": "reasoning", "text": "hm"}, {"type": "text", "text": "On it"}, call]),
        event("tool/call", {"callId": "c1", "name": "bash", "arguments": call["arguments"]}),
        result("a.txt b.txt", version),
        {**result("a.txt …", version), **replace},
        event("compaction/end", {"error": "too short"}),
        event("compaction/summary", {"compactionId": str(uuid.UUID(int=0)), "summary": [{"text": "So far"}]}),
        {**user("<compacted-summary>So far", "compact-checkpoint"), **replace},
        event("command/run", {"commandId": "cmd-1", "name": "compact", "args": ""}),
        event("command/run", {"commandId": "cmd-2", "name": "goal", "args": " ship it"}),
        user("It is all there", "subagent-settled", senderSessionId=CHILD),
    ]
    name = "session.v4.jsonl.zstd" if version else "session.jsonl.zstd"
    append(skill, frame(header(skill, version=version)), *map(frame, events), name=name)
    assert archived(skill) == [
        ("user", "list it"),
        ("thinking", "hm"),
        ("assistant", "On it"),
        ("tool_call", "bash\ncommand: ls"),
        ("tool_result", "a.txt b.txt"),
        ("summary", "So far"),
        ("user", "/goal ship it"),
        ("tool_result", "It is all there"),
    ]
    assert [each["tool"] for each in skill.export("--role", "tool_result")] == ["bash", "subagent"]


@pytest.mark.parametrize("version", [0, 4])
@pytest.mark.parametrize(
    ("text", "error", "failed"),
    [("ok", False, False), ("no", True, True), ("no\n[exit code: 3]", False, True), ("a [exit code: 3]", False, False)],
)
def test_a_result_says_whether_it_failed(skill, version, text, error, failed):
    [found], _ = read(append(skill, frame(header(skill), result(text, version, error))))
    assert (found.failed, found.call) == (failed, "c1")


def test_a_migrated_or_uncompressed_copy_adds_nothing(skill):
    events = [user("yes"), reply("Done"), user("yes")]
    old = append(skill, frame(header(skill, version=0), *events), name="session.jsonl.zstd")
    append(skill, frame(header(skill), *({**each, "seq": n} for n, each in enumerate(events))))
    write_jsonl(old.with_name("session.v4.jsonl"), [header(skill), *events])
    assert archived(skill) == [("user", "yes"), ("assistant", "Done"), ("user", "yes")]


def test_a_subagent_has_a_task_and_its_parents_project_but_a_fork_has_its_own(skill):
    inherited = {**user("delegate"), "time": CREATED - 1}
    elsewhere = {"cwd": str(skill.home / "elsewhere"), "parentSession": SESSION}
    append(skill, frame(header(skill), inherited))
    skill.archive()
    child = header(skill, CHILD, origin="subagent", delegationDepth=1, **elsewhere)
    append(skill, frame(child, inherited, user("look"), user("more", "relay", senderSessionId=SESSION)), session=CHILD)
    append(skill, frame(header(skill, "fork", **elsewhere), user("another way")), session="fork")
    assert archived(skill) == [("user", "delegate"), ("task", "look"), ("task", "more")]
    skill.archive("--all-projects")
    assert texts(skill.export("--project", skill.home / "elsewhere"), "user") == ["another way"]


def test_a_growing_file_costs_only_its_new_frames(skill, monkeypatch):
    path = append(skill, frame(header(skill)), *(frame(user(f"old {n}")) for n in range(200)))
    _, cursor = read(path)
    append(skill, frame(user("new")))
    opened, pieces = [], zstd.Frame.pieces
    monkeypatch.setattr(zstd.Frame, "pieces", lambda self: opened.append(self) or pieces(self))
    assert [each.text for each in read(path, cursor)[0]] == ["new"]
    assert len(opened) <= 4  # the new one, and three looks at the header


@pytest.mark.parametrize("cut", [2, 5, 40, -2])
def test_a_half_written_frame_waits(skill, cut):
    last = frame(user("two"))
    append(skill, frame(header(skill)), frame(user("one")), last[:cut])
    report = skill.archive()
    assert (report["added_messages"], report["skipped_records"], report["warnings"]) == (1, 0, [])
    append(skill, last[cut:])
    assert archived(skill) == [("user", "one"), ("user", "two")]


@pytest.mark.parametrize("at", [0, 4, 7, 40, -1])
def test_a_damaged_frame_costs_that_frame(skill, at):
    damaged = bytearray(frame(user("lost")))
    damaged[at] ^= 0x58
    append(skill, frame(header(skill)), frame(user("one")), damaged, frame(user("two")))
    report = skill.archive()
    assert report["skipped_records"] == 1 and "compressed data" in report["warnings"][0]
    assert texts(skill.export()) == ["one", "two"]


def test_a_rewritten_file_is_read_again(skill):
    one = user("one")
    path = append(skill, frame(header(skill)), frame(one), frame(user("two")))
    skill.archive()
    path.write_bytes(frame(header(skill)) + frame(user("new")) + frame(one, reply("more " * 99)))
    assert texts(skill.export(), "user") == ["one", "two"]
    assert [text for role, text in archived(skill) if role == "user"] == ["one", "two", "new"]


def test_the_hosts_variables_lead_a_search_to_the_session(skill):
    append(skill, frame(header(skill)), frame(user("use port 7431")), home="moved")
    env = {"DSH_HOME": str(skill.home / "moved"), "DSH_SESSION_ID": SESSION}
    [hit] = skill.hits("7431", env=env, cwd=skill.home)
    assert not skill.folder.exists()
    skill.archive(env=env, cwd=skill.home)
    assert [each["id"] for each in skill.export()] == [hit["id"]]
