import json
import sqlite3
from contextlib import closing

import pytest


def test_the_report_describes_each_file_and_changes_nothing(skill):
    skill.chat("one", "two")
    (skill.home / ".claude").mkdir()
    before = skill.stored_bytes()
    report = json.loads(skill.run("secure_fs", "--json").stdout)
    ledger, file = report["files"]
    assert (report["status"], report["marker"], report["owner_only"]) == ("ok", True, True)
    assert (ledger["integrity"], file["integrity"], file["messages"], file["retention_days"]) == ("ok", "ok", 2, 30)
    assert file["bytes"] == (skill.folder / file["path"]).stat().st_size and report["last_run"]
    assert "claude-code (not wired)" in skill.run("secure_fs").stdout
    assert skill.stored_bytes() == before


@pytest.mark.parametrize("damage", ["DELETE FROM words_data WHERE id > 10", "INSERT INTO texts VALUES (99, 99, 'x')"])
def test_an_index_out_of_step_is_found(skill, damage):
    skill.chat("one", "two")
    with closing(sqlite3.connect(next(skill.folder.glob("*.db")))) as database, database:
        database.execute(damage)
    assert "damaged" in skill.run("secure_fs", code=5).stdout
