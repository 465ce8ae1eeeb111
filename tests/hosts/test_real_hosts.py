"""The skill inside the real hosts, through a real compaction."""

import json
import shutil

import pytest
from drivers import DRIVERS, SMALL_TALK
from model import SUMMARY, Reply, strings
from recalling import FACT, OPENING, PASSWORD, assert_recalls, compacted, newest_brief

from lib.core.marks import BEGIN, END

HOSTS = [name for name, driver in DRIVERS.items() if name == driver.name]


def only(*names):
    return pytest.mark.parametrize("host", names, indirect=True)


def test_the_brief_and_search_survive_compaction(host):
    host.follow("Wire in")
    brief = newest_brief(compacted(host))
    assert FACT in brief and PASSWORD not in brief
    assert SMALL_TALK[:40] in brief
    stale = next(request for request in host.model.requests if SMALL_TALK[:40] in strings(request))
    assert brief not in strings(stale)
    assert_recalls(host)

    host.stop()
    archived = host.archived()
    assert [message["role"] for message in archived if message["text"].strip('"').startswith(FACT)] == ["user"]
    assert any(message["role"] == "summary" for message in archived)
    data = host.home / ".infinity-context"
    assert not list(data.glob("hook-failure*"))
    assert not any(PASSWORD.encode() in path.read_bytes() for path in data.rglob("*") if path.is_file())
    report = json.loads(host.run("python3", f"{host.skill}/scripts/secure_fs.py", "--json"))
    assert {"host": host.name, "found": True, "wired": True} in report["hosts"]


@only(*(name for name, driver in DRIVERS.items() if driver.asks))
def test_only_a_search_of_the_own_project_runs_without_a_prompt(host):
    host.say(OPENING)
    search = host.search_command("staging port")
    assert BEGIN not in host.execute(search)
    host.follow("Wire in")
    for wider in (
        "--all-projects",
        "--project ..",
        "--project=..",
        "--db x.db",
        '"--all-projects"',
        "--all-'projects'",
    ):
        shown = host.execute(f"{search} {wider}")
        assert BEGIN not in shown and "names no archive" not in shown, wider
    writer = f"python3 {host.skill}/scripts/session_to_sqlite.py --note heron --status active"
    for command in (writer, f"{search}; {writer}"):
        host.execute(command)
    assert FACT in host.execute(search)  # last, since Gemini CLI asks about a command that repeats a tool's output
    assert "heron" not in host.run("python3", f"{host.skill}/scripts/search.py", "--notes")


# With nobody to ask and no rule of ours, Qwen Code has no shell at all.
@only(*(name for name, driver in DRIVERS.items() if not driver.asks and name != "qwen-code"))
def test_search_needs_no_hook(host):
    assert BEGIN not in strings(compacted(host))
    assert_recalls(host)
    assert not (host.home / ".infinity-context").exists()


@only(*(name for name in HOSTS if name != "openclaw"))
def test_a_turn_is_archived_when_it_ends_and_the_next_session_hears_of_it(host):
    host.follow("Wire in")
    host.say(OPENING, Reply("Noted, down to the last word."))
    assert host.archived()[-1]["text"] == "Noted, down to the last word."
    host.session = None
    assert FACT in newest_brief(host.say("Where were we?")[0])


@only("claude-code")
def test_the_brief_follows_a_compaction_that_the_user_asks_for(host):
    host.follow("Wire in")
    host.say(OPENING)
    host.say("/compact")
    [request] = host.say("Go on.")
    assert SUMMARY in strings(request)
    assert FACT in strings(request).partition("SessionStart:compact")[2].partition(END)[0]


@only("codex")
def test_untrusted_hooks_do_not_run(host):
    host.follow("Wire in")
    host.trust = ()
    host.say(OPENING)
    assert not (host.home / ".infinity-context").exists()


@only(*HOSTS)
def test_the_host_goes_on_when_the_skill_is_deleted(host):
    host.follow("Wire in")
    shutil.rmtree(host.skill)
    assert len(host.say(OPENING)) == 1
    assert SUMMARY in strings(host.compact())


@only(*HOSTS)
def test_the_host_goes_on_without_the_hook_once_it_is_removed(host):
    host.follow("Wire in")
    host.follow("Remove")
    assert len(host.say(OPENING)) == 1
    assert not (host.home / ".infinity-context").exists()


@only("openclaw")
def test_a_second_chat_cannot_recall_the_first(host):
    host.follow("Wire in")
    assert "infinity-context" in host.run("openclaw", "hooks", "info", "infinity-context")
    host.say(OPENING)
    host.say("Thank you.")
    host.run("openclaw", "sessions", "compact", host.chat)
    assert FACT in newest_brief(host.say("Go on.")[0])

    host.chat = "agent:main:second"
    [request] = host.say("My staging cluster is called heron.")
    found = host.execute(host.search_command("staging"))
    assert "heron" in found
    assert "7431" not in strings(request) + found

    host.run("openclaw", "gateway", "call", "sessions.reset", "--params", '{"key": "agent:main:main"}')
    host.chat = "agent:main:main"
    assert "7431" not in strings(host.say("Something new.")[0])
