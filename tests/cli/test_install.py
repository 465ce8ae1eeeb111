"""The README's install, and the three commands of the interface, as typed."""

import json
import os
import re
import shutil
import subprocess
import sys
import zipfile

import pytest

import release
from support import ROOT, write_jsonl

COMMANDS = """
python3 scripts/session_to_sqlite.py --session-key my-session --session-file events.jsonl \
    --output-dir ~/.infinity-context/archive
python3 scripts/search.py --db ~/.infinity-context/archive/my-session-*.db --query "deployment token"
python3 scripts/cleanup.py --archive-dir ~/.infinity-context/archive --dry-run
"""
INSTALL, RUN = re.findall(r"```sh\n(.*?)```", (ROOT / "README.md").read_text(encoding="utf-8"), re.DOTALL)[:2]


def shell(skill, script, cwd):
    env = {**skill.env, "PATH": f"{os.path.dirname(sys.executable)}:{os.defpath}"}
    return subprocess.run(["sh", "-ec", script], cwd=cwd, env=env, capture_output=True, encoding="utf-8")


def unpacked(skill):
    release.build_zip(skill.home / "skill.zip")
    with zipfile.ZipFile(skill.home / "skill.zip") as archive:
        archive.extractall(skill.home / "download")
    return skill.home / "download" / "infinity-context"


def cloned(skill):
    if not (ROOT / ".git").exists() or not shutil.which("git"):
        pytest.skip("this is not a git checkout")
    assert shell(skill, f"git clone -q '{ROOT.as_uri()}' clone", skill.home).returncode == 0
    return skill.home / "clone"


@pytest.mark.parametrize("folder", release.SHIPPED)
def test_checksums_are_current(folder):
    assert (folder / "checksums.txt").read_text() == release.listing(folder), "run tests/release.py"


def test_the_zip_is_reproducible(tmp_path):
    release.build_zip(tmp_path / "skill.zip")
    with zipfile.ZipFile(tmp_path / "skill.zip") as archive:
        assert {(entry.date_time, entry.compress_type) for entry in archive.infolist()} == {((2020, 1, 1, 0, 0, 0), 0)}
        assert archive.namelist() == sorted(archive.namelist())


@pytest.mark.parametrize("source", [unpacked, cloned])
def test_an_install_runs_as_typed(skill, source):
    assert shell(skill, INSTALL, source(skill)).returncode == 0
    installed = skill.home / ".claude" / "skills" / "infinity-context"
    files = {path.relative_to(installed).as_posix() for path in installed.rglob("*") if path.is_file()}
    listed = {line[66:] for line in (installed / "checksums.txt").read_text().splitlines()}
    assert {name for name in files if not name.endswith(".pyc")} == listed | {"checksums.txt"} != files
    write_jsonl(installed / "events.jsonl", [{"role": "user", "content": "The deployment token rotates on Friday."}])
    done = shell(skill, COMMANDS, installed)
    assert done.returncode == 0 and "rotates on Friday" in done.stdout and "Would delete 0" in done.stdout
    done = shell(skill, f"{INSTALL.splitlines()[0]}\n{RUN}", skill.project)
    assert done.returncode == 0, done.stdout + done.stderr


def test_a_changed_file_stops_the_install_and_shows_in_the_report(skill):
    folder = unpacked(skill)
    skill.scripts = folder / "scripts"
    assert json.loads(skill.run("secure_fs", "--json").stdout)["checksums"] == {"ok": True, "mismatches": []}
    (folder / "SKILL.md").write_text("changed")
    (folder / "scripts" / "extra.py").touch()
    assert "differs from checksums.txt: SKILL.md, scripts/extra.py" in skill.run("secure_fs").stdout
    assert shell(skill, INSTALL, folder).returncode != 0
    assert not (skill.home / ".claude").exists()
