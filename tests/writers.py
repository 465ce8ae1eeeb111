"""Writes one conversation as each program would, for the tests and the benchmark.

A writer takes a home folder, a project folder and exchanges, writes (or rewrites) the store and returns its path.
"""

import gzip
import json
import re
import sqlite3
import time
import zipfile
from collections import namedtuple
from contextlib import closing
from datetime import datetime, timezone

from support import write_jsonl

Exchange = namedtuple("Exchange", "question command output answer")
SESSION = "0a1b2c3d-0000-4000-8000-00000000abcd"
START = int(time.time()) - 86_400


def exchanges(count):
    return [Exchange(f"question {n}", f"make target{n}", f"output {n}\nok", f"answer {n}") for n in range(count)]


def uuid(*numbers):
    return f"{numbers[0]:08x}-0000-4000-8000-{sum(numbers[1:]):012x}"


def iso(second):
    return datetime.fromtimestamp(START + second, timezone.utc).strftime("%Y-%m-%dT%H:%M:%S.000Z")


def ms(second):
    return (START + second) * 1000


def write_json(path, value, **options):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(value, **options), encoding="utf-8")
    return path


def write_tables(path, tables):
    """`tables` maps a table's declaration to its rows, which replace any it had. Dicts and lists are stored as JSON."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(path)) as database, database:
        for declaration, rows in tables.items():
            name = declaration.partition("(")[0]
            database.execute(f"CREATE TABLE IF NOT EXISTS {declaration}")
            database.execute(f"DELETE FROM {name}")
            for row in rows:
                values = [json.dumps(value) if isinstance(value, (dict, list)) else value for value in row]
                database.execute(f"INSERT INTO {name} VALUES ({','.join('?' * len(row))})", values)
    return path


def text(said):
    return {"type": "text", "text": said}


def claude_code(home, project, said):
    records = []
    for n, one in enumerate(said):
        call = {"type": "tool_use", "id": f"c{n}", "name": "shell", "input": {"command": one.command}}
        result = {"type": "tool_result", "tool_use_id": f"c{n}", "content": one.output}
        for k, content in enumerate([one.question, [call], [result], [text(one.answer)]]):
            role = ("user", "assistant")[k % 2]
            about = {"uuid": uuid(n, k), "sessionId": SESSION, "cwd": str(project), "timestamp": iso(n)}
            records.append({"type": role, **about, "message": {"role": role, "content": content}})
    return write_jsonl(home / f".claude/projects/p/{SESSION}.jsonl", records)


def chat_messages(said):
    for n, one in enumerate(said):
        call = {"id": f"c{n}", "function": {"name": "shell", "arguments": json.dumps({"command": one.command})}}
        yield {"role": "user", "content": one.question, "timestamp": START + n}
        yield {"role": "assistant", "content": None, "tool_calls": [call], "timestamp": START + n}
        yield {"role": "tool", "content": one.output, "tool_call_id": f"c{n}", "timestamp": START + n}
        yield {"role": "assistant", "content": one.answer, "timestamp": START + n}


def chat(home, project, said):
    return write_jsonl(home / "chat.jsonl", chat_messages(said))


def response(call, output):
    return {"functionResponse": {"id": call, "name": "shell", "response": {"output": output}}}


def gemini_message(number, kind, content, second=None, **more):
    return {
        "id": uuid(number),
        "timestamp": iso(number if second is None else second),
        "type": kind,
        "content": content,
        **more,
    }


def gemini_messages(said):
    for n, one in enumerate(said):
        call = {
            "id": f"c{n}",
            "name": "shell",
            "args": {"command": one.command},
            "result": [response(f"c{n}", one.output)],
        }
        yield gemini_message(3 * n, "user", [{"text": one.question}], n)
        yield gemini_message(3 * n + 1, "gemini", "", n, toolCalls=[call])
        yield gemini_message(3 * n + 2, "gemini", one.answer, n)


GEMINI_HEADER = {"sessionId": SESSION, "projectHash": "0" * 64}


def gemini_log(home, project, records, name="session-1.jsonl", **header):
    path = write_jsonl(home / ".gemini/tmp/p/chats" / name, [{**GEMINI_HEADER, **header}, *records])
    (home / ".gemini/tmp/p/.project_root").write_text(str(project))
    return path


def gemini(home, project, said):
    return gemini_log(home, project, gemini_messages(said))


def gemini_document(home, project, said):
    path = gemini_log(home, project, [], "session-1.json")
    return write_json(path, {**GEMINI_HEADER, "messages": list(gemini_messages(said))}, indent=2)


def qwen_record(project, number, kind, *parts, **more):
    about = {"uuid": uuid(number), "sessionId": SESSION, "timestamp": iso(number // 4), "cwd": str(project)}
    return {**about, "type": kind, "message": {"parts": parts}, **more}


def qwen(home, project, said):
    records = []
    for n, one in enumerate(said):
        call = {"functionCall": {"id": f"c{n}", "name": "shell", "args": {"command": one.command}}}
        parts = [{"text": one.question}, call, response(f"c{n}", one.output), {"text": one.answer}]
        kinds = ("user", "assistant", "tool_result", "assistant")
        records += [qwen_record(project, 4 * n + k, kinds[k], part) for k, part in enumerate(parts)]
    return write_jsonl(home / f".qwen/projects/p/chats/{SESSION}.jsonl", records)


def copilot_events(home, project, events):
    events = [("session.start", {"sessionId": SESSION, "context": {"cwd": str(project)}}), *events]
    records = [
        {"type": kind, "data": data, "id": uuid(n), "timestamp": iso(n // 5), **dict(more)}
        for n, (kind, data, *more) in enumerate(events)
    ]
    return write_jsonl(home / f".copilot/session-state/{SESSION}/events.jsonl", records)


def copilot(home, project, said):
    events = []
    for n, one in enumerate(said):
        call = {"toolCallId": f"c{n}", "name": "shell", "arguments": {"command": one.command}}
        events += [
            ("user.message", {"content": one.question}),
            ("assistant.message", {"content": "", "toolRequests": [call]}),
            ("tool.execution_start", call),
            ("tool.execution_complete", {"toolCallId": f"c{n}", "success": True, "result": {"content": one.output}}),
            ("assistant.message", {"content": one.answer}),
        ]
    return copilot_events(home, project, events)


def letta_messages(home, project, messages, conversation="local-conv-1", agent="agent-1"):
    records = [{"type": "session", "version": 3, "id": conversation, "timestamp": iso(0), "cwd": str(project)}]
    for n, (number, message) in enumerate(messages):
        about = {"created_at": iso(number // 4), "agent_id": agent, "conversation_id": conversation}
        entry = {"type": "message", "id": f"{n:08x}", "parentId": None, "timestamp": iso(n // 4)}
        records.append({**entry, "message": {"id": f"ui-msg-{number}", "metadata": about, **message}})
    return write_jsonl(home / f".letta/lc-local-backend/conversations/{agent}/messages.jsonl", records)


def letta(home, project, said):
    messages = []
    for n, one in enumerate(said):
        call = {"type": "toolCall", "id": f"c{n}", "name": "shell", "arguments": {"command": one.command}}
        messages += [
            {"role": "user", "content": [text(one.question)]},
            {"role": "assistant", "content": [call]},
            {"role": "toolResult", "toolCallId": f"c{n}", "content": [text(one.output)]},
            {"role": "assistant", "content": [text(one.answer)]},
        ]
    return letta_messages(home, project, enumerate(messages))


OPENCODE = ".local/share/opencode/opencode.db"
OPENCODE_SESSION = "(id PRIMARY KEY, parent_id, directory, time_created, time_updated)"
OPENCODE_1 = "message(id PRIMARY KEY, session_id, time_created, data)"
OPENCODE_PARTS = "part(id PRIMARY KEY, message_id, session_id, data)"
OPENCODE_2 = "session_message(id PRIMARY KEY, session_id, type, seq, time_created, data)"


def opencode_messages(said):
    for n, one in enumerate(said):
        state = {"status": "completed", "input": {"command": one.command}, "output": one.output}
        parts = [{"type": "tool", "tool": "shell", "callID": f"c{n}", "state": state}, text(one.answer)]
        for k, (role, own) in enumerate([("user", [text(one.question)]), ("assistant", parts)]):
            times = {"created": ms(n) + k, "completed": ms(n) + 9}
            yield {"info": {"id": f"msg_{2 * n + k:026}", "role": role, "time": times}, "parts": own}


def opencode_tables(project, messages, session=SESSION, parent=None, created=0):
    return {
        f"session{OPENCODE_SESSION}": [(session, parent, str(project), ms(created), ms(created))],
        OPENCODE_1: [(m["info"]["id"], session, m["info"]["time"]["created"], m["info"]) for m in messages],
        OPENCODE_PARTS: [
            (f"{m['info']['id']}_{k}", m["info"]["id"], session, part)
            for m in messages
            for k, part in enumerate(m["parts"])
        ],
    }


def opencode_1(home, project, said):
    return write_tables(home / OPENCODE, opencode_tables(project, list(opencode_messages(said))))


def opencode_2(home, project, said):
    rows = []
    for n, one in enumerate(said):
        state = {"status": "completed", "input": {"command": one.command}, "content": [text(one.output)]}
        content = [{"type": "tool", "id": f"c{n}", "name": "shell", "state": state}, text(one.answer)]
        for k, (kind, data) in enumerate([("user", {"text": one.question}), ("assistant", {"content": content})]):
            rows.append((f"msg_{2 * n + k:026}", SESSION, kind, 2 * n + k, ms(n) + k, data))
    session = (SESSION, None, str(project), ms(0), ms(0))
    return write_tables(home / OPENCODE, {f"session_v2{OPENCODE_SESSION}": [session], OPENCODE_2: rows})


def opencode_export(home, project, said):
    export = {"info": {"id": SESSION, "directory": str(project)}, "messages": list(opencode_messages(said))}
    return write_json(home / "export.json", export, indent=2)


def hermes_rows(home, project, rows, sessions=((SESSION, "cli", None),)):
    """A row is a chat message; `session` and `compacted` are optional."""
    columns = ["role", "content", "tool_calls", "tool_call_id", "timestamp"]
    return write_tables(
        home / ".hermes/state.db",
        {
            "sessions(id PRIMARY KEY, source, parent_session_id, started_at, cwd)": [
                (*session, START, str(project)) for session in sessions
            ],
            f"messages(id INTEGER PRIMARY KEY AUTOINCREMENT, session_id, {', '.join(columns)}, active, compacted)": [
                (None, row.get("session", SESSION), *map(row.get, columns), "compacted" not in row, "compacted" in row)
                for row in rows
            ],
        },
    )


def hermes(home, project, said):
    return hermes_rows(home, project, chat_messages(said))


def hermes_export(home, project, said):
    session = {"id": SESSION, "parent_session_id": None, "started_at": START, "cwd": str(project)}
    return write_jsonl(home / "sessions.jsonl", [{**session, "messages": list(chat_messages(said))}])


def cursor_lines(home, project, lines, name=f"{SESSION}.jsonl"):
    slug = re.sub("[^A-Za-z0-9]+", "-", str(project)).strip("-")
    records = [{"role": role, "message": {"content": content}} for role, *content in lines]
    path = home / ".cursor/projects" / slug / "agent-transcripts" / SESSION / name
    return write_jsonl(path, [*records, {"type": "turn_ended"}])


def cursor(home, project, said):
    lines = []
    for one in said:
        lines += [
            ("user", text(f"<user_query>\n{one.question}\n</user_query>")),
            ("assistant", text("[REDACTED]"), {"type": "tool_use", "name": "shell", "input": {"command": one.command}}),
            ("assistant", text(f"{one.answer}\n\n[REDACTED]")),
        ]
    return cursor_lines(home, project, lines)


CURSOR_ITEMS = "ItemTable(key TEXT UNIQUE ON CONFLICT REPLACE, value BLOB)"
CURSOR_CHATS = "cursorDiskKV(key TEXT UNIQUE ON CONFLICT REPLACE, value BLOB)"


def cursor_bubbles(home, bubbles, tables=(), **chat):
    headers = [{"bubbleId": uuid(n)} for n in range(len(bubbles))]
    rows = [(f"bubbleId:{SESSION}:{uuid(n)}", bubble) for n, bubble in enumerate(bubbles)]
    rows = [*rows[::-1], (f"composerData:{SESSION}", {"fullConversationHeadersOnly": headers, **chat})]
    path = home / ".config/Cursor/User/globalStorage/state.vscdb"
    return write_tables(path, {CURSOR_ITEMS: [], CURSOR_CHATS: [*rows, ("composerData:empty", None)], **dict(tables)})


def cursor_store(home, project, said):
    bubbles = []
    for n, one in enumerate(said):
        tool = {"name": "shell", "rawArgs": json.dumps({"command": one.command}), "result": one.output}
        bubbles += [
            {"type": 1, "text": one.question, "createdAt": iso(n)},
            {"type": 2, "text": "", "toolFormerData": tool, "createdAt": iso(n)},
            {"type": 2, "text": one.answer, "createdAt": iso(n)},
        ]
    return cursor_bubbles(home, bubbles, workspaceIdentifier={"uri": {"fsPath": str(project)}})


OLLAMA_MESSAGES = "messages(id INTEGER PRIMARY KEY, chat_id, role, content, thinking, created_at)"


def ollama(home, project, said):
    messages, calls = [], []
    for n, one in enumerate(said):
        first, written = 4 * (len(said) + n), iso(n).replace("T", " ").replace("Z", "000000+00:00")
        rows = [("user", one.question), ("assistant", ""), ("tool", one.output), ("assistant", one.answer)]
        messages += [(first + k, SESSION, *row, "", written) for k, row in enumerate(rows)]
        calls.append((first + 1, "shell", {"command": one.command}))
    tables = {"chats(id, title)": [(SESSION, "")], "tool_calls(message_id, function_name, function_arguments)": calls}
    return write_tables(home / ".ollama/db.sqlite", {**tables, OLLAMA_MESSAGES: messages})


def dify_export(home, project, said):
    lines = (
        json.dumps(
            {"conversation_id": uuid(n // 20), "message_id": uuid(n, 1), "query": one.question, "answer": one.answer}
        )
        for n, one in enumerate(said)
    )
    (home / "dify.jsonl.gz").write_bytes(gzip.compress("\n".join(lines).encode(), 1))
    return home / "dify.jsonl.gz"


def dify_page(home, project, said):
    items = []
    for n, one in enumerate(said):
        step = {
            "thought": "",
            "tool": "shell",
            "tool_input": json.dumps({"command": one.command}),
            "observation": one.output,
        }
        about = {"id": uuid(n, 1), "conversation_id": uuid(n // 20), "created_at": START + n}
        items.append(
            {**about, "query": one.question, "answer": one.answer, "agent_thoughts": [step, {"thought": one.answer}]}
        )
    pages = [{"limit": 100, "has_more": False, "data": items[n : n + 100][::-1]} for n in range(0, len(items), 100)]
    return write_jsonl(home / "pages.json", pages)


def chatgpt_node(parent, role, content, second=0, **more):
    content = {"content_type": "text", "parts": [content]} if isinstance(content, str) else content
    author = {"role": role, "name": "shell" if role == "tool" else None}
    return {"parent": parent, "message": {"author": author, "create_time": START + second, "content": content, **more}}


def chatgpt_conversations(said):
    for start in range(0, len(said), 20):
        mapping, last = {"root": {"parent": None, "message": None}}, "root"
        for n, one in enumerate(said[start : start + 20], start):
            call = {"content_type": "code", "text": json.dumps({"command": one.command})}
            turns = [("user", one.question), ("assistant", call), ("tool", one.output), ("assistant", one.answer)]
            for k, (role, content) in enumerate(turns):
                mapping[uuid(n, k)] = chatgpt_node(last, role, content, n, recipient="shell" if k == 1 else "all")
                last = uuid(n, k)
        yield {"title": "", "mapping": mapping, "current_node": last, "conversation_id": uuid(start, 9)}


def write_zip(path, members):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as bundle:
        for name, value in members.items():
            bundle.writestr(name, json.dumps(value))
    return path


def chatgpt(home, project, said):
    return write_json(home / "conversations.json", list(chatgpt_conversations(said)))


def chatgpt_zip(home, project, said):
    return write_zip(home / "chatgpt.zip", {"user.json": {}, "conversations.json": list(chatgpt_conversations(said))})


def claude_ai_conversations(said):
    for start in range(0, len(said), 20):
        messages = []
        for n, one in enumerate(said[start : start + 20], start):
            blocks = [
                {"type": "tool_use", "name": "shell", "input": {"command": one.command}},
                {"type": "tool_result", "name": "shell", "content": [text(one.output)]},
                text(one.answer),
            ]
            messages += [
                {"uuid": uuid(n, 0), "sender": "human", "created_at": iso(n), "text": one.question},
                {
                    "uuid": uuid(n, 1),
                    "sender": "assistant",
                    "created_at": iso(n),
                    "text": one.answer,
                    "content": blocks,
                },
            ]
        yield {"uuid": uuid(start, 9), "name": "", "chat_messages": messages}


def claude_ai(home, project, said):
    return write_json(home / "conversations.json", list(claude_ai_conversations(said)))


def claude_ai_zip(home, project, said):
    return write_zip(home / "claude.zip", {"data/conversations.json": list(claude_ai_conversations(said))})


# Each writer's source: those that discovery finds, then those that must be named.
FOUND = {
    claude_code: "claude-code",
    gemini: "gemini-cli",
    gemini_document: "gemini-cli",
    qwen: "qwen-code",
    copilot: "copilot-cli",
    letta: "letta",
    opencode_1: "opencode",
    opencode_2: "opencode",
    hermes: "hermes",
    cursor: "cursor",
    cursor_store: "cursor",
    ollama: "ollama",
}
WRITERS = {
    **FOUND,
    chat: "chat",
    opencode_export: "opencode",
    hermes_export: "hermes",
    dify_export: "dify",
    dify_page: "dify",
    chatgpt: "chatgpt",
    chatgpt_zip: "chatgpt",
    claude_ai: "claude-ai",
    claude_ai_zip: "claude-ai",
}


def archived(skill, *paths):
    """Archives these files, or what discovery finds, and gives every message's role and text."""
    report = skill.archive(*(["--session-file", *paths] if paths else ["--all-projects"]))
    assert (report["warnings"], report["skipped_records"]) == ([], 0)
    return [(message["role"], message["text"]) for message in skill.export("--all-projects")]
