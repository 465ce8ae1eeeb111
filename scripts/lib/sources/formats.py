"""The table of transcript formats. A format's module is imported only when a file of that format is met."""

from __future__ import annotations

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from lib.sources.sample import Sample
    from lib.sources.transcript import Record


class Format:
    """`module` has `transcripts(sample) -> Iterable[Transcript]`.

    `recognises` is asked about each of a file's first records in turn; the first format to say yes has the file.
    A database has one record, for `_has_table`.
    Each of `places` is a variable that moves the host's folder, that folder's default, and glob patterns below it,
    where `{session}` stands for a session's id. `session_variable` names the current session in the agent's shell.
    """

    def __init__(
        self,
        name: str,
        module: str,
        recognises: Callable[[Sample, Record], bool],
        places: Sequence[tuple[str, str, Sequence[str]]] = (),
        session_variable: str = "",
    ) -> None:
        self.name = name
        self.module = module
        self.recognises = recognises
        self.places = places
        self.session_variable = session_variable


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
    if _has_table(sample, record, "transcript_events") or record.get("traceSchema") == "openclaw-trajectory":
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


def _chat(sample: Sample, record: Record) -> bool:
    names = {name.strip().lower() for name in record}
    return "role" in names and ("content" in names or "tool_calls" in names)


FORMATS = (
    Format(
        "claude-code",
        "claude_code",
        _claude_code,
        [
            (
                "CLAUDE_CONFIG_DIR",
                "~/.claude",
                ["projects/*/{session}.jsonl", "projects/*/{session}/subagents/**/agent-*.jsonl"],
            )
        ],
        "CLAUDE_CODE_SESSION_ID",
    ),
    Format(
        "codex",
        "codex",
        _codex,
        [
            (
                "CODEX_HOME",
                "~/.codex",
                ["sessions/**/rollout-*{session}.jsonl*", "archived_sessions/**/rollout-*{session}.jsonl*"],
            )
        ],
        "CODEX_THREAD_ID",
    ),
    Format(
        "dsh",
        "dsh",
        _dsh,
        [("DSH_HOME", "~/.dsh", ["sessions/*/{session}/session*.jsonl", "sessions/*/{session}/session*.jsonl.zstd"])],
        "DSH_SESSION_ID",
    ),
    Format(
        "openclaw",
        "openclaw",
        _openclaw,
        [
            (
                "OPENCLAW_STATE_DIR",
                f"{os.environ.get('OPENCLAW_HOME') or '~'}/.openclaw",
                [
                    "agents/*/agent/openclaw-agent.sqlite",
                    "agents/*/sessions/{session}.jsonl",
                    "agents/*/sessions/{session}.jsonl.reset.*",
                    "agents/*/sessions/{session}.jsonl.deleted.*",
                ],
            )
        ],
    ),
    Format("pi", "pi", _pi, [("PI_CODING_AGENT_DIR", "~/.pi/agent", ["sessions/*/*_{session}.jsonl"])]),
    # Last, because many hosts' messages also have a role and content.
    Format("chat", "chat", _chat),
)
