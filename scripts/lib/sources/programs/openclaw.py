"""OpenClaw: an agent's SQLite store, the JSONL files in `sessions/` (old, reset, deleted), and a trajectory export."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator

from lib.core.errors import BadInput
from lib.core.message import HOST
from lib.core.projects import UNFILED
from lib.sources import branches
from lib.sources.authors import keep_only
from lib.sources.containers import jsonl
from lib.sources.containers.streams import MAX_RECORD_BYTES, TOO_LARGE
from lib.sources.content import string, text_of
from lib.sources.programs import pi
from lib.sources.programs.openclaw_chats import ChatKeys
from lib.sources.transcript import Reading, Transcript

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lib.core.message import Message
    from lib.sources.containers.stores import Store
    from lib.sources.programs.pi import EntrySource
    from lib.sources.sample import Sample
    from lib.sources.transcript import Record

_MAX_SEQ = 2**32  # a damaged number past this must not hide the rows that are added later
_EXPORTED_SUMMARIES = {"session.compaction": "compaction", "session.branch_summary": "branch_summary"}
_WAKE_PROMPTS = (
    "[OpenClaw heartbeat poll]",
    "[OpenClaw exec completion]",
    "[OpenClaw cron wake]",
    "[OpenClaw session ",
    "Continue the OpenClaw runtime event.",
    "Follow the heartbeat monitor scratch context when provided.",
    "Read HEARTBEAT.md if it exists",
    "Run the following periodic tasks (only those due based on their intervals):",
    "Pre-compaction memory flush.",
    "A new session was started via /new or /reset.",
)
_NOTHING_TO_SAY = ("HEARTBEAT_OK", "NO_REPLY")
_MAX_ACKNOWLEDGEMENT = 300  # characters beside such a token, up to which OpenClaw delivers nothing
_HOST_MODELS = ("delivery-mirror", "gateway-injected")
_INTERNAL_BEGIN, _INTERNAL_END = "<<<BEGIN_OPENCLAW_INTERNAL_CONTEXT>>>", "<<<END_OPENCLAW_INTERNAL_CONTEXT>>>"
_INJECTED_PREFIX = (
    r"(?s)(?:\[[A-Z][a-z]{2} \d{4}-\d\d-\d\d \d\d:\d\d[^\]\n]{0,30}\] "
    r"|System(?: \(untrusted\))?: \[\d{4}-\d\d-\d\d [^\n]*(?:\n+|$)"
    r"|[^\n]{1,120}(?:⟦openclaw:ctx⟧|\(untrusted(?: metadata|, for context)\):)\n"
    r"(?:```json\n(?:(?!\n```).)*\n```(?:\n+|$)|.*?\n\n+)"
    rf"|{_INTERNAL_BEGIN}\n.*?\n{_INTERNAL_END}\n*)*"
)


def transcripts(sample: Sample) -> Iterator[Transcript]:
    path = sample.path
    if sample.layout == "sqlite":
        yield from _stored_transcripts(path, sample.wanted, sample.since)
    elif "traceSchema" in (first := next(sample.head())):
        if ".trajectory.jsonl" not in os.path.basename(path):  # that one holds only runtime rows, which repeat
            session, chats = str(first.get("sessionId")), ChatKeys()
            chats.add(session, first.get("sessionKey"))
            yield _transcript(path, {"id": session}, chats, lambda reading: _exported_entries(path, reading))
    else:
        header = pi.header_of(sample)
        yield _transcript(
            path, header, ChatKeys.around(path, header["id"]), lambda reading: jsonl.records(path, reading)
        )


def _transcript(
    path: str,
    header: Record,
    chats: ChatKeys,
    entries: EntrySource,
    rewound: EntrySource | None = None,
    facts: Record | None = None,
    **details: Any,
) -> Transcript:
    """A rewind copies a session to a new one. `rewound` are the latest copy's entries, which tell what stands."""
    project, parent = chats.place(header["id"])
    if project != UNFILED.label and not project.startswith("agent:"):  # such as "global", which each agent has
        agent = re.findall(r"[/\\]agents[/\\]([^/\\]+)", path) or ["main"]
        project = f"agent:{agent[-1]}:{project}"

    def read(reading: Reading) -> Iterator[Message]:
        reading.learn(**facts or {})
        yield from reading.convert(entries(reading), _OpenClawEntries(header, reading, entries, bool(parent)).follow)
        if rewound:
            branches.went_back(reading)
        latest = rewound or entries
        branches.settle(reading, _OpenClawEntries(header, branches.Survey(reading), latest, bool(parent)).steps(latest))

    return Transcript(path, header["id"], read, project_key=project, parent=parent, **details)


def _stored_transcripts(path: str, wanted: str | None, since: float) -> Iterator[Transcript]:
    from functools import partial

    from lib.sources.containers.stores import Store

    store, chats = Store(path, "OpenClaw"), ChatKeys()
    chats.add_store(store)
    rewrites = "transcript_rewrite_watermarks"
    generations = dict(store.rows(f"SELECT session_id, generation FROM {rewrites}") if store.has(rewrites) else ())
    # Each session's last row, found through the primary key. The file's own time misses what is still in the WAL.
    last_rows = store.rows(
        """SELECT w.session_id, e.seq, e.created_at FROM session_windows w JOIN transcript_events e ON e.rowid =
        (SELECT rowid FROM transcript_events WHERE session_id = w.session_id AND seq < ? ORDER BY seq DESC LIMIT 1)
        ORDER BY w.rowid""",
        (_MAX_SEQ,),
    )
    facts, rewinds = _lineage(store)
    for session, last, written in last_rows:
        generation, latest = str(generations.get(session)), rewinds.get(session)
        if since and not latest and isinstance(written, int) and written < since * 1000:
            continue
        if wanted and wanted not in (session, chats.place(session)[1]):
            continue
        entries = partial(_stored_entries, store, session, generation)
        rewound = partial(_stored_entries, store, latest, "") if latest else None
        stamp = f"{generation} {last} {written} {latest or ''}".rstrip()
        header, modified = {"id": session}, written / 1000 if isinstance(written, int) else None
        yield _transcript(
            path, header, chats, entries, rewound, facts.get(session), part=session, stamp=stamp, modified=modified
        )


def _lineage(store: Store) -> tuple[dict[str, dict[str, str]], dict[str, str]]:
    """Each session's facts, and the last session that rewinds have led to from it."""
    facts: dict[str, dict[str, str]] = {}
    rewinds: dict[str, str] = {}
    columns, later = (
        "session_id previous_session_id reason",
        "WHERE previous_session_id IS NOT NULL ORDER BY rowid DESC",
    )
    for row in store.records("session_windows", columns, later) if store.has("session_windows", columns) else ():
        session, previous = str(row["session_id"]), string(row["previous_session_id"])
        if previous and row["reason"] in ("rewind", "switch", "compaction", "recovery"):
            facts[session] = {"continues": previous}
        if previous and row["reason"] in ("rewind", "switch"):
            rewinds.setdefault(previous, rewinds.get(session, session))
    columns = "current_session_id label? fork_source_session_id?"
    for row in store.records("session_nodes", columns) if store.has("session_nodes") else ():
        known = facts.setdefault(row["current_session_id"], {})
        known.update(name=row["label"], forked_from=row["fork_source_session_id"])
    return facts, rewinds


def _stored_entries(store: Store, session: str, generation: str, reading: Reading) -> Iterator[Record]:
    """The rows after the cursor, unless OpenClaw has rewritten those before it."""
    columns = "seq created_at event_json event_zstd?"
    if reading.only:
        for *_, record in reading.only:
            for row in store.records(
                "transcript_events", columns, "WHERE session_id = ? AND seq = ?", (session, record - 1)
            ):
                yield from _stored_entry(row["event_json"], row["event_zstd"], reading)
        return
    known_generation, last, written = reading.state.get("position", (None, -1, None))
    at_cursor = store.rows("SELECT created_at FROM transcript_events WHERE session_id = ? AND seq = ?", (session, last))
    if known_generation != generation or at_cursor != [(written,)]:
        reading.state.clear()
        last = -1
    for row in store.records(
        "transcript_events", columns, "WHERE session_id = ? AND seq > ? ORDER BY seq", (session, last)
    ):
        in_sequence = isinstance(row["seq"], int) and row["seq"] < _MAX_SEQ
        reading.record = row["seq"] + 1 if in_sequence else reading.record + 1
        reading.place = (0, reading.record - 1)
        yield from _stored_entry(row["event_json"], row["event_zstd"], reading)
        if in_sequence and not isinstance(row["created_at"], bytes):
            reading.state["position"] = generation, row["seq"], row["created_at"]
    reading.save()


def _stored_entry(text: object, packed: object, reading: Reading) -> list[Record]:
    from lib.sources.containers import zstd

    try:
        line = zstd.decompress(packed, MAX_RECORD_BYTES) if isinstance(packed, bytes) else str(text).encode()
    except zstd.BadFrame as error:
        reading.skip(f"its compressed data {error}")
        return []
    entries, fault = jsonl.parse(line) if len(line) <= MAX_RECORD_BYTES else ([], TOO_LARGE)
    if fault:
        reading.skip(fault)
    return entries


def _exported_entries(path: str, reading: Reading) -> Iterator[Record]:
    for event in jsonl.records(path, reading):
        data = event.get("data")
        if event.get("source") == "transcript" and isinstance(data, dict):
            kind = "message" if "message" in data else _EXPORTED_SUMMARIES.get(str(event.get("type")))
            yield {**data, "type": kind, "id": event.get("entryId"), "timestamp": event.get("ts")}


class _OpenClawEntries(pi.Entries):
    def __init__(self, header: Record, reading: Reading, entries: EntrySource, is_subagent: bool) -> None:
        super().__init__(header, reading)
        self._entries = entries
        self._is_subagent = is_subagent
        self._originals: dict[int, Record] | None = None

    def convert(self, entry: Record) -> Iterator[Message]:
        if entry.get("type") == "reset":
            self._reading.state["reset"] = True
        original = {} if self._reading.only else self._original(entry)
        if not original or isinstance(self._reading, branches.Survey):
            yield from super().convert({**entry, **original})

    def _parent(self, entry: Record) -> str | None:
        """Only a `leaf` entry takes turns back. It may name a replayed entry, which stands in its original's place."""
        if entry.get("type") == "leaf":
            return super()._parent({"parentId": entry.get("targetId")})
        is_replayed = isinstance(self._reading, branches.Survey) and self._reading.state.get("branched")
        return super()._parent(entry) if is_replayed and entry.get("parentId") else None

    def _original(self, entry: Record) -> Record:
        """To shorten an old result, OpenClaw branches off before it and appends all that followed under new ids."""
        state = self._reading.state
        if entry.get("parentId") and str(entry["parentId"])[:64] != state.get("leaf"):
            state["branched"] = True
        if not state.get("branched") or (identity := _identity(entry)) is None:
            return {}
        if self._originals is None:
            self._originals = {}
            try:
                for earlier in self._entries(Reading()):
                    if known := _identity(earlier):
                        self._originals.setdefault(known, {name: earlier.get(name) for name in ("id", "timestamp")})
            except BadInput:
                pass  # the reading proper meets it too, and reports it
        original = self._originals.get(identity, entry)
        state["branched"] = original.get("id") != entry.get("id")
        return original if state["branched"] else {}

    def _incoming(self, message: Message, said: Record) -> Iterator[Message]:
        origin = (said.get("provenance") or {}).get("kind")
        text = message.text
        if text.startswith(("[", "System")) or "\n" in text:
            text = re.sub(_INJECTED_PREFIX, "", text, count=1)
        if text.startswith("[Subagent Context]") and "[Subagent Task]" in text:
            self._reading.state["subagent"] = True
            text = text.partition("[Subagent Task]")[2].removesuffix("Begin. Execute the assigned task to completion.")
            message.role, message.text = "task", text.removeprefix(":").strip()
        elif origin == "inter_session" or (not text and "[Internal task completion event]" in message.text):
            message.role, message.tool = "tool_result", "subagent"
        elif origin == "internal_system" or text.startswith(_WAKE_PROMPTS):
            message.role = HOST
        else:
            is_task = self._is_subagent or "subagent" in self._reading.state or text.startswith("[cron:")
            message.role = "task" if is_task else "user"
            keep_only(message, text).speaker = (said.get("__openclaw") or {}).get("senderName")
        self._reading.state["woken"] = message.role == HOST
        yield message

    def _reply(self, messages: Iterator[Message], said: Record) -> Iterator[Message]:
        parts = list(messages)
        text = "".join(part.text for part in parts if part.role == "assistant").strip(" \n*`.!")
        is_silent = text in _NOTHING_TO_SAY
        if self._reading.state.get("woken") and len(text) < _MAX_ACKNOWLEDGEMENT:
            is_silent = text.startswith(_NOTHING_TO_SAY) or text.endswith(_NOTHING_TO_SAY)
        for part in parts:
            if part.role != "tool_call" and (is_silent or said.get("model") in _HOST_MODELS):
                part.role = HOST
            yield part


def _identity(entry: Record) -> int | None:
    """What an entry keeps when it is appended again. It stays in memory."""
    said = entry.get("message")
    if isinstance(said, dict) and said.get("timestamp"):
        return hash(str((said.get("role"), said["timestamp"], said.get("toolCallId") or said.get("content"))))
    return hash(text_of([entry["summary"], entry.get("tokensBefore")])) if "summary" in entry else None
