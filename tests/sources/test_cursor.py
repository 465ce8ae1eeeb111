import json

import pytest

import writers
from writers import CURSOR_ITEMS, SESSION, archived, cursor_bubbles, cursor_lines, exchanges, text, uuid, write_tables

WORKSPACE = ".config/Cursor/User/workspaceStorage/w1"


def projects(skill):
    archived(skill)
    return {message["project"] for message in skill.export("--all-projects")}


def test_a_prompt_is_taken_out_of_its_wrapping_with_its_time(skill):
    stated = "<timestamp>Tuesday, Jun 2, 2026, 10:20 PM (UTC+8)</timestamp>\n"
    prompt = text(f"{stated}<user_query>\n  keep </user_query> this\n</user_query>")
    cursor_lines(skill.home, skill.project, [("user", prompt)], "subagents/child.jsonl")
    assert archived(skill) == [("task", "  keep </user_query> this")]
    assert skill.export()[0]["time"] == "2026-06-02T14:20:00.000Z"


def test_a_slug_that_two_folders_give_is_not_guessed(skill):
    for name in ("a-b", "a/b"):
        (skill.home / name).mkdir(parents=True)
    writers.cursor(skill.home, skill.home / "a-b", exchanges(1))
    assert projects(skill) == {"unfiled"}


def test_a_chat_in_both_stores_is_kept_once(skill):
    writers.cursor(skill.home, skill.project, exchanges(2))
    writers.cursor_store(skill.home, skill.project, exchanges(2))
    assert [role for role, _ in archived(skill)] == ["user", "tool_call", "tool_result", "assistant"] * 2


@pytest.mark.parametrize("listed_in", ["workspace", "item", "table"])
def test_a_chat_is_placed_through_its_workspace(skill, listed_in):
    folder = skill.home / "my café"
    writers.write_json(skill.home / WORKSPACE / "workspace.json", {"folder": folder.as_uri()})
    listing = {"allComposers": [{"composerId": SESSION, "workspaceIdentifier": {"id": "w1"}}]}
    own = [("composer.composerData", listing)] if listed_in == "workspace" else []
    write_tables(skill.home / WORKSPACE / "state.vscdb", {CURSOR_ITEMS: own})
    tables = {
        "item": {CURSOR_ITEMS: [("composer.composerHeaders", listing)]},
        "table": {"composerHeaders(composerId, workspaceId, value)": [(SESSION, "w1", {})]},
    }
    cursor_bubbles(skill.home, [{"type": 1, "text": "hello"}], tables.get(listed_in, ()))
    assert projects(skill) == {str(folder)}


def test_only_named_and_finished_fields_are_kept(skill):
    tool = {"name": "run", "rawArgs": '{"command":"ls"}', "result": json.dumps({"output": "a\nb"})}
    bubbles = [
        {"type": 2, "thinking": {"text": "hm"}, "context": "unasked"},
        None,
        {"type": 2, "toolFormerData": tool},
        {"type": 2, "toolFormerData": {**tool, "status": "loading"}},
        {"type": 2, "text": "Half"},
    ]
    tables = {CURSOR_ITEMS: [("cursorAuth/accessToken", "unasked")]}
    cursor_bubbles(skill.home, bubbles, tables, blobEncryptionKey="unasked", generatingBubbleIds=[uuid(4)])
    assert archived(skill) == [("thinking", "hm"), ("tool_call", "run\ncommand: ls"), ("tool_result", "output: a\nb")]
    assert b"unasked" not in skill.stored_bytes()


def test_the_two_older_layouts_are_read(skill):
    cursor_bubbles(skill.home, [], conversation=[{"type": 1, "text": "in line"}])
    tabs = {"tabs": [{"tabId": "t", "bubbles": [{"type": "user", "text": "old"}, {"type": "ai", "rawText": "reply"}]}]}
    items = [("workbench.panel.aichat.view.aichat.chatdata", tabs)]
    write_tables(skill.home / WORKSPACE / "state.vscdb", {CURSOR_ITEMS: items})
    assert sorted(archived(skill)) == [("assistant", "reply"), ("user", "in line"), ("user", "old")]


def test_a_chat_of_an_unknown_shape_is_reported(skill):
    cursor_bubbles(skill.home, [], {writers.CURSOR_CHATS: [("composerData:new", {"_v": 99, "turns": []})]})
    [warning] = skill.archive("--all-projects")["warnings"]
    assert "version of Cursor" in warning
