"""Where other programs keep memory in SQLite. No other table or column is read."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Row = tuple[Any, ...]  # row number, text, id, time and speaker; then what a table's `piece` selects


class Table:
    """`text`, `where` and the rest are SQL on the row `t`. The table is recognised by its `columns`, and by `if_any`.

    `ids` and `times` are columns, of which the first that this version of the store has filled in is used.
    `kind` is hashed into the entries' ids. `piece` is what a row is a part of, which part, and if parts overlap.
    A row counts only while it is "active" in the column `status`, if this version has that.
    """

    def __init__(
        self,
        source: str,
        kind: str,
        name: str,
        columns: str,
        text: str,
        *,
        ids: str = "uuid memory_id chat_id",
        times: str = "date_updated date_created updated_at created_at timestamp extracted_at",
        time: str = "",
        local_time: bool = False,
        where: str = "1",
        status: str = "",
        speaker: str = "NULL",
        if_any: str = "",
        piece: tuple[str, str, str] | None = None,
    ) -> None:
        self.source = source
        self.kind = kind
        self.name = name
        self.columns = columns
        self.text = text
        self.ids = ids
        self.times = times
        self.time = time
        self.local_time = local_time
        self.where = where
        self.status = status
        self.speaker = speaker
        self.if_any = if_any
        self.piece = piece


def _json(column: str, key: str) -> str:
    return f"CASE WHEN json_valid({column}) THEN json_extract({column}, '$.{key}') END"


def _chroma(key: str, value: str = "string_value") -> str:
    return f"(SELECT {value} FROM embedding_metadata WHERE id = t.id AND key = '{key}')"


def _lookup(table: str, column: str, key: str) -> str:
    return f"(SELECT {column} FROM {table} WHERE id = t.{key})"


def _mem0_log(name: str, text: str, event: str) -> Table:
    """The last event of each memory gives its present text."""
    last = f"t.rowid IN (SELECT max(rowid) FROM {name} GROUP BY memory_id)"
    return Table("mem0", "mem0", name, "memory_id", text, where=f"{last} AND t.{event} IS NOT 'DELETE'")


def _drawers(name: str, columns: str, text: str, ids: str, within: str, field: dict[str, str]) -> Table:
    parent = f"coalesce({field['parent_drawer_id']}, {field['parent_entry_id']})"
    whole = f"coalesce({parent}, nullif({field['source_file']}, ''))"
    return Table(
        *("mempalace", "drawer", name, columns, text),
        ids=ids,
        time=field["filed_at"],
        local_time=True,
        where=f"{within} AND {field['room']} IS NOT '_registry'",
        if_any="SELECT 1 FROM collections WHERE name = 'mempalace_drawers'",
        piece=(whole, field["chunk_index"], f"{parent} IS NULL AND {field['ingest_mode']} IS NOT 'convos'"),
    )


_DRAWER_FIELDS = (
    "parent_drawer_id",
    "parent_entry_id",
    "filed_at",
    "room",
    "source_file",
    "chunk_index",
    "ingest_mode",
)
_DRAWERS = "(SELECT id FROM collections WHERE name = 'mempalace_drawers')"
_SINCE_UNTIL = "coalesce(' (from ' || t.valid_from || ')', '') || coalesce(' (ended ' || t.valid_to || ')', '')"

TABLES = (
    _mem0_log("history", "t.new_memory", "event"),
    _mem0_log("memory_history", "t.new_value", "action"),
    Table(
        *("mem0", "mem0", "vectors", "payload", _json("payload", "data")),
        ids="id",
        time=f"coalesce({_json('payload', 'updatedAt')}, {_json('payload', 'createdAt')})",
        where=f"{_json('payload', 'entityType')} IS NULL",  # those rows are an index of names
    ),
    Table("mem0", "mem0", "memories", "content state", "t.content", ids="id", status="state"),
    _drawers(
        *("embeddings", "segment_id", _chroma("chroma:document"), "embedding_id"),
        f"t.segment_id IN (SELECT id FROM segments WHERE collection IN {_DRAWERS})",
        {key: _chroma(key, "int_value" if key == "chunk_index" else "string_value") for key in _DRAWER_FIELDS},
    ),
    _drawers(
        *("documents", "collection_id metadata_json", "t.document", "id", f"t.collection_id IN {_DRAWERS}"),
        {key: _json("metadata_json", key) for key in _DRAWER_FIELDS},
    ),
    Table(
        *("mempalace", "triple", "triples", "predicate valid_to"),
        f"coalesce({_lookup('entities', 'name', 'subject')}, t.subject) || ' ' || t.predicate || ' ' || "
        f"coalesce({_lookup('entities', 'name', 'object')}, t.object) || {_SINCE_UNTIL}",
        ids="id",
    ),
    Table("memori", "fact", "memori_entity_fact", "", "t.content"),
    Table("memori", "attribute", "memori_process_attribute", "", "t.content"),
    Table("memori", "summary", "memori_conversation", "", "t.summary", where="t.summary IS NOT NULL"),
    Table("memori", "message", "memori_conversation_message", "", "t.content", speaker="t.role"),
    Table(
        *("memori", "relation", "memori_knowledge_graph", ""),
        f"{_lookup('memori_subject', 'name', 'subject_id')} || ' ' || "
        f"{_lookup('memori_predicate', 'content', 'predicate_id')} || ' ' || "
        f"{_lookup('memori_object', 'name', 'object_id')}",
    ),
    Table("memori", "long", "long_term_memory", "searchable_content", "t.searchable_content", local_time=True),
    Table("memori", "short", "short_term_memory", "searchable_content", "t.searchable_content", local_time=True),
    Table("memori", "input", "chat_history", "user_input", "t.user_input", speaker="'user'"),
    Table("memori", "output", "chat_history", "ai_output", "t.ai_output", speaker="'assistant'"),
    Table(
        "tdai",
        "tdai",
        "l1_records",
        "record_id content",
        "t.content",
        ids="record_id",
        times="updated_time created_time",
    ),
    Table(
        *("tdai", "tdai message", "l0_conversations", "role message_text", "t.message_text"),
        ids="record_id",
        times="timestamp recorded_at",
        speaker="t.role",
    ),
    Table(
        *("memos", "chunk", "chunks", "session_key role content", "t.content"),
        ids="id",
        status="dedup_status",
        speaker="t.role",
    ),
    Table("memos", "asked", "traces", "user_text agent_text", "t.user_text", ids="id", times="ts", speaker="'user'"),
    Table(
        "memos", "said", "traces", "user_text agent_text", "t.agent_text", ids="id", times="ts", speaker="'assistant'"
    ),
)
