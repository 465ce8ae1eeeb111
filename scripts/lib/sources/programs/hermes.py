"""Hermes: `state.db`, `hermes sessions export`, and the older `session_*.json`. Its messages are plain chat."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Iterator
from functools import partial

from lib.sources.containers.bundles import Bundle
from lib.sources.containers.stores import Store
from lib.sources.content import Occurrences, decoded, string
from lib.sources.programs import chat
from lib.sources.programs.hermes_authors import attributed
from lib.sources.programs.hermes_compaction import split_summary, without_copies
from lib.sources.transcript import Reading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.core.message import Message
    from lib.sources.sample import Sample
    from lib.sources.transcript import Record, Transcript

_COLUMNS = (
    "role content timestamp tool_calls? tool_name? tool_call_id? reasoning? reasoning_content? active? compacted?"
)
_SESSION_COLUMNS = "id source? parent_session_id? cwd? git_repo_root? git_branch? title? model_config?"
_PARTS_PREFIX = "\0json:"
_INJECTED = ("[Your active task list was preserved",)


def transcripts(sample: Sample) -> Iterator[Transcript]:
    if sample.layout != "sqlite":
        return _exported(sample)
    return _stored(Store(sample.path, "Hermes"), sample.wanted, sample.since)


def _stored(store: Store, wanted: str | None, since: float) -> Iterator[Transcript]:
    choice: tuple[str, list[object]] = "", []
    if (wanted or since) and store.has("sessions", "parent_session_id"):
        written = "EXISTS (SELECT 1 FROM messages WHERE session_id = sessions.id AND timestamp >= ?1)"
        needed = "?1 IN (id, parent_session_id)" if wanted else written
        found = f"WITH found AS (SELECT id, parent_session_id AS parent FROM sessions WHERE {needed})"
        choice = f"WHERE id IN ({found} SELECT id FROM found UNION SELECT parent FROM found)", [wanted or since]
    rows = store.records("sessions", _SESSION_COLUMNS, f"{choice[0]} ORDER BY rowid", choice[1])
    sessions = {row["id"]: row for row in rows}
    list(_rows(store, None))  # unknown columns are one error, not one a session
    for name, session in sessions.items():
        earlier = sessions.get(session["parent_session_id"], {})
        session["cwd"] = session["cwd"] or session["git_repo_root"] or earlier.get("cwd")
        if wanted not in (None, name, session["parent_session_id"]) or not (extent := _extent(store, name))[0]:
            continue
        is_subagent = '"_delegate_from"' in str(session["model_config"]) or session["source"] == "subagent"
        [(last_time,)] = store.rows("SELECT timestamp FROM messages WHERE rowid = ?", extent[:1]) or [(None,)]
        if since and isinstance(last_time, (int, float)) and last_time < since:
            continue  # it was read only as a parent
        read = partial(_read_stored, store, session, extent, is_subagent)
        parent = earlier.get("id") if is_subagent else None
        yield store.transcript(name, read, last_time, (extent, session["title"]), folder=session["cwd"], parent=parent)


def _extent(store: Store, session: str) -> list[int]:
    """A session's last row, how many it has, and which are switched off. Hermes edits nothing else in them."""
    [(last, count)] = store.rows("SELECT max(rowid), count(*) FROM messages WHERE session_id = ?", (session,))
    query = "SELECT coalesce(sum(rowid), 0) FROM messages WHERE session_id = ? AND active = 0"
    return [last, count, store.rows(query, (session,))[0][0] if store.has("messages", "active") else 0]


def _rows(
    store: Store, session: str | None, after: int = 0, last: int = 2**62, reading: Reading | None = None
) -> Iterator[Record]:
    # A plus keeps SQLite off that column's index: new rows are found soonest by their numbers.
    clauses = f"WHERE {'+' if after else ''}session_id = ? AND rowid > ? AND rowid <= ? ORDER BY rowid"
    return store.records("messages", _COLUMNS, clauses, (session, after, last), reading)


def _read_stored(
    store: Store, session: Record, extent: list[int], is_subagent: bool, reading: Reading
) -> Iterator[Message]:
    """Only the new rows, unless a compaction, `/undo` or `/retry` has touched the others."""
    name, state, known = session["id"], reading.state, reading.state.get("position")
    inherits = None if is_subagent else session["parent_session_id"]
    relation = "forked_from" if '"_branched_from"' in str(session["model_config"]) else "continues"
    reading.learn(title=session["title"], **{relation: inherits})
    after = 0
    if known and known[2] == extent[2]:
        added = sum(1 for _ in _rows(store, name, known[0], extent[0]))
        after = known[0] if known[1] + added == extent[1] else 0
    if not after:
        state.clear()
    inherited = _rows(store, inherits) if inherits and not after else ()
    last_summary, has_own = "", bool(after)
    for message in _read(_rows(store, name, after, extent[0], reading), reading, inherited, is_subagent):
        message.branch = string(session["git_branch"])
        has_own = has_own or message.role != "summary"
        last_summary = message.key if message.role == "summary" else last_summary
        yield message
    if known and not after and not reading.skipped:
        reading.stands_after = last_summary  # what a compaction deleted was not taken back
    if has_own:  # until then, more of its parent's rows may be copied in
        state["position"] = extent
        reading.save()


def _exported(sample: Sample) -> Iterator[Transcript]:
    folders, titles = {}, {}

    def session_of(row: Record) -> object:
        header = sample.header
        name = header.get("session_id") or header.get("id")
        settings = decoded(header.get("model_config"))
        folders[str(name)] = header.get("cwd") or (settings.get("cwd") if isinstance(settings, dict) else None)
        titles[str(name)] = header.get("title")
        return name

    def read(rows: Iterator[Record], reading: Reading) -> Iterator[Message]:
        reading.learn(title=titles[reading.session])
        return _read(rows, reading)

    for transcript in Bundle(sample.path, sample.records, session_of).transcripts(read):
        if isinstance(folder := folders[transcript.session], str) and "\0" not in folder:
            transcript.folder = os.path.expanduser(folder)
        yield transcript


def _read(
    rows: Iterable[Record], reading: Reading, earlier: Iterable[Record] = (), is_subagent: bool = False
) -> Iterator[Message]:
    # Neither a row's id nor its time survives when Hermes writes a session's rows again, so a key counts the like
    # messages before it. For that, the cursor has 32 bits of each message's hash.
    before, counts, tags = reading.state.get("seen", ""), Occurrences(), []

    def decode(row: Record) -> Iterator[Record]:
        if isinstance(row.get("content"), str) and row["content"].startswith(_PARTS_PREFIX):
            row["content"] = json.loads(row["content"][len(_PARTS_PREFIX) :])
        if isinstance(row.get("tool_calls"), str):
            row["tool_calls"] = json.loads(row["tool_calls"] or "[]")
        row["tool_calls"] = list(row.get("tool_calls") or ())  # here, where a bad value costs only its row
        if row["role"] != "session_meta" and not str(row.get("content")).startswith(_INJECTED):
            yield from split_summary({"content": None, **row, "id": None, "record": reading.record})

    def convert(row: Record) -> Iterator[Message]:
        for found in chat.convert({**row, "role": "task"} if is_subagent and row["role"] == "user" else row, reading):
            content, count = counts.key(reading.session, found.role, str(found.call or ""), found.text).split()
            tags.append(f"{int(content) & 0xFFFFFFFF:08x} ")
            found.key = f"{content} {int(count) + before.count(tags[-1])}"
            for message in attributed(found):
                if row.get("active") == 0 and row.get("compacted") == 0:
                    reading.undo([message.key])
                message.record = row["record"]
                yield message

    originals = without_copies(Reading().convert(earlier, decode), reading.convert(rows, decode))
    for message in reading.convert(originals, convert):
        reading.record = message.record
        yield message
    if not reading.is_glance:
        reading.state["seen"] = before + "".join(tags)
