"""Codex: `sessions/<date>/rollout-<time>-<thread>.jsonl`, from the first form of September 2025 on."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from itertools import islice

from lib.core.errors import BadInput
from lib.core.message import Message
from lib.sources.containers import jsonl
from lib.sources.containers.streams import open_regular
from lib.sources.content import string, text_of
from lib.sources.programs import codex_undone
from lib.sources.programs.codex_records import Rollout, git_of, is_noise, is_subagent, meta_of, replay
from lib.sources.transcript import Transcript

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.sources.sample import Sample
    from lib.sources.transcript import Reading, Record


def transcripts(sample: Sample) -> Iterator[Transcript]:
    path, meta = sample.path, meta_of(sample)
    session = meta["id"]
    folder = meta.get("cwd") or _folder_in_context(sample)
    root = meta.get("session_id") if meta.get("session_id") != session else None
    parent = (root or meta.get("parent_thread_id") or meta.get("forked_from_id")) if is_subagent(meta) else None
    in_home = re.fullmatch(r"(.*)[/\\](?:archived_)?sessions[/\\].*", path)
    home = in_home[1] if in_home else None

    def read(reading: Reading) -> Iterator[Message]:
        if not is_subagent(meta) and not reading.only:
            if string(meta.get("forked_from_id")):
                reading.facts["forked_from"] = meta["forked_from_id"]
            if home and (title := _title(sample, home, session)):
                reading.facts["title"] = title
        rollout, replayed_size = Rollout(meta, reading), 0

        def convert(record: Record) -> list[Message]:
            nonlocal replayed_size
            kind = record.get("type")
            if kind == "session_meta" and f"{session}_" in os.path.basename(path):
                reading.undo(codex_undone.left_behind(path, meta, home))
            elif (
                kind == "event_msg"
                and codex_undone.is_rollback(record)
                and (size := os.path.getsize(path)) != replayed_size
            ):
                replayed_size = size
                reading.undo(codex_undone.rolled_back(sample))
            return rollout.convert(record)

        return reading.convert(
            jsonl.records(path, reading, is_noise=is_noise), rollout.convert if reading.only else convert
        )

    remote = git_of(meta).get("repository_url")
    yield Transcript(path, session, read, folder=folder, parent=parent or _spawned_by(meta), remote=remote)


def _title(sample: Sample, home: str, session: str) -> str | None:
    """Recent versions keep names in one list, the newest last."""
    try:
        with open_regular(os.path.join(home, "session_index.jsonl")) as file:
            earlier, found, rest = file.read().rpartition(b'{"id":"%s"' % session.encode())
    except (OSError, BadInput):
        return None
    entries, _ = jsonl.parse(found + rest.partition(b"\n")[0]) if found else ([], None)
    if not entries or not (title := string(entries[0].get("thread_name"))):
        return None
    if found in earlier:
        return title
    # The first name may be the start of the first prompt, and end in half a secret.
    prompts = (message.text for _, messages in replay(sample) for message in messages if message.role == "user")
    first = "" if f"{session}_" in sample.path else " ".join(next(prompts, "").split())
    return title if first and not first.startswith(title.rstrip("….")) else None


def _spawned_by(meta: Record) -> str | None:
    try:
        return str(meta["source"]["subagent"]["thread_spawn"]["parent_thread_id"])
    except (KeyError, TypeError):
        return None


def _folder_in_context(sample: Sample) -> str | None:
    for record in islice(sample.head(), 10):
        if found := re.search(r"<cwd>([^<]+)</cwd>", text_of(record.get("content"))[:4096]):
            return found[1]
    return None
