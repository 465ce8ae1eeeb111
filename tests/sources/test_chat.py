"""Plain chat input, as people and their scripts write it."""

import gzip
import json

import pytest

from lib.core.times import iso, parse_time
from support import texts, write_jsonl
from writers import archived

SAID = [{"role": "user", "content": "Where is the café?"}, {"role": "assistant", "content": "Next door,\nleft."}]
KEPT = [(message["role"], message["content"]) for message in SAID]
LINES = "".join(json.dumps(message, ensure_ascii=False) + "\n" for message in SAID)
PRETTY = json.dumps(SAID, indent=2)
FORMS = {
    "lines": LINES,
    "no last newline": LINES.strip(),
    "BOM and CRLF": "\ufeff" + LINES.replace("\n", "\r\n"),
    "blank lines": "\n" + LINES.replace("\n", "\n \n"),
    "array": json.dumps(SAID),
    "indented array with a BOM and CRLF": "\ufeff" + PRETTY.replace("\n", "\r\n"),
    "object": json.dumps({"model": "m", "messages": SAID, "after": 1}),
    "object with a long member first": json.dumps({"tools": "x" * 70_000, "messages": SAID}),
    "capitals": json.dumps({"Messages": SAID}).replace('"role": "user', '"Role": "User').replace("content", "Content"),
    "other names for the roles": LINES.replace("user", " Human: ").replace("assistant", "ＡＩ"),
    "a system prompt": json.dumps([{"role": "system", "content": "Be brief"}, *SAID]),
}


def saved(skill, content):
    path = skill.home / "chat.txt"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


@pytest.mark.parametrize("content", [*FORMS.values(), gzip.compress(LINES.encode())], ids=[*FORMS, "gzip"])
def test_each_form_gives_the_same_messages(skill, content):
    assert archived(skill, saved(skill, content)) == KEPT


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "it is empty"),
        ("[]", "no whole record"),
        (f"```json\n{PRETTY}\n```", "does not begin with a JSON object or array"),
        ('{"speaker": "user", "text": "café"}\n', "lack the fields"),
        (LINES.encode("utf-16"), "UTF-16"),
        (json.dumps(SAID, ensure_ascii=False).encode("cp1252"), "not UTF-8"),
        (PRETTY[:-20], "record 2: it is cut off"),
        ('[{"role": "user", "content": ' + "[" * 100_000, "nesting"),
    ],
    ids=range(8),
)
def test_an_unreadable_file_is_refused_with_its_cause_and_no_content(skill, content, cause):
    error = skill.archive("--session-file", saved(skill, content), code=4)["error"]
    assert cause in error
    assert "caf" not in error


@pytest.mark.parametrize("bad", ["{broken", "[1]", '{"role": "user"}', '{"role": "narrator", "content": "x"}'])
def test_a_bad_line_costs_that_line(skill, bad):
    report = skill.archive("--session-file", saved(skill, LINES.replace("\n", f"\n{bad}\n", 1)))
    assert (report["added_messages"], report["skipped_records"]) == (2, 1)
    assert "record 2" in report["warnings"][0]


def test_a_half_written_last_line_waits(skill):
    assert archived(skill, saved(skill, LINES[:-9])) == KEPT[:1]
    assert archived(skill, saved(skill, LINES)) == KEPT


def test_parts_thinking_and_calls_in_the_three_apis_shapes(skill):
    image = {"type": "image_url", "image_url": {"url": "data:image/png;base64,AAAA"}}
    records = [
        {"role": "user", "content": [{"type": "text", "text": "look"}, image]},
        {
            "role": "assistant",
            "tool_calls": [{"id": "a", "function": {"name": "ls", "arguments": '{"path": "a\\nb"}'}}],
        },
        {"role": "tool", "tool_call_id": "a", "content": "found"},
        {
            "role": "assistant",
            "content": "",
            "thinking": "hm",
            "tool_calls": [{"function": {"name": "cd", "arguments": {"to": 1}}}],
        },
        {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "b", "content": "moved"}]},
    ]
    assert archived(skill, write_jsonl(skill.home / "c.jsonl", records)) == [
        ("user", "look\n[image]"),
        ("tool_call", "ls\npath: a\nb"),
        ("tool_result", "found"),
        ("thinking", "hm"),
        ("tool_call", "cd\nto: 1"),
        ("tool_result", "moved"),
    ]


def test_two_files_may_share_a_name_and_ids(skill):
    for folder in ("a", "b"):
        record = {"id": 1, "role": "user", "name": "caller", "content": folder, "timestamp": 1706691600}
        archived(skill, write_jsonl(skill.home / folder / "chat.jsonl", [record]))
    messages = skill.export()
    assert texts(messages) == ["a", "b"]
    assert {(found["session"], found["source_id"], found["speaker"]) for found in messages} == {("chat", "1", "caller")}


def test_an_ambiguous_time_is_left_out_with_a_warning(skill):
    path = write_jsonl(skill.home / "c.jsonl", [{**SAID[0], "timestamp": "01/02/2024 09:00"}])
    assert "ambiguous" in skill.archive("--session-file", path)["warnings"][0]
    assert skill.export()[0]["time"] is None


@pytest.mark.parametrize(
    "written",
    [
        *(1706691600, 1706691600.0, 1706691600_000, 1706691600_000_000, 1706691600_000_000_000, "1706691600000"),
        *("2024-01-31T09:00:00Z", "2024-01-31 09:00", "2024-01-31T10:00:00+0100", "20240131T090000Z"),
        *("2024-01-31 04:00:00.000000000-05:00", "2024-01-31 10:00:00 +0100 CET", "2024/01/31 09:00:00 UTC"),
        *("31/01/2024 09:00", "1/31/2024 9:00 AM", "31.01.2024 09:00", "Wed, 31 Jan 2024 09:00:00 GMT"),
        *("January 31st, 2024 at 2:30 PM (UTC+5:30)", "Wed Jan 31 2024 10:00:00 GMT+0100 (Central European Time)"),
    ],
)
def test_spellings_of_one_time(written):
    assert iso(parse_time(written)) == "2024-01-31T09:00:00.000Z"


def test_epoch_digits_are_never_read_as_a_date():
    assert parse_time("1701011600000") == 1701011600000


@pytest.mark.parametrize(
    "written", ["01/02/2024", "2024-01-31 09:00 CST", "soon", "2024-02-30", -1, float("nan"), True]
)
def test_what_is_no_single_time(written):
    assert parse_time(written) is None


def test_the_items_of_openais_responses_api_are_read(skill):
    items = [
        {"role": "user", "content": [{"type": "input_text", "text": "where?"}]},
        {"type": "reasoning", "summary": [{"type": "summary_text", "text": "hm"}], "encrypted_content": "AAAA"},
        {"type": "function_call", "call_id": "c", "name": "read", "arguments": '{"path": "a"}'},
        {"type": "function_call_output", "call_id": "c", "output": "in Oslo"},
        {"type": "web_search_call", "id": "w", "action": {"query": "Oslo"}},
        {"type": "mcp_call", "id": "m", "name": "map", "arguments": "{}", "error": "offline"},
        {"type": "image_generation_call", "id": "i", "result": "AAAA"},
        {"type": "item_reference", "id": "r"},
        {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": "Oslo"}]},
    ]
    assert archived(skill, write_jsonl(skill.home / "items.jsonl", items)) == [
        ("user", "where?"),
        ("thinking", "hm"),
        ("tool_call", "read\npath: a"),
        ("tool_result", "in Oslo"),
        ("tool_call", "web_search\naction:\n  query: Oslo"),
        ("tool_call", "map"),
        ("tool_result", "offline"),
        ("tool_call", "image_generation"),
        ("assistant", "Oslo"),
    ]


@pytest.mark.parametrize(
    ("record", "name"),
    [
        ({"content": [{"type": "tool_result", "toolUseID": "c", "run": {"result": "secret"}}]}, "Amp"),
        ({"content": [{"type": "text", "text": "<environment_details>secret</environment_details>"}]}, "Cline"),
        ({"content": [{"toolResult": {"content": [{"text": "secret"}]}}]}, '"toolResult"'),
        ({"content": "", "parts": [{"type": "tool-invocation", "result": "secret"}]}, '"tool-invocation"'),
        ({"content": "", "toolInvocations": [{"result": "secret"}]}, '"toolinvocations"'),
    ],
)
def test_a_chat_with_parts_of_another_program_is_refused_by_name_and_nothing_is_stored(skill, record, name):
    path = write_jsonl(skill.home / "a.jsonl", [{"role": "user", "content": "go"}, {"role": "user", **record}])
    error = skill.archive("--session-file", path, code=4)["error"]
    assert name in error and "secret" not in error
    assert skill.export() == []
