import hashlib

from support import write_jsonl
from writers import SESSION, archived, exchanges, gemini, gemini_document, gemini_log, gemini_message, response


def said(text):
    return [{"text": text}]


def test_the_last_copy_of_a_message_wins_and_a_later_one_is_not_lost(skill):
    records = [
        gemini_message(1, "gemini", "Let"),
        gemini_message(2, "user", "go"),
        gemini_message(1, "gemini", "Let me"),
    ]
    path = gemini_log(skill.home, skill.project, [*records, gemini_message(3, "gemini", "Half")])
    assert archived(skill) == [("assistant", "Let me"), ("user", "go"), ("assistant", "Half")]
    write_jsonl(path, [gemini_message(3, "gemini", "Half and half")] * 2, "a")
    assert archived(skill)[3:] == [("assistant", "Half and half")]


def test_a_result_that_comes_after_a_run_is_added_once(skill):
    call = {"id": "c", "name": "shell", "args": {"command": "ls"}}
    reply = gemini_message(
        1, "gemini", "Looking", thoughts=[{"subject": "Plan", "description": "list"}], toolCalls=[call]
    )
    path = gemini_log(skill.home, skill.project, [reply])
    before = archived(skill)
    assert before == [("thinking", "Plan\nlist"), ("assistant", "Looking"), ("tool_call", "shell\ncommand: ls")]
    call["result"] = [response("c", "a.txt")]
    write_jsonl(path, [reply, gemini_message(2, "user", call["result"])], "a")
    assert archived(skill) == [*before, ("tool_result", "a.txt")]


def test_rewinding_and_shortening_the_history_remove_nothing(skill):
    first, second = gemini_message(1, "user", "one"), gemini_message(2, "gemini", "a long reply")
    changes = [{"$rewindTo": second["id"]}, {"$set": {"messages": [first, {**second, "content": "[masked]"}]}}]
    only_there = {"$set": {"messages": [first, gemini_message(3, "user", "two")]}}
    gemini_log(skill.home, skill.project, [first, second, *changes, only_there])
    assert archived(skill) == [("user", "one"), ("assistant", "a long reply"), ("user", "two")]


def test_a_compaction_gives_a_summary_and_no_copies(skill):
    summary = "<state_snapshot>so far</state_snapshot>"
    burst = [summary, "Got it. Thanks for the additional context!", "yes", "done"]
    records = [
        gemini_message(1, "user", said("yes")),
        gemini_message(2, "gemini", "done"),
        *(gemini_message(3 + n, ("user", "gemini")[n % 2], said(text), 9) for n, text in enumerate(burst)),
        {"$patch": {"removeIds": []}},
        gemini_message(8, "user", said("yes"), 9),
    ]
    gemini_log(skill.home, skill.project, records)
    assert archived(skill) == [("user", "yes"), ("assistant", "done"), ("summary", summary), ("user", "yes")]


def test_injected_context_and_files_are_left_out(skill):
    files = [{"text": "see @a"}, {"text": "\n--- Content from referenced files ---"}, {"text": "contents"}]
    image = {"inlineData": {"mimeType": "image/png", "data": "AAAA"}}
    records = [said("<session_context>\nhere\n</session_context>"), files, [*said("this"), image]]
    records = [gemini_message(n, "user", parts) for n, parts in enumerate(records)]
    gemini_log(skill.home, skill.project, [*records, gemini_message(5, "info", "Update available")])
    assert archived(skill) == [("user", "see @a"), ("user", "this\n[image/png]")]


def test_a_document_and_its_resumed_twin_are_one_session(skill):
    gemini_document(skill.home, skill.project, exchanges(1))
    gemini(skill.home, skill.project, exchanges(60))
    assert [text for role, text in archived(skill) if role == "user"] == [f"question {n}" for n in range(60)]


def test_a_subagent_has_tasks_and_goes_with_its_parent(skill):
    records = [gemini_message(1, "user", "count")]
    gemini_log(skill.home, skill.project, records, f"{SESSION}/child.jsonl", sessionId="child", kind="subagent")
    assert archived(skill) == [("task", "count")]
    assert skill.export()[0]["project"] == str(skill.project)


def test_an_old_store_is_placed_by_the_hash_of_its_folder(skill):
    project_hash = hashlib.sha256(bytes(skill.project)).hexdigest()
    gemini_log(skill.home, "", [gemini_message(1, "user", "old")], projectHash=project_hash)
    assert skill.archive()["added_messages"] == 1
