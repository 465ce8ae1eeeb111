"""A Claude.ai export: conversations, each a list of messages."""

from __future__ import annotations

from collections.abc import Iterator

from lib.core.message import Message
from lib.core.times import parse_time
from lib.sources import records_of
from lib.sources.containers.bundles import Bundle
from lib.sources.content import from_parts, scoped, text_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.sources.sample import Sample
    from lib.sources.transcript import Reading, Record, Transcript


def transcripts(sample: Sample) -> Iterator[Transcript]:
    bundle = Bundle(sample.path, lambda reading: records_of(sample, reading), lambda chat: chat.get("uuid"))
    return bundle.transcripts(_read)


def _read(conversations: Iterator[Record], reading: Reading) -> Iterator[Message]:
    records = reading.convert(conversations, lambda conversation: conversation["chat_messages"])
    return reading.convert(records, lambda record: _convert(record, reading.session))


def _convert(record: Record, session: str) -> Iterator[Message]:
    role = {"human": "user", "assistant": "assistant"}[record["sender"]]
    uuid, time = record["uuid"], parse_time(record.get("created_at"))
    key = scoped(uuid, session)
    # `text` flattens the blocks, and is all that older exports have.
    blocks = [block for block in record.get("content") or () if block.get("type") != "token_budget"]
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
