"""The plugins' manifests, and their hooks as a host's shell runs them."""

import json
import shutil
import subprocess
import sys

import pytest

import plugins
from claude_session import ClaudeSession
from lib.core.marks import BEGIN
from lib.hosts import HOSTS
from support import ROOT

EVENTS = {
    "claude-code": json.loads((ROOT / ".claude-plugin/plugin.json").read_bytes())["hooks"],
    "codex": json.loads((ROOT / ".codex-plugin/plugin.json").read_bytes())["hooks"]["hooks"],
}


def fire(skill, host, event, payload, root=ROOT, **programs):
    """`programs` are all that is on the PATH, each with the line of sh that it runs."""
    folder = skill.home / "bin"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    for name, line in (programs or {"python3": f'exec {sys.executable} "$@"'}).items():
        (folder / name).write_text(f"#!/bin/sh\n{line}\n")
        (folder / name).chmod(0o755)
    [[handler]] = [group["hooks"] for group in EVENTS[host][event]]
    env = {**skill.env, "PATH": str(folder), "CLAUDE_PLUGIN_ROOT": str(root)}
    given = json.dumps({"hook_event_name": event, **payload})
    done = subprocess.run(handler["command"], shell=True, env=env, input=given, capture_output=True, text=True)
    assert done.returncode == 0
    return done.stdout


@pytest.fixture
def start(skill):
    session = ClaudeSession(skill).say("The staging port is 7431.", "Noted.")
    return {"session_id": session.id, "transcript_path": str(session.path), "source": "compact"}


def test_the_manifests_follow_the_hosts_records():
    for name, text in plugins.manifests().items():
        assert (ROOT / name).read_text() == text, "run tests/plugins.py"
    assert all(set(HOSTS[host].hooks.events) <= set(events) for host, events in EVENTS.items())


@pytest.mark.parametrize("others", [{"python3": "exit 49"}, {"python3": f'exec {sys.executable} "$@"'}, {}])
def test_the_hook_runs_once_where_python3_is_a_stub_is_real_or_is_missing(skill, start, others):
    printed = fire(skill, "claude-code", "SessionStart", start, python=f'exec {sys.executable} "$@"', **others)
    assert printed.count(BEGIN) == 1 and "hook failure" not in skill.run("secure_fs").stdout


@pytest.mark.parametrize("host", EVENTS)
def test_the_hook_exits_0_once_the_plugin_is_gone(skill, start, host):
    assert fire(skill, host, "Stop", start, root=skill.home / "gone") == ""


@pytest.mark.parametrize("host", EVENTS)
def test_the_plugin_yields_only_to_a_wired_hook_that_runs_for_the_event(skill, start, host):
    [change] = skill.archive("--setup", host, "--apply")["changes"]
    assert fire(skill, host, "SessionStart", start) == "" and not skill.folder.exists()
    path = skill.home / change["file"]
    wired = path.read_text()
    for text in (wired.replace('"SessionStart"', '"Other"'), wired.replace(str(ROOT), "/gone"), wired + "}"):
        path.write_text(text)
        assert "7431" in fire(skill, host, "SessionStart", start)


@pytest.mark.parametrize(
    ("tool", "arguments", "further", "allowed"),
    [
        ("Bash", "port", {}, True),
        ("PowerShell", "port", {}, True),
        ("mcp__remote__run", "port", {}, False),
        ("Bash", "port", {"dangerouslyDisableSandbox": True}, False),
        ("Bash", "port --all-projects", {}, False),
        ("Bash", "port; id", {}, False),
    ],
)
def test_the_plugin_approves_only_a_search_of_the_own_project(skill, tool, arguments, further, allowed):
    skill.archive("--setup", "claude-code", "--apply")
    call = {"tool_name": tool, "tool_input": {"command": f"python3 {ROOT}/scripts/search.py {arguments}", **further}}
    assert ('"behavior": "allow"' in fire(skill, "claude-code", "PermissionRequest", call)) == allowed


@pytest.mark.parametrize(
    ("host", "name", "text"),
    [
        ("claude-code", ".claude/settings.json", '{"enabledPlugins": {"infinity-context@any": %s, "other@a": true}}'),
        ("codex", ".codex/config.toml", '[plugins."infinity-context@any"]\nenabled = %s\n[other]\nenabled = true\n'),
    ],
)
def test_the_health_check_counts_a_plugin_that_is_on_as_wired(skill, host, name, text):
    (skill.home / name).parent.mkdir()
    for value, state in (("true", "wired"), ("false", "not wired")):
        (skill.home / name).write_text(text % value)
        assert f"{host} ({state})" in skill.run("secure_fs").stdout


def test_removal_says_that_the_repository_in_claude_codes_skills_folder_is_still_a_plugin(skill):
    (skill.home / ".claude" / "skills").mkdir(parents=True)
    (skill.home / ".claude" / "skills" / "infinity-context").symlink_to(ROOT)
    assert "as a plugin" in skill.archive("--setup", "claude-code", "--remove", "--apply")["next_steps"][0]
    (skill.home / ".claude" / "settings.json").write_text('{"enabledPlugins": {"infinity-context@skills-dir": false}}')
    assert skill.archive("--setup", "claude-code", "--remove", "--apply")["next_steps"] == []
