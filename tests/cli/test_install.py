"""`--setup all` from a clone and from the zip, the manual route, and the release that they install."""

import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
import zipfile

import pytest

import release
from claude_session import ClaudeSession
from lib.hosts import HOSTS, wiring
from support import ROOT, at_terminal, write_jsonl

ONE_COMMAND, *_ = BLOCKS = re.findall(r"```sh\n(.*?)```", (ROOT / "references/install.md").read_text("utf-8"), re.S)
[BY_HAND] = [block for block in BLOCKS if "sha256sum" in block]
INTERFACE = """
python3 scripts/session_to_sqlite.py --session-key my-session --session-file events.jsonl \
    --output-dir ~/.infinity-context/archive
python3 scripts/search.py --db ~/.infinity-context/archive/my-session-*.db --query "deployment token"
python3 scripts/cleanup.py --archive-dir ~/.infinity-context/archive --dry-run
"""
HOST_FOLDERS = ".claude .codex .openclaw .dsh .qwen .pi/agent .config/opencode .gemini .copilot .hermes .cursor"
SETTINGS = {
    ".claude/settings.json": '{\n  "permissions": {"allow": ["Bash(ls)"]}\n}\n',
    ".gemini/settings.json": "// mine\n{}\n",
    ".openclaw/openclaw.json": "{gateway: {port: 1}}",
    ".hermes/config.yaml": "model: big\n",
}
APPLY = "--setup", "all", "--apply"


def shell(skill, script, cwd):
    env = {**skill.env, "PATH": f"{os.path.dirname(sys.executable)}:{os.defpath}"}
    return subprocess.run(["sh", "-ec", script], cwd=cwd, env=env, capture_output=True, encoding="utf-8")


def unpacked(skill):
    release.build_zip(skill.home.parent / "skill.zip")
    with zipfile.ZipFile(skill.home.parent / "skill.zip") as archive:
        archive.extractall(skill.home.parent / "download")
    return skill.home.parent / "download" / "infinity-context"


def cloned(skill):
    if not (ROOT / ".git").exists() or not shutil.which("git"):
        pytest.skip("this is not a git checkout")
    assert shell(skill, f"git clone -q --depth 1 '{ROOT.as_uri()}' clone", skill.home.parent).returncode == 0
    return skill.home.parent / "clone"


def files(folder):
    paths = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def names(folder):
    return {"checksums.txt", *(line[66:] for line in (folder / "checksums.txt").read_text().splitlines())}


def place(skill, folder=".claude"):
    (skill.home / folder / "skills").mkdir(parents=True, exist_ok=True)
    return skill.home / folder / "skills" / "infinity-context"


def make_older(folder):
    """As another release would be: one file more, which its list names."""
    (folder / "references" / "gone.md").write_text("old")
    with open(folder / "checksums.txt", "a") as listing:
        listing.write(f"{hashlib.sha256(b'old').hexdigest()}  references/gone.md\n")


@pytest.fixture
def source(skill):
    """The unpacked zip, which `skill` then runs, in a home with Claude Code."""
    folder = unpacked(skill)
    skill.scripts = folder / "scripts"
    (skill.home / ".claude").mkdir()
    return folder


@pytest.fixture
def wired(skill, monkeypatch):
    """The arguments that each host's hook gives Python."""
    monkeypatch.setattr(os, "environ", skill.env)
    return lambda: {name: words[1:] for name, host in HOSTS.items() if (words := wiring.wired_command(host))}


@pytest.mark.parametrize("folder", release.SHIPPED)
def test_checksums_are_current(folder):
    assert (folder / "checksums.txt").read_text() == release.listing(folder), "run tests/release.py"


def test_the_zip_is_reproducible(tmp_path):
    release.build_zip(tmp_path / "skill.zip")
    with zipfile.ZipFile(tmp_path / "skill.zip") as archive:
        assert {(entry.date_time, entry.compress_type) for entry in archive.infolist()} == {((2020, 1, 1, 0, 0, 0), 0)}
        assert archive.namelist() == sorted(archive.namelist())


@pytest.mark.parametrize("fetch", [unpacked, cloned])
def test_one_command_installs_for_every_host_and_removal_restores_the_home(skill, wired, fetch):
    for folder in HOST_FOLDERS.split():
        (skill.home / folder).mkdir(parents=True)
    for name, text in SETTINGS.items():
        (skill.home / name).write_text(text)
    session = ClaudeSession(skill).say("The staging port is 7431.", "Noted.")
    before, download = files(skill.home), fetch(skill)
    core, javascript = names(download), {f"openclaw/{name}" for name in names(download / "openclaw")}

    done = shell(skill, ONE_COMMAND, download)
    assert done.returncode == 0, done.stdout + done.stderr
    report = json.loads(done.stdout)
    assert report["added_messages"] == 2 and any("trust" in step for step in report["next_steps"])
    shutil.rmtree(download)
    assert not any(str(download).encode() in data for data in files(skill.home).values())
    for folder in (".claude", ".hermes", ".cursor", ".agents"):
        assert set(files(place(skill, folder))) == (core | javascript if folder == ".agents" else core)
        assert list(place(skill, folder).glob("scripts/lib/recall/search/__pycache__/*.pyc"))
    assert {name: words[0] for name, words in wired().items()} == {
        name: f"{host.skills_folder()}/infinity-context/scripts/session_to_sqlite.py" for name, host in HOSTS.items()
    }

    skill.scripts = place(skill, ".agents") / "scripts"
    assert skill.run("secure_fs").stdout.startswith("All is well.\n")
    assert "7431" in skill.hits("staging port")[0]["snippet"]
    assert skill.archive(*APPLY)["changes"] == []
    skill.archive(*APPLY, "--remove")
    left = {name: data for name, data in files(skill.home).items() if not name.startswith(".infinity-context/")}
    assert left == before and not list(skill.home.rglob("infinity-context*"))
    skill.scripts = ROOT / "scripts"
    session.path.unlink()
    assert skill.hits("staging port")


def test_without_apply_it_shows_the_plan_and_writes_nothing(skill, source):
    ClaudeSession(skill).say("one", "two")
    before = set(skill.home.rglob("*"))
    report = skill.archive("--setup", "all")
    assert (report["applied"], report["history"]["files"], list(report["installed"])) == (False, 1, ["claude-code"])
    shown = at_terminal(skill, "--setup", "all")
    assert f"infinity-context: copy {len(names(source))} files" in shown and "--apply" in shown and "{" not in shown
    assert skill.archive(*APPLY, env={"INFINITY_CONTEXT_NO_ARCHIVE": "1"})["status"] == "disabled"
    assert set(skill.home.rglob("*")) == before
    shown = at_terminal(skill, *APPLY)
    assert "Archived 2 new messages" in shown and "Left for you:\n  Start a new Claude Code session" in shown


def test_with_no_host_it_says_so(skill, source):
    (skill.home / ".claude").rmdir()
    assert "No host was found" in skill.archive(*APPLY)["next_steps"][0]
    assert os.listdir(skill.home) == ["project"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("SKILL.md", "changed"),
        ("LICENSE", None),
        ("scripts/extra.py", ""),
        ("openclaw/handler.js", "changed"),
        ("openclaw/checksums.txt", None),
        ("checksums.txt", ""),
    ],
)
def test_a_file_that_differs_from_the_release_stops_the_install(skill, source, name, text):
    (source / name).unlink() if text is None else (source / name).write_text(text)
    assert skill.archive(*APPLY, code=3)["error"].startswith(f"{name} in {source} did not match")
    assert f"differs from checksums.txt: {name}\n" in skill.run("secure_fs").stdout
    assert files(skill.home) == {}


def test_a_list_cannot_name_a_file_outside_its_folder(skill, source):
    line = f"{hashlib.sha256(b'mine').hexdigest()}  ../mine\n"
    shutil.copytree(source, place(skill))
    for folder in (place(skill), source):
        (folder.parent / "mine").write_text("mine")
        (folder / "checksums.txt").write_text((folder / "checksums.txt").read_text() + line)
    assert "../mine" in skill.archive(*APPLY, code=3)["error"]
    skill.archive(*APPLY, "--remove")
    assert os.listdir(place(skill).parent) == ["mine"]


@pytest.mark.parametrize("name", [".codex/hooks.json", ".agents", ".infinity-context/archive/mine.txt"])
def test_a_failed_check_for_any_host_changes_nothing(skill, source, name):
    (skill.home / ".codex").mkdir()
    (skill.home / name).parent.mkdir(parents=True, exist_ok=True)
    (skill.home / name).write_text("{")
    assert skill.archive(*APPLY, code=3)["status"] == "error"
    assert list(files(skill.home)) == [name]


def test_an_upgrade_replaces_the_old_files_and_keeps_the_users_and_the_archives_folder(skill, source, wired):
    old, kept = shutil.copytree(source, place(skill)), skill.home / "my archive"
    make_older(old)
    for name in ("scripts/lib/old/library.py", "scripts/lib/__init__.py", "mine.txt"):
        (old / name).parent.mkdir(exist_ok=True)
        (old / name).write_text("old")
    line = f"/usr/bin/python3 {old}/scripts/session_to_sqlite.py --hook claude-code --output-dir '{kept}'; exit 0"
    hooks = {event: [{"hooks": [{"type": "command", "command": line}]}] for event in ("Stop", "SessionStart")}
    (skill.home / ".claude" / "settings.json").write_text(json.dumps({"hooks": hooks}))
    (skill.home / ".qwen").mkdir()
    ClaudeSession(skill).say("one", "two")

    assert skill.archive(*APPLY)["added_messages"] == 2
    assert files(old) == {**files(source), "mine.txt": b"old"} and not (old / "scripts/lib/old").exists()
    assert [words[3:] for words in wired().values()] == [["--output-dir", str(kept)]] * 2
    assert list(kept.glob("*.db")) and not skill.folder.exists()
    hooks = json.loads((skill.home / ".claude" / "settings.json").read_text())["hooks"]
    assert {event: len(hooks[event]) for event in hooks} == dict.fromkeys(HOSTS["claude-code"].hooks.events, 1)
    assert "those stay" in skill.archive(*APPLY, "--remove")["next_steps"][0]
    assert os.listdir(old) == ["mine.txt"]


@pytest.mark.parametrize("kind", ["clone", "link", "linked files", "linked folder", "another skill", "dead link"])
def test_a_folder_that_is_the_users_own_is_never_written_to_or_deleted(skill, source, wired, kind):
    theirs = shutil.copytree(source, place(skill) if kind in ("clone", "another skill") else skill.home / "code")
    make_older(theirs)
    if kind == "clone":
        (theirs / ".git").mkdir()
    elif kind == "another skill":
        (theirs / "checksums.txt").unlink()
    elif kind == "linked files":
        shutil.copytree(theirs, place(skill), copy_function=os.symlink)
    elif kind == "linked folder":
        shutil.copytree(theirs, place(skill), ignore=shutil.ignore_patterns("openclaw"))
        (place(skill) / "openclaw").symlink_to(theirs / "openclaw")
    else:
        place(skill).symlink_to(theirs if kind == "link" else skill.home / "gone")
    (skill.home / ".codex").mkdir()
    before = files(skill.home)
    assert re.search("left alone.*claude-code", skill.archive(*APPLY)["next_steps"][0])
    assert list(wired()) == ["codex"]
    assert "left alone" in skill.archive(*APPLY, "--remove")["next_steps"][0]
    assert files(skill.home) == before and os.path.lexists(place(skill))


def test_a_clone_in_the_skills_folder_is_wired_where_it_is(skill, source, wired):
    clone = source.rename(place(skill))
    (clone / ".git").mkdir()
    skill.scripts, before = clone / "scripts", files(clone)
    assert f"Keep {clone}" in skill.archive(*APPLY)["next_steps"][0]
    assert wired()["claude-code"][0] == f"{clone}/scripts/session_to_sqlite.py"
    skill.archive(*APPLY, "--remove")
    assert files(clone) == before and not wired()


@pytest.mark.parametrize("link", ["skills", "skills/infinity-context"])
def test_a_link_between_hosts_folders_gives_one_copy(skill, source, link):
    shared = shutil.copytree(source, place(skill, ".agents"))
    make_older(shared)
    (skill.home / ".claude" / link).parent.mkdir(exist_ok=True)
    (skill.home / ".claude" / link).symlink_to(skill.home / ".agents" / link)
    (skill.home / ".codex").mkdir()
    assert skill.archive(*APPLY)["installed"] == {"claude-code": str(shared), "codex": str(shared)}
    assert files(shared) == files(source) and (skill.home / ".claude" / link).is_symlink()
    allowed = json.loads((skill.home / ".claude" / "settings.json").read_text())["permissions"]["allow"]
    assert allowed == [f"Bash(python3 {folder}/scripts/search.py *)" for folder in (shared, place(skill))]
    skill.archive(*APPLY, "--remove")
    assert os.listdir(skill.home / ".claude" / "skills") == os.listdir(shared.parent) == []


def test_a_host_with_the_skill_in_its_own_folder_gets_no_second_copy(skill, source):
    own = shutil.copytree(source, place(skill, ".gemini"))
    assert skill.archive(*APPLY)["installed"]["gemini-cli"] == str(own)
    assert not (skill.home / ".agents").exists()


def test_a_copy_without_the_javascript_wires_the_hosts_that_need_none(skill, source, wired):
    shutil.rmtree(source / "openclaw")
    (skill.home / ".dsh").mkdir()
    assert any("To wire in dsh" in step for step in skill.archive(*APPLY)["next_steps"])
    assert list(wired()) == ["claude-code"]


def test_claude_desktop_is_not_given_the_clone_as_its_project(skill, source):
    (skill.home / ".config" / "Claude").mkdir(parents=True)
    steps = " ".join(skill.archive(*APPLY, cwd=source, env={"PATH": str(skill.project)})["next_steps"])
    assert f"{place(skill)}/scripts/session_to_sqlite.py --setup claude-desktop" in steps and "on your PATH" in steps
    assert not any(str(source).encode() in data for data in files(skill.home).values())


def test_an_interrupt_while_archiving_still_says_what_is_left(skill, source):
    ClaudeSession(skill).say("one", "two")
    stop = "import sys\ndef stop(event, _):\n    if event == 'sqlite3.connect' and ':memory:' not in str(_):"
    (skill.home / "sitecustomize.py").write_text(f"{stop} raise KeyboardInterrupt\nsys.addaudithook(stop)\n")
    report = skill.archive(*APPLY, code=130, env={"PYTHONPATH": str(skill.home)})
    assert "interrupted" in report["error"] and "Claude Code" in report["next_steps"][0]
    assert skill.archive(*APPLY)["added_messages"] == 2


def test_a_transcript_that_cannot_be_read_does_not_fail_the_install(skill, source):
    ClaudeSession(skill).say("one", "two")
    broken = skill.home / ".codex" / "sessions" / "rollout-1.jsonl.zst"
    broken.parent.mkdir(parents=True)
    broken.write_bytes(b"\x28\xb5\x2f\xfd" + b"\xff" * 40)
    report = skill.archive(*APPLY)
    assert report["added_messages"] == 2 and str(broken) in report["warnings"][0]


def test_the_manual_route_and_the_interface_run_as_typed(skill, source):
    (source / "LICENSE").rename(skill.home / "LICENSE")
    assert shell(skill, BY_HAND, source).returncode != 0 and not place(skill).exists()
    (skill.home / "LICENSE").rename(source / "LICENSE")
    assert shell(skill, BY_HAND, source).returncode == 0
    assert files(place(skill)) == files(source)
    write_jsonl(place(skill) / "events.jsonl", [{"role": "user", "content": "The deployment token rotates on Friday."}])
    done = shell(skill, INTERFACE, place(skill))
    assert done.returncode == 0 and "rotates on Friday" in done.stdout and "Would delete 0" in done.stdout
