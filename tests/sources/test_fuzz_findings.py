"""What tests/fuzz.py found: inputs that crashed a reader, or in which one bad record cost the whole file."""

import json

import pytest

import writers
from faults import assert_clear
from support import texts, write_jsonl


@pytest.mark.parametrize("calls", [7, "7"])
def test_hermes_tool_calls_that_are_not_a_list(skill, calls):
    rows = [{"role": "user", "content": text} for text in ("one", "two", "three")]
    rows[0]["compacted"], rows[1]["tool_calls"] = 1, calls
    assert skill.archive("--session-file", writers.hermes_rows(skill.home, skill.project, rows))["skipped_records"] == 1
    assert texts(skill.export()) == ["one", "three"]


@pytest.mark.parametrize("bad", [[], {"metadata": 7}])
def test_a_bad_first_message_of_lettas(skill, bad):
    path = writers.letta(skill.home, skill.project, writers.exchanges(1))
    header, first, *rest = map(json.loads, path.read_text().splitlines())
    write_jsonl(path, [header, {**first, "message": bad}, *rest])
    skill.archive("--session-file", path)
    assert texts(skill.export(), "assistant") == ["answer 0"]
    assert skill.export()[0]["session"] == "local-conv-1"


def test_a_store_whose_schema_is_not_utf8(skill):
    path = writers.hermes(skill.home, skill.project, writers.exchanges(1))
    path.write_bytes(path.read_bytes().replace(b"CREATE TABLE sessions", b"CREATE \xfd\xfd\xfd\xfd\xfd sessions"))
    error = skill.archive("--session-file", path, code=4)["error"]
    assert_clear(error)
    assert "damaged" in error


def test_a_cursor_bubble_id_that_is_half_a_character(skill):
    headers = [{"bubbleId": "\ud83d"}, {"bubbleId": writers.uuid(0)}]
    path = writers.cursor_bubbles(skill.home, [{"type": 1, "text": "kept"}], fullConversationHeadersOnly=headers)
    skill.archive("--session-file", path)
    assert texts(skill.export("--all-projects")) == ["kept"]
