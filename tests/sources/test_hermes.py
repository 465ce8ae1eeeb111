import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import writers
from hermes_records import END, SUMMARY, rows
from lib.sources.programs.hermes_compaction import without_copies
from writers import SESSION, START, archived, exchanges, hermes_rows, text


def kept(skill):
    return [said for _, said in archived(skill)]


@pytest.mark.parametrize("run_between", [False, True])
def test_two_compactions_double_nothing_and_lose_no_repeated_answer(skill, run_between):
    first = ["start", "A", "yes", "OK", "yes", "OK"]
    second = ["start", SUMMARY + END, "yes", "OK", "yes", "B"]
    third = ["start", SUMMARY + " and more" + END, "yes", "B", "yes", "OK"]
    if run_between:
        hermes_rows(skill.home, skill.project, rows(first))
        assert kept(skill) == first
    hermes_rows(skill.home, skill.project, rows(first, compacted=1) + rows(second, 10, compacted=1) + rows(third, 20))
    assert kept(skill) == [*first, SUMMARY, "yes", "B", SUMMARY + " and more", "yes", "OK"]
    assert len(skill.export("--role", "summary")) == 2


@pytest.mark.parametrize("step", [0, 10])
def test_rows_inserted_again_without_a_summary_are_copies(skill, step):
    said = ["one", "A", "two", "B"]
    old = [row for n in range(3) for row in rows(said, n * step, compacted=1)]
    hermes_rows(skill.home, skill.project, old + rows(said, 3 * step) + rows(["two"], 99))
    assert kept(skill) == [*said, "two"]


def test_a_copy_whose_result_was_cut_down_is_still_a_copy(skill):
    original = list(writers.chat_messages(exchanges(1)))
    copies = [{**row, "timestamp": START + 9} for row in original]
    copies[2]["content"] = "[shell] ran `make`, 2 lines"
    hermes_rows(skill.home, skill.project, [*({**row, "compacted": 1} for row in original), *copies])
    assert kept(skill) == ["question 0", "shell\ncommand: make target0", "output 0\nok", "answer 0"]


def test_a_message_that_shares_a_row_with_the_summary_is_told_apart(skill):
    merged = f"[PRIOR CONTEXT — for reference only; not a new message]\ntwo\n\n[END OF PRIOR CONTEXT — COMPACTION SUMMARY BELOW]\n\n{SUMMARY}{END}"  # noqa: E501
    hermes_rows(skill.home, skill.project, rows(["one", "A", "two", "B"], compacted=1) + rows([merged, "B"], 10))
    assert kept(skill) == ["one", "A", "two", "B", SUMMARY]


def test_a_child_session_continues_its_parent_and_a_subagent_has_tasks(skill):
    sessions = [(SESSION, "cli", None), ("next", "cli", SESSION), ("child", "subagent", SESSION)]
    later = rows(["one", SUMMARY, "two", "B", "two", "C"], 10, session="next") + rows(["one"], 20, session="child")
    hermes_rows(skill.home, skill.project, rows(["one", "A", "two", "B"]) + later, sessions)
    found = archived(skill)
    assert [said for _, said in found[:-1]] == ["one", "A", "two", "B", SUMMARY, "two", "C"]
    assert found[-1] == ("task", "one")


def test_content_in_parts_is_decoded(skill):
    parts = [text("look"), {"type": "image_url", "image_url": {"url": "data:image/png;base64,AAAA"}}]
    hermes_rows(skill.home, skill.project, rows(["\0json:" + json.dumps(parts)]))
    assert archived(skill) == [("user", "look\n[image]")]


def test_an_export_adds_nothing_to_its_database_however_long_its_prompt(skill):
    writers.hermes(skill.home, skill.project, exchanges(2))
    before = archived(skill)
    path = writers.hermes_export(skill.home, skill.project, exchanges(2))
    path.write_text(json.dumps({"system_prompt": "be kind " * 10_000, **json.loads(path.read_text())}) + "\n")
    assert archived(skill, path) == before


TURNS = st.lists(st.sampled_from(["yes", "no", "go on"]), min_size=1, max_size=4)


@given(st.lists(st.tuples(TURNS, st.integers(0, 3), st.integers(1, 6), st.booleans()), max_size=4), TURNS)
def test_any_series_of_compactions_leaves_the_conversation_as_it_was(compactions, last_turns):
    table, live, said = [], [], []
    for number, (turns, head, tail, keeps_times) in enumerate([*compactions, (last_turns, 0, 0, False)]):
        for asked in turns:
            for role, content in (("user", asked), ("assistant", f"reply {len(said)}")):
                said.append(content)
                live.append({"role": role, "content": content, "timestamp": float(START + len(table)), "active": 1})
                table.append(live[-1])
        if tail and head + tail < len(live):
            kept_rows = [*live[:head], {"role": "summary", "content": f"summary {number}"}, *live[-tail:]]
            times = [START + len(table) + n * 1e-6 for n in range(len(kept_rows))]
            live = [
                {**row, "timestamp": (keeps_times and row.get("timestamp")) or time, "active": 1}
                for row, time in zip(kept_rows, times)
            ]
            table = [*({**row, "active": 0, "compacted": 1} for row in table), *live]
    assert [row["content"] for row in without_copies((), table) if row["role"] != "summary"] == said
