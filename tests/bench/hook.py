#!/usr/bin/env python3
"""Times each host's hook after one new turn of a 20 MB transcript, against a bare Python start.

Run it with the development environment's Python, which has `zstandard`. Exits 1 if a hook is past the limit.
"""

import argparse
import json
import os
import random
import sqlite3
import sys
import tempfile
import time
import uuid
from pathlib import Path

import zstandard
from processes import Install, median

SESSION = "11111111-2222-4333-8444-555555555555"
LIMIT = 7
# The text is real source code, which gives the redactor more to look at than prose would.
SOURCE = "".join(path.read_text("utf-8") for path in sorted(Path(os.__file__).parent.glob("*.py"))[:60])
COMMAND = "sed -n 1,80p src/main.py"
SHELL = "run_shell_command"


def text_block(text):
    return [{"type": "text", "text": text}]


class Host:
    """`record` gives the host's form of a user's text, a call, a result or a reply."""

    def __init__(self, home):
        self.path, self.project = home / f"{SESSION}.jsonl", str(home / "project")
        self.size, self.count, self.chance = 0, 0, random.Random(1)
        self.start()

    def start(self):
        pass

    def now(self):
        """A store's other sessions are three days old."""
        return time.time() - (0 if self.session == SESSION else 3 * 86400)

    def add_turn(self):
        """A request, two commands with 3 KB of output each, and a reply."""
        steps = [("user", "", 200)]
        for call in (f"call_{uuid.uuid4().hex}" for _ in range(2)):
            steps += [("call", call, 0), ("result", call, 3000)]
        for kind, call, size in [*steps, ("assistant", "", 800)]:
            start = self.chance.randrange(len(SOURCE) - size)
            self.add(self.record(kind, SOURCE[start : start + size], call, str(uuid.uuid4())))

    def add(self, record):
        line = json.dumps(record).encode() + b"\n"
        self.size, self.count = self.size + len(line), self.count + 1
        self.store(line)

    def store(self, data):
        with open(self.path, "ab") as file:
            file.write(data)

    def start_payload(self, source):
        return {**self.payload("SessionStart"), "source": source}

    def payload(self, event):
        return {"hook_event_name": event, "session_id": SESSION, "transcript_path": str(self.path), "cwd": self.project}


class ClaudeCode(Host):
    def record(self, kind, text, call, key):
        role, content = {
            "call": ("assistant", [{"type": "tool_use", "id": call, "name": "Bash", "input": {"command": COMMAND}}]),
            "result": ("user", [{"type": "tool_result", "tool_use_id": call, "content": text}]),
        }.get(kind, (kind, text_block(text)))
        return {"type": role, "uuid": key, "sessionId": SESSION, "cwd": self.project, "message": {"content": content}}


class Codex(Host):
    def start(self):
        self.add({"type": "session_meta", "payload": {"id": SESSION, "cwd": self.project}})

    def record(self, kind, text, call, key):
        payload = {
            "user": {"type": "user_message", "message": text},
            "call": {"type": "function_call", "name": "exec_command", "arguments": json.dumps({"cmd": COMMAND})},
            "result": {"type": "function_call_output", "output": text},
            "assistant": {"type": "message", "role": "assistant", "content": text_block(text)},
        }[kind]
        outer = {"type": "event_msg" if kind == "user" else "response_item", "timestamp": 1.8e9 + self.count}
        return {**outer, "payload": {**payload, "call_id": call}}


class Dsh(Host):
    def start(self):
        self.path = self.path.parent / ".dsh" / "sessions" / "project" / SESSION / "session.v4.jsonl.zstd"
        self.path.parent.mkdir(parents=True)
        self.add({"type": "session", "version": 4, "id": SESSION, "createdAt": 1, "cwd": self.project})

    def record(self, kind, text, call, key):
        use = {"type": "tool-call", "id": call, "name": "bash", "arguments": json.dumps({"command": COMMAND})}
        said = {"id": key, "toolCallId": call, "content": [use] if kind == "call" else text_block(text)}
        name = {"user": "user/message", "result": "tool/result"}.get(kind, "assistant/message")
        data = {**said, "source": {"kind": "user"}} if kind == "user" else {"message": said}
        return {"type": name, "seq": self.count, "data": data}

    def store(self, data):
        super().store(zstandard.ZstdCompressor(write_checksum=True).compress(data))

    def payload(self, event):
        return {**super().payload(event), "transcript_path": None}


class OpenClaw(Host):
    """The store also holds 500 other chats."""

    def start(self):
        path = self.path.parent / ".openclaw" / "agents" / "main" / "agent" / "openclaw-agent.sqlite"
        path.parent.mkdir(parents=True)
        self.database = sqlite3.connect(path, isolation_level=None)
        self.database.executescript(
            """PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF;
            CREATE TABLE session_windows (session_id PRIMARY KEY, session_key, spawned_by, created_at);
            CREATE TABLE transcript_events
                (session_id, seq, event_json, event_zstd, created_at, PRIMARY KEY (session_id, seq))"""
        )
        for self.session in [*(str(uuid.uuid4()) for _ in range(500)), SESSION]:
            row = self.session, f"agent:main:{self.session}"
            self.database.execute("INSERT INTO session_windows VALUES (?, ?, NULL, 0)", row)
            self.add({"type": "session", "id": self.session})

    def record(self, kind, text, call, key):
        said = {
            "call": {"role": "assistant", "content": [{"type": "toolCall", "name": "exec", "arguments": COMMAND}]},
            "result": {"role": "toolResult", "toolName": "exec", "content": text_block(text)},
        }.get(kind, {"role": kind, "content": text_block(text)})
        return {"type": "message", "id": key, "message": said}

    def store(self, data):
        forms = (data.decode(), None) if len(data) < 1024 else (None, zstandard.compress(data))
        row = self.session, self.count, *forms, int(self.now() * 1000)
        self.database.execute("INSERT INTO transcript_events VALUES (?, ?, ?, ?, ?)", row)

    def payload(self, event):
        action = "sent" if event == "Stop" else "bootstrap"
        return {"action": action, "sessionKey": f"agent:main:{SESSION}", "context": {"sessionId": SESSION}}


class Qwen(Host):
    def record(self, kind, text, call, key):
        kind, part = {
            "call": ("assistant", {"functionCall": {"id": call, "name": SHELL, "args": {"command": COMMAND}}}),
            "result": ("tool_result", {"functionResponse": {"id": call, "name": SHELL, "response": {"output": text}}}),
        }.get(kind, (kind, {"text": text}))
        return {"type": kind, "uuid": key, "sessionId": SESSION, "cwd": self.project, "message": {"parts": [part]}}


class Pi(Host):
    def start(self):
        self.leaf = None
        self.add({"type": "session", "version": 3, "id": SESSION, "timestamp": 1.8e9, "cwd": self.project})

    def record(self, kind, text, call, key):
        use = {"type": "toolCall", "id": call, "name": "bash", "arguments": {"command": COMMAND}}
        said = {
            "call": {"role": "assistant", "content": [use]},
            "result": {"role": "toolResult", "toolCallId": call, "toolName": "bash", "content": text_block(text)},
        }.get(kind, {"role": kind, "content": text_block(text)})
        parent, self.leaf = self.leaf, key
        return {"type": "message", "id": key, "parentId": parent, "message": said}


class Gemini(Host):
    def start(self):
        self.path = self.path.parent / ".gemini" / "tmp" / "project" / "chats" / f"session-{SESSION[:8]}.jsonl"
        self.path.parent.mkdir(parents=True)
        (self.path.parent.parent / ".project_root").write_text(self.project)
        self.add({"sessionId": SESSION, "projectHash": "0" * 64})

    def record(self, kind, text, call, key):
        if kind == "call":
            use = {"id": call, "name": SHELL, "args": {"command": COMMAND}}
            return {"id": key, "type": "gemini", "content": "", "toolCalls": [use]}
        response = {"functionResponse": {"id": call, "name": SHELL, "response": {"output": text}}}
        part = response if kind == "result" else {"text": text}
        return {"id": key, "type": "gemini" if kind == "assistant" else "user", "content": [part]}

    def payload(self, event):
        return super().payload("AfterAgent" if event == "Stop" else event)


class Copilot(Host):
    def start(self):
        self.add({"type": "session.start", "data": {"sessionId": SESSION, "context": {"cwd": self.project}}})

    def record(self, kind, text, call, key):
        use = {"toolCallId": call, "name": "bash", "arguments": {"command": COMMAND}}
        name, data = {
            "call": ("assistant.message", {"content": "", "toolRequests": [use]}),
            "result": ("tool.execution_complete", {"toolCallId": call, "success": True, "result": {"content": text}}),
        }.get(kind, (f"{kind}.message", {"content": text}))
        return {"type": name, "data": data, "id": key}


class InStore(Host):
    """The store also holds 1,000 other sessions of this project."""

    TURNS = 1
    TICKS = 1  # in a second

    def start(self):
        path = self.path.parent / self.STORE
        path.parent.mkdir(parents=True)
        self.database = sqlite3.connect(path, isolation_level=None)
        self.database.executescript(f"PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF; {self.SCHEMA}")
        for self.session in [*(str(uuid.uuid4()) for _ in range(1000)), SESSION]:
            self.insert(self.SESSIONS, self.session, None, self.project, self.now() * self.TICKS)
            self.size = 0
            for _ in range(self.TURNS):
                self.add_turn()

    def insert(self, table, *row):
        self.database.execute(f"INSERT INTO {table} VALUES ({','.join('?' * len(row))})", row)

    def store(self, data):
        pass

    def payload(self, event):
        return {**super().payload(event), "transcript_path": None}


class OpenCode(InStore):
    STORE, SESSIONS = ".local/share/opencode/opencode.db", "session"
    TICKS = 1000
    SCHEMA = """CREATE TABLE session (id PRIMARY KEY, parent_id, directory, time_updated);
        CREATE TABLE message (id PRIMARY KEY, session_id, time_created, time_updated, data);
        CREATE TABLE part (id PRIMARY KEY, message_id, session_id, time_updated, data);
        CREATE INDEX of_message ON message (session_id, time_created, id);
        CREATE INDEX of_part ON part (message_id, id); CREATE INDEX of_session ON part (session_id)"""

    def record(self, kind, text, call, key):
        if kind == "call":
            return None  # one part holds a call and its result
        state = {"status": "completed", "input": {"command": COMMAND}, "output": text}
        part = {"type": "tool", "tool": "bash", "callID": call, "state": state} if call else text_block(text)[0]
        now, info = int(self.now() * 1000), {"role": "user" if kind == "user" else "assistant", "finish": "stop"}
        name = f"msg_{self.count:026}"
        self.insert("message", name, self.session, now, now, json.dumps(info))
        self.insert("part", key, name, self.session, now, json.dumps(part))
        return part


class Hermes(InStore):
    STORE, SESSIONS = ".hermes/state.db", "sessions"
    SCHEMA = """CREATE TABLE sessions (id PRIMARY KEY, parent_session_id, cwd, started_at);
        CREATE TABLE messages (session_id, role, content, tool_call_id, tool_calls, timestamp, active, compacted);
        CREATE INDEX of_session ON messages (session_id, active, timestamp);
        CREATE INDEX in_time ON messages (session_id, timestamp)"""

    def record(self, kind, text, call, key):
        use = {"id": call, "function": {"name": "terminal", "arguments": json.dumps({"command": COMMAND})}}
        row = {
            "call": ("assistant", "", None, json.dumps([use])),
            "result": ("tool", json.dumps({"output": text, "exit_code": 0}), call, None),
        }.get(kind, (kind, text, None, None))
        self.insert("messages", self.session, *row, self.now(), 1, 0)
        return row

    def payload(self, event):
        name = "on_session_end" if event == "Stop" else "pre_llm_call"
        return {**super().payload(name), "extra": {"is_first_turn": event != "Stop"}}

    def start_payload(self, source):
        """No event follows a compaction. The hook finds the summary at the next prompt."""
        if source == "compact":
            self.record("user", f"[CONTEXT COMPACTION — REFERENCE ONLY] Summary {self.count}", "", "")
        return {**self.payload("SessionStart"), "extra": {"is_first_turn": source != "compact"}}


HOSTS = {
    **{"claude-code": ClaudeCode, "codex": Codex, "openclaw": OpenClaw, "dsh": Dsh, "qwen-code": Qwen, "pi": Pi},
    **{"gemini-cli": Gemini, "copilot-cli": Copilot, "opencode": OpenCode, "hermes": Hermes},
}


def measure(name, install, runs):
    """Prints the medians, and returns the slower hook's CPU time in bare starts."""
    host = HOSTS[name](install.home)

    def hook(source=None):
        host.add_turn()
        payload = host.start_payload(source) if source else host.payload("Stop")
        return install.run("session_to_sqlite", "--hook", name, stdin=json.dumps(payload))

    while host.size < 20_000_000:
        host.add_turn()
    first = hook()
    install.run("session_to_sqlite", "--all-projects")  # else the first starts would catch up on a store's sessions
    rounds = [(install.bare_start(), hook(), hook("compact"), hook("resume")) for _ in range(runs)]
    bare, stop, *starts = map(median, zip(*rounds))
    if any(install.data.glob("hook-failure*")) or any(f"{SESSION} ({name}" not in start.out for start in starts):
        sys.exit(f"The {name} hook failed, or gave no brief.")
    labels = "bare start", "first run", "end of turn", "brief after compaction", "brief at a start"
    for label, cost in zip(labels, (bare, first, stop, *starts)):
        cpu = f"{cost.cpu * 1000:5.0f} ms {cost.cpu / bare.cpu:6.1f}x"
        print(f"{name:12}{label:23} CPU {cpu}   wall {cost.wall * 1000:5.0f} ms {cost.wall / bare.wall:6.1f}x")
    return max(cost.cpu for cost in (stop, *starts)) / bare.cpu


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--host", choices=HOSTS, action="append")
    parser.add_argument("--runs", type=int, default=21)
    args, ratios = parser.parse_args(), []
    for name in args.host or HOSTS:
        with tempfile.TemporaryDirectory() as folder:
            ratios.append(measure(name, Install(Path(folder)), args.runs))
    sys.exit(f"A hook costs more than {LIMIT} bare starts." if max(ratios) > LIMIT else 0)
