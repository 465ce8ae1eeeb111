from writers import archived, letta_messages, text


def test_a_message_written_again_is_kept_once_and_reminders_are_left_out(skill):
    asked = {"role": "user", "content": [text("<system-reminder>mode</system-reminder>\n\n"), text("go")]}
    result = {"role": "toolResult", "toolCallId": "c", "content": [text("all of it")]}
    letta_messages(skill.home, skill.project, [(1, asked), (2, result), (2, {**result, "content": [text("cut")]})])
    assert archived(skill) == [("user", "go"), ("tool_result", "all of it")]


def test_each_agents_default_conversation_is_its_own(skill):
    for agent in ("agent-1", "agent-2"):
        letta_messages(skill.home, skill.project, [(1, {"role": "user", "content": agent})], "default", agent)
    archived(skill)
    assert {(found["session"], found["text"]) for found in skill.export()} == {("agent-1",) * 2, ("agent-2",) * 2}
