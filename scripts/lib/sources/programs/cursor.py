"""Cursor's agent transcripts: `projects/<slug>/agent-transcripts/<chat>/<chat>.jsonl`. They have no ids or results."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator

from lib.core.message import HOST
from lib.core.times import parse_time
from lib.sources.content import Occurrences, from_parts
from lib.sources.transcript import Transcript

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.core.message import Message
    from lib.sources.sample import Sample
    from lib.sources.transcript import Reading, Record

_WITHHELD = "[REDACTED]"  # Cursor's own mark, where it left out the reasoning


def transcripts(sample: Sample) -> Iterator[Transcript]:
    project, inside, rest = sample.path.rpartition(f"{os.sep}agent-transcripts{os.sep}")
    *folders, name = rest.split(os.sep)
    parent = folders[-2] if len(folders) > 1 and folders[-1] == "subagents" else None

    def read(reading: Reading) -> Iterator[Message]:
        messages = reading.convert(sample.records(reading), lambda record: _convert(record, bool(parent)))
        return keyed(messages, reading)

    folder = _folder_of(os.path.basename(project)) if inside else None
    yield Transcript(sample.path, os.path.splitext(name)[0], read, folder=folder, parent=parent)


def keyed(messages: Iterable[Message], reading: Reading) -> Iterator[Message]:
    """The editor's database holds the same chats, and only their content ties the two. Tools' names differ there.

    An edited prompt deletes what followed it. Neither store has all that the other has, so the cursor lists the
    keys that this one gave.
    """
    seen, session, keys = Occurrences(), reading.session, []
    earlier = set(reading.state.get("keys", ()))
    reading.state.clear()
    for message in messages:
        if not message.key:
            text = message.text.partition("\n")[2] if message.role == "tool_call" else message.text
            message.key = seen.key(session, "user" if message.role in ("task", HOST) else message.role, text.strip())
        keys.append(message.key)
        yield message
    if earlier and keys and not reading.skipped:
        reading.undo(earlier.difference(keys))
        reading.undo(set(keys) - earlier, False)
    reading.state["keys"] = keys
    reading.save()


def _convert(record: Record, is_subagent: bool) -> Iterator[Message]:
    if record.get("role") not in ("user", "assistant"):
        return
    for message in from_parts(record["role"], record["message"]["content"], "", None, None):
        message.key = ""
        if message.role == "user":
            before, tag, rest = message.text.partition("<user_query>")
            if stated := re.search("<timestamp>(.{1,100})</timestamp>", before):
                message.time = parse_time(stated[1])
            if tag:
                message.text = (rest.rpartition("</user_query>")[0] or rest).removeprefix("\n").removesuffix("\n")
            message.role = "task" if is_subagent else "user"
        elif message.role == "assistant" and f"\n{message.text}".endswith(f"\n{_WITHHELD}"):
            message.text = message.text.removesuffix(_WITHHELD).rstrip("\n")
        yield message


def _folder_of(slug: str) -> str | None:
    """The one folder on this machine whose path gives this slug, in which any punctuation is a dash."""
    root, wanted = os.sep, _slug(slug)
    if os.name == "nt":
        drive, _, wanted = wanted.partition("-")
        root = f"{drive}:\\"
    found = {os.path.realpath(path) for path in _matches(root, wanted)}
    return found.pop() if len(found) == 1 else None


def _matches(folder: str, wanted: str) -> Iterator[str]:
    try:
        names = os.listdir(folder)
    except OSError:
        names = [wanted.partition("-")[0]]  # a folder may let us through without letting us look
    for name in names:
        slug, path = _slug(name), os.path.join(folder, name)
        if slug and f"{wanted}-".startswith(f"{slug}-") and os.path.isdir(path):
            yield from [path] if slug == wanted else _matches(path, wanted[len(slug) + 1 :])


def _slug(name: str) -> str:
    return re.sub("[^A-Za-z0-9]+", "-", name).strip("-")
