"""The Ollama app's `db.sqlite`. Saving a chat inserts all its rows again, so a message is known by its content."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from lib.sources import branches
from lib.sources.containers.stores import Store
from lib.sources.content import Occurrences, decoded, text_of
from lib.sources.programs import chat
from lib.sources.transcript import Reading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.core.message import Message
    from lib.sources.sample import Sample
    from lib.sources.transcript import Record, Transcript

_OF_CHAT = "WHERE message_id IN (SELECT id FROM messages WHERE chat_id = ?) ORDER BY rowid"


def transcripts(sample: Sample) -> Iterator[Transcript]:
    store = Store(sample.path, "Ollama")
    list(_read(store, "", None, Reading()))  # unknown tables are one error, not one a chat
    last_rows = "WHERE rowid IN (SELECT max(rowid) FROM messages GROUP BY chat_id) ORDER BY rowid"
    titles = {row["id"]: row["title"] for row in store.records("chats", "id title?")}
    # A reply grows in place as it is written.
    for row in store.records("messages", "chat_id id content thinking? created_at updated_at?", last_rows):
        name = row["chat_id"]
        read = partial(_read, store, name, titles.get(name))
        yield store.transcript(name, read, row["created_at"], (row, titles.get(name)))


def _read(store: Store, chat_id: str, title: object, reading: Reading) -> Iterator[Message]:
    reading.learn(title=title)
    calls = _by_message(store, "tool_calls", "function_name function_arguments function_result?", chat_id)
    attachments = _by_message(store, "attachments", "filename", chat_id)

    def convert(row: Record) -> Iterator[Message]:
        made = calls.get(row["id"], ())
        said = row["content"] or decoded(row["tool_result"])
        row["content"] = text_of([said, *(f"[{file['filename']}]" for file in attachments.get(row["id"], ()))])
        row["tool_calls"] = [{"name": call["function_name"], "arguments": call["function_arguments"]} for call in made]
        yield from chat.convert({**row, "id": None}, reading)
        for call in made:
            if call["function_result"]:
                result = {"role": "tool", "name": call["function_name"], "content": decoded(call["function_result"])}
                yield from chat.convert({**result, "created_at": row["created_at"]}, reading)

    columns, seen = "id role content thinking? tool_result? created_at", Occurrences()
    rows = store.records("messages", columns, "WHERE chat_id = ? ORDER BY rowid", (chat_id,), reading)
    for message in reading.convert(branches.rewritten(rows, reading), convert):
        message.key = seen.key(reading.session, message.role, message.text)
        yield message


def _by_message(store: Store, table: str, columns: str, chat_id: str) -> dict[int, list[Record]]:
    found: dict[int, list[Record]] = {}
    for row in store.records(table, f"message_id {columns}", _OF_CHAT, (chat_id,)) if store.has(table) else ():
        found.setdefault(row["message_id"], []).append(row)
    return found
