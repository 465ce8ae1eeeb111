"""A hook ends in time, loses nothing by that, and catches up at a session's start."""

import os
import sqlite3
import time
from contextlib import closing

import pytest

import writers
from claude_session import ClaudeSession
from lib import sources
from lib.ingest.cleaning import Cleaner
from lib.ingest.costs import learn_in_haste
from lib.redaction.known import Secrets
from support import texts

# Each look at the clock finds that an hour has passed.
FAST_CLOCK = "import itertools, time; ticks = itertools.count(0, 3600); time.monotonic = lambda: next(ticks)"


def test_a_late_hook_commits_what_it_has_and_the_next_goes_on(skill):
    (skill.home / "sitecustomize.py").write_text(FAST_CLOCK)
    session = ClaudeSession(skill)
    for number in range(9):
        session.say(f"request {number}", f"reply {number} " * 100_000)
    counts = []
    while len(counts) < 10 and counts[-1:] != [18]:
        session.hook(env={"PYTHONPATH": str(skill.home)})
        counts.append(len(skill.export()))
    assert 0 < counts[0] < counts[1] and counts[-1] == 18
    assert texts(skill.export(), "user") == [f"request {number}" for number in range(9)]


def test_a_costly_message_waits_and_search_says_so(skill):
    session = ClaudeSession(skill).say("dump it").run("dump", "row of data\n" * 400_000 + "needle").reply("done")
    assert "not searched" in skill.run("search", "needle", env=session.env, code=None).stdout
    session.hook()
    session.user("next").hook()
    assert [message["role"] for message in skill.export()] == ["user", "tool_call", "assistant", "user"]
    assert "not searched" in skill.run("search", "needle", code=None).stdout
    assert skill.archive()["added_messages"] == 1
    assert [message["role"] for message in skill.export()] == ["user", "tool_call", "tool_result", "assistant", "user"]
    found = skill.search("needle")
    assert found["hits"] and not found["warnings"]


def test_a_start_takes_in_this_projects_other_sessions_alone(skill):
    other = skill.home / "other"
    other.mkdir()
    earlier = ClaudeSession(skill).say("before the install")
    ClaudeSession(skill, other, number=2).say("another project")
    ClaudeSession(skill, number=3).brief("startup")
    assert texts(skill.export("--all-projects")) == ["before the install"]
    earlier.reply("after the last hook")
    ClaudeSession(skill, number=4).brief("startup")
    assert texts(skill.export("--all-projects")) == ["before the install", "after the last hook"]


def test_a_transcript_that_was_copied_in_with_its_old_time_is_found(skill):
    ClaudeSession(skill).say("first").brief("startup")
    copied = ClaudeSession(skill, number=2).say("from the laptop").path
    os.utime(copied, (copied.stat().st_mtime - 86_400,) * 2)
    ClaudeSession(skill, number=3).brief("startup")
    assert "from the laptop" in texts(skill.export())


def test_another_sessions_damage_is_not_the_hooks_failure(skill):
    broken = ClaudeSession(skill).say("fine")
    broken.path.with_name("broken.jsonl").write_text("not a transcript\n")
    ClaudeSession(skill, number=2).say("mine").brief("startup")
    assert sorted(texts(skill.export())) == ["fine", "mine"] and not skill.search("fine")["warnings"]


DUMP = "".join(f"DB_PASSWORD=otter{number:05}x\n" for number in range(12_000))


def test_a_dump_of_secrets_waits_but_a_long_output_with_a_few_does_not(skill):
    session = ClaudeSession(skill).say("go").run("dump", DUMP)
    session.run("logs", "row of data\n" * 20_000 + "DB_PASSWORD=heron8812x\n" + "row of data\n" * 20_000).hook()
    assert len(texts(skill.export(), "tool_result")) == 1
    session.user("try heron8812x").hook()
    assert texts(skill.export())[-1] == "try [REDACTED:password]"
    assert skill.archive()["added_messages"] == 1 and b"otter0" not in skill.stored_bytes()


def test_a_hook_recalls_only_the_start_of_a_dump():
    secrets = Secrets()
    learn_in_haste(DUMP, "", Cleaner(), secrets)
    assert "otter00000x" in secrets.values and 5000 < len(secrets.values) < 8000


@pytest.mark.parametrize("write", [writers.hermes, writers.opencode_1, writers.opencode_2])
def test_a_database_gives_only_the_sessions_written_since_the_last_start(skill, write):
    path = str(write(skill.home, skill.project, writers.exchanges(1)))
    assert len(sources.open_transcripts(path, since=writers.START - 1)) == 1
    assert sources.open_transcripts(path, since=writers.START + 3 * 86_400) == []


def test_a_start_takes_in_a_databases_new_session_but_not_its_old_parent_again(skill):
    said = [{"role": "user", "content": "old", "timestamp": writers.START}]
    writers.hermes_rows(skill.home, skill.project, said)
    ClaudeSession(skill).brief("startup")
    said.append({"role": "user", "content": "new", "timestamp": time.time(), "session": "next"})
    sessions = [(writers.SESSION, "cli", None), ("next", "cli", writers.SESSION)]
    path = writers.hermes_rows(skill.home, skill.project, said, sessions)
    assert [each.session for each in sources.open_transcripts(str(path), since=time.time() - 60)] == ["next"]
    ClaudeSession(skill, number=2).brief("startup")
    assert texts(skill.export()) == ["old", "new"]


def test_a_transcript_that_is_read_anew_leaves_nothing_waiting(skill):
    session = ClaudeSession(skill).say("dump it").run("dump", "row of data\n" * 400_000 + "needle")
    session.hook()
    skill.archive("--retention-days", 90)
    found = skill.search("needle")
    assert found["hits"] and not found["warnings"]


def test_a_start_that_could_not_write_leaves_the_catching_up_to_the_next(skill):
    earlier = ClaudeSession(skill).say("first")
    skill.archive("--session-file", earlier.path, "--session-key", "named")
    earlier.reply("after the last hook")
    env = {"PYTHONPATH": str(skill.home)}
    (skill.home / "sitecustomize.py").write_text("import time; now = time.time; time.time = lambda: now() + 60")
    current = ClaudeSession(skill, number=2).say("mine")
    current.hook(env=env)
    with closing(sqlite3.connect(next(skill.folder.glob("named*.db")))) as busy:
        busy.execute("BEGIN IMMEDIATE")
        current.brief("startup", env=env)
    current.brief("startup", env=env)
    assert "after the last hook" in texts(skill.export())
