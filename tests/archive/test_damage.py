"""A damaged file is reported and left alone, and the others are still searched and written."""

import json
import random
import sqlite3
from contextlib import closing

import pytest

from faults import CLEAN_UP, WRITER, assert_clear, expected_marks, marks, run_hook, session_id, transcript


def execute(path, sql):
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        return database.execute(sql).fetchall()


def overwrite(path, offset, data):
    with open(path, "r+b") as file:
        file.seek(offset)
        file.write(data)


def replace(path, old, new):
    assert old in path.read_bytes() and len(old) == len(new)
    path.write_bytes(path.read_bytes().replace(old, new))


def zero_table(path, *names):
    [(size,)] = execute(path, "PRAGMA page_size")
    for name, page in execute(path, "SELECT name, rootpage FROM sqlite_master"):
        if name in names:
            overwrite(path, (page - 1) * size, bytes(size))


def other_database(path):
    path.unlink()
    execute(path, "CREATE TABLE recipes (name)")


# Damage that shows as soon as a file is opened.
PLAIN = {
    "noise": lambda path: path.write_bytes(random.Random(1).randbytes(20_000)),
    "no header": lambda path: overwrite(path, 0, bytes(100)),
    "cut in half": lambda path: path.write_bytes(path.read_bytes()[: path.stat().st_size // 2]),
    "bytes in the schema": lambda path: replace(path, b"TABLE settings", b"TABLE\xff\xfe(ttings"),
    "settings zeroed": lambda path: zero_table(path, "settings"),
    "a setting of the wrong type": lambda path: execute(path, "REPLACE INTO settings VALUES ('retention_days', 'x')"),
    "another program's": other_database,
    "a newer version's": lambda path: execute(path, "PRAGMA user_version = 99"),
}
# Damage that only some queries meet.
DEEP = {
    "messages zeroed": lambda path: zero_table(path, "messages", "messages_by_id", "messages_by_text"),
    "texts zeroed": lambda path: zero_table(path, "texts"),
    "sessions zeroed": lambda path: zero_table(path, "sessions"),
    "index zeroed": lambda path: zero_table(path, "words_data", "words_config"),
    "a text missing": lambda path: execute(path, "UPDATE texts SET n = 99 WHERE n = 1"),
    "text that is not UTF-8": lambda path: replace(path, b"hurtmark1 lighthouse", b"\xff locked  lighthouse"),
}


@pytest.fixture
def files(skill):
    """Two files of one project, and the ledger. The one that will be damaged comes first."""
    skill.archive("--session-file", transcript(skill, "hurt", 4), "--session-key", "hurt")
    skill.archive("--session-file", transcript(skill, "sound", 4))
    return next(skill.folder.glob("hurt-*.db")), skill.folder / "ledger.sqlite"


def assert_names(path, *notices):
    [notice] = {notice for notice in notices if path.name in notice}
    assert_clear(notice)
    assert any(cause in notice for cause in ("is damaged", "newer version", "not an archive file")), notice
    assert "lighthouse" not in notice


def sound(messages):
    return [mark for mark in marks(messages) if mark.startswith("sound")]


@pytest.mark.parametrize("kind", PLAIN)
def test_a_damaged_file_is_reported_and_left_alone(skill, files, kind):
    path, _ = files
    PLAIN[kind](path)
    before = path.read_bytes()
    answer = skill.search("lighthouse")
    assert marks(answer["hits"]) == expected_marks(sound=4)
    assert_names(path, *answer["warnings"])
    transcript(skill, "hurt", 2, first=4)
    transcript(skill, "sound", 2, first=4)
    report = skill.archive(code=5)
    assert_names(path, report["error"])
    assert report["added_messages"] == 2
    assert_names(path, skill.archive("--forget", answer["hits"][0]["id"], code=5)["error"])
    assert len(skill.export(code=5)) == 5
    assert_names(path, *json.loads(skill.run(*CLEAN_UP, "--json").stdout)["warnings"])
    assert_names(path, *json.loads(skill.run("secure_fs", "--fix", "--json", code=5).stdout)["problems"])
    assert path.read_bytes() == before


@pytest.mark.parametrize("kind", DEEP)
def test_damage_deep_in_one_file_does_not_stop_work_on_the_others(skill, files, kind):
    path, _ = files
    DEEP[kind](path)
    assert_names(path, *json.loads(skill.run("secure_fs", "--json", code=5).stdout)["problems"])
    answer = skill.search("lighthouse")
    assert sound(answer["hits"]) == expected_marks(sound=4)
    assert_names(path, *answer["warnings"])
    transcript(skill, "hurt", 2, first=4)
    transcript(skill, "sound", 2, first=4)
    skill.archive(code=None)
    kept = skill.export("--db", *skill.folder.glob("project-*.db"))
    assert marks(kept) == expected_marks(sound=6)
    skill.archive("--forget", kept[5]["id"], code=None)
    assert b"soundmark5" not in skill.stored_bytes()
    skill.archive("--forget-session", session_id("sound"), code=None)
    assert b"soundmark" not in skill.stored_bytes()
    assert path.exists()


def test_a_search_of_nothing_but_a_damaged_file_is_an_error(skill, files):
    PLAIN["noise"](files[0])
    assert_names(files[0], skill.search("lighthouse", "--db", files[0], code=5)["error"])


def test_forgetting_an_id_that_only_a_damaged_file_holds_names_that_file(skill, files):
    doomed = skill.export("--db", files[0])[0]["id"]
    PLAIN["noise"](files[0])
    assert_names(files[0], *skill.archive("--forget", doomed, code=2)["warnings"])


def test_a_hook_outlives_a_damaged_file_and_the_live_tail_stands_in(skill, files):
    PLAIN["noise"](files[0])
    source = transcript(skill, "hurt", 2, first=4)
    run_hook(skill, source)
    assert_names(files[0], json.loads(skill.run("secure_fs", "--json", code=5).stdout)["last_hook_failure"]["error"])
    hits = skill.hits("lighthouse", env={"CLAUDE_CODE_SESSION_ID": source.stem})
    assert marks(hits) == expected_marks(hurt=6, sound=4)


def test_moving_a_damaged_file_out_lets_the_next_run_rebuild_it(skill, files):
    before = skill.export()
    PLAIN["noise"](files[0])
    files[0].rename(skill.home / "damaged")
    skill.archive()
    assert skill.export() == before


LEDGER_DAMAGE = {
    **PLAIN,
    "tables zeroed": lambda path: zero_table(path, "homes", "forgotten", "forgotten_sessions", "expired"),
}


@pytest.mark.parametrize("kind", LEDGER_DAMAGE)
def test_with_a_damaged_ledger_the_archive_is_searched_and_nothing_forgotten_comes_back(skill, files, kind):
    _, ledger = files
    source = transcript(skill, "sound", 2, first=4)
    live = {"CLAUDE_CODE_SESSION_ID": source.stem}
    skill.archive("--forget", skill.export("--session", source.stem, env=live)[5]["id"], env=live)
    LEDGER_DAMAGE[kind](ledger)
    before = skill.stored_bytes()
    answer = skill.search("lighthouse", env=live)
    assert set(expected_marks(hurt=4, sound=4)) <= set(marks(answer["hits"])) <= set(expected_marks(hurt=4, sound=5))
    error = skill.archive(code=5)["error"]
    assert_names(ledger, error)
    assert "newer" in error or "forgotten" in error  # starting anew has a price, which the advice must name
    assert_names(ledger, *json.loads(skill.run("secure_fs", "--fix", "--json", code=5).stdout)["problems"])
    assert skill.stored_bytes() == before


@pytest.mark.parametrize(
    "lose", [lambda path: path.unlink(), lambda path: path.write_bytes(b"")], ids=["gone", "empty"]
)
def test_a_lost_ledger_is_reported_and_forgetting_still_erases(skill, files, lose):
    ids = {message["text"].split()[0]: message["id"] for message in skill.export()}
    skill.archive("--forget", ids["soundmark0"])
    lose(files[1])
    report = skill.archive("--forget", ids["soundmark1"])
    assert b"soundmark1" not in skill.stored_bytes()
    assert "ledger.sqlite" in report["warnings"][0]
    assert not skill.archive("--purge-only")["warnings"]


def test_a_damaged_session_row_does_not_end_the_run(skill, files):
    execute(files[0], "UPDATE sessions SET length = 'x'")
    transcript(skill, "hurt", 2, first=4)
    transcript(skill, "sound", 2, first=4)
    report = skill.archive(code=5)
    assert_names(files[0], report["error"])
    assert report["added_messages"] == 2


def test_cut_totals_in_one_index_do_not_stop_a_search(skill, files):
    execute(files[0], "UPDATE words_data SET block = x'04' WHERE id = 1")
    assert sound(skill.hits("lighthouse")) == expected_marks(sound=4)


def test_a_table_that_disagrees_with_its_index_is_found_out(skill, files):
    [(key,)] = execute(files[0], "SELECT key FROM sessions")
    data, stored = files[0].read_bytes(), key.to_bytes(8, "big", signed=True)
    files[0].write_bytes(data.replace(stored, stored[::-1], 1))
    answer = skill.search("lighthouse")
    assert sound(answer["hits"]) == expected_marks(sound=4)
    assert_names(files[0], *answer["warnings"])
    assert_names(files[0], skill.run("search", "--export", "jsonl", code=5).stderr)


@pytest.mark.parametrize("form", ["jsonl", "markdown", "html"])
def test_damage_to_what_is_said_of_messages_costs_an_export_only_that_file(skill, files, form):
    execute(files[0], "DROP TABLE facts")
    assert "soundmark3" in skill.run("search", "--export", form, code=None).stdout


@pytest.mark.parametrize("change", ["sz = 7", "id = id + 100"])
def test_a_text_without_its_length_is_damage(skill, files, change):
    execute(files[0], f"UPDATE words_docsize SET {change}")
    answer = skill.search("lighthouse")
    assert sound(answer["hits"]) == expected_marks(sound=4)
    assert_names(files[0], *answer["warnings"])


def test_a_damaged_cursor_only_costs_reading_the_transcript_again(skill, files):
    execute(files[0], "UPDATE cursors SET state = '{\"position\": [1'")
    transcript(skill, "hurt", 2, first=4)
    assert skill.archive()["added_messages"] == 2
    assert marks(skill.export()) == expected_marks(hurt=6, sound=4)


def test_changed_bytes_anywhere_never_cost_the_other_file(skill, full, files, record_property):
    path, _ = files
    saved = {each: each.read_bytes() for each in skill.folder.iterdir()}
    used = [offset for offset, byte in enumerate(saved[path]) if byte]
    transcript(skill, "hurt", 2, first=4)
    transcript(skill, "sound", 2, first=4)
    rounds = 150 if full else 3
    for seed in range(rounds):
        for each, data in saved.items():
            each.write_bytes(data)
        chance = random.Random(seed)
        for offset in chance.sample(used, chance.choice((1, 3, 10))):
            overwrite(path, offset, chance.randbytes(1))
        assert sound(skill.hits("lighthouse")) == expected_marks(sound=4), seed
        for command in ([WRITER], ["secure_fs"], ["cleanup"], ["search", "--export", "jsonl"]):
            done = skill.run(*command, code=None)
            assert done.returncode in (0, 5), (seed, done.stdout, done.stderr)
        assert sound(map(json.loads, done.stdout.split("\n")[:-1])) == expected_marks(sound=6), seed
    record_property("damaged_copies", rounds)
