import ctypes
import json
import os
import stat
from types import SimpleNamespace

import pytest

from lib.core import permissions
from lib.core.windows import descriptor_for, grants_only
from support import texts

USER = "S-1-5-21-1-2-3-1001"


def mode(path):
    return stat.S_IMODE(os.stat(path).st_mode)


@pytest.fixture
def no_permissions(skill):
    """The environment of a file system that, like FAT, accepts every mode and keeps none."""
    (skill.home / "site").mkdir()
    (skill.home / "site" / "sitecustomize.py").write_text(
        "import os\nmkdir = os.mkdir\nos.mkdir = lambda path, mode=0: mkdir(path, 0o755)\nos.chmod = lambda *_: None\n"
    )
    return {"PYTHONPATH": str(skill.home / "site")}


def test_everything_is_owner_only_from_the_moment_it_exists(skill):
    (skill.home / "site").mkdir()
    (skill.home / "site" / "sitecustomize.py").write_text("import os\nos.chmod = lambda *_: None\n")
    arguments = "--session-file", skill.chat("one", archive=False)
    skill.archive(*arguments, env={"PYTHONPATH": str(skill.home / "site")}, umask=0)
    assert (mode(skill.folder.parent), mode(skill.folder)) == (0o700, 0o700)
    assert [mode(path) for path in skill.folder.iterdir()] == [0o600] * 3


def test_where_permissions_do_not_hold_nothing_is_left(skill, no_permissions):
    report = skill.archive("--session-file", skill.chat("one", archive=False), env=no_permissions, code=3, umask=0)
    assert "--allow-insecure-storage" in report["error"]
    assert not skill.folder.parent.exists()


def test_a_refusal_removes_only_what_it_created(skill, no_permissions):
    skill.chat("kept")
    skill.folder.chmod(0o755)
    skill.archive("--session-file", skill.chat("new", name="new", archive=False), env=no_permissions, code=3)
    assert texts(skill.export()) == ["kept"]


def test_insecure_storage_is_reported(skill, no_permissions):
    arguments = "--session-file", skill.chat("one", archive=False), "--allow-insecure-storage"
    assert skill.archive(*arguments, "--output-dir", skill.home / "safe")["insecure_storage"] is False
    assert skill.archive(*arguments, env=no_permissions, umask=0)["insecure_storage"] is True
    assert texts(skill.export()) == ["one"]


@pytest.mark.parametrize("escape", [[], ["--allow-insecure-storage"], ["--allow-dir-fallback"], ["--dry-run"]])
def test_a_folder_that_holds_other_things_is_never_adopted(skill, escape):
    path = skill.chat("one", archive=False)
    skill.home.chmod(0o755)
    before = sorted(skill.home.iterdir())
    skill.archive("--session-file", path, "--output-dir", skill.home, *escape, code=3)
    skill.run("secure_fs", "--archive-dir", skill.home, "--fix", code=3)
    assert (mode(skill.home), sorted(skill.home.iterdir())) == (0o755, before)


def test_secure_fs_reports_loose_permissions_and_fixes_them_on_request(skill):
    skill.chat("one")
    [database] = skill.folder.glob("*.db")
    database.chmod(0o644)
    skill.folder.chmod(0o755)
    report = json.loads(skill.run("secure_fs", "--json", code=3).stdout)
    assert (report["owner_only"], len(report["problems"]), mode(database)) == (False, 2, 0o644)
    assert len(json.loads(skill.run("secure_fs", "--json", "--fix").stdout)["fixed"]) == 2
    assert (mode(skill.folder), mode(database)) == (0o700, 0o600)


def test_the_windows_descriptor_is_protected_and_names_only_the_user():
    assert descriptor_for(USER, is_folder=True) == f"D:P(A;OICI;FA;;;{USER})"
    assert descriptor_for(USER, is_folder=False) == f"D:P(A;;FA;;;{USER})"


@pytest.mark.parametrize(
    ("descriptor", "is_private"),
    [
        (f"D:P(A;;FA;;;{USER})", True),
        (f"D:(A;;FA;;;SY)(A;;FA;;;{USER})", True),
        (f"D:P(A;;FA;;;{USER})(A;;FR;;;WD)", False),
        (f"D:AI(A;ID;FA;;;BA)(A;ID;FA;;;{USER})", False),
        ("D:NO_ACCESS_CONTROL", False),
    ],
)
def test_a_windows_descriptor_is_read_back(descriptor, is_private):
    assert grants_only(descriptor, USER) is is_private


class AccessLists:
    """macOS's functions, for one file whose entries have these tags."""

    def __init__(self, tags, is_stuck):
        self.tags, self.is_stuck, self.at = tags, is_stuck, 0
        self.acl_get_file = lambda path, kind: 1 if self.tags and kind == 0x100 else None
        self.acl_init = self.acl_free = lambda _: 1

    def acl_get_entry(self, acl, which, entry):
        self.at = {0: 0, -1: self.at + 1}[which]
        return 0 if self.at < len(self.tags) else -1

    def acl_get_tag_type(self, entry, tag):
        tag._obj.value = {"allow": 1, "deny": 2}[self.tags[self.at]]
        return 0

    def acl_set_file(self, path, kind, acl):
        self.tags = self.tags if self.is_stuck else []


@pytest.mark.parametrize("is_stuck", [False, True])
@pytest.mark.parametrize("tags", [[], ["deny"], ["allow"], ["deny", "allow"]])
def test_an_inherited_access_list_on_macos_is_not_owner_only(tmp_path, monkeypatch, tags, is_stuck):
    monkeypatch.setattr(ctypes, "CDLL", lambda _: AccessLists(tags, is_stuck))
    monkeypatch.setattr("lib.core.macos._libc", AccessLists(tags, is_stuck))
    monkeypatch.setattr(permissions, "sys", SimpleNamespace(platform="darwin"))
    tmp_path.chmod(0o700)
    assert permissions.is_owner_only(str(tmp_path)) is ("allow" not in tags)
    assert permissions.restrict(str(tmp_path)) is not (is_stuck and "allow" in tags)
