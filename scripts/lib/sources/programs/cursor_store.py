"""Cursor's `state.vscdb`. It also holds tokens and keys, so only the chats' own keys and named fields are read."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Iterator
from functools import partial

from lib.core.errors import BadInput
from lib.core.message import HOST, Message
from lib.core.times import parse_time
from lib.sources.authors import exit_code
from lib.sources.containers.stores import Store, json_object
from lib.sources.content import decoded, text_of, tool_call
from lib.sources.programs.cursor import keyed
from lib.sources.transcript import Reading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lib.sources.sample import Sample
    from lib.sources.transcript import Record, Transcript

_CHATS, _OLD_CHATS = "composerData:", "workbench.panel.aichat.view.aichat.chatdata"
_LISTS = ("fullConversationHeadersOnly", "conversation")
_BATCH_BUBBLES = 64
_BUBBLE_ROWS = "SELECT count(*), total(rowid) FROM cursorDiskKV WHERE key > ? AND key < ?"


def transcripts(sample: Sample) -> Iterator[Transcript]:
    store, here = Store(sample.path, "Cursor"), os.path.dirname(sample.path)
    tabs = _value(store, "ItemTable", _OLD_CHATS).get("tabs") or ()
    for tab in tabs:
        read = partial(_read_old, tab.get("bubbles") or [])
        yield store.transcript(tab["tabId"], read, tab.get("lastSendTime"), tab, folder=_workspace_folder(here))
    if not store.has("cursorDiskKV") and (tabs or "workspaceStorage" in here):
        return
    workspaces, listing = _Workspaces(store, os.path.join(os.path.dirname(here), "workspaceStorage")), Reading()
    # `;` follows `:`, so this is a range of the key's index.
    for row in store.records("cursorDiskKV", "key value", "WHERE key > ? AND key < ?", (_CHATS, "composerData;")):
        name, chat = row["key"][len(_CHATS) :], json_object(row["value"], listing)
        if listing.skipped or any(map(chat.get, _LISTS)) or _is_unknown(chat):
            listing.skipped, about = 0, {**workspaces.headers.get(name, {}), **chat}
            parent, last_time = _at(about, "subagentInfo parentComposerId"), chat.get("lastUpdatedAt")
            folder = _at(about, "workspaceIdentifier uri fsPath") or workspaces.folder_of(name, chat)
            # A value that is saved again gets a new row, so the index alone tells whether a message changed.
            mark = row["value"], store.rows(_BUBBLE_ROWS, (f"bubbleId:{name}:", f"bubbleId:{name};"))
            read = partial(_read, store, bool(parent))
            yield store.transcript(name, read, last_time, mark, folder=folder, parent=parent)


def _is_unknown(chat: Record) -> bool:
    return bool(chat) and chat.keys().isdisjoint(_LISTS)


def _value(store: Store, table: str, key: str, reading: Reading | None = None) -> Record:
    rows = store.rows(f"SELECT rowid, value FROM {table} WHERE key = ?", (key,)) if store.has(table) else []
    reading = reading or Reading()
    reading.record, value = rows[0] if rows else (reading.record, None)
    return json_object(value, reading)


def _at(value: Any, names: str) -> Any:
    for name in names.split():
        value = value.get(name) if isinstance(value, dict) else None
    return value


class _Workspaces:
    """Which workspace has a chat: newer builds say so in the global database, older ones in the workspace's own."""

    def __init__(self, store: Store, folder: str) -> None:
        self._store, self._folder = store, folder
        self._listed: dict[str, str] | None = None
        self.headers = _listed_chats(store, "composer.composerHeaders")
        if store.has("composerHeaders", "composerId workspaceId value"):
            for name, workspace, value in store.rows("SELECT composerId, workspaceId, value FROM composerHeaders"):
                self.headers[name] = {"workspaceIdentifier": {"id": workspace}, **json_object(value, Reading())}

    def folder_of(self, name: str, chat: Record) -> Any:
        workspace = _at(self.headers.get(name), "workspaceIdentifier id") or self._owners().get(name)
        if workspace and (folder := _workspace_folder(os.path.join(self._folder, os.path.basename(str(workspace))))):
            return folder
        first = next(iter(chat.get("fullConversationHeadersOnly") or ()), None)
        return _value(self._store, "cursorDiskKV", f"bubbleId:{name}:{_at(first, 'bubbleId')}").get(
            "workspaceProjectDir"
        )

    def _owners(self) -> dict[str, str]:
        if self._listed is None:
            self._listed = {}
            for workspace in sorted(os.listdir(self._folder)) if os.path.isdir(self._folder) else ():
                path = os.path.join(self._folder, workspace, "state.vscdb")
                try:
                    chats = _listed_chats(Store(path), "composer.composerData") if os.path.isfile(path) else {}
                except BadInput:
                    continue  # discovery comes to this file too, and reports it
                self._listed.update(dict.fromkeys(chats, workspace))
        return self._listed


def _listed_chats(store: Store, key: str) -> dict[str, Record]:
    return {_at(chat, "composerId"): chat for chat in _value(store, "ItemTable", key).get("allComposers") or ()}


def _workspace_folder(storage: str) -> str | None:
    try:
        with open(os.path.join(storage, "workspace.json"), "rb") as file:
            about = json.load(file)
        address = (about.get("folder") or os.path.dirname(about["workspace"])).partition("://")[2]
    except (OSError, ValueError, LookupError, AttributeError, TypeError):
        return None
    # No shipped module imports urllib, so that "no network" can be checked by name.
    path = re.sub("(?:%[0-9A-Fa-f]{2})+", lambda run: os.fsdecode(bytes.fromhex(run[0].replace("%", ""))), address)
    if not path.startswith("/"):
        return f"//{path}" if path else None  # another machine's folder
    return path[1:] if path[2:3] == ":" else path


def _read(store: Store, is_subagent: bool, reading: Reading) -> Iterator[Message]:
    chat = _value(store, "cursorDiskKV", _CHATS + reading.session, reading)
    if _is_unknown(chat):
        reading.skip("it is a chat from a version of Cursor that this skill does not know")
    reading.learn(title=chat.get("name"))
    streaming = chat.get("generatingBubbleIds") or ()

    def convert(bubble: Record) -> Iterator[Message]:
        if bubble and bubble.get("bubbleId") not in streaming:
            yield from _convert(bubble, reading.session, "task" if is_subagent else "user")

    return keyed(reading.convert(_bubbles(store, chat, reading), convert), reading)


def _bubbles(store: Store, chat: Record, reading: Reading) -> Iterator[Record]:
    headers = chat.get("fullConversationHeadersOnly") or ()
    if not headers:
        yield from chat.get("conversation") or ()
    for start in range(0, len(headers), _BATCH_BUBBLES):
        names = [str(_at(header, "bubbleId")) for header in headers[start : start + _BATCH_BUBBLES]]
        keys = [f"bubbleId:{reading.session}:{name}" for name in names]
        query = f"SELECT key, rowid, value FROM cursorDiskKV WHERE key IN ({','.join('?' * len(keys))})"
        rows = {key: (rowid, value) for key, rowid, value in store.rows(query, keys)}
        for name, key in zip(names, keys):
            reading.record, value = rows.get(key, (reading.record, None))
            if bubble := json_object(value, reading):
                yield {**bubble, "bubbleId": name}


def _read_old(bubbles: list[Record], reading: Reading) -> Iterator[Message]:
    return keyed(reading.convert(bubbles, lambda bubble: _convert(bubble, reading.session, "user")), reading)


def _convert(bubble: Record, session: str, asker: str) -> Iterator[Message]:
    source_id, time = (
        bubble.get("bubbleId") or bubble.get("id"),
        parse_time(bubble.get("createdAt") or bubble.get("timestamp")),
    )
    if thinking := _at(bubble, "thinking text"):
        yield Message("thinking", text_of(thinking), "", time, source_id)
    text = text_of([bubble.get("text") or bubble.get("rawText"), *("[image]" for _ in bubble.get("images") or ())])
    if text:
        asker = HOST if bubble.get("isSimulatedMsg") else asker
        yield Message(asker if bubble["type"] in (1, "user") else "assistant", text, "", time, source_id)
    tool = bubble.get("toolFormerData") or {}
    if tool.get("name") and tool.get("status") != "loading":
        yield tool_call(tool["name"], tool.get("rawArgs") or tool.get("params"), "", time, source_id, source_id)
        outcome = decoded(tool.get("result"))
        if result := text_of([outcome, decoded(tool.get("error"))]):
            key, failed = f"{session} {source_id}", tool.get("status") == "error"
            message = Message("tool_result", result, key, time, source_id, call=source_id, failed=failed)
            message.rejected = tool.get("userDecision") == "rejected"
            message.exit_code = exit_code(_at(outcome, "exitCode"))
            yield message
