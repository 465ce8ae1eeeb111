"""Finds the turns that a Codex user took back. Both ways are rare, so each reads the files again."""

from __future__ import annotations

import os
from collections.abc import Iterator

from lib.core.errors import BadInput
from lib.sources.programs.codex_records import meta_of, replay, rollout_id
from lib.sources.sample import Sample

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.sources.transcript import Record


def is_rollback(record: Record) -> bool:
    return record.get("type") == "event_msg" and record["payload"].get("type") == "thread_rolled_back"


def rolled_back(sample: Sample) -> Iterator[str]:
    """Older versions append an event that drops the last so many prompts, with what followed each."""
    turns: list[list[str]] = []
    for record, keys, is_prompt in _steps(sample):
        if is_rollback(record):
            for _ in range(min(record["payload"]["num_turns"], len(turns))):
                yield from turns.pop()
        elif is_prompt:
            turns.append(keys)
        elif turns:
            turns[-1] += keys


def left_behind(path: str, meta: Record, home: str | None) -> Iterator[str]:
    """Newer ones go on in `…<thread>_<rollout>.jsonl`, whose `history_base` says how much of which file stands."""
    import glob

    name = f"rollout-*{glob.escape(meta['id'])}*.jsonl*"
    folders = (
        [os.path.join(glob.escape(home), each, "**") for each in ("sessions", "archived_sessions")] if home else []
    )
    folders.append(glob.escape(os.path.dirname(path)))
    found = {
        rollout_id(each): each for folder in folders for each in glob.glob(os.path.join(folder, name), recursive=True)
    }
    base = meta.get("history_base") or {}
    # The ids are UUIDv7, which sort by time.
    for rollout in sorted((each for each in found if each < rollout_id(path)), reverse=True):
        try:
            sample, end = Sample(found[rollout]), 0
            if base.get("thread_id") == rollout:
                end, base = base["end_ordinal_exclusive"], meta_of(sample).get("history_base") or {}
            yield from (key for record, keys, _ in _steps(sample) if record.get("ordinal", -1) >= end for key in keys)
        except (BadInput, OSError):
            return  # reading that file reports it, and without it nothing earlier can be told


def _steps(sample: Sample) -> Iterator[tuple[Record, list[str], bool]]:
    """Each record, its messages' keys, and whether it is a prompt. A goal is the thread's, and outlasts any turn."""
    for record, messages in replay(sample):
        keys = [message.key for message in messages if not message.key.startswith("goal ")]
        yield record, keys, bool(keys) and keys[0].startswith(("user ", "task "))
