"""A Claude.ai export: conversations, each a list of messages."""

from __future__ import annotations

from collections.abc import Iterator

from lib.core.message import Message
from lib.core.times import parse_time
from lib.sources import branches, records_of
from lib.sources.containers.bundles import Bundle
from lib.sources.content import from_parts, scoped, string, text_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.sources.sample import Sample
    from lib.sources.transcript import Reading, Record, Transcript

_NO_PARENT = "00000000-0000-4000-8000-000000000000"
_NOT_SAID = ("injected_prompt_block", "flag")


def transcripts(sample: Sample) -> Iterator[Transcript]:
    bundle = Bundle(sample.path, lambda reading: records_of(sample, reading), lambda chat: chat.get("uuid"))
    return bundle.transcripts(_read)


def _read(conversations: Iterator[Record], reading: Reading) -> Iterator[Message]:
    return reading.convert(conversations, lambda conversation: _conversation(conversation, reading))


def _conversation(conversation: Record, reading: Reading) -> Iterator[Message]:
    """Every edit and retry is listed. Newer exports name each message's parent."""
    reading.learn(title=conversation.get("name"))
    steps = list(reading.convert(conversation["chat_messages"], lambda record: [_step(record, reading.session)]))
    branches.mark_undone(reading, steps, conversation.get("current_leaf_message_uuid"))
    return (message for _, _, messages in steps for message in messages)


def _step(record: Record, session: str) -> branches.Step:
    parent = string(record.get("parent_message_uuid"))
    return str(record["uuid"]), branches.START if parent == _NO_PARENT else parent, list(_convert(record, session))


def _convert(record: Record, session: str) -> Iterator[Message]:
    role = {"human": "user", "assistant": "assistant"}[record["sender"]]
    uuid, time = record["uuid"], parse_time(record.get("created_at"))
    key = scoped(uuid, session)
    # `text` flattens the blocks, and is all that older exports have.
    blocks = [block for block in record.get("content") or () if block.get("type") != "token_budget"]
    blocks = ["" if block.get("type") in _NOT_SAID else block for block in blocks]  # a key counts the blocks before it
    said = [message for message in from_parts(role, blocks, key, time, uuid) if message.text or message.role != role]
    said = said or [Message(role, text_of(record.get("text")), f"{key} 0", time, uuid)]
    files = {file.get("file_name"): file for file in record.get("files") or ()}
    pasted = record.get("attachments") or ()
    for file in pasted:
        files.pop(file.get("file_name"), None)
    attached = [[f"[{file.get('file_name') or 'file'}]", file.get("extracted_content")] for file in pasted]
    if text := text_of([*attached, *(f"[{name or 'file'}]" for name in files)]):
        if said[-1].role != role:
            said.append(Message(role, "", f"{key} files", time, uuid))
        said[-1].text = text_of([said[-1].text, text])
    yield from said
