import zipfile

import pytest

from writers import archived, chatgpt_conversations, chatgpt_node, exchanges, write_json, write_zip


def export(skill, mapping, current=None):
    return write_json(skill.home / "conversations.json", [{"id": "c", "mapping": mapping, "current_node": current}])


def test_every_branch_is_kept_with_the_visible_one_last(skill):
    mapping = {
        "d": chatgpt_node("b", "user", "thanks"),
        "b": chatgpt_node("a", "assistant", "second try"),
        "c": chatgpt_node("a", "assistant", "first try"),
        "a": chatgpt_node(None, "user", "ask"),
        "loop": chatgpt_node("loop", "user", "its own parent"),
    }
    found = [text for _, text in archived(skill, export(skill, mapping, "d"))]
    assert found == ["ask", "first try", "second try", "thanks", "its own parent"]


def test_each_kind_of_content_gets_its_role(skill):
    image = {"content_type": "image_asset_pointer", "asset_pointer": "file-service://1"}
    said = [
        ("system", "You are helpful"),
        ("user", {"content_type": "user_editable_context", "user_profile": "about me"}),
        ("user", {"content_type": "multimodal_text", "parts": [image, "where?"]}),
        ("assistant", {"content_type": "thoughts", "thoughts": [{"summary": "Plan", "content": "look"}]}),
        ("assistant", {"content_type": "reasoning_recap", "content": "Thought for 2s"}),
        ("tool", {"content_type": "execution_output", "text": "59.9"}),
        ("assistant", 'In \ue200entity\ue202["city","Oslo",0]\ue201.\ue200cite\ue202turn0search1\ue201'),
    ]
    mapping = {str(n): chatgpt_node(str(n - 1), *one) for n, one in enumerate(said)}
    assert archived(skill, export(skill, mapping)) == [
        ("user", "[image]\nwhere?"),
        ("thinking", "Plan\nlook"),
        ("tool_result", "59.9"),
        ("assistant", "In Oslo."),
    ]


def test_shards_are_read_zipped_or_unpacked_and_look_alikes_are_not(skill):
    first, second = chatgpt_conversations(exchanges(21))
    others = {
        "shared_conversations.json": [{"id": "s", "conversation_id": "c", "title": "t"}],
        "user.json": {"id": "u"},
    }
    path = write_zip(
        skill.home / "e.zip", {**others, "conversations-001.json": [second], "conversations-000.json": [first]}
    )
    found = archived(skill, path)
    assert [text for role, text in found if role == "user"] == [f"question {n}" for n in range(21)]
    with zipfile.ZipFile(path) as bundle:
        bundle.extractall(skill.home / "unpacked")
    assert archived(skill, skill.home / "unpacked") == found


@pytest.mark.parametrize("cause", ["damaged", "no conversations.json", "more than the limit"])
def test_a_bad_zip_is_refused_with_its_cause(skill, cause):
    name = "other.json" if cause == "no conversations.json" else "conversations.json"
    path = write_zip(skill.home / "e.zip", {name: list(chatgpt_conversations(exchanges(1)))})
    data = path.read_bytes()
    if cause == "damaged":
        path.write_bytes(data[:-30])
    elif cause == "more than the limit":
        size_at = data.rindex(b"PK\x01\x02") + 24
        path.write_bytes(data[:size_at] + (1 << 30).to_bytes(4, "little") + data[size_at + 4 :])
    assert cause in skill.archive("--session-file", path, code=4)["error"]
