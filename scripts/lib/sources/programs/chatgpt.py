"""A ChatGPT export: conversations, each a tree whose branches are edits and retries."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import partial

from lib.core.message import Message
from lib.core.times import parse_time
from lib.sources import records_of
from lib.sources.containers.bundles import Bundle
from lib.sources.content import decoded, outline, scoped, text_of, tool_call

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lib.sources.sample import Sample
    from lib.sources.transcript import Reading, Record, Transcript

_NOT_SAID = ("user_editable_context", "model_editable_context", "reasoning_recap")
_MARKUP = "\ue200([^\ue200\ue201]*)\ue201|[\ue203\ue204\ue206]"


def transcripts(sample: Sample) -> Iterator[Transcript]:
    return Bundle(sample.path, lambda reading: records_of(sample, reading), _name).transcripts(_read)


def _name(conversation: Record) -> object:
    return conversation.get("conversation_id") or conversation.get("id") or conversation.get("create_time")


def _read(conversations: Iterator[Record], reading: Reading) -> Iterator[Message]:
    for node, said, is_shown in reading.convert(conversations, lambda conversation: _nodes(conversation, reading)):
        messages = list(reading.convert([said], partial(_convert, node, session=reading.session)))
        reading.undo((message.key for message in messages), not is_shown)
        yield from messages


def _nodes(conversation: Record, reading: Reading) -> Iterator[tuple[str, Record, bool]]:
    """Depth first, with the branch that the user sees last. Some exports leave out `children`."""
    reading.learn(title=conversation.get("title"))
    mapping = {name: node for name, node in conversation["mapping"].items() if isinstance(node, dict)}
    visible, name = set(), conversation.get("current_node")
    while name in mapping and name not in visible:
        visible.add(name)
        name = mapping[name].get("parent")
    children: dict[str | None, list[str]] = {}
    for name in sorted(mapping, key=visible.__contains__):
        parent = mapping[name].get("parent")
        children.setdefault(parent if parent in mapping else None, []).append(name)
    while children:
        waiting = children.pop(None if None in children else next(iter(children)))[::-1]
        while waiting:
            name = waiting.pop()
            waiting += children.pop(name, [])[::-1]
            if mapping[name].get("message"):
                yield name, mapping[name]["message"], name in visible or not visible


def _convert(node: str, said: Record, session: str) -> Iterator[Message]:
    role, content, about = said["author"]["role"], said["content"], said.get("metadata") or {}
    kind, source_id, time = content.get("content_type"), said.get("id") or node, parse_time(said.get("create_time"))
    hidden = role == "user" and about.get("is_visually_hidden_from_conversation")
    if role == "system" or kind in _NOT_SAID or hidden:
        return
    key, text, recipient = f"{scoped(source_id, session)} {time}", _text(content), said.get("recipient") or "all"
    if role == "tool":
        if text:
            failed = kind == "system_error"
            yield Message("tool_result", text, key, time, source_id, tool=said["author"].get("name"), failed=failed)
        yield from _report(decoded((about.get("chatgpt_sdk") or {}).get("widget_state")), key, time, session)
    elif role == "user":
        attached = [f"[{file.get('name') or 'file'}]" for file in about.get("attachments") or ()]
        yield Message("user", text_of([text, *attached]), key, time, source_id)
    elif recipient != "all":
        yield tool_call(recipient, text, key, time, source_id, None)
    else:
        yield Message("thinking" if kind == "thoughts" else "assistant", text, key, time, source_id)


def _report(widget: Any, key: str, time: int | None, session: str) -> Iterator[Message]:
    """Deep research shows its report in a widget, whose state several messages may repeat."""
    if isinstance(widget, dict) and (report := widget.get("report_message")):
        text = _text(report["content"])
        name = scoped(report["id"], session) if report.get("id") else key
        yield Message("assistant", text, f"{name} report {len(text)}", time, report.get("id"))


def _text(content: Record) -> str:
    if "parts" in content:
        text = text_of([_part(part) for part in content["parts"] or ()])
    elif "thoughts" in content:
        text = text_of([[thought.get("summary"), thought.get("content")] for thought in content["thoughts"]])
    else:
        text = text_of([content.get(name) for name in ("title", "url", "text", "result", "summary", "content")])
    return text if text.isascii() else re.sub(_MARKUP, _shown, text)


def _part(part: Any) -> str:
    if not isinstance(part, dict) or "text" in part:
        return text_of(part["text"] if isinstance(part, dict) else part)
    kind = str(part.get("content_type"))
    return next((f"[{name}]" for name in ("image", "video", "audio") if name in kind), None) or outline(part)


def _shown(markup: re.Match[str]) -> str:
    """A citation shows nothing. An entity is a word of the sentence: `entity`, then `["city", "Oslo", ...]`."""
    entity = re.match('entity\ue202\\["[^"]*", ?"([^"]*)"', markup[1] or "")
    return entity[1] if entity else ""
