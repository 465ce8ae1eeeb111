from support import write_jsonl
from writers import SESSION, archived, qwen_record, response


def test_each_kind_of_record_gets_its_role(skill):
    history = [
        {"role": "user", "parts": [{"text": "the story so far"}]},
        {"role": "model", "parts": [{"text": "Got it. Thanks for the additional context!"}]},
        {"role": "user", "parts": [{"text": "go"}]},
    ]
    records = [
        ("system", [{"text": "permissions"}], {"subtype": "permission_context_snapshot", "systemPayload": {}}),
        ("user", [{"text": "<system-reminder>x</system-reminder>"}, {"text": "go"}], {"provenance": "real_user"}),
        ("assistant", [{"text": "hm", "thought": True}, {"text": "Going"}], {}),
        ("tool_result", [response("a", "one"), response("b", "two")], {}),
        ("user", [{"text": "keep going"}], {"provenance": "goal_runtime"}),
        ("user", [{"text": "job ended"}], {"provenance": "system", "subtype": "notification"}),
        ("system", [], {"subtype": "chat_compression", "systemPayload": {"compressedHistory": history}}),
    ]
    records = [qwen_record(skill.project, n, kind, *parts, **more) for n, (kind, parts, more) in enumerate(records)]
    assert archived(skill, write_jsonl(skill.home / "a.jsonl", records)) == [
        ("user", "go"),
        ("thinking", "hm"),
        ("assistant", "Going"),
        ("tool_result", "one"),
        ("tool_result", "two"),
        ("tool_result", "job ended"),
        ("summary", "the story so far"),
    ]


def test_an_id_of_the_wrong_type_stops_nothing(skill):
    records = [{**qwen_record(skill.project, 1, "user", {"text": "go"}), "uuid": {}}]
    assert archived(skill, write_jsonl(skill.home / "a.jsonl", records)) == [("user", "go")]


def test_a_subagent_is_found_and_forgotten_with_its_parent(skill):
    record = qwen_record(skill.project, 1, "user", {"text": "count"}, isSidechain=True)
    write_jsonl(skill.home / f".qwen/projects/p/subagents/{SESSION}/agent-1.jsonl", [record])
    assert archived(skill) == [("task", "count")]
    skill.archive("--forget-session", SESSION)
    assert skill.export() == []
