import time

import pytest

import writers
from opencode_records import message, store
from writers import OPENCODE, archived, exchanges, opencode_messages, opencode_tables, text, write_tables


def test_an_upgrade_and_an_export_add_only_what_is_new(skill):
    writers.opencode_1(skill.home, skill.project, exchanges(1))
    assert len(archived(skill)) == 4
    writers.opencode_2(skill.home, skill.project, exchanges(2))
    assert len(archived(skill)) == 8
    assert len(archived(skill, writers.opencode_export(skill.home, skill.project, exchanges(2)))) == 8


def test_a_fork_shares_the_messages_that_it_copied(skill):
    copies = list(opencode_messages(exchanges(2)))
    for copy in copies:
        copy["info"]["id"] += "_fork"
    tables = opencode_tables(skill.project, list(opencode_messages(exchanges(1))))
    for name, rows in opencode_tables(skill.project, copies, "fork", created=1).items():
        tables[name] += rows
    write_tables(skill.home / OPENCODE, tables)
    assert len(archived(skill)) == 8
    assert len(skill.export("--session", "fork")) == 8


def test_a_tool_is_kept_as_its_state_moves_on(skill):
    states = [("pending", {}), ("running", {"command": "ls"}), ("error", {"command": "ls"})]
    for count, (status, given) in enumerate(states):
        state = {"status": status, "input": given, "error": "denied"}
        store(skill, message(1, "assistant", {"type": "tool", "tool": "bash", "callID": "c", "state": state}))
        assert archived(skill) == [("tool_call", "bash\ncommand: ls"), ("tool_result", "denied")][:count]


@pytest.mark.parametrize(("age", "early"), [(0, []), (7200, [("assistant", "Half")])])
def test_a_reply_that_is_still_coming_waits_unless_it_was_abandoned(skill, age, early):
    store(skill, message(1, "assistant", text("Half"), time={"created": int(time.time() - age) * 1000}))
    assert archived(skill) == early
    store(skill, message(1, "assistant", text("Half and half")))
    assert archived(skill) == [*early, ("assistant", "Half and half")]


def test_each_kind_of_part_gets_its_role(skill):
    asked = [{**text("injected"), "synthetic": True}, text("count"), {"type": "file", "filename": "a.png"}]
    store(
        skill,
        message(1, "user", *asked),
        message(2, "assistant", {"type": "step-start"}, {"type": "reasoning", "text": "hm"}, text("Seven")),
        message(3, "user", {"type": "compaction"}),
        message(4, "assistant", text("so far"), summary=True),
        parent="another",
    )
    assert archived(skill) == [
        ("task", "count\n[a.png]"),
        ("thinking", "hm"),
        ("assistant", "Seven"),
        ("summary", "so far"),
    ]


def test_a_bad_row_costs_that_row(skill):
    store(skill, message(1, "assistant", text("one"), "{broken", text("two")))
    assert skill.archive()["skipped_records"] == 1
    assert [found["text"] for found in skill.export()] == ["one", "two"]


def test_discovery_passes_over_old_sessions_in_a_database_that_is_in_use(skill):
    store(skill, message(1, "user", text("long ago")), created=-86_400 * 40)
    report = skill.archive()
    assert report["added_messages"] == 0
    assert "Passed over 1" in report["warnings"][0]
