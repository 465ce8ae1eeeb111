"""--hook in the hosts whose events differ from Claude Code's, and the places where each keeps its sessions."""

import json

import pytest

from lib.hosts import resume_command
from lib.hosts.discovery import discover
from support import SCRIPTS, texts, write_jsonl

SESSION = "11111111-2222-4333-8444-555555555555"


def fire(skill, host, event, **fields):
    payload = {"hook_event_name": event, "session_id": SESSION, "cwd": str(skill.project), **fields}
    printed = skill.run("session_to_sqlite", "--hook", host, stdin=json.dumps(payload)).stdout
    return json.loads(printed) if printed else None


def failures(skill):
    return json.loads(skill.run("secure_fs", "--json").stdout)["hook_failures"]


def copilot(skill, *events):
    path = skill.home / ".copilot" / "session-state" / SESSION / "events.jsonl"
    if not path.exists():
        events = ("session.start", {"sessionId": SESSION, "context": {"cwd": str(skill.project)}}), *events
    records = [{"type": kind, "data": data, "id": str(data), "parentId": None} for kind, data in events]
    write_jsonl(path, records, "a")


def test_with_no_event_after_compaction_the_next_one_carries_the_brief_once(skill):
    assert fire(skill, "copilot-cli", "Stop") is None  # before its first write
    copilot(skill, ("user.message", {"content": "Use port 7431"}))
    for summary in ("First summary", "Second summary"):
        assert fire(skill, "copilot-cli", "PostToolUse") is None
        copilot(skill, ("session.compaction_complete", {"summaryContent": summary}))
        assert fire(skill, "copilot-cli", "Stop") is None
        assert "7431" in fire(skill, "copilot-cli", "UserPromptSubmit")["additionalContext"]
    copilot(skill, ("session.compaction_complete", {"summaryContent": "Third summary"}))
    assert "7431" in fire(skill, "copilot-cli", "SessionStart", source="resume")["additionalContext"]
    assert fire(skill, "copilot-cli", "PostToolUse") is None and failures(skill) == []
    kept = (skill.folder.parent / "compactions.json").read_text()
    assert SESSION not in kept and "summary" not in kept


def test_cursor_is_briefed_at_the_start_and_after_the_compaction_that_it_announces(skill):
    path = skill.home / ".cursor" / "projects" / "p" / "agent-transcripts" / SESSION / f"{SESSION}.jsonl"
    text = "<user_query>\nUse port 7431\n</user_query>"
    write_jsonl(path, [{"role": "user", "message": {"content": [{"type": "text", "text": text}]}}])
    fields = {"conversation_id": SESSION, "workspace_roots": [str(skill.project)], "cursor_version": "2.4"}
    fields |= {"session_id": None, "cwd": None, "transcript_path": None}
    events = "postToolUse", "stop", "preCompact", "postToolUse", "postToolUse", "sessionStart"
    replies = [fire(skill, "cursor", event, **fields) for event in events]
    assert [bool(reply) for reply in replies] == [False, False, False, True, False, True]
    assert "7431" in replies[3]["additional_context"]
    assert fire(skill, "claude-code", "Stop", **fields) is None and failures(skill) == []


def test_hermes_is_briefed_in_its_owners_first_turn_and_never_in_its_gateway(skill):
    skill.chat("Use port 7431")

    def turn(**extra):
        return fire(skill, "hermes", "pre_llm_call", extra=extra)

    assert "7431" in turn(is_first_turn=True, platform="cli")["context"]
    assert turn(is_first_turn=False, platform="cli") is None
    assert turn(is_first_turn=True, platform="telegram") is None


@pytest.mark.parametrize(
    ("command", "is_approved"),
    [
        ('python3 SEARCH --query "staging port, don\'t ask" --around 2 ', True),
        ("python3 'SEARCH' 端口 --role user,assistant --query 'a; $b'", True),
        ("python3 SEARCH port --all-projects", False),
        ("python3 SEARCH port '--project=..'", False),
        ("python3 SEARCH port --d'b' x.db", False),
        ("python3 SEARCH port --d\\b x.db", False),
        ('python3 SEARCH "$(date)"', False),
        ("python3 SEARCH port; date", False),
        ("python3 SEARCH port\ndate", False),
        ("python3 SEARCH port > out", False),
        ("PYTHONPATH=. python3 SEARCH port", False),
        ("./python3 SEARCH port", False),
        (f"python3 {SCRIPTS}/session_to_sqlite.py --forget x", False),
        ("python3 /other/scripts/search.py port", False),
    ],
)
def test_copilot_is_spared_a_prompt_only_for_a_search_of_its_own_project(skill, command, is_approved):
    call = {"command": command.replace("SEARCH", str(SCRIPTS / "search.py"))}
    reply = fire(skill, "copilot-cli", None, hookName="permissionRequest", toolName="bash", toolInput=call)
    assert reply == ({"behavior": "allow"} if is_approved else None)


def test_a_failure_is_kept_for_its_host_and_its_cause_shows_only_in_its_project(skill):
    client = skill.home / "acme-merger"
    client.mkdir()
    fire(skill, "codex", "Stop", cwd=str(client), transcript_path=str(client / "gone.jsonl"))
    copilot(skill, ("user.message", {"content": "Use port 7431"}))
    fire(skill, "copilot-cli", "Stop")
    [elsewhere], [there] = skill.search("port")["warnings"], skill.search("port", cwd=client)["warnings"]
    assert "codex hook failed" in elsewhere and "acme-merger" not in elsewhere and "acme-merger" in there
    assert [(each["host"], each["recovered"]) for each in failures(skill)] == [("codex", False)]
    assert skill.run("secure_fs").stdout.startswith("Not all is well: the codex hook's last run failed")


def test_where_no_variable_names_the_session_it_is_the_one_last_written_in_this_project(skill):
    for name, folder in (("older", skill.project), ("current", skill.project), ("elsewhere", skill.home)):
        store = skill.home / ".gemini" / "tmp" / folder.name
        said = {"id": name, "type": "user", "content": [{"text": f"Port of {name}"}]}
        write_jsonl(store / "chats" / f"session-{name[:8]}.jsonl", [{"sessionId": name, "projectHash": "0"}, said])
        (store / ".project_root").write_text(str(folder))
    assert texts(skill.export(env={"GEMINI_CLI": "1"})) == ["Port of current"]
    assert skill.export() == []


@pytest.mark.parametrize(
    ("variables", "path"),
    [
        ({"PI_CODING_AGENT_SESSION_DIR": "~/moved"}, "moved/2027_a.jsonl"),
        ({"LETTA_CONFIG_DIR": "~/moved"}, "moved/lc-local-backend/conversations/a/messages.jsonl"),
        ({}, ".openclaw-work/agents/main/sessions/a.jsonl"),
        ({"OPENCLAW_PROFILE": "default"}, ".openclaw/agents/main/sessions/a.jsonl"),
        ({"OPENCODE_DB": "mine.sqlite"}, ".local/share/opencode/mine.sqlite"),
        ({"OPENCODE_DB": "~/mine.sqlite"}, "mine.sqlite"),
        ({"HERMES_HOME": "~/moved"}, "moved/state.db"),
    ],
)
def test_transcripts_are_found_where_a_variable_or_profile_puts_them(skill, monkeypatch, variables, path):
    monkeypatch.setattr("os.environ", {**skill.env, **variables})
    assert list(discover()) == []
    write_jsonl(skill.home / path, [])
    assert list(discover()) == [str(skill.home / path)]


def test_a_resume_command_is_quoted_and_goes_to_the_sessions_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a b").mkdir()
    assert resume_command("codex", "id", str(tmp_path)) == "codex resume id"
    assert (
        resume_command("claude-code", "a;b", str(tmp_path / "a b")) == f"cd '{tmp_path}/a b' && claude --resume 'a;b'"
    )
    assert resume_command("codex", "--yolo") is None and resume_command("chatgpt", "id") is None
