"""Plain chat files have no session id, and the tool calls in them may have no ids."""

import pytest

from support import texts, write_jsonl


def chat(path, *said, **fields):
    return write_jsonl(
        path, [{"role": ("user", "assistant")[n % 2], "content": t, **fields} for n, t in enumerate(said)]
    )


@pytest.mark.parametrize("key", [[], ["--session-key", "k"]])
@pytest.mark.parametrize("together", [True, False])
def test_two_files_that_share_a_name_lose_nothing(skill, key, together):
    said = {name: ["hi", "Hello.", f"deploy {name}", "Done."] for name in "ab"}
    paths = [chat(skill.home / name / "chat.jsonl", *said[name]) for name in said]
    for _ in range(2):
        for group in [paths] if together else zip(paths):
            skill.archive("--session-file", *group, *key)
    exported = skill.export()
    assert texts(exported) == said["a"] + said["b"]
    assert [message["turn"] for message in exported] == [1, 1, 2, 2] * 2


@pytest.mark.parametrize("new", ["elsewhere/chat.jsonl", "renamed.jsonl"])
def test_a_moved_or_renamed_file_doubles_nothing_and_brings_nothing_back(skill, new):
    path = chat(skill.home / "chat.jsonl", "forgotten", "kept")
    skill.archive("--session-file", path)
    skill.archive("--forget", skill.export()[0]["id"])
    path.unlink()
    skill.archive("--session-file", chat(skill.home / new, "forgotten", "kept", "new"))
    assert texts(skill.export()) == ["kept", "new"]


def test_a_forgotten_session_stays_out_under_a_new_name(skill):
    path = chat(skill.home / "chat.jsonl", "forgotten")
    skill.archive("--session-file", path)
    skill.archive("--forget-session", "chat")
    path.unlink()
    skill.archive("--session-file", chat(skill.home / "renamed.jsonl", "forgotten", "later"))
    assert skill.export() == []


def test_a_file_saved_again_with_times_keeps_its_ids(skill):
    skill.archive("--session-file", chat(skill.home / "chat.jsonl", "one", id="m1"))
    skill.archive("--session-file", chat(skill.home / "chat.jsonl", "one", id="m1", timestamp="2026-01-01T00:00:00Z"))
    assert texts(skill.export()) == ["one"]


def test_calls_without_ids_are_answered_in_order(skill):
    calls = [{"function": {"name": name, "arguments": {}}} for name in ("weather", "clock")]
    records = [{"role": "assistant", "tool_calls": calls}, *({"role": "tool", "content": t} for t in ("rain", "noon"))]
    skill.archive("--session-file", write_jsonl(skill.home / "chat.jsonl", records))
    results = skill.export("--role", "tool_result")
    assert [(result["tool"], result["text"]) for result in results] == [("weather", "rain"), ("clock", "noon")]


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"tool_calls": [{"name": "f", "args": {"x": "z"}, "id": "9"}]}, "f\nx: z"),
        ({"tool_calls": [{"type": "custom", "custom": {"name": "f", "input": "z"}}]}, "f\nz"),
        ({"content": [{"type": "tool-call", "toolName": "f", "args": {"x": "z"}}]}, "f\nx: z"),
        ({"content": None, "refusal": "I can't."}, "I can't."),
    ],
)
def test_other_libraries_spellings(skill, fields, expected):
    skill.archive("--session-file", write_jsonl(skill.home / "chat.jsonl", [{"role": "assistant", **fields}]))
    assert texts(skill.export()) == [expected]


def test_a_chat_with_no_readable_message_is_an_error(skill):
    path = write_jsonl(skill.home / "chat.jsonl", [{"role": "Alice", "content": "hi"}])
    for _ in range(2):
        assert "role" in skill.archive("--session-file", path, code=4)["warnings"][0]
