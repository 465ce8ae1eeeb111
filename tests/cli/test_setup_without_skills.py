"""Set-up for hosts that load no skill: the MCP server's entry, and the block in AGENTS.md."""

import json
import subprocess
import sys

import pytest
from mcp_messages import call

from support import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it names Linux's folders")
FILES = {"claude-desktop": ".config/Claude/claude_desktop_config.json", "cursor": ".cursor/mcp.json"}
THEIRS = '{\n\t"mcpServers": {"files": {"command": "x", "env": {"KEY": "private"}}},\n\t"theme": "dark"\n}'


def set_up(skill, target, *flags, **options):
    return skill.archive("--setup", target, "--apply", *flags, **options)


def entry(skill, app):
    return json.loads((skill.home / FILES[app]).read_text())["mcpServers"]["infinity-context"]


@pytest.mark.parametrize("app", FILES)
def test_the_registered_server_runs_and_removing_it_restores_every_byte(skill, app):
    path = skill.home / FILES[app]
    path.parent.mkdir(parents=True)
    path.write_text(THEIRS)
    assert "private" not in json.dumps(skill.archive("--setup", app)) and path.read_text() == THEIRS
    set_up(skill, app, "--output-dir", skill.home / "kept")
    assert set_up(skill, app, "--output-dir", skill.home / "kept")["changes"] == []
    server = entry(skill, app)
    command = [server["command"], *(word.replace("${workspaceFolder}", str(skill.project)) for word in server["args"])]
    subprocess.run(
        command, input=json.dumps(call("note", text="a")).encode(), env=skill.env, cwd=skill.home, check=True
    )
    assert len(skill.search("--notes", "--archive-dir", skill.home / "kept")["notes"]) == 1
    set_up(skill, app, "--remove")
    assert path.read_text() == THEIRS


def test_claude_desktop_keeps_its_project_until_it_is_given_another(skill):
    set_up(skill, "claude-desktop", cwd=ROOT)
    assert entry(skill, "claude-desktop")["args"][-1] == "unfiled"
    set_up(skill, "claude-desktop")
    set_up(skill, "claude-desktop", cwd=skill.home)
    assert entry(skill, "claude-desktop")["args"][1:] == ["--mcp", "--project", str(skill.project)]
    set_up(skill, "claude-desktop", "--project", skill.home)
    assert entry(skill, "claude-desktop")["args"][-1] == str(skill.home)


def test_all_gives_claude_desktop_a_copy_of_its_own_and_leaves_agents_md_alone(skill):
    (skill.home / FILES["claude-desktop"]).parent.mkdir(parents=True)
    set_up(skill, "all")
    script = skill.home / ".agents/skills/infinity-context/scripts/session_to_sqlite.py"
    assert entry(skill, "claude-desktop")["args"][0] == str(script) and script.exists()
    assert not list(skill.project.iterdir())
    set_up(skill, "all", "--remove")
    assert not script.exists() and not (skill.home / FILES["claude-desktop"]).exists()


@pytest.mark.parametrize("text", [None, b"", b"# Ours\n", b"no end", b"\xef\xbb\xbf# Ours\r\nRule\r\n"])
def test_agents_md_gains_one_block_and_loses_it_again(skill, text):
    path = skill.project / "AGENTS.md"
    if text is not None:
        path.write_bytes(text)
    set_up(skill, "agents-md")
    assert set_up(skill, "agents-md")["changes"] == []
    saved = path.read_bytes()
    assert saved.startswith(text or b"") and saved.count(b"--note") == 1 and b" /" not in saved
    assert saved.count(b"\r") in (0, saved.count(b"\n"))
    set_up(skill, "agents-md", "--remove")
    assert (path.read_bytes() if path.exists() else None) == text


def test_the_block_is_renewed_where_it_stands_in_the_worktree(skill):
    (skill.project / "src").mkdir()
    (skill.project / ".git").write_text(f"gitdir: {skill.home}/main/.git/worktrees/a\n")
    path = skill.project / "AGENTS.md"
    path.write_text("A\n<!-- infinity-context:begin -->\nOutdated\n<!-- infinity-context:end -->\nB\n")
    set_up(skill, "agents-md", cwd=skill.project / "src")
    assert "Outdated" not in path.read_text() and path.read_text().endswith("-->\nB\n")
    set_up(skill, "agents-md", "--remove")
    assert path.read_text() == "A\nB\n"


def test_half_a_block_or_a_link_out_of_the_project_is_left_alone(skill):
    path = skill.project / "AGENTS.md"
    path.write_text("<!-- infinity-context:begin -->\nTheirs\n")
    set_up(skill, "agents-md", code=3)
    path.unlink()
    path.symlink_to(skill.home / "elsewhere")
    set_up(skill, "agents-md", code=3)
    assert not (skill.home / "elsewhere").exists()
