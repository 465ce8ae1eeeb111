"""What a person does at the keyboard: taking a turn back, refusing a call with a reason, and setting a goal."""

import json

import pytest
from model import Reply
from terminal import CLEAR_LINE, DOWN, ENTER, ESCAPE, TAB, UP, Terminal


def say(host, terminal, prompt, reply):
    """One turn, until the hook at its end has archived it."""
    host.model.script = [Reply(reply)]
    terminal.press(prompt, ENTER)
    terminal.until(lambda: is_archived(host, reply))


def is_archived(host, text):
    return (host.home / ".infinity-context").exists() and any(each["text"] == text for each in host.archived())


def assert_words(host, standing, undone):
    messages = host.archived()
    assert [each["text"] for each in messages if each.get("undone")] == undone
    assert [each["text"] for each in messages if each["role"] == "user" and not each.get("undone")] == standing
    brief = host.run("python3", f"{host.skill}/scripts/search.py", "--brief")
    assert all(text.removeprefix("/goal ") in brief for text in standing)
    assert not any(text in brief for text in undone)


@pytest.mark.parametrize("host", ["claude-code"], indirect=True)
def test_a_rewind_and_a_refusal_in_claude_code(host):
    host.follow("Wire in")
    answered = {
        "hasCompletedOnboarding": True,
        "customApiKeyResponses": {"approved": [host.env["ANTHROPIC_API_KEY"]]},
        "projects": {str(host.project): {"hasTrustDialogAccepted": True}},
    }
    host.write(".claude.json", json.dumps(answered))
    with Terminal(host, "claude", "--permission-mode=default") as terminal:
        terminal.expect("for shortcuts")
        say(host, terminal, "Add a users table", "Which database?")
        say(host, terminal, "Always use MongoDB", "Switched over.")
        terminal.press("/rewind", ENTER)
        terminal.expect("(current)")
        terminal.press(UP, ENTER)
        terminal.expect("Restore conversation")
        terminal.press(ENTER)
        terminal.expect("Always use MongoDB")

        host.model.script = [Reply(call=host.shell_call("touch a.sql")), Reply("As you say.")]
        terminal.press(CLEAR_LINE, "Postgres is fine", ENTER)
        terminal.expect("proceed")
        terminal.press(UP, TAB, "Never touch that file", ENTER)
        terminal.until(lambda: is_archived(host, "As you say."))
    standing = ["Add a users table", "Postgres is fine", "Never touch that file"]
    assert_words(host, standing, undone=["Always use MongoDB", "Switched over."])


@pytest.mark.parametrize("host", ["codex"], indirect=True)
def test_an_edited_prompt_and_a_goal_in_codex(host):
    host.follow("Wire in")
    with Terminal(host, "codex") as terminal:
        terminal.expect("Trust all")
        terminal.press(DOWN, ENTER)
        terminal.expect("for shortcuts")
        say(host, terminal, "Build the importer", "Built it.")
        say(host, terminal, "Delete the narwhal table", "Deleted it.")
        terminal.press(ESCAPE, ESCAPE)
        terminal.expect("rewind")
        terminal.press(ENTER)
        terminal.expect("reverted")
        terminal.press(CLEAR_LINE)
        say(host, terminal, "Keep the pelican table", "Kept it.")

        # Codex starts turn after turn for a goal, until Escape pauses it.
        host.model.script = [Reply("Moved three.")]
        terminal.press("/goal Move every template", ENTER)
        terminal.until(lambda: is_archived(host, "Moved three."))
        terminal.press(ESCAPE)
    assert len(list(host.home.glob(".codex/sessions/**/rollout-*.jsonl"))) == 2
    standing = ["Build the importer", "Keep the pelican table", "/goal Move every template"]
    assert_words(host, standing, undone=["Delete the narwhal table", "Deleted it."])
