"""OpenClaw's entries and store, for tests."""

import itertools
import json
import sqlite3
import time
import uuid

import zstandard

from support import write_jsonl

MAIN, OTHER, SUBAGENT = "agent:main:main", "agent:main:telegram:direct:42", "agent:main:subagent:1"
ONE, TWO, CHILD = (f"0000000{n}-aaaa-4aaa-8aaa-aaaaaaaaaaaa" for n in range(3))
WHEN = "2026-03-01T10:00:00.000Z"
numbers = itertools.count(1)


def entry(kind, **fields):
    return {"type": kind, "id": str(uuid.UUID(int=next(numbers))), "parentId": None, "timestamp": WHEN, **fields}


def said(role, content, **fields):
    return entry("message", message={"role": role, "content": content, "timestamp": next(numbers), **fields})


def header(session, cwd="/home/a/.openclaw/workspace", **fields):
    return {"type": "session", "version": 3, "id": session, "timestamp": WHEN, "cwd": cwd, **fields}


def chained(*entries):
    for before, after in zip(entries, entries[1:]):
        after["parentId"] = before["id"]
    return entries


class Gateway:
    """Holds the store open, so that what it writes stays in the write-ahead log."""

    def __init__(self, skill):
        self.sessions = skill.home / ".openclaw" / "agents" / "main" / "sessions"
        self.path = self.sessions.parent / "agent" / "openclaw-agent.sqlite"
        self.path.parent.mkdir(parents=True)
        self.store = sqlite3.connect(self.path, isolation_level=None)
        self.store.executescript(
            """PRAGMA journal_mode = WAL;
            CREATE TABLE session_windows (session_id PRIMARY KEY, session_key, spawned_by, created_at);
            CREATE TABLE transcript_events
                (session_id, seq, event_json, event_zstd, created_at, PRIMARY KEY (session_id, seq));
            CREATE TABLE transcript_rewrite_watermarks (session_id PRIMARY KEY, generation);
            CREATE TABLE session_transcript_archives (session_id, session_key);"""
        )

    def start(self, session, key, *entries, spawned_by=None):
        self.store.execute("INSERT INTO session_windows VALUES (?, ?, ?, ?)", (session, key, spawned_by, next(numbers)))
        self.store.execute("INSERT INTO transcript_rewrite_watermarks VALUES (?, 'first')", (session,))
        self.append(session, header(session), *entries)

    def append(self, session, *entries):
        for each in entries:
            text = json.dumps(each)
            forms = (text, None) if len(text) < 1024 else (None, zstandard.compress(text.encode()))
            self.store.execute(
                "INSERT INTO transcript_events SELECT ?, count(*), ?, ?, ? FROM transcript_events WHERE session_id = ?",
                (session, *forms, int(time.time() * 1000), session),
            )

    def delete(self, session, key, *entries):
        for table in ("session_windows", "transcript_events"):
            self.store.execute(f"DELETE FROM {table} WHERE session_id = ?", (session,))
        self.store.execute("INSERT INTO session_transcript_archives VALUES (?, ?)", (session, key))
        path = write_jsonl(
            self.sessions / f"{session}.jsonl.deleted.2026-03-01T11-00-00Z.zst", [header(session), *entries]
        )
        path.write_bytes(zstandard.compress(path.read_bytes()))
