"""Turns that a Claude Code user took back, and branches that take nothing back."""

import json

import pytest

from claude_session import ClaudeSession
from lib.sources.programs.claude_code_rewinds import Rewinds
from readings import read


@pytest.fixture
def session(skill):
    """One turn. `point` is its end."""
    session = ClaudeSession(skill).say("first", "one").event("system", subtype="turn_duration")
    session.point = session.last
    return session


def rewound(session, to=False):
    session.last = session.point if to is False else to
    return session


def compact(session, logical_parent, **about):
    boundary = {"subtype": "compact_boundary", "compactMetadata": about, "logicalParentUuid": logical_parent}
    return session.event("system", parentUuid=None, **boundary).user("summary", isCompactSummary=True)


def undone(session):
    return read(session.path).undone


def test_a_rewind_undoes_every_turn_after_its_point(session):
    session.user("second").run("ls", "a").event("attachment", attachment={"type": "queued_command", "prompt": "also"})
    rewound(session.say("third", "three")).say("instead", "done")
    assert undone(session) == ["second", "Bash\ncommand: ls", "a", "also", "third", "three"]
    assert len(read(session.path).cursors[session.path]) < 200


@pytest.mark.parametrize(
    "opening",
    [
        lambda session: session.event("attachment", attachment={"type": "hook_success"}),
        lambda session: session.user("caveat", isMeta=True).user("<command-name>/model</command-name>"),
        lambda session: session.add("assistant", None, message={"model": "<synthetic>", "content": "No response"}),
        lambda session: session.user("<task-notification>built</task-notification>"),
    ],
    ids=["hook", "setting", "host's reply", "notification"],
)
def test_the_new_branch_may_open_with_the_hosts_records(session, opening):
    opening(rewound(session.say("second", "two").event("system", subtype="turn_duration")))
    assert undone(session.user("instead")) == ["second", "two"]


def test_a_prompt_edited_before_any_reply(session):
    assert undone(rewound(session.user("secnod")).user("second")) == ["secnod"]


def test_a_rewind_to_the_very_start(session):
    assert undone(rewound(session, None).say("instead", "done")) == ["first", "one"]


def test_a_branch_stands_again_when_the_user_goes_back_to_it(session):
    abandoned = session.say("second", "two").last
    rewound(session).say("instead", "done")
    assert undone(rewound(session, abandoned).user("third")) == ["instead", "done"]


def test_a_recorded_rewind_needs_no_next_prompt(session):
    abandoned = session.say("second", "two").last
    session.record(type="last-prompt", leafUuid=session.point, explicit=True, rewound=True)
    assert undone(session) == ["second", "two"]
    assert undone(rewound(session, abandoned).user("third")) == []


def test_a_rewind_over_a_compaction_undoes_its_summary(session):
    compact(session.say("second", "two"), session.last, trigger="manual").say("third", "three")
    assert undone(rewound(session).user("instead")) == ["second", "two", "summary", "third", "three"]


def test_a_rewind_that_is_followed_by_a_compaction(session):
    assert undone(compact(session.say("second", "two"), session.point, trigger="manual")) == ["second", "two"]


@pytest.mark.parametrize("about", [{"trigger": "auto"}, {"trigger": "manual", "messagesSummarized": 2}])
def test_a_compaction_undoes_nothing(session, about):
    end = compact(session.say("second", "two"), session.point, **about).last
    assert undone(rewound(session.user("typo"), end).user("third")) == ["typo"]


def test_records_that_a_compaction_writes_again_undo_nothing(session):
    first = json.loads(session.path.read_text().splitlines()[0])
    end = compact(session.say("second", "two"), session.last, trigger="auto").last
    session.record(**{**first, "parentUuid": end})
    assert undone(session.user("third")) == []


def test_parallel_calls_undo_nothing_and_cost_no_second_reading(session, monkeypatch):
    session.user("read all")
    calls = [session.tool("Read", {"n": n}, None).last for n in range(40)]
    for call in reversed(calls):
        rewound(session, call).user([{"type": "tool_result", "tool_use_id": call, "content": "text"}])
    end = session.reply("read").last
    with monkeypatch.context() as patch:
        patch.delattr(Rewinds, "_mark_undone")
        assert undone(session.user("typo")) == []
    assert undone(rewound(session, end).user("next")) == ["typo"]


def test_progress_is_followed_unparsed_and_hides_no_message_on_its_line(session, monkeypatch):
    def write(*rows):
        with open(session.path, "a") as file:
            print("".join(json.dumps(row, separators=(",", ":")) for row in rows), file=file)

    def progress():
        row = session.row("progress")
        return {"parentUuid": row["parentUuid"], "type": "progress", "data": {"uuid": "inner"}, "uuid": row["uuid"]}

    write(progress())
    end = session.last
    session.user("typo")
    write(progress(), {"parentUuid": None, **session.row("assistant", "same line")})
    with monkeypatch.context() as patch:
        patch.delattr(Rewinds, "_mark_undone")
        assert read(session.path).said[-1] == ("assistant", "same line")
    assert undone(rewound(session, end).user("next")) == ["typo", "same line"]


def test_inline_subagents_undo_nothing(session):
    end = session.user("delegate").tool("Task", {}, None).last
    rewound(session, None).user("look", isSidechain=True).reply("seen", isSidechain=True)
    end = rewound(session, end).reply("done").last
    assert undone(rewound(session.user("typo"), end).user("next")) == ["typo"]


def test_a_broken_link_undoes_nothing(session):
    assert undone(rewound(session.say("second", "two"), "never written").user("third")) == []


def test_records_without_links_undo_nothing(skill):
    session = ClaudeSession(skill)
    for text in ("first", "second"):
        session.user(text, parentUuid=None).reply("done", parentUuid=None)
    assert undone(session) == []
