"""What backup tools and file managers do to the folder."""

import os
import shutil

import pytest

from support import texts

MARKER = ".infinity-context-archive"


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_a_hard_link_backup_stops_nothing_and_is_never_changed(skill):
    skill.chat("zebraquagga", "kept")
    backup = shutil.copytree(skill.folder, skill.home / "backup", copy_function=os.link)
    before = contents(backup)
    assert len(skill.hits("zebraquagga")) == 1
    skill.run("secure_fs")
    skill.archive("--forget", skill.export()[0]["id"])
    skill.chat("new", name="new")
    assert sorted(texts(skill.export())) == ["kept", "new"] and b"quagga" not in skill.stored_bytes()
    assert contents(backup) == before and contents(skill.folder).keys() == before.keys()
    assert {path.stat().st_mode & 0o777 for path in skill.folder.iterdir()} == {0o600}


def test_the_copy_that_a_killed_run_left_half_made_is_removed(skill):
    skill.chat("kept")
    (skill.folder / ".infinity-context-copy").write_text("zebraquagga")
    skill.archive("--purge-only")
    assert b"quagga" not in skill.stored_bytes()


@pytest.mark.parametrize("mend", [["session_to_sqlite"], ["secure_fs", "--fix"]])
def test_a_lost_marker_is_put_back_and_the_ledger_still_counts(skill, mend):
    path = skill.chat("zebraquagga", archive=False)
    skill.archive("--forget-session", "chat")
    skill.chat("kept", name="kept")
    (skill.folder / MARKER).unlink()
    (skill.folder / ".DS_Store").touch()
    assert texts(skill.export()) == ["kept"]
    assert "--fix" in skill.run("secure_fs", code=3).stderr
    skill.run(*mend, *(["--session-file", path] if len(mend) == 1 else []))
    assert (skill.folder / MARKER).exists() and texts(skill.export()) == ["kept"]


@pytest.mark.parametrize("litter", [".DS_Store", "Thumbs.db", "desktop.ini", "._x"])
def test_a_folder_that_holds_only_a_file_managers_litter_is_empty(skill, litter):
    skill.folder.mkdir(parents=True)
    (skill.folder / litter).touch()
    skill.run("cleanup")
    skill.chat("kept")
    assert texts(skill.export()) == ["kept"] and (skill.folder / litter).exists()


def test_an_archive_file_among_other_things_does_not_make_an_archive(skill):
    skill.chat("kept")
    shutil.copy(next(skill.folder.glob("*.db")), skill.home)
    assert "make an empty file" in skill.archive("--purge-only", "--archive-dir", skill.home, code=3)["error"]
