"""A turn that was taken back is marked, in every source that has a way to do so, also if it was archived first."""

import sqlite3
from contextlib import closing

import pytest
from passes import one_pass

import openclaw_records as pi
import writers
from hermes_records import END, SUMMARY, rows
from opencode_records import message as opencode_message
from support import write_jsonl
from writers import SESSION, chatgpt_node, gemini_message, qwen_record, text, uuid, write_json

# Each history yields its file before the second turn is taken back, and again once a third has replaced it.
BEFORE = ["one", "ONE", "two", "TWO"]
AFTER = ["three", "THREE"]


def role(said, user="user", assistant="assistant"):
    return assistant if said.isupper() else user


def gemini_log(skill):
    records = [gemini_message(n, role(said, "user", "gemini"), said) for n, said in enumerate(BEFORE + AFTER)]
    yield (path := writers.gemini_log(skill.home, skill.project, records[:4]))
    yield write_jsonl(path, [{"$rewindTo": uuid(2)}, *records[4:]], "a")


def gemini_document(skill):
    records = [gemini_message(n, role(said, "user", "gemini"), said) for n, said in enumerate(BEFORE + AFTER)]
    for kept in (records[:4], records[:2] + records[4:]):
        yield write_json(skill.home / "session.json", {**writers.GEMINI_HEADER, "messages": kept}, indent=2)


def qwen(skill):
    records = [qwen_record(skill.project, n, role(said), {"text": said}) for n, said in enumerate(BEFORE + AFTER)]
    yield (path := write_jsonl(skill.home / "qwen.jsonl", records[:4]))
    rewind = qwen_record(skill.project, 9, "system", subtype="rewind", parentUuid=uuid(1))
    yield write_jsonl(path, [rewind, *records[4:]], "a")


def pi_entries():
    return pi.chained(*(pi.said(role(said), said) for said in BEFORE + AFTER))


def pi_tree(skill):
    entries = pi_entries()
    yield (path := write_jsonl(skill.home / "pi.jsonl", [pi.header(pi.ONE, "/work"), *entries[:4]]))
    entries[4]["parentId"] = entries[1]["id"]
    yield write_jsonl(path, entries[4:], "a")


def openclaw_file(skill):
    entries = pi_entries()
    yield (path := write_jsonl(skill.home / "claw.jsonl", [pi.header(pi.ONE), *entries[:4]]))
    entries[4]["parentId"] = entries[1]["id"]
    yield write_jsonl(path, [pi.entry("leaf", targetId=entries[1]["id"]), *entries[4:]], "a")


def copilot(skill):
    events = [(f"{role(said)}.message", {"content": said}, ("id", uuid(n, 1))) for n, said in enumerate(BEFORE + AFTER)]
    for kept in (events[:4], events[:2] + events[4:]):
        yield writers.copilot_events(skill.home, skill.project, kept)


def opencode_tables(skill, numbers, revert=None):
    said = BEFORE + AFTER
    tables = writers.opencode_tables(
        skill.project, [opencode_message(n + 1, role(said[n]), text(said[n])) for n in numbers]
    )
    [session] = tables.pop(f"session{writers.OPENCODE_SESSION}")
    tables[f"session{writers.OPENCODE_SESSION[:-1]}, revert)"] = [(*session, revert)]
    return writers.write_tables(skill.home / writers.OPENCODE, tables)


def opencode(skill):
    yield opencode_tables(skill, range(4))
    yield opencode_tables(skill, [0, 1, 4, 5])


def hermes_undo(skill):
    yield (path := writers.hermes_rows(skill.home, skill.project, rows(BEFORE)))
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("UPDATE messages SET active = 0 WHERE id > 2")
        for row in rows(AFTER, 9):
            columns = "session_id, role, content, timestamp, active, compacted"
            database.execute(f"INSERT INTO messages ({columns}) VALUES (?, ?, ?, ?, 1, 0)", (SESSION, *row.values()))
    yield path


def hermes_retry(skill):
    for kept in (BEFORE, BEFORE[:2] + AFTER):
        yield writers.hermes_rows(skill.home, skill.project, rows(kept))


def cursor_store(skill):
    for kept in (BEFORE, BEFORE[:2] + AFTER):
        bubbles = [{"type": role(said, 1, 2), "text": said} for said in kept]
        yield writers.cursor_bubbles(skill.home, bubbles, name=kept[-1])


def ollama(skill):
    for kept in (BEFORE, BEFORE[:2] + AFTER):
        messages = [(n, SESSION, role(said), said, "", writers.iso(n)) for n, said in enumerate(kept)]
        yield writers.write_tables(skill.home / "db.sqlite", {"chats(id)": [], writers.OLLAMA_MESSAGES: messages})


PARENTS = [None, 0, 1, 2, 1, 4]


def chatgpt(skill):
    nodes = [(str(n), chatgpt_node(str(PARENTS[n]), role(said), said)) for n, said in enumerate(BEFORE + AFTER)]
    for count in (4, 6):
        chat = {"id": "c", "mapping": dict(nodes[:count]), "current_node": str(count - 1)}
        yield write_json(skill.home / "conversations.json", [chat])


def claude_ai(skill):
    records = [
        {"uuid": str(n), "parent_message_uuid": str(PARENTS[n]), "sender": role(said, "human"), "text": said}
        for n, said in enumerate(BEFORE + AFTER)
    ]
    for count in (4, 6):
        yield write_json(skill.home / "conversations.json", [{"uuid": "c", "chat_messages": records[:count]}])


def dify(skill):
    turns = [("one", None), ("two", "one"), ("three", "one")]
    items = [
        {"id": said, "parent_message_id": parent, "conversation_id": "c", "query": said, "answer": said.upper()}
        for said, parent in turns
    ]
    for count in (2, 3):
        yield write_jsonl(skill.home / "pages.json", [{"data": items[:count]}])


HISTORIES = [
    *(gemini_log, gemini_document, qwen, pi_tree, openclaw_file, copilot, opencode, hermes_undo, hermes_retry),
    *(cursor_store, ollama, chatgpt, claude_ai, dify),
]


def marked(skill, path):
    skill.archive("--session-file", path, "--project", skill.project)
    found = skill.export()
    return [one["text"] for one in found if not one.get("undone")], [one["text"] for one in found if one.get("undone")]


@pytest.mark.parametrize("history", HISTORIES)
def test_a_turn_that_was_archived_and_then_taken_back_is_undone(skill, history):
    steps = history(skill)
    skill.archive("--session-file", next(steps), "--project", skill.project)
    assert marked(skill, next(steps)) == (["one", "ONE", *AFTER], ["two", "TWO"])


def undone(path, session=None):
    reading, messages = one_pass(path, session=session)
    return [message.text for message in messages if reading.undone.get(message.key)]


@pytest.mark.parametrize("history", [gemini_log, qwen, pi_tree, openclaw_file, hermes_undo, chatgpt, claude_ai, dify])
def test_a_first_read_finds_the_same_turn_undone(skill, history):
    assert [undone(path) for path in history(skill)] == [[], ["two", "TWO"]]


def test_going_back_to_a_branch_makes_it_stand_again(skill):
    *_, path = pi_tree(skill)
    marked(skill, path)
    second_reply = one_pass(path)[1][3]
    write_jsonl(path, [{**pi.said("user", "four"), "parentId": second_reply.source_id}], "a")
    assert marked(skill, path) == ([*BEFORE, "four"], AFTER)


def test_opencodes_undo_counts_at_once_and_its_redo_takes_it_back(skill):
    assert marked(skill, opencode_tables(skill, range(4), {"messageID": f"msg_{3:026}"})) == (BEFORE[:2], BEFORE[2:])
    assert marked(skill, opencode_tables(skill, range(4))) == (BEFORE, [])


def test_a_gemini_rewind_to_a_compactions_copy_undoes_the_original(skill):
    said = [*BEFORE, "<state_snapshot/>", "Got it. Thanks for the additional context!", "two", "TWO"]
    kinds = ["user", "gemini"] * 4
    records = [gemini_message(n, kinds[n], [{"text": one}], min(n, 4)) for n, one in enumerate(said)]
    path = writers.gemini_log(skill.home, skill.project, [*records, {"$rewindTo": uuid(6)}])
    assert undone(path)[:2] == ["two", "TWO"]


def test_an_openclaw_rewind_also_marks_the_session_that_it_copied(gateway):
    entries = pi_entries()
    gateway.start(pi.ONE, pi.MAIN, *entries[:4])
    gateway.start(pi.TWO, pi.MAIN, *entries[:4], pi.entry("leaf", targetId=entries[1]["id"]))
    gateway.store.executescript(
        f"""ALTER TABLE session_windows ADD previous_session_id; ALTER TABLE session_windows ADD reason;
        UPDATE session_windows SET previous_session_id = '{pi.ONE}', reason = 'rewind' WHERE session_id = '{pi.TWO}'"""
    )
    assert undone(gateway.path, pi.ONE) == undone(gateway.path, pi.TWO) == ["two", "TWO"]
    assert one_pass(gateway.path, session=pi.TWO)[0].facts == {"continues": pi.ONE}


@pytest.mark.parametrize(("target", "expected"), [(-1, []), (0, ["two", "TWO"])])
def test_entries_that_openclaw_replays_stand_for_their_originals(skill, target, expected):
    entries = pi_entries()[:4]
    copies = pi.chained(entries[0], *(pi.entry("message", message=entry["message"]) for entry in entries[1:]))[1:]
    leaf = pi.entry("leaf", targetId=copies[target]["id"])
    assert undone(write_jsonl(skill.home / "claw.jsonl", [pi.header(pi.ONE), *entries, *copies, leaf])) == expected


def test_what_a_hermes_compaction_deletes_is_not_undone(skill):
    marked(skill, writers.hermes_rows(skill.home, skill.project, rows(BEFORE)))
    path = writers.hermes_rows(skill.home, skill.project, rows([SUMMARY + END, "two", "TWO"], 9))
    assert marked(skill, path) == ([*BEFORE, SUMMARY], [])


def test_an_older_copy_of_a_file_undoes_nothing(skill):
    steps = copilot(skill)
    whole = next(steps)
    marked(skill, whole)
    (older := skill.home / "backup.jsonl").write_text("".join(whole.read_text().splitlines(True)[:3]))
    assert marked(skill, older) == (BEFORE, [])


@pytest.mark.parametrize("is_kept", [True, False])
def test_a_new_copilot_journal_loses_and_undoes_nothing(skill, is_kept):
    path = next(copilot(skill))
    marked(skill, path)
    with open(path, "a") as file:
        file.write(path.read_text().splitlines()[1].replace("one", "late").replace(uuid(0, 1), uuid(7, 1)) + "\n")
    path.rename(path.with_name("events.1.jsonl" if is_kept else "gone"))
    link = ("session.journal_link", {"previousFile": "events.1.jsonl"})
    writers.copilot_events(skill.home, skill.project, [link, ("user.message", {"content": "three"})])
    assert marked(skill, path) == ([*BEFORE, *(["late"] if is_kept else []), "three"], [])
