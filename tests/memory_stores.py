"""Writes stores with the tables and columns that the real programs create, less the vectors."""

import json
import sqlite3
import uuid

TIME = "2026-03-04T05:06:07"
TIME_MS = 1_772_600_767_000


def database(path, schema, **tables):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.unlink(missing_ok=True)
    connection = sqlite3.connect(path)
    connection.executescript(schema)
    for table, rows in tables.items():
        if rows:
            connection.executemany(f"INSERT INTO {table} VALUES ({','.join('?' * len(rows[0]))})", rows)
    connection.commit()
    connection.close()
    return path


def uid(name):
    return str(uuid.uuid5(uuid.NAMESPACE_OID, str(name)))


def mem0(path, entries):
    """Each of `entries` maps a name to a text, here and below. Every memory is added as a draft, then updated."""
    schema = """CREATE TABLE history (id TEXT PRIMARY KEY, memory_id, old_memory, new_memory, event, created_at,
        updated_at, is_deleted, actor_id, role); CREATE TABLE messages (id, session_scope, role, content)"""
    events = [(name, None, "leftout draft", "ADD") for name in (*entries, "dropped")]
    events += [(name, "leftout draft", text, "UPDATE") for name, text in entries.items()]
    events.append(("dropped", "leftout draft", None, "DELETE"))
    rows = [
        (uid(number), uid(name), old, new, event, "2020-01-01", f"{TIME}+00:00", event == "DELETE", None, "user")
        for number, (name, old, new, event) in enumerate(events)
    ]
    return database(path / "history.db", schema, history=rows, messages=[("1", "u", "user", "leftout chat")])


def mem0_typescript_log(path, entries):
    schema = "CREATE TABLE memory_history (id, memory_id, previous_value, new_value, action, created_at, updated_at)"
    rows = [(None, uid(name), None, text, "ADD", f"{TIME}Z", None) for name, text in entries.items()]
    rows += [(None, "x", None, "leftout", "ADD", TIME, None), (None, "x", "leftout", None, "DELETE", None, None)]
    return database(path / "memory.db", schema, memory_history=rows)


def mem0_typescript(path, entries):
    payloads = {uid(name): {"data": text, "createdAt": f"{TIME}Z"} for name, text in entries.items()}
    payloads["entity"] = {"data": "leftout", "entityType": "PROPER"}
    rows = [(key, b"\0" * 16, json.dumps(payload)) for key, payload in payloads.items()]
    return database(path / "vector_store.db", "CREATE TABLE vectors (id, vector, payload)", vectors=rows)


def openmemory(path, entries):
    schema = "CREATE TABLE memories (id, content, state, created_at); CREATE TABLE configs (key, value)"
    rows = [(uid(name), text, "active", TIME) for name, text in entries.items()] + [("x", "leftout", "deleted", TIME)]
    return database(path / "openmemory.db", schema, memories=rows, configs=[("api_key", "leftout")])


def _drawers(entries, one_file):
    for number, (name, text) in enumerate(entries.items()):
        place = {"source_file": "/notes.md", "chunk_index": number} if one_file else {"source_file": ""}
        yield 1, f"drawer_{name}", text, {"wing": "shop", "room": "general", "filed_at": TIME, **place}
    yield 1, "registry", "leftout", {"room": "_registry"}
    yield 2, "closet", "leftout", {"room": "general"}


def mempalace(path, entries, one_file=False):
    schema = """CREATE TABLE collections (id TEXT PRIMARY KEY, name); CREATE TABLE segments (id, collection);
        CREATE TABLE embeddings (id INTEGER PRIMARY KEY, segment_id, embedding_id, created_at);
        CREATE TABLE embedding_metadata (id INTEGER, key TEXT, string_value, int_value, PRIMARY KEY (id, key))"""
    drawers = list(enumerate(reversed(list(_drawers(entries, one_file))) if one_file else _drawers(entries, False)))
    return database(
        path / "chroma.sqlite3",
        schema,
        collections=[("c1", "mempalace_drawers"), ("c2", "mempalace_closets")],
        segments=[("s1", "c1"), ("s2", "c2")],
        embeddings=[(number, f"s{collection}", key, TIME) for number, (collection, key, _, _) in drawers],
        embedding_metadata=[
            (number, key, *((None, value) if isinstance(value, int) else (value, None)))
            for number, (_, _, text, fields) in drawers
            for key, value in {"chroma:document": text, **fields}.items()
        ],
    )


def mempalace_exact(path, entries):
    return database(
        path / "sqlite_exact.sqlite3",
        "CREATE TABLE collections (id, name); CREATE TABLE documents (collection_id, id, document, metadata_json)",
        collections=[(1, "mempalace_drawers"), (2, "mempalace_closets")],
        documents=[(*drawer, json.dumps(fields)) for *drawer, fields in _drawers(entries, False)],
    )


MEMORI = """CREATE TABLE memori_entity_fact (id INTEGER PRIMARY KEY, uuid, content, date_created, date_updated);
    CREATE TABLE memori_process_attribute (uuid, content, date_created);
    CREATE TABLE memori_conversation (uuid, summary, date_created, date_updated);
    CREATE TABLE memori_conversation_message (uuid, role, content, date_created);
    CREATE TABLE memori_subject (id, name); CREATE TABLE memori_predicate (id, content);
    CREATE TABLE memori_object (id, name);
    CREATE TABLE memori_knowledge_graph (uuid, subject_id, predicate_id, object_id, date_created);
    CREATE TABLE app_users (name, password)"""


def memori(path, entries):
    facts = [(None, uid(name), text, TIME.replace("T", " "), None) for name, text in entries.items()]
    return database(path / "app.db", MEMORI, memori_entity_fact=facts, app_users=[("admin", "leftout")])


def memori_2(path, entries):
    rows = [(uid(name), text, TIME) for name, text in entries.items()]
    schema = "CREATE TABLE long_term_memory (memory_id, searchable_content, created_at)"
    return database(path / "memori.db", schema, long_term_memory=rows)


def text_file(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())
    return path


def across(path, entries, project=None):
    scope = {"scope": "project", "projectId": project} if project else {"scope": "global"}
    statuses = [(name, text, "active") for name, text in entries.items()]
    statuses += [(status, "leftout", status) for status in ("pending", "archived", "expired")]
    lines = (
        json.dumps({"id": f"mem_{project}{name}", **scope, "text": text, "status": status, "createdAt": f"{TIME}Z"})
        for name, text, status in statuses
    )
    return text_file(path / (f"projects/{project}" if project else "global") / "memories.jsonl", "\n".join(lines))


def tdai(path, entries):
    schema = "CREATE TABLE l1_records (record_id TEXT PRIMARY KEY, content, scene_name, created_time, updated_time)"
    tdai_log(path, {"replaced": "leftout"})
    tdai_log(path / ".backup", {"old": "leftout"})
    rows = [(name, text, "", f"{TIME}.000Z", "") for name, text in entries.items()]
    return database(path / "vectors.db", schema, l1_records=rows)


def tdai_chat(path, entries):
    schema = "CREATE TABLE l0_conversations (record_id, session_key, role, message_text, recorded_at, timestamp)"
    rows = [(name, "agent:main:main", "user", text, f"{TIME}.000Z", 0) for name, text in entries.items()]
    return database(path / "vectors.db", schema, l0_conversations=rows)


def tdai_log(path, entries):
    records = (
        {"id": name, "content": text, "scene_name": "", "createdAt": f"{TIME}Z"} for name, text in entries.items()
    )
    return text_file(path / "records/2026-03-04.jsonl", "".join(json.dumps(record) + "\n" for record in records))


def _memos_items(entries):
    states = [*((name, text, "activated") for name, text in entries.items()), ("old", "leftout", "archived")]
    return [
        {"id": uid(name), "memory": text, "metadata": {"status": state, "updated_at": TIME}}
        for name, text, state in states
    ]


def memos(path, entries):
    return text_file(path / "textual_memory.json", json.dumps(_memos_items(entries), indent=4))


def memos_general(path, entries):
    items = [{"id": item["id"], "vector": [0.5], "payload": item} for item in _memos_items(entries)]
    return text_file(path / "textual_memory.json", json.dumps(items, indent=4))


def memos_tree(path, entries):
    return text_file(path / "textual_memory.json", json.dumps({"nodes": _memos_items(entries), "edges": []}, indent=4))


def memos_chunks(path, entries):
    schema = "CREATE TABLE chunks (id TEXT PRIMARY KEY, session_key, role, content, created_at, dedup_status)"
    states = [*((name, text, "active") for name, text in entries.items()), ("old", "leftout", "merged")]
    rows = [(name, "agent:main:main", "user", text, TIME_MS, state) for name, text, state in states]
    return database(path / "memos.db", schema, chunks=rows)


def memos_traces(path, entries):
    schema = "CREATE TABLE traces (id TEXT PRIMARY KEY, session_id, ts, user_text, agent_text, agent_thinking)"
    rows = [(name, "s", TIME_MS, "", text, "leftout") for name, text in entries.items()]
    return database(path / "memos.db", schema, traces=rows)


def memary(path, entries):
    items = [{"entity": text, "date": TIME} for text in entries.values()]
    return text_file(path / "memory_stream.json", json.dumps(items, indent=4))


def hermes(path, entries):
    return text_file(path / "memories/MEMORY.md", "\n§\n".join(entries.values()))


def markdown(path, entries):
    return text_file(path / "notes.md", "".join(f"## {name}\n{text}\n\n" for name, text in entries.items()))


WRITERS = {
    markdown: "markdown",
    hermes: "hermes",
    across: "across-context",
    mem0: "mem0",
    mem0_typescript: "mem0",
    mem0_typescript_log: "mem0",
    openmemory: "mem0",
    mempalace: "mempalace",
    mempalace_exact: "mempalace",
    memori: "memori",
    memori_2: "memori",
    **dict.fromkeys((tdai, tdai_chat, tdai_log), "tdai"),
    **dict.fromkeys((memos, memos_general, memos_tree, memos_chunks, memos_traces), "memos"),
    memary: "memary",
}
