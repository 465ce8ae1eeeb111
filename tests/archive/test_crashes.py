"""A kill, a full disk or a read-only folder leaves a sound archive, and the next run completes it."""

import json
import os
import random
import resource
import shutil
import signal
import sqlite3
import subprocess
import time
from contextlib import closing
from functools import partial
from itertools import count

import pytest

from faults import (
    CLEAN_UP,
    WRITER,
    assert_clear,
    assert_sound,
    expected_marks,
    faults_among,
    finish,
    leave_hot_journal,
    marks,
    paused,
    session_id,
    start,
    transcript,
)
from lib.archive.database import Database
from lib.archive.schema import SCHEMA
from lib.core.errors import Interrupted
from support import needs_faketime, write_jsonl


class Scene:
    """A command, the archive it starts from, and what it leaves when nothing goes wrong."""

    def __init__(self, skill, *args, erased=None, script=WRITER):
        self.skill, self.command, self.erased = skill, (script, *args), erased
        self._saved = skill.home / "saved"
        skill.folder.parent.mkdir(exist_ok=True)
        shutil.copytree(skill.folder.parent, self._saved)
        self.before = skill.export("--all-projects")
        assert not erased or erased in skill.stored_bytes()
        self.seconds = seconds_of(skill, *self.command)
        self.after = skill.export("--all-projects")
        self.names = sorted(path.name for path in skill.folder.iterdir())

    def rewind(self):
        shutil.rmtree(self.skill.folder.parent)
        shutil.copytree(self._saved, self.skill.folder.parent)

    def check_search(self):
        """In between, a search finds messages or says why it cannot. True if it met an interrupted write."""
        done = self.skill.run("search", "--json", "--all-projects", "lighthouse", code=None)
        answer = json.loads(done.stdout)
        notices = [answer["error"]] if done.returncode else faults_among(answer["warnings"])
        assert all("interrupted" in notice and "--fix" in notice for notice in notices), notices
        assert notices or answer["hits"] or not self.before
        assert {hit["id"] for hit in answer.get("hits", ())} <= {each["id"] for each in self.before + self.after}
        return bool(notices)

    def check_next_run(self):
        skill = self.skill
        done = skill.run(*self.command, code=None)
        assert done.returncode == 0 or ("--move-project" in self.command and "no project" in done.stdout), done.stdout
        assert_sound(skill)
        assert skill.export("--all-projects") == self.after
        assert sorted(path.name for path in skill.folder.iterdir()) == self.names
        assert not self.erased or self.erased not in skill.stored_bytes()


def seconds_of(skill, *command):
    began = time.monotonic()
    skill.run(*command)
    return time.monotonic() - began


def fill(skill, size, **options):
    transcript(skill, "kept", size)
    transcript(skill, "other", size // 4, project=skill.home / "elsewhere")
    skill.archive("--all-projects", **options)


def archiving(skill, size):
    transcript(skill, "first", size)
    transcript(skill, "second", size // 4)
    transcript(skill, "other", size // 4, project=skill.home / "elsewhere")
    return Scene(skill, "--all-projects")


def archiving_in_parallel(skill, size):
    """Enough bytes for a Python that has subinterpreters to start its workers."""
    for name in "abcdef":
        path = transcript(skill, name, size // 4, project=skill.home / "xy"[name < "c"])
        write_jsonl(path, [{"type": "padding", "bytes": "." * 2_100_000}], "a")
    return Scene(skill, "--all-projects")


def appending(skill, size):
    fill(skill, size // 2)
    transcript(skill, "kept", size, first=size // 2)
    return Scene(skill, "--all-projects")


def purging(skill, size):
    transcript(skill, "zebra", size)
    skill.archive(days=-10)
    fill(skill, size // 2)
    return Scene(skill, "--purge-only", "--retention-days", 5, erased=b"zebramark")


def forgetting(skill, size):
    transcript(skill, "zebra", 4)
    fill(skill, size)
    ids = [message["id"] for message in skill.export("--session", session_id("zebra"))]
    return Scene(skill, "--forget", *ids, erased=b"zebramark")


def forgetting_a_session(skill, size):
    transcript(skill, "zebra", size)
    fill(skill, size // 2)
    return Scene(skill, "--forget-session", session_id("zebra"), erased=b"zebramark")


def upgrading(skill, size):
    """Its sessions stand for those of format 1, which are read again and corrected."""
    fill(skill, size)
    for path in skill.folder.glob("*.db"):
        with closing(sqlite3.connect(path)) as database, database:
            for table in ("actions", "facts", "undone", "clues", "guards", "waiting", "outdated"):
                database.execute(f"DROP TABLE {table}")
            database.execute("UPDATE messages SET role = 'task' WHERE role = 'user'")
            database.execute("PRAGMA user_version = 1")
    return Scene(skill, "--all-projects")


def re_redacting(skill, size):
    skill.archive("--session-file", transcript(skill, "zebra", size // 2), "--session-key", "zebramark: 7")
    fill(skill, size // 2)
    (skill.folder.parent / "redact-rules.json").write_text(json.dumps({"patterns": [r"zebra[m]ark(: )?\d+"]}))
    return Scene(skill, "--re-redact", erased=b"zebramark")


def moving(skill, size):
    old = skill.home / "old"
    skill.archive("--session-file", transcript(skill, "named", size // 4, project=old), "--session-key", "named")
    transcript(skill, "moved", size // 4, project=old)
    fill(skill, size // 4)
    return Scene(skill, "--move-project", old)


def cleaning_up(skill, size):
    fill(skill, size // 4)
    old = transcript(skill, "zebra", size)
    skill.archive("--session-file", old, "--session-key", "old", "--retention-days", 5, days=-10)
    return Scene(skill, *CLEAN_UP[1:], script="cleanup", erased=b"zebramark")


def scenes(*short, long=()):
    def marks_of(make):
        return [needs_faketime] * (make in (purging, cleaning_up)) + [pytest.mark.long] * (make in long)

    return pytest.mark.parametrize("make", [pytest.param(make, marks=marks_of(make)) for make in (*short, *long)])


# In the full form: 200 while archiving, purging and forgetting, and 50 more.
KILLS = {
    archiving: 40,
    appending: 30,
    purging: 60,
    forgetting: 30,
    forgetting_a_session: 40,
    re_redacting: 30,
    moving: 20,
    upgrading: 30,
    archiving_in_parallel: 40,
}


@scenes(
    archiving,
    archiving_in_parallel,
    upgrading,
    purging,
    forgetting_a_session,
    re_redacting,
    moving,
    long=(appending, forgetting),
)
def test_a_kill_at_a_random_moment(skill, full, make, record_property):
    scene = make(skill, 9000 if full else 1200)
    moments, starting_up = random.Random(make.__name__), seconds_of(skill, WRITER, "--version")
    kills, landed, interrupted = KILLS[make] if full else 2, 0, 0
    while landed < kills:
        scene.rewind()
        with start(skill, *scene.command) as process:
            time.sleep(moments.uniform(min(starting_up, scene.seconds / 2), scene.seconds))
            process.kill()
        if process.returncode != -signal.SIGKILL:
            assert process.returncode == 0
            scene.seconds *= 0.9  # it ended first, so aim earlier
            continue
        landed += 1
        interrupted += scene.check_search()
        scene.check_next_run()
    record_property("kills", landed)
    record_property("hot_journals", interrupted)


@scenes(
    re_redacting,
    moving,
    cleaning_up,
    long=(archiving, archiving_in_parallel, purging, forgetting, forgetting_a_session),
)
def test_a_kill_between_two_steps(skill, full, make, record_property):
    """The full form tries every step that changes something; the short one, those that rename or delete a file."""
    steps = r"^os\.re(name|move): .*\.db"
    if full:
        steps += (
            r"|^[^ ]+\.(db|sqlite): (BEGIN|COMMIT|VACUUM|INSERT OR REPLACE INTO (settings|retentions)|DELETE|UPDATE)"
        )
    scene = make(skill, 8)
    for nth in count(1):
        scene.rewind()
        with paused(skill, *scene.command, before=steps, nth=nth) as process:
            if not process:
                break
        scene.check_search()
        scene.check_next_run()
    assert nth > 1
    record_property("kills", nth - 1)


@pytest.fixture
def archived(skill):
    source = transcript(skill, "kept", 6)
    skill.archive()
    return source, next(skill.folder.glob("*.db"))


def test_a_search_meets_a_hot_journal_and_reads_the_transcripts(skill, archived):
    leave_hot_journal(archived[1])
    before = skill.stored_bytes()
    answer = skill.search("lighthouse")
    assert marks(answer["hits"]) == expected_marks(kept=6)
    assert "secure_fs.py --fix" in answer["warnings"][0]
    assert skill.stored_bytes() == before


def test_a_crash_during_a_search_is_not_taken_for_damage(skill, archived):
    database = Database.for_reading(str(archived[1]), SCHEMA)
    leave_hot_journal(archived[1])
    with pytest.raises(Interrupted):
        database.rows("SELECT rowid FROM words WHERE words MATCH 'lighthouse'")


def test_what_was_forgotten_stays_out_of_that_search(skill, archived):
    skill.archive("--forget", skill.export()[5]["id"])
    leave_hot_journal(archived[1])
    assert marks(skill.hits("lighthouse")) == expected_marks(kept=5)


@pytest.mark.parametrize("pattern", ["*.db", "ledger.sqlite"])
@pytest.mark.parametrize("mend", [("secure_fs", "--fix"), (WRITER,)], ids=["fix", "next run"])
def test_a_hot_journal_is_rolled_back_even_if_the_transcript_is_gone(skill, archived, pattern, mend):
    archived[0].unlink()
    journal = leave_hot_journal(next(skill.folder.glob(pattern)))
    assert "secure_fs.py --fix" in skill.run("search", "--json", "lighthouse", code=None).stdout
    assert "interrupted" in skill.run("secure_fs", code=5).stdout
    assert journal.exists()
    skill.run(*mend)
    assert not journal.exists()
    assert marks(skill.export()) == expected_marks(kept=6)
    assert_sound(skill)


def test_the_run_after_a_crash_knows_the_files_own_retention(skill):
    source = transcript(skill, "kept", 2)
    skill.archive("--retention-days", 365)
    transcript(skill, "kept", 2, first=2)
    os.utime(source, (time.time() - 100 * 86_400,) * 2)
    leave_hot_journal(next(skill.folder.glob("*.db")))
    assert skill.archive()["added_messages"] == 2


@needs_faketime
def test_what_expired_before_any_purge_does_not_come_back_in_another_file(skill):
    source = transcript(skill, "zebra", 2)
    skill.archive("--session-file", source, "--session-key", "a", days=-40)
    assert skill.archive("--session-file", source, "--session-key", "b")["added_messages"] == 0
    assert b"zebramark" not in skill.stored_bytes()


def test_the_run_after_a_killed_forget_completes_it_unasked(skill, archived):
    with paused(skill, WRITER, "--forget", skill.export()[5]["id"], before=r"\.db: DELETE FROM messages") as process:
        assert process
    skill.archive()
    assert marks(skill.export()) == expected_marks(kept=5)
    assert b"keptmark5" not in skill.stored_bytes()


def test_ctrl_c_ends_a_run_quietly_and_loses_nothing(skill):
    transcript(skill, "kept", 9000)
    as_in_a_terminal = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # a background job would ignore it
    with start(skill, WRITER, preexec_fn=as_in_a_terminal) as process:
        while not list(skill.folder.glob("*.db")):
            assert process.poll() is None
            time.sleep(0.002)
        process.send_signal(signal.SIGINT)
        finish(process, 130)
    skill.archive()
    assert marks(skill.export()) == expected_marks(kept=9000)
    assert_sound(skill)


def test_a_session_whose_file_is_gone_moves_too_despite_a_kill(skill):
    old = skill.home / "old"
    skill.archive("--session-file", transcript(skill, "emptied", 2, project=old), "--session-key", "emptied")
    next(skill.folder.glob("*.db")).unlink()
    skill.archive("--session-file", transcript(skill, "moved", 2, project=old))
    with paused(skill, WRITER, "--move-project", old, before="UPDATE homes SET project") as process:
        assert process
    skill.archive("--move-project", old, code=None)
    skill.archive("--all-projects")
    assert marks(skill.export()) == expected_marks(emptied=2, moved=2)


def test_no_room_to_grow(skill, full):
    """A limit on file size fails writes as a full disk does, and needs no privileges."""
    scene = archiving(skill, 9000 if full else 600)
    largest = max(path.stat().st_size for path in skill.folder.iterdir())
    for share in [step / 20 for step in range(20)] if full else (0, 0.5):
        scene.rewind()
        limit = (int(largest * share),) * 2
        report = skill.archive(
            "--all-projects", code=5, preexec_fn=partial(resource.setrlimit, resource.RLIMIT_FSIZE, limit)
        )
        assert "full" in report["error"]
        if not scene.check_search():
            assert report["added_messages"] == len(skill.export("--all-projects"))
        scene.check_next_run()


# On a file system of its own that holds the archive and so many KiB more; what is left is copied back out.
ON_A_SMALL_DISK = """
data=$1 room=$2; shift 2
cp -a "$data" "$data.copy"
mount -t tmpfs -o mode=700,size=$(($(du -sk "$data" | cut -f1) + room))k none "$data"
cp -a "$data.copy/." "$data"; rm -r "$data.copy"
"$@" || code=$?
cp -a "$data" "$data.copy"
exit ${code:-0}
"""


@scenes(appending, forgetting_a_session, long=(purging, re_redacting, upgrading, archiving_in_parallel))
def test_a_full_disk(skill, full, make, record_property):
    unshare = [shutil.which("unshare") or "false", "--map-root-user", "--mount"]
    if subprocess.run([*unshare, "mount", "-t", "tmpfs", "none", skill.home], capture_output=True).returncode:
        pytest.skip("this system does not let a user mount a small file system")
    scene, data, refused = make(skill, 2400 if full else 1200), skill.folder.parent, 0
    for room in (0, 16, 64, 128, 256, 384, 512, 768, 1024, 2048) if full else (0, 256):
        scene.rewind()
        command = [*unshare, "sh", "-ec", ON_A_SMALL_DISK, "sh", data, str(room), *skill.command(*scene.command)]
        done = subprocess.run(command, env=skill.env, cwd=skill.project, capture_output=True, text=True)
        shutil.rmtree(data)
        data.with_name(f"{data.name}.copy").rename(data)
        if done.returncode:
            assert (done.returncode, done.stderr) == (5, ""), done.stdout
            assert "full" in json.loads(done.stdout)["error"]
            refused += 1
        else:
            assert not scene.erased or scene.erased not in skill.stored_bytes()
        scene.check_search()
        scene.check_next_run()
    assert refused
    record_property("refused", refused)


@pytest.mark.parametrize("files_too", [False, True])
def test_a_read_only_folder_is_searched_and_not_written(user, files_too):
    transcript(user, "kept", 4)
    user.archive()
    first = user.export()[0]["id"]
    transcript(user, "kept", 2, first=4)
    before = user.stored_bytes()
    for path in user.folder.iterdir() if files_too else ():
        path.chmod(0o400)
    user.folder.chmod(0o500)
    for args in ([], ["--forget", first], ["--purge-only", "--retention-days", 9]):
        done = user.run(WRITER, *args, code=None)
        assert done.returncode in (3, 5)
        assert_clear(json.loads(done.stdout)["error"])
        assert "sandbox" in done.stdout
    live = {"CLAUDE_CODE_SESSION_ID": session_id("kept")}
    assert marks(user.hits("lighthouse", env=live)) == expected_marks(kept=6)
    assert user.stored_bytes() == before
    user.run("secure_fs", "--fix")
    user.archive()
    assert marks(user.export()) == expected_marks(kept=6)
    assert_sound(user)
