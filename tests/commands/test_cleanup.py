import json

import pytest

from lib.commands.cleanup import Cleanup
from support import needs_faketime, texts

APPLY = "--apply", "--confirm-destructive"


def cleanup(skill, *arguments, **options):
    return json.loads(skill.run("cleanup", "--json", *arguments, **options).stdout)


def archive_as(skill, key, *arguments, **options):
    path = skill.chat(key, name=key, archive=False)
    [database] = skill.archive("--session-file", path, "--session-key", key, *arguments, **options)["databases"]
    return skill.folder / database


@needs_faketime
def test_it_deletes_only_wholly_expired_files_and_only_with_both_flags(skill):
    expired, kept = archive_as(skill, "old"), archive_as(skill, "long", "--retention-days", 90)
    before = skill.stored_bytes()
    for arguments in ([], ["--dry-run"], ["--confirm-destructive"]):
        assert cleanup(skill, *arguments, days=32)["expired"] == [str(expired)]
    cleanup(skill, "--apply", days=32, code=2)
    cleanup(skill, *APPLY, "--dry-run", days=32, code=2)
    assert skill.stored_bytes() == before
    expired.with_name(f"{expired.name}-journal").touch()
    assert cleanup(skill, *APPLY, days=32)["deleted"] == [str(expired)]
    assert {path.name for path in skill.folder.iterdir()} == {".infinity-context-archive", "ledger.sqlite", kept.name}


@needs_faketime
def test_what_cleanup_deleted_is_not_archived_again(skill):
    archive_as(skill, "old")
    cleanup(skill, *APPLY, days=32)
    assert skill.archive("--session-file", skill.home / "chats" / "old.jsonl", days=32)["added_messages"] == 0


@needs_faketime
def test_it_matches_whole_names_and_neither_recurses_nor_follows_links(skill):
    database = archive_as(skill, "old")
    (skill.folder / "below").mkdir()
    copies = [skill.folder / name for name in (f"{database.name}.bak", "copy.db", f"below/{database.name}")]
    copies.append(skill.home / database.name)
    for copy in copies:
        copy.write_bytes(database.read_bytes())
    link, stranger = (skill.folder / f"{name}-0123456789abcdef.db" for name in ("link", "stranger"))
    link.symlink_to(copies[-1])
    stranger.write_text("not a database " * 20)
    report = cleanup(skill, *APPLY, days=32)
    assert (report["deleted"], len(report["warnings"])) == ([str(database)], 2)
    assert all(path.exists() for path in (*copies, link, stranger))


@pytest.mark.parametrize("marker", ["missing", "link"])
def test_it_needs_the_marker(skill, marker):
    database = archive_as(skill, "old")
    skill.archive("--forget-session", "old")
    (skill.folder / ".infinity-context-archive").unlink()
    if marker == "link":
        (skill.folder / ".infinity-context-archive").symlink_to(database)
    assert cleanup(skill, *APPLY, code=3)["status"] == "error"
    assert database.exists()


def test_a_file_that_gains_a_message_after_the_first_look_stays(skill):
    database = archive_as(skill, "key")
    skill.archive("--forget", skill.export()[0]["id"])
    looked = Cleanup(str(skill.folder))
    assert list(looked.expired) == [str(database)]
    skill.archive("--session-file", skill.chat("new", archive=False), "--session-key", "key")
    looked.apply()
    assert texts(skill.export()) == ["new"]


def test_with_no_archive_there_is_nothing_to_do(skill):
    assert cleanup(skill, *APPLY)["deleted"] == []
    assert "none yet" in skill.run("secure_fs", "--fix").stdout
    assert not skill.folder.parent.exists()
