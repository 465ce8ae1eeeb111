"""The table of transcript formats. A format's module is imported only when a file of that format is met."""

from __future__ import annotations

import os
from collections.abc import Callable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.sources.sample import Sample
    from lib.sources.transcript import Record


class Format:
    """`module` has `transcripts(sample) -> Iterable[Transcript]`.

    `recognises` is asked about each of a file's first records in turn; the first format to say yes has the file.
    A database has one record, for `_has_table`.
    `store` is the name that the program gives its database, by which one of an unknown version is still told.
    """

    def __init__(self, name: str, module: str, recognises: Callable[[Sample, Record], bool], store: str = "") -> None:
        self.name = name
        self.module = module
        self.recognises = recognises
        self.store = store


def _has_table(sample: Sample, record: Record, table: str, columns: str = "") -> bool:
    return sample.layout == "sqlite" and bool(record["store"].has(table, columns))


def _claude_code(sample: Sample, record: Record) -> bool:
    if record.get("type") in ("user", "assistant"):
        return "uuid" in record and isinstance(record.get("message"), dict) and "content" in record["message"]
    kinds = ("summary", "file-history-snapshot", "last-prompt", "queue-operation", "permission-mode", "attachment")
    return record.get("type") in kinds and any(name in record for name in ("sessionId", "leafUuid", "messageId"))


def _codex(sample: Sample, record: Record) -> bool:
    if "payload" in record:
        return record.get("type") in ("session_meta", "response_item", "event_msg", "turn_context")
    return record.keys() >= {"id", "timestamp", "instructions"} or record.get("record_type") == "state"


def _dsh(sample: Sample, record: Record) -> bool:
    if record.get("type") == "session":
        return "createdAt" in record and "version" in record
    return record.get("type") in ("user/message", "assistant/message", "tool/result") and "data" in record


def _pi(sample: Sample, record: Record) -> bool:
    if record.get("type") == "session":
        return "id" in record and "timestamp" in record
    return record.get("type") == "message" and "parentId" in record and isinstance(record.get("message"), dict)


def _openclaw(sample: Sample, record: Record) -> bool:
    if record.get("traceSchema") == "openclaw-trajectory":
        return sample.layout == "lines"  # not the export's manifest
    if _has_table(sample, record, "transcript_events"):
        return True
    if not _pi(sample, record):
        return False
    # The entries are pi's. What tells the two apart is where the file lies, and OpenClaw's own bookkeeping.
    *folders, name = sample.path.replace("\\", "/").split("/")
    if folders[-3::2] == ["agents", "sessions"] or ".jsonl.reset." in name or ".jsonl.deleted." in name:
        return True
    return "/.openclaw/workspace" in str(record.get("cwd")).replace("\\", "/") or any(
        str(entry.get("customType")).startswith(("openclaw", "model-snapshot"))
        or (isinstance(entry.get("message"), dict) and "__openclaw" in entry["message"])
        for entry, _ in zip(sample.head(), range(20))
    )


def _letta(sample: Sample, record: Record) -> bool:
    if record.get("type") == "session":
        return str(record.get("id")).startswith("local-conv-") or os.path.basename(sample.path) == "messages.jsonl"
    said = record.get("message", record)
    about = said.get("metadata") if isinstance(said, dict) else None
    return isinstance(about, dict) and about.keys() >= {"agent_id", "conversation_id", "created_at"}


def _qwen(sample: Sample, record: Record) -> bool:
    has_parts = isinstance(record.get("message"), dict) and "parts" in record["message"]
    return record.keys() >= {"uuid", "sessionId"} and (has_parts or "systemPayload" in record)


def _gemini(sample: Sample, record: Record) -> bool:
    return "projectHash" in record or "projectHash" in sample.header or record.get("type") == "gemini"


def _copilot(sample: Sample, record: Record) -> bool:
    kinds = ("session.start", "user.message", "assistant.message")
    return record.get("type") in kinds and isinstance(record.get("data"), dict)


def _opencode_store(sample: Sample, record: Record) -> bool:
    return _has_table(sample, record, "session_message", "data") or _has_table(sample, record, "part", "message_id")


def _opencode(sample: Sample, record: Record) -> bool:
    about = sample.header.get("info")
    return isinstance(about, dict) and "id" in about and ("parts" in record or "role" not in record)


def _hermes(sample: Sample, record: Record) -> bool:
    if sample.layout == "sqlite":
        return _has_table(sample, record, "sessions", "started_at") and _has_table(sample, record, "messages")
    names = sample.header.keys()
    return names >= {"session_id", "session_start", "platform"} or names >= {"id", "started_at", "parent_session_id"}


def _cursor(sample: Sample, record: Record) -> bool:
    return "role" in record and "content" not in record and isinstance(record.get("message"), dict)


def _cursor_store(sample: Sample, record: Record) -> bool:
    return _has_table(sample, record, "cursorDiskKV") or _has_table(sample, record, "ItemTable")


def _ollama(sample: Sample, record: Record) -> bool:
    return _has_table(sample, record, "chats") and _has_table(sample, record, "messages", "chat_id role")


def _dify(sample: Sample, record: Record) -> bool:
    first = record["data"][0] if isinstance(record.get("data"), list) and record["data"] else record
    return isinstance(first, dict) and first.keys() >= {"conversation_id", "query", "answer"}


def _chat(sample: Sample, record: Record) -> bool:
    names = {name.strip().lower() for name in record}
    return sample.layout != "zip" and "role" in names and ("content" in names or "tool_calls" in names)


FORMATS = (
    Format("claude-code", "claude_code", _claude_code),
    Format("codex", "codex", _codex),
    Format("dsh", "dsh", _dsh),
    # Before pi and OpenClaw, whose entries these are.
    Format("letta", "letta", _letta),
    Format("openclaw", "openclaw", _openclaw, "openclaw-agent.sqlite"),
    Format("pi", "pi", _pi),
    Format("qwen-code", "qwen", _qwen),
    Format("gemini-cli", "gemini", _gemini),
    Format("copilot-cli", "copilot", _copilot),
    Format("opencode", "opencode_store", _opencode_store, "opencode.db"),
    Format("opencode", "opencode", _opencode),
    Format("hermes", "hermes", _hermes, "state.db"),
    # The database first: it has the tool results, and so gives a chat that is in both its order.
    Format("cursor", "cursor_store", _cursor_store, "state.vscdb"),
    Format("cursor", "cursor", _cursor),
    Format("ollama", "ollama", _ollama, "db.sqlite"),
    Format("dify", "dify", _dify),
    Format("chatgpt", "chatgpt", lambda sample, record: isinstance(record.get("mapping"), dict)),
    Format("claude-ai", "claude_ai", lambda sample, record: "chat_messages" in record),
    # Last, because many hosts' messages also have a role and content.
    Format("chat", "chat", _chat),
)
