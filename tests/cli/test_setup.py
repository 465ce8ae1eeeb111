"""--setup: what it shows, what it changes, and what it leaves alone."""

import json
import os
import shlex
import shutil
import subprocess
from fnmatch import fnmatchcase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lib.hosts import HOSTS, wiring
from lib.hosts.wiring.json_settings import JsonSettings
from support import ROOT

SETTINGS = {
    "claude-code": ".claude/settings.json",
    "codex": ".codex/hooks.json",
    "openclaw": ".openclaw/openclaw.json",
    "dsh": ".dsh/cordis.patch.yml",
    "qwen-code": ".qwen/settings.json",
    "pi": ".pi/agent/extensions/infinity-context.js",
    "opencode": ".config/opencode/plugins/infinity-context.js",
    "gemini-cli": ".gemini/settings.json",
    "copilot-cli": ".copilot/hooks/infinity-context.json",
    "hermes": ".hermes/config.yaml",
    "cursor": ".cursor/hooks.json",
}
THEIRS = {"matcher": "", "hooks": [{"type": "command", "command": "say done"}]}
CLAUDE = {"model": "größer", "hooks": {"Stop": [THEIRS], "PreToolUse": [THEIRS]}, "cleanupPeriodDays": 1e3}
JSON5 = """// my gateway
{
  gateway: { port: 0x4965, mode: 'local', }, /* "hooks": [ */
  hooks: {
    internal: {
      entries: {
        'session-memory': { enabled: true } // keep, it's useful
      },
    },
  },
}
"""
PATCHES = """# mine
- id: compaction-basic  # it's short
  config:
    note: |
      [ unbalanced, 'and "quoted
    models: [a, "b]",
      {c: 'it''s'}]
    key: !!js process.env['KEY']
- insert:
    - id: other
      name: ./other.mjs
"""
HERMES = """# mine
model:
  default: big  # hooks:
hooks:
  pre_llm_call:
  - command: say
      hello
    timeout: 5
  post_tool_call:
    - command: say done
display:
  hooks: no
"""
SAVED = [
    *(
        (host, text)
        for host in ("claude-code", "codex")
        for text in (
            "{}\n",
            json.dumps(CLAUDE),
            json.dumps(CLAUDE, indent=2, ensure_ascii=False) + "\n",
            "\ufeff" + json.dumps(CLAUDE, indent="\t").replace("\n", "\r\n"),
        )
    ),
    ("claude-code", '{\n  "hooks": {},\n  "permissions": {\n    "allow": [],\n    "ask": ["Bash(rm *)"]\n  }\n}\n'),
    ("qwen-code", '// mine\n{\n  "permissions": {}\n}\n'),
    ("gemini-cli", '{\n  "hooks": {"AfterTool": []} // none yet\n}\n'),
    ("cursor", json.dumps({"version": 1, "hooks": {"stop": THEIRS["hooks"]}})),
    ("hermes", HERMES),
    ("hermes", HERMES.replace("\n", "\r\n")),
    ("hermes", "model: big\nhooks: {}  # none\ndisplay: {}\n"),
    ("hermes", "hooks:\n    on_session_end: []\n"),
    ("hermes", "model: big\n"),
    ("openclaw", JSON5),
    ("openclaw", JSON5.replace("\n", "\r\n")),
    ("openclaw", "{\n  // nothing yet\n}\n"),
    ("openclaw", '{\n  "hooks": {\n    "token": "x",\n  },\n}\n'),
    ("dsh", PATCHES),
    ("dsh", "\ufeff---\r\n" + PATCHES.replace("\n", "\r\n")),
    ("dsh", "# nothing yet\n[]\n"),
    ("dsh", "  - id: indented\n    disabled: true\n"),
]


def save(skill, host, text):
    path = skill.home / SETTINGS[host]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def files(skill):
    return {path: path.read_bytes() for path in skill.home.rglob("*") if path.is_file()}


def commands(path, event):
    return [hook["command"] for group in json.loads(path.read_bytes())["hooks"][event] for hook in group["hooks"]]


@pytest.fixture
def wired(skill, monkeypatch):
    monkeypatch.setattr(os, "environ", skill.env)
    return lambda: [name for name, host in HOSTS.items() if wiring.wired_command(host)]


@pytest.mark.parametrize("host", HOSTS)
def test_without_apply_it_shows_the_change_and_writes_nothing(skill, host):
    for flags in ((), ("--apply", "--dry-run")):
        report = skill.archive("--setup", host, *flags)
        assert str(skill.home / SETTINGS[host]) in [change["file"] for change in report["changes"]]
        assert "--hook" in json.dumps(report["changes"]) and "--apply" in report["next_steps"][0]
    assert skill.archive("--setup", host, "--remove", "--apply")["changes"] == []
    assert os.listdir(skill.home) == ["project"]


@pytest.mark.parametrize(("host", "text"), SAVED)
def test_it_can_run_twice_and_removing_restores_every_byte(skill, wired, host, text):
    save(skill, host, text)
    before = files(skill)
    assert skill.archive("--setup", host, "--apply")["changes"]
    assert wired() == [host]
    after = files(skill)
    assert skill.archive("--setup", host, "--apply")["changes"] == []
    assert skill.archive("--setup", host, "--remove")["changes"]
    assert files(skill) == after
    skill.archive("--setup", host, "--remove", "--apply")
    assert files(skill) == before and wired() == []


@pytest.mark.parametrize("host", ["claude-code", "codex"])
def test_it_joins_the_hooks_that_are_there(skill, host):
    path = save(skill, host, json.dumps(CLAUDE))
    skill.archive("--setup", host, "--apply")
    theirs, ours = commands(path, "Stop")
    assert theirs == "say done" and f"--hook {host}" in ours
    assert commands(path, "PreCompact") == commands(path, "SessionStart") == [ours]


@pytest.mark.parametrize("host", HOSTS)
def test_removing_deletes_the_files_that_set_up_created(skill, wired, host):
    skill.archive("--setup", host, "--apply")
    assert wired() == [host] and skill.archive("--setup", host, "--apply")["changes"] == []
    skill.archive("--setup", host, "--remove", "--apply")
    assert files(skill) == {}


def test_hermes_hooks_join_the_users_and_are_found_again_once_hermes_has_saved_the_file(skill, wired):
    path = save(skill, "hermes", HERMES)
    skill.archive("--setup", "hermes", "--apply")
    ours = f'- command: "{shlex.join(wiring.wired_command(HOSTS["hermes"]))}"\n'
    expected = HERMES.replace("5\n", f"5\n  {ours}").replace("done\n", f"done\n  on_session_end:\n    {ours}")
    assert path.read_text() == expected
    path.write_text(expected.replace('"', "").replace(" --hook", "\n        --hook"))
    assert wiring.wired_command(HOSTS["hermes"])[2:] == ["--hook", "hermes"]
    skill.archive("--setup", "hermes", "--remove", "--apply")
    assert path.read_text() == HERMES


def test_search_is_allowed_by_each_path_to_it_and_a_wider_one_asks(skill):
    link = skill.home / ".claude" / "skills" / "infinity-context"
    link.parent.mkdir(parents=True)
    link.symlink_to(ROOT)
    theirs = {"allow": ["Bash(python3 /other/scripts/search.py *)", f"Bash(python3 {link}/scripts/search.py *)"]}
    path = save(skill, "claude-code", json.dumps({"permissions": theirs}))
    skill.archive("--setup", "claude-code", "--apply")
    rules = json.loads(path.read_text())["permissions"]

    def matching(command):
        return {kind for kind in rules if any(fnmatchcase(f"Bash(python3 {command})", rule) for rule in rules[kind])}

    for folder in (ROOT, link):
        assert matching(f"{folder}/scripts/search.py --query port --around 2") == {"allow"}
        assert matching(f"{folder}/scripts/session_to_sqlite.py --forget x") == set()
        for wider in ("--all-projects", "--project ..", "--db=x.db"):
            assert "ask" in matching(f"{folder}/scripts/search.py port {wider}")
    skill.archive("--setup", "claude-code", "--remove", "--apply")
    assert json.loads(path.read_text()) == {"permissions": theirs}


def test_codex_users_are_told_to_trust_the_hooks(skill):
    assert "trust" in skill.archive("--setup", "codex", "--apply")["next_steps"][0]


def test_an_older_copy_is_mended_in_place_and_a_shared_group_keeps_its_other_hook(skill):
    old = {"type": "command", "command": "python3 '/old place/scripts/session_to_sqlite.py' --hook codex", "timeout": 5}
    groups = [{"hooks": [old, *THEIRS["hooks"]]}, {"matcher": "x", "hooks": [old]}]
    path = save(skill, "codex", json.dumps({"hooks": {"Stop": groups, "PostCompact": groups[1:]}}))
    skill.archive("--setup", "codex", "--apply")
    assert commands(path, "Stop") == [*commands(path, "PreCompact"), "say done"]
    skill.archive("--setup", "codex", "--remove", "--apply")
    assert json.loads(path.read_text()) == {"hooks": {"Stop": [{"hooks": THEIRS["hooks"]}]}}


def test_a_plugin_that_shares_our_insert_stays(skill):
    skill.archive("--setup", "dsh", "--apply")
    path, other = skill.home / SETTINGS["dsh"], "    - id: other\n      name: ./other.mjs\n"
    path.write_text(path.read_text() + other)
    skill.archive("--setup", "dsh", "--remove", "--apply")
    assert path.read_text().partition("\n")[2] == "- insert:\n" + other


@pytest.mark.parametrize(
    ("host", "text"),
    [
        ("claude-code", '{"private": 1,}'),
        ("claude-code", '{"private": 1} // note'),
        ("claude-code", '["private"]'),
        ("claude-code", '{"hooks": ["private"]}'),
        ("claude-code", '{"hooks": {"Stop": {"private": 1}}}'),
        ("claude-code", '{"private": 1}'.encode("utf-16")),
        pytest.param("codex", "[" * 100_000, id="nested"),
        ("codex", '{"private": "'),
        ("openclaw", "{ private: yes }"),
        ("openclaw", "{ private: 1 /* open"),
        ("openclaw", "{ private: 1 b: 2 }"),
        ("openclaw", "{ hooks: { internal: 'private' } }"),
        ("hermes", "hooks: {pre_llm_call: [{command: private}]}\n"),
        ("hermes", "hooks:\n  pre_llm_call: [{command: private}]\n"),
        ("hermes", '{"private": 1}\n'),
        ("hermes", "- private: 1\n"),
        ("dsh", "private: true\n"),
        ("dsh", "- private\n"),
        ("dsh", "[{id: private}]\n"),
        ("dsh", "- id: [private\n"),
        ("dsh", '- id: "private\n'),
        ("dsh", "- id: private\n\tconfig: 1\n"),
        ("dsh", "- id: private\n---\n- id: b\n"),
    ],
)
def test_a_file_that_cannot_be_parsed_is_refused_and_not_quoted(skill, wired, host, text):
    path = save(skill, host, text)
    before = files(skill)
    error = skill.archive("--setup", host, "--apply", code=3)["error"]
    assert f"Cannot parse {path}" in error and "private" not in error.replace(str(path), "")
    assert files(skill) == before and wired() == []


def test_the_users_other_settings_are_never_shown(skill):
    save(skill, "claude-code", '{"env": {"NOTE": "for my eyes"}}')
    assert "for my eyes" not in skill.run("session_to_sqlite", "--setup", "claude-code").stdout


def test_a_link_and_its_mode_stay_and_a_new_file_is_private(skill):
    real = skill.home / "dotfiles.json"
    real.write_text("")
    real.chmod(0o640)
    (skill.home / ".claude").mkdir()
    (skill.home / SETTINGS["claude-code"]).symlink_to(real)
    for host in ("claude-code", "codex"):
        skill.archive("--setup", host, "--apply")
    assert commands(real, "Stop") and real.stat().st_mode & 0o777 == 0o640
    assert (skill.home / SETTINGS["codex"]).stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    ("host", "variable", "written"),
    [
        ("claude-code", "CLAUDE_CONFIG_DIR", "settings.json"),
        ("codex", "CODEX_HOME", "hooks.json"),
        ("openclaw", "OPENCLAW_STATE_DIR", "openclaw.json"),
        ("openclaw", "OPENCLAW_HOME", ".openclaw/openclaw.json"),
        ("openclaw", "OPENCLAW_CONFIG_PATH", ""),
        ("dsh", "DSH_HOME", "cordis.patch.yml"),
        ("qwen-code", "QWEN_HOME", "settings.json"),
        ("pi", "PI_CODING_AGENT_DIR", "extensions/infinity-context.js"),
        ("opencode", "XDG_CONFIG_HOME", "opencode/plugins/infinity-context.js"),
        ("gemini-cli", "GEMINI_CLI_HOME", ".gemini/settings.json"),
        ("copilot-cli", "COPILOT_HOME", "hooks/infinity-context.json"),
        ("hermes", "HERMES_HOME", "config.yaml"),
    ],
)
def test_a_moved_host_folder_is_followed(skill, host, variable, written):
    skill.archive("--setup", host, "--apply", env={variable: str(skill.home / "moved")})
    assert (skill.home / "moved" / written).is_file() and not (skill.home / SETTINGS[host]).exists()


@pytest.mark.parametrize(
    ("text", "is_wired", "advice"),
    [
        ("{hooks: {internal: {enabled: true}}}", True, "Restart"),  # a first entry would turn every other hook off
        ("{hooks: {$include: './hooks.json5'}}", False, "openclaw hooks enable"),
        ("{hooks: {internal: {enabled: false, entries: {'infinity-context': {}}}}}", False, "switched off"),
    ],
)
def test_openclaws_choice_of_other_hooks_is_left_alone(skill, wired, text, is_wired, advice):
    path = save(skill, "openclaw", text)
    assert advice in skill.archive("--setup", "openclaw", "--apply")["next_steps"][0]
    assert path.read_text() == text and bool(wired()) == is_wired


def test_removing_openclaws_only_entry_does_not_turn_every_hook_on(skill):
    internal = {"enabled": True, "entries": {"infinity-context": {"enabled": True}}}
    path = save(skill, "openclaw", json.dumps({"hooks": {"internal": internal}}))
    skill.archive("--setup", "openclaw", "--remove", "--apply")
    assert json.loads(path.read_text())["hooks"]["internal"]["entries"] == {"infinity-context": {"enabled": False}}


@pytest.fixture
def copied(skill):
    """The core alone, in a folder whose name a shell would act on."""
    skill.scripts = shutil.copytree(ROOT / "scripts", skill.home / "it's $(my) `技能`" / "scripts")
    return skill


@pytest.mark.parametrize("host", ["claude-code", "codex"])
def test_the_command_runs_and_exits_0_even_once_the_skill_is_deleted(copied, host):
    copied.archive("--setup", host, "--apply", "--output-dir", copied.home / "kept")
    [command] = commands(copied.home / SETTINGS[host], "Stop")
    event = json.dumps({"hook_event_name": "Stop", "transcript_path": str(copied.chat("hello", archive=False))})

    def fire():
        done = subprocess.run(command, shell=True, env=copied.env, input=event, capture_output=True, text=True)
        assert (done.returncode, done.stdout) == (0, "")

    fire()
    assert list((copied.home / "kept").glob("*.db"))
    shutil.rmtree(copied.scripts)
    fire()


@pytest.mark.parametrize("host", HOSTS)
def test_the_health_check_fails_once_the_wired_skill_is_gone_until_set_up_runs_again(copied, host):
    shutil.copytree(ROOT / "openclaw", copied.scripts.parent / "openclaw")
    copied.archive("--setup", host, "--apply")
    assert f"{host} (wired)" in copied.run("secure_fs").stdout
    gone, copied.scripts = copied.scripts, ROOT / "scripts"
    shutil.rmtree(gone)
    report = copied.run("secure_fs", code=4).stdout
    assert report.startswith("Not all is well") and f"{gone}/session_to_sqlite.py is gone" in report
    copied.archive("--setup", host, "--apply")
    assert copied.run("secure_fs").stdout.startswith("All is well.\n")
    assert not any("技能".encode() in content for content in files(copied).values())


def test_the_health_check_fails_once_the_wired_python_is_gone(skill):
    line = f"/gone/python3 {ROOT}/scripts/session_to_sqlite.py --hook codex; exit 0"
    save(skill, "codex", json.dumps({"hooks": {"Stop": [{"hooks": [{"command": line}]}]}}))
    assert "/gone/python3 is gone" in skill.run("secure_fs", code=4).stdout


@pytest.mark.parametrize("host", ["openclaw", "dsh", "pi", "opencode"])
def test_without_the_optional_folder_it_says_what_is_missing(copied, host):
    assert "optional openclaw folder" in copied.archive("--setup", host, "--apply", code=4)["error"]
    assert not (copied.home / SETTINGS[host]).parent.exists()


@pytest.mark.parametrize("arguments", ["--apply", "--remove", "--setup vim", "--setup codex --retention-days 5"])
def test_misplaced_flags_are_usage_errors(skill, arguments):
    assert skill.archive(*arguments.split(), code=2)["status"] == "error"


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text('a"\\/*,{]é\u2028'),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text('b"/,'), inner, max_size=3),
    max_leaves=8,
)


@given(st.dictionaries(st.text('b"/,'), VALUES, min_size=1, max_size=4), VALUES, st.sampled_from([None, 0, 2, "\t"]))
def test_an_edit_agrees_with_the_json_module(tmp_path_factory, document, value, indent):
    path = tmp_path_factory.getbasetemp() / "edited.json"
    path.write_text(saved := json.dumps(document, indent=indent))
    settings = JsonSettings(str(path))
    settings.put(("new", 0, "key"), value)
    assert json.loads(settings.text) == {**document, "new": [{"key": value}]}
    settings.drop(("new", 0, "key"))
    assert settings.text == saved
    first, *others = document
    settings.drop((first,))
    assert json.loads(settings.text) == {key: document[key] for key in others}
