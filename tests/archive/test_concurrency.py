"""Runs at the same time lose nothing, double nothing, and do not show each other's locks."""

import json
import random
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from faults import (
    CLEAN_UP,
    WRITER,
    assert_sound,
    expected_marks,
    faults_among,
    finish,
    go_on,
    leave_hot_journal,
    marks,
    paused,
    run_hook,
    session_id,
    start,
    transcript,
)
from support import needs_faketime

WRITERS = READERS = 8


@needs_faketime
def test_eight_writers_and_eight_readers_with_cleanup_and_erasing_racing_them(skill, full, record_property):
    rounds, size = (12 if full else 2), 150
    names = [f"writer{letter}" for letter in "abcdefgh"]
    # Every file starts out expired, so that cleanup wants to delete the very file that is about to be written.
    for key in ("project", "idle"):
        skill.archive("--session-file", transcript(skill, f"zebra{key}", 50), "--session-key", key, days=-40)

    def write(number):
        name, added = names[number], 0
        for done in range(rounds):
            path = transcript(skill, name, size, first=done * size)
            # Half of them also take in the others' transcripts, while those grow.
            reports = [skill.archive("--session-file", path)]
            reports += [skill.archive()] if number < WRITERS // 2 else []
            for report in reports:  # a run over the whole project meets the expired transcripts, and says so
                assert all("that had expired" in each for each in report["warnings"]) and not report["skipped_records"]
            added += sum(report["added_messages"] for report in reports)
        return added

    def read(number):
        env, reads = {"CLAUDE_CODE_SESSION_ID": session_id(names[number])} if number % 2 else {}, 0
        while not reads or not all(writer.done() for writer in writers):
            answer = skill.search("lighthouse", env=env)
            assert not faults_among(answer["warnings"]) and "zebra" not in str(answer)
            found = marks(skill.export(env=env))
            counts = {name: sum(mark.startswith(name) for mark in found) for name in names}
            assert found == expected_marks(**counts)  # of each session, an unbroken start
            reads += 2
        return reads

    def clean():
        while not all(writer.done() for writer in writers):
            assert not json.loads(skill.run(*CLEAN_UP, "--json").stdout)["warnings"]
            skill.archive("--forget-session", session_id(str(random.random())))

    with ThreadPoolExecutor(WRITERS + READERS + 1) as pool:
        writers = [pool.submit(write, number) for number in range(WRITERS)]
        readers = [pool.submit(read, number) for number in range(READERS)]
        pool.submit(clean).result()
        assert sum(writer.result() for writer in writers) == WRITERS * rounds * size
        record_property("reads", sum(reader.result() for reader in readers))
    assert marks(skill.export()) == expected_marks(**dict.fromkeys(names, rounds * size))
    assert b"zebra" not in skill.stored_bytes()
    assert_sound(skill)


def test_eight_first_runs_at_once_equal_one(skill):
    transcript(skill, "kept", 500)
    reports = [json.loads(finish(process)) for process in [start(skill, WRITER) for _ in range(WRITERS)]]
    assert sum(report["added_messages"] for report in reports) == 500
    assert not any(report["warnings"] for report in reports)
    assert [message["text"].split()[0] for message in skill.export()] == [f"keptmark{n}" for n in range(500)]
    assert_sound(skill)


def test_a_hook_does_not_wait_behind_an_import_and_the_next_one_catches_up(skill):
    live = transcript(skill, "live", 2)
    skill.archive()
    transcript(skill, "live", 2, first=2)
    elsewhere = transcript(skill, "elsewhere", 2, project=skill.home / "elsewhere")
    with paused(skill, WRITER, "--session-file", transcript(skill, "long", 50), before=r"\.db: COMMIT") as importer:
        # The import holds its lock until it is told to go on, so a hook that waited for it would never end.
        assert run_hook(skill, live).stderr == ""
        run_hook(skill, elsewhere)
        assert marks(skill.export("--project", skill.home / "elsewhere")) == expected_marks(elsewhere=2)
        assert marks(skill.export(env={"CLAUDE_CODE_SESSION_ID": live.stem})) == expected_marks(live=4)
        finish(importer)
    run_hook(skill, live)
    assert marks(skill.export()) == expected_marks(live=4, long=50)
    assert not skill.search("lighthouse")["warnings"]


def test_a_search_waits_for_a_commit(skill):
    skill.chat("the lighthouse")
    with closing(sqlite3.connect(next(skill.folder.glob("*.db")), isolation_level=None)) as writer:
        writer.execute("BEGIN EXCLUSIVE")
        search = start(skill, "search", "--json", "lighthouse")
        with pytest.raises(subprocess.TimeoutExpired):
            search.wait(0.7)
    assert len(json.loads(finish(search))["hits"]) == 1


def test_an_export_that_nobody_reads_does_not_block_a_writer(skill):
    transcript(skill, "kept", 2000)
    skill.archive()
    with start(skill, "search", "--export", "jsonl") as export:
        assert export.stdout.readline()
        run_hook(skill, transcript(skill, "live", 2))
        export.kill()
    assert marks(skill.export()) == expected_marks(kept=2000, live=2)


def test_forgetting_a_message_that_another_run_is_about_to_commit(skill):
    live = {"CLAUDE_CODE_SESSION_ID": transcript(skill, "kept", 2).stem}
    skill.archive()
    transcript(skill, "kept", 1, first=2)
    doomed = skill.export(env=live)[2]["id"]
    with paused(skill, WRITER, before=r"\.db: COMMIT") as writer:
        skill.env.update(live)
        with paused(skill, WRITER, "--forget", doomed, before=r"\.db: BEGIN") as forgetter:
            go_on(writer, until="'swept'")
            finish(forgetter)
        finish(writer)
    assert marks(skill.export()) == expected_marks(kept=2)
    assert b"keptmark2" not in skill.stored_bytes()


@needs_faketime
def test_a_slow_purge_does_not_take_new_messages_for_the_ones_it_chose(skill):
    """Row numbers are used again once another run has erased their session."""
    transcript(skill, "zebra", 4)
    skill.archive(days=-40)
    with paused(skill, WRITER, "--purge-only", before=r"\.db: BEGIN") as purge:
        skill.archive("--session-file", transcript(skill, "kept", 6))
        finish(purge)
    assert marks(skill.export()) == expected_marks(kept=6)


def test_a_slow_erasure_does_not_sign_off_a_later_one(skill):
    transcript(skill, "zebra", 1)
    transcript(skill, "kept", 3)
    skill.archive()
    ids = {message["text"].split()[0]: message["id"] for message in skill.export()}
    with paused(skill, WRITER, "--forget", ids["keptmark2"], before="DELETE FROM settings") as slow:
        skill.archive("--purge-only")
        with paused(skill, WRITER, "--forget", ids["zebramark0"], before="'optimize'", nth=1) as killed:
            assert killed
        finish(slow)
    skill.archive("--purge-only")
    assert b"zebramark" not in skill.stored_bytes()


def test_a_sweep_does_not_shorten_the_limit_of_a_file_that_is_being_created(skill):
    args = "--session-file", transcript(skill, "kept", 2), "--retention-days", 365
    creating = paused(skill, WRITER, *args, before=r"\.db: SELECT name, value FROM settings")
    with creating as creator, paused(skill, WRITER, "--purge-only", before=r"\.db: BEGIN") as sweeper:
        finish(creator)
        finish(sweeper)
    assert skill.archive()["retention_days"] == 365


@needs_faketime
def test_cleanup_spares_a_file_that_was_written_after_it_looked(skill):
    transcript(skill, "zebra", 2)
    skill.archive(days=-40)
    with paused(skill, *CLEAN_UP, before=r"\.db: SELECT page_count") as cleanup:
        skill.archive("--session-file", transcript(skill, "kept", 2))
        assert "Deleted 0" in finish(cleanup)
    assert marks(skill.export()) == expected_marks(kept=2)


@needs_faketime
def test_a_file_that_cleanup_deletes_under_a_search_is_no_error(skill):
    transcript(skill, "zebra", 2)
    skill.archive(days=-40)
    with paused(skill, "search", "--json", "lighthouse", before=r"sqlite3\.connect: .*\.db") as search:
        assert "Deleted 1" in skill.run(*CLEAN_UP).stdout
        answer = json.loads(finish(search))
    assert (answer["hits"], answer["warnings"]) == ([], [])


@needs_faketime
def test_a_search_does_not_blame_a_deleted_file_for_its_successors_journal(skill):
    transcript(skill, "zebra", 2)
    skill.archive(days=-40)
    with paused(skill, "search", "--json", "lighthouse", before=r"\.db: .* FROM (messages|texts|words)") as search:
        assert "Deleted 1" in skill.run(*CLEAN_UP).stdout
        skill.archive("--session-file", transcript(skill, "kept", 2))
        leave_hot_journal(next(skill.folder.glob("*.db")))  # seen from the old file, a live writer's looks the same
        answer = json.loads(finish(search))
    assert (answer["hits"], answer["warnings"]) == ([], [])
