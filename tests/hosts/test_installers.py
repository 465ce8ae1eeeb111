"""Each way to install, with the real hosts and installers, under their default permissions."""

import json
import shutil
import sys
from pathlib import Path

import pytest
from drivers import DRIVERS, shell_blocks
from model import Model, strings
from recalling import FACT, OPENING, PASSWORD, assert_recalls, compacted, newest_brief

from lib.core.marks import BEGIN

PLUGINS = {"claude-code": "Claude Code plugin", "codex": "Codex plugin"}


@pytest.fixture
def bare(release, tmp_path):
    """Makes a driver with nothing installed, and a clone in a folder of another name."""
    clone = shutil.copytree(release, tmp_path / "clone")
    for folder in Path(__file__).resolve().parents[2].glob(".*-plugin"):
        shutil.copytree(folder, clone / folder.name)

    def driver(name):
        class Bare(DRIVERS[name]):
            def follow(self, heading):
                pass

        return Bare(tmp_path, clone, model)

    with Model(tmp_path / "requests.jsonl") as model:
        yield driver
        model.shutdown()


def follow(host, heading, block=0):
    script = shell_blocks(host.release / "references" / "install.md", heading)[block]
    script = script.replace("npx ", "")  # the kit has the package, and the jail no network
    return host.run("sh", "-ec", script, cwd=host.release, DISABLE_TELEMETRY="1")


def set_up_all(host, *flags):
    script = host.release / "scripts" / "session_to_sqlite.py"
    return json.loads(host.run("python3", script, "--setup", "all", "--apply", *flags))


def assert_well(host, wired):
    report = host.run("python3", f"{host.skill}/scripts/secure_fs.py")
    assert report.startswith("All is well.\n") and f"{host.name} ({'wired' if wired else 'not wired'})" in report, (
        report
    )


def with_plugin(host):
    follow(host, PLUGINS[host.name])
    cached = host.home.glob(".codex/plugins/cache/*/infinity-context/*")
    host.skill = str(next(cached, host.release))  # Claude Code runs a local plugin where it is
    return host


def briefs_at_start(host):
    host.session = None
    return strings(host.say("Where were we?")[0]).count(BEGIN)


@pytest.mark.parametrize("name", PLUGINS)
def test_the_brief_and_search_survive_compaction_through_the_plugin(bare, name):
    host = with_plugin(bare(name))
    brief = newest_brief(compacted(host))
    assert FACT in brief and PASSWORD not in brief
    assert_recalls(host)
    assert any(message["role"] == "summary" for message in host.archived())
    assert_well(host, wired=True)


def test_the_plugin_spares_only_a_search_of_the_own_project_a_prompt(bare):
    host = with_plugin(bare("claude-code"))
    host.run("claude", "plugin", "validate", host.release)
    host.say(OPENING)
    search = host.search_command("staging port")
    writer = f"python3 {host.skill}/scripts/session_to_sqlite.py --note heron --status active"
    for command in (f"{search} --all-projects", f"{search}; {writer}"):
        assert BEGIN not in host.execute(command)
    assert "heron" not in host.run("python3", f"{host.skill}/scripts/search.py", "--notes")


@pytest.mark.parametrize("name", PLUGINS)
def test_a_plugin_beside_set_up_does_not_fire_twice(bare, name):
    host = with_plugin(bare(name))
    host.say(OPENING)
    set_up_all(host)
    assert briefs_at_start(host) == 1
    set_up_all(host, "--remove")
    assert briefs_at_start(host) == 1


@pytest.mark.skipif(not shutil.which("skills"), reason="the skills installer is not in the kit")
def test_the_skills_installer_gives_a_sound_copy_that_set_up_then_wires(bare):
    host = bare("claude-code")
    follow(host, "Other installers")
    assert_well(host, wired=True)  # Claude Code takes that copy for a plugin
    host.say(OPENING)
    assert FACT in host.execute(host.search_command("staging port"))
    follow(host, PLUGINS[host.name])
    assert briefs_at_start(host) == 1
    host.run("claude", "plugin", "uninstall", "infinity-context@infinity-context")
    host.run("claude", "plugin", "disable", "infinity-context@skills-dir")
    assert briefs_at_start(host) == 0
    assert_well(host, wired=False)
    assert set_up_all(host)["installed"]["claude-code"] == str(Path(host.skill).resolve())
    assert briefs_at_start(host) == 1
    assert FACT in host.execute(host.search_command("staging port"))


def test_geminis_installer_gives_a_sound_copy_that_set_up_then_wires(bare):
    host = bare("gemini-cli")
    follow(host, "Other installers", 1)
    host.skill = str(host.home / ".gemini" / "skills" / "infinity-context")
    assert_well(host, wired=False)
    assert set_up_all(host)["installed"] == {"gemini-cli": host.skill}
    shutil.rmtree(host.release / "scripts")
    assert FACT in newest_brief(compacted(host))
    assert_recalls(host)


def test_a_host_that_reads_two_skills_folders_lists_the_skill_once(bare):
    host = bare("opencode")
    (host.home / ".claude").mkdir()
    assert len(set(set_up_all(host)["installed"].values())) == 2
    shutil.rmtree(host.release / "scripts")
    assert strings(host.say(OPENING)[0]).count("<name>infinity-context</name>") == 1
    assert briefs_at_start(host) == 1


@pytest.mark.parametrize("name", PLUGINS)
def test_a_plugins_hook_runs_in_powershell(bare, name):
    """The host fills in the plugin's folder, and PowerShell gets the line that it would get on Windows."""
    host = bare(name)
    host.env["DOTNET_ROOT"] = f"{sys.prefix}/lib/dotnet"
    path = host.release / f".{name.partition('-')[0]}-plugin" / "plugin.json"
    manifest = json.loads(path.read_bytes())
    hooks = manifest["hooks"].get("hooks", manifest["hooks"])
    [handler] = hooks["SessionStart"][0]["hooks"]
    if name == "codex":
        handler["command"] = f"pwsh -NoProfile -Command '{handler['commandWindows']}'"
    else:
        handler["shell"] = "powershell"
    path.write_text(json.dumps(manifest))
    with_plugin(host)
    host.say(OPENING)
    assert briefs_at_start(host) == 1


def test_a_search_in_claude_codes_powershell_tool_needs_no_prompt(bare):
    host = bare("claude-code")
    host.env.update(CLAUDE_CODE_USE_POWERSHELL_TOOL="1", DOTNET_ROOT=f"{sys.prefix}/lib/dotnet")
    host.shell_call = lambda command: ("PowerShell", {"command": command})
    host.say(OPENING)
    set_up_all(host)
    assert BEGIN not in host.execute(f"{host.search_command('staging')} --all-projects")
    assert FACT in host.execute(host.search_command("staging"))
