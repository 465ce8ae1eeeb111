from writers import OLLAMA_MESSAGES, archived, iso, write_tables


def test_thinking_attachments_and_results_beside_their_calls(skill):
    tables = {
        "chats(id)": [("a",)],
        OLLAMA_MESSAGES: [(1, "a", "user", "look", "", iso(0)), (2, "a", "assistant", "Seen", "hm", iso(1))],
        "attachments(message_id, filename, data)": [(1, "a.png", b"\x89PNG")],
        "tool_calls(message_id, function_name, function_arguments, function_result)": [(2, "web", "{}", {"hits": 2})],
    }
    assert archived(skill, write_tables(skill.home / "copy.db", tables)) == [
        ("user", "look\n[a.png]"),
        ("thinking", "hm"),
        ("assistant", "Seen"),
        ("tool_call", "web"),
        ("tool_result", "hits: 2"),
    ]
