from writers import archived, copilot_events


def test_each_kind_of_event_gets_its_role(skill):
    events = [
        ("system.message", {"content": "You are an agent"}),
        ("user.message", {"content": "look", "transformedContent": "<now>", "attachments": [{"displayName": "a.png"}]}),
        ("user.message", {"content": "a skill's text", "source": "skill-pdf"}),
        ("assistant.message", {"content": "Looking", "reasoningText": "hm", "reasoningOpaque": "AAAA"}),
        ("assistant.reasoning", {"content": "hm"}),
        ("tool.user_requested", {"toolCallId": "c", "toolName": "bash", "arguments": {"command": "ls"}}),
        ("tool.execution_complete", {"toolCallId": "c", "success": False, "error": {"message": "denied"}}),
        ("user.message", {"content": "count"}, ("agentId", "child")),
        ("session.compaction_complete", {"success": False}),
        ("session.compaction_complete", {"success": True, "summaryContent": "so far"}),
    ]
    copilot_events(skill.home, skill.project, events)
    assert archived(skill) == [
        ("user", "look\n[a.png]"),
        ("thinking", "hm"),
        ("assistant", "Looking"),
        ("tool_call", "bash\ncommand: ls"),
        ("tool_result", "denied"),
        ("task", "count"),
        ("summary", "so far"),
    ]
