"""A person at a terminal gets a sentence. A pipe, --json and an agent get the JSON object."""

import json

import pytest

from claude_session import ClaudeSession
from support import at_terminal


def test_each_mode_says_what_it_did(skill):
    session = ClaudeSession(skill).say("one", "two", "three")
    assert "claude-code: " in at_terminal(skill, "--dry-run")
    assert at_terminal(skill).startswith("Archived 3 new messages from 1 session, with 0 secrets redacted. They are")
    for arguments, said in [
        ([], "Found nothing new in 1 session."),
        (["--forget", skill.export()[0]["id"]], "Erased 1 message for good."),
        (["--forget-session", session.id], "Erased 2 messages for good."),
        (["--purge-only", "--retention-days", 9], "Erased 0 expired messages. New files keep messages for 9 days."),
        (["--re-redact"], "Redacted 0 secrets."),
        (["--note", "Use tabs"], "It is pending."),
        (["--import-memory"], "Imported 0 new messages"),
        (["--forget-project", "."], "Erased 1 project."),
        (["--allow-project", "."], "That folder can be archived again."),
        (["--session-file", "none"], "Error: Cannot read"),
    ]:
        shown = at_terminal(skill, *arguments)
        assert said in shown and "{" not in shown


@pytest.mark.parametrize(("arguments", "env"), [(["--json"], {}), ([], {"CLAUDE_CODE_SESSION_ID": "1"})])
def test_json_stays_where_a_program_reads(skill, arguments, env):
    assert json.loads(at_terminal(skill, *arguments, env=env))["status"] == "ok"


@pytest.mark.parametrize("script", ["session_to_sqlite", "cleanup"])
def test_the_help_opens_with_examples(skill, script):
    assert skill.run(script, "--help").stdout.startswith(f"examples:\n  {script}.py ")
