"""--hook: it archives, briefs at a session's start, and never disturbs its host."""

import json
import shutil
import sqlite3
import subprocess
import sys

import pytest

from claude_session import ClaudeSession
from lib.core.marks import BEGIN, END
from support import ROOT, SHARED, needs_shared, texts, write_jsonl

SESSION = "11111111-2222-4333-8444-555555555555"
SECRET = "ghp_" + "a1B2c3D4e5" * 3 + "f6G7h8"
OFF = {"INFINITY_CONTEXT_NO_ARCHIVE": "1"}
needs_node = pytest.mark.skipif(not shutil.which("node"), reason="Node.js is not installed")


def said(skill, text, **more):
    return ClaudeSession(skill).row("user", text, uuid=text, sessionId=SESSION, **more)


@pytest.fixture
def transcript(skill):
    path = skill.home / ".claude" / "projects" / "project" / f"{SESSION}.jsonl"
    return write_jsonl(path, [said(skill, f"Move the shop to port 7431 (数据库) with {SECRET}")])


def fire(skill, event, transcript, *arguments, host="claude-code", env=None, **fields):
    """The hook's output. It runs elsewhere than in the project, as a host may have it."""
    payload = {"hook_event_name": event, "session_id": SESSION, "transcript_path": str(transcript), **fields}
    stdin = json.dumps({"cwd": str(skill.project), **payload})
    done = skill.run("session_to_sqlite", "--hook", host, *arguments, stdin=stdin, env=env, cwd=skill.home)
    assert done.stderr == ""
    return done.stdout


def archived(skill, *arguments):
    return texts(skill.export(*arguments, env=OFF))


def failure(skill):
    return next((json.loads(path.read_text()) for path in skill.folder.parent.glob("hook-failure-*.json")), None)


@pytest.mark.parametrize("event", ["Stop", "SubagentStop", "PreCompact", "PostCompact", "SessionEnd", "NewEvent"])
def test_every_event_archives_in_silence(skill, transcript, event):
    assert fire(skill, event, transcript) == ""
    write_jsonl(transcript, [said(skill, "And then?")], "a")
    assert fire(skill, event, transcript) == ""
    assert len(archived(skill)) == 2 and failure(skill) is None
    assert SECRET.encode() not in skill.stored_bytes()


def test_a_session_start_prints_the_brief(skill, transcript):
    brief = fire(skill, "SessionStart", transcript, source="compact", env={"PYTHONIOENCODING": "cp1252"})
    assert brief.startswith(BEGIN) and END in brief and "7431 (数据库)" in brief and SECRET not in brief
    assert len(archived(skill)) == 1
    assert fire(skill, "SessionStart", transcript, agent_id="a1") == ""


@pytest.mark.parametrize("content", [None, "", '{"type": "mode"}\n'])
def test_a_new_session_hears_of_the_projects_last_one_alone(skill, transcript, content):
    new = transcript.with_name("new.jsonl")
    if content is not None:
        new.write_text(content)
    assert fire(skill, "SessionStart", new, session_id="new", cwd=str(skill.home / "other")) == ""
    assert not skill.folder.parent.exists()
    assert "7431" in fire(skill, "SessionStart", new, session_id="new")
    assert fire(skill, "SessionStart", new, session_id="new", cwd=str(skill.home / "other")) == ""
    assert failure(skill) is None


def test_subagents_are_included_as_they_grow(skill, transcript):
    subagent = transcript.with_suffix("") / "subagents" / "agent-a1.jsonl"
    for task in ("Look around", "Look again"):
        write_jsonl(subagent, [said(skill, task, isSidechain=True, agentId="a1")], "a")
        subagent.with_name("agent-empty.jsonl").touch()
        fire(skill, "Stop", transcript)
        assert task in archived(skill) and failure(skill) is None


def rollout(skill, day, thread, text, **meta):
    records = [
        {"type": "session_meta", "payload": {"id": thread, "cwd": str(skill.project), **meta}},
        {"type": "event_msg", "timestamp": f"{day}T10:00:00Z", "payload": {"type": "user_message", "message": text}},
    ]
    folder = skill.home.joinpath(".codex", "sessions", *day.split("-"))
    return write_jsonl(folder / f"rollout-{day}T10-00-00-{thread}.jsonl", records)


def test_codex_gets_json_and_its_subagents_but_no_other_session(skill):
    root = rollout(skill, "2026-12-31", SESSION, "Port 7431")
    rollout(skill, "2027-01-01", "child", "A task", session_id=SESSION, source={"subagent": {}})
    rollout(skill, "2027-01-01", "fork", "A fork", forked_from_id=SESSION)
    rollout(skill, "2027-01-01", "stranger", "Other work")
    output = json.loads(fire(skill, "SessionStart", root, host="codex", source="compact"))["hookSpecificOutput"]
    assert output["hookEventName"] == "SessionStart" and "Port 7431" in output["additionalContext"]
    assert sorted(archived(skill)) == ["A task", "Port 7431"]


@pytest.mark.parametrize("path", ["", "/moved/away.jsonl"])
def test_without_a_usable_path_the_session_is_found_by_its_id(skill, transcript, path):
    fire(skill, "PreCompact", path)
    assert len(archived(skill)) == 1 and failure(skill) is None


def test_a_failure_is_private_redacted_and_reported_until_a_run_archives(skill, transcript):
    fire(skill, "Stop", f"/gone/{SECRET}.jsonl", session_id="gone")
    assert failure(skill)["host"] == "claude-code" and SECRET.encode() not in skill.stored_bytes()
    assert [path.stat().st_mode & 0o077 for path in (skill.folder.parent, *skill.folder.parent.iterdir())] == [0, 0]
    fire(skill, "SessionStart", "/not/yet.jsonl", session_id="new")
    assert "no transcript" in " ".join(skill.search("port")["warnings"])
    assert "no transcript" in skill.run("secure_fs", code=None).stdout
    fire(skill, "Stop", transcript)
    assert failure(skill)["recovered"] and skill.search("port")["warnings"] == []


@pytest.mark.parametrize("host", ["claude-code", "codex", "openclaw", "dsh"])
@pytest.mark.parametrize(
    "stdin",
    ["", "{", "[]", "{}", pytest.param("[" * 100_000, id="nested"), '{"transcript_path": "\\u0000", "session_id": 7}'],
)
def test_bad_input_is_recorded_and_exits_0(skill, host, stdin):
    done = skill.run("session_to_sqlite", "--hook", host, stdin=stdin)
    assert done.stdout + done.stderr == ""
    assert failure(skill)["host"] == host and "Unexpected" not in failure(skill)["error"]


@pytest.mark.parametrize(
    "arguments", ["--hook", "--hook vim", "--hook=", "--hook codex --what", "--purge-only --hook dsh"]
)
def test_bad_arguments_are_recorded_and_exit_0(skill, arguments):
    done = skill.run("session_to_sqlite", *arguments.split())
    assert done.stdout + done.stderr == "" and "--help" in failure(skill)["error"]


def test_a_host_that_stops_reading_does_not_change_the_exit_code(skill, transcript):
    command = skill.command("session_to_sqlite", "--hook=claude-code")
    with subprocess.Popen(command, env=skill.env, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as hook:
        hook.stdout.close()
        hook.stdin.write(json.dumps({"hook_event_name": "SessionStart", "session_id": SESSION}).encode())
    assert hook.returncode == 0 and len(archived(skill)) == 1


def test_a_dry_run_creates_nothing(skill, transcript):
    fire(skill, "Stop", transcript, "--dry-run", env=OFF)
    fire(skill, "Stop", transcript, "--dry-run")
    assert not skill.folder.parent.exists()


def test_a_session_under_the_off_switch_stays_out(skill, transcript):
    assert fire(skill, "SessionStart", transcript, env=OFF) == ""
    fire(skill, "Stop", "", session_id="gone", env=OFF)
    fire(skill, "Stop", transcript)
    assert b"7431" not in skill.stored_bytes() and SESSION.encode() not in skill.stored_bytes()
    assert failure(skill) is None


def test_a_forgotten_session_stays_out_and_is_no_failure(skill, transcript):
    skill.archive("--forget-session", SESSION)
    assert fire(skill, "SessionStart", transcript) == ""
    assert b"7431" not in skill.stored_bytes() and failure(skill) is None


def test_a_bad_rules_file_lets_nothing_through(skill, transcript):
    skill.folder.parent.mkdir(0o700)
    (skill.folder.parent / "redact-rules.json").write_text("{")
    assert fire(skill, "SessionStart", transcript) == ""
    assert "redact-rules.json" in failure(skill)["error"] and not skill.folder.exists()


@pytest.mark.parametrize("lock", ["IMMEDIATE", "EXCLUSIVE"])
def test_a_busy_archive_is_not_waited_for_and_the_brief_still_comes(skill, transcript, lock):
    fire(skill, "Stop", transcript)
    write_jsonl(transcript, [said(skill, "Now use port 9000")], "a")
    other = sqlite3.connect(next(skill.folder.glob("*.db")))
    other.execute(f"BEGIN {lock}")
    brief = fire(skill, "SessionStart", transcript)
    other.close()
    assert "7431" in brief and "9000" in brief and "in use" in failure(skill)["error"]
    fire(skill, "Stop", transcript)
    assert len(archived(skill)) == 2


def test_the_brief_comes_where_nothing_can_be_written(skill, transcript):
    (skill.home / "foreign").mkdir()
    (skill.home / "foreign" / "thesis.txt").touch()
    assert "7431" in fire(skill, "SessionStart", transcript, "--output-dir", skill.home / "foreign")
    assert "not an archive folder" in failure(skill)["error"]


def test_the_usual_run_does_without_slow_imports(skill, transcript):
    fire(skill, "Stop", transcript)
    write_jsonl(transcript, [said(skill, "And then?")], "a")
    command = [
        sys.executable,
        "-S",
        "-X",
        "importtime",
        *skill.command("session_to_sqlite", "--hook", "claude-code")[1:],
    ]
    event = json.dumps({"hook_event_name": "Stop", "transcript_path": str(transcript)})
    lines = subprocess.run(command, env=skill.env, input=event, capture_output=True, text=True).stderr.splitlines()
    imported = {line.rpartition("|")[2].strip() for line in lines}
    assert "sqlite3" in imported and imported.isdisjoint({"argparse", "typing", "tempfile", "glob", "lib.recall"})


def openclaw_chats(skill, **chats):
    folder = skill.home / ".openclaw" / "agents" / "main" / "sessions"
    for name, text in chats.items():
        entry = {"type": "message", "id": name, "parentId": None, "message": {"role": "user", "content": text}}
        write_jsonl(folder / f"{name}.jsonl", [{"type": "session", "id": name, "timestamp": "2027-01-01"}, entry])
    (folder / "sessions.json").write_text(json.dumps({f"agent:main:{name}": {"sessionId": name} for name in chats}))


def node(skill, module, script):
    """Runs a script that has the module as `subject`, and returns the JSON that it prints."""
    source = f"import * as subject from {json.dumps(module.as_uri())};\n{script}"
    command = [shutil.which("node"), "--input-type=module", "--eval", source]
    return json.loads(subprocess.run(command, env=skill.env, capture_output=True, check=True, timeout=120).stdout)


OPENCLAW_TURNS = """
const fire = async (type, action, chat) => {
  const context = { sessionId: chat, workspaceDir: "/w", bootstrapFiles: [] };
  await subject.default({ type, action, sessionKey: `agent:main:${chat}`, context });
  return context.bootstrapFiles.map((file) => file.content).join();
};
const briefs = [await fire("agent", "bootstrap", "ann"), await fire("agent", "bootstrap", "bob")];
const entry = { type: "message", id: "b", parentId: "ann", message: { role: "user", content: "Now port 9000" } };
const log = `${process.env.HOME}/.openclaw/agents/main/sessions/ann.jsonl`;
(await import("node:fs")).appendFileSync(log, JSON.stringify(entry) + "\\n");
briefs.push(await fire("agent", "bootstrap", "ann"));
await fire("session", "compact:after", "ann");
briefs.push(await fire("agent", "bootstrap", "ann"));
await fire("command", "reset", "ann");
console.log(JSON.stringify([...briefs, await fire("agent", "bootstrap", "ann")]));
"""


@pytest.fixture
def handler(skill):
    openclaw_chats(skill, ann="Port 7431", bob="Cluster heron")
    skill.archive("--setup", "openclaw", "--apply")
    folder = skill.home / ".openclaw" / "hooks" / "infinity-context"
    return shutil.copy(folder / "handler.js", folder / "handler.mjs")  # for a Node.js older than OpenClaw's


@needs_node
def test_openclaws_brief_is_the_chats_own_and_changes_only_with_compaction(skill, handler):
    first, other_chat, next_turn, compacted, reset = node(skill, handler, OPENCLAW_TURNS)
    assert "7431" in first and "heron" not in first and "heron" in other_chat and "7431" not in other_chat
    assert next_turn == first and "9000" in compacted and reset == ""
    assert archived(skill, "--project", "agent:main:ann") == ["Port 7431", "Now port 9000"]


@needs_node
def test_openclaws_handler_survives_a_missing_python(skill, handler):
    handler.with_name("command.json").write_text('["/no/python"]')
    assert node(skill, handler, OPENCLAW_TURNS) == [""] * 5


def test_an_openclaw_event_with_only_a_key_archives_that_chat(skill):
    openclaw_chats(skill, ann="Port 7431", bob="Cluster heron")
    for kind, action, key in (("gateway", "startup", "gateway:startup"), ("message", "sent", "agent:main:bob")):
        event = json.dumps({"type": kind, "action": action, "sessionKey": key, "context": {}})
        assert skill.run("session_to_sqlite", "--hook", "openclaw", stdin=event).stdout == ""
    assert archived(skill, "--all-projects") == ["Cluster heron"] and failure(skill) is None


def test_an_openclaw_key_is_never_taken_for_a_folder(skill, transcript):
    fire(skill, "Stop", transcript)
    event = json.dumps({"type": "agent", "action": "bootstrap", "sessionKey": "project", "context": {"sessionId": "s"}})
    assert skill.run("session_to_sqlite", "--hook", "openclaw", stdin=event, cwd=skill.home).stdout == ""


@needs_node
def test_dshs_plugin_briefs_at_the_start_and_once_after_each_compaction(skill):
    script = """
    const on = {}, session = { id: "s", header: {} }, step = { agent: { session }, step: 2 };
    const ctx = { on: (name, listener) => (on[name] = listener), effect() {}, sessions: { flush() {} } };
    subject.apply(ctx, { command: ["/bin/cat"] });
    const next = () => ({ kind: "enter", messages: [] });
    const added = async () => (await on["agent/pre-step"](step, next)).messages.length;
    const counts = [await added(), await added()];
    on["session/event"](session, { type: "compaction/summary" });
    console.log(JSON.stringify([...counts, await added(), await added()]));
    """
    assert node(skill, ROOT / "openclaw" / "dsh" / "infinity-context.mjs", script) == [1, 0, 1, 0]


@needs_shared
@pytest.mark.parametrize(
    "sample",
    "claude-code/2.1.358-print claude-code/2.1.358-tui codex/0.177.4-exec codex/0.177.4-tui "  # noqa: SIM905
    "openclaw/2026.9.6 openclaw/2026.7.35 dsh/0.1.0-rc.8".split(),
)
def test_what_the_real_hosts_sent(skill, sample):
    host, folder = sample.partition("/")[0], SHARED / "hosts" / "samples" / sample
    shutil.copytree(folder, skill.home / f".{host.removesuffix('-code')}", copy_function=shutil.copyfile)
    for line in (folder / "hook-payloads.jsonl").read_text(encoding="utf-8").splitlines():
        payload = json.loads(line).get("stdin") or json.loads(line)["event"]
        stdin = json.dumps(payload).replace("/home/demo/.", f"{skill.home}/.")
        output = skill.run("session_to_sqlite", "--hook", host, stdin=stdin).stdout
        starts = payload.get("hook_event_name") == "SessionStart" or payload.get("action") == "bootstrap"
        assert (BEGIN in output) == starts and failure(skill) is None, payload
    assert any("port 7431" in text for text in archived(skill, "--all-projects"))
