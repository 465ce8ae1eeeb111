from writers import archived, text, write_json


def test_blocks_pasted_text_and_files_are_kept_and_a_bad_message_costs_itself(skill):
    pasted = [{"file_name": "log.txt", "extracted_content": "line one"}]
    files = [{"file_name": "log.txt"}, {"file_name": "a.png"}]
    blocks = [{"type": "thinking", "thinking": "hm"}, {"type": "token_budget"}, text("Seen")]
    messages = [
        {"uuid": "1", "sender": "human", "text": "look", "content": [text("")], "attachments": pasted, "files": files},
        {"uuid": "2", "sender": "assistant", "text": "hm Seen", "content": blocks},
    ]
    conversations = [{"uuid": "empty", "chat_messages": []}, {"uuid": "c", "chat_messages": messages}]
    path = write_json(skill.home / "conversations.json", conversations)
    assert archived(skill, path) == [
        ("user", "look\n[log.txt]\nline one\n[a.png]"),
        ("thinking", "hm"),
        ("assistant", "Seen"),
    ]
    messages += [{"uuid": "3"}, {"uuid": "4", "sender": "human", "text": "more"}]
    report = skill.archive("--session-file", write_json(path, conversations))
    assert (report["added_messages"], report["skipped_records"]) == (1, 1)
