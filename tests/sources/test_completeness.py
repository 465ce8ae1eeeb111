"""Every reply and tool result of the real transcripts is in the export, whole, and as often as it was said.

This file shares no code with the readers. It takes the plainest reading of each format, so that a reader which
drops too much cannot hide behind the same mistake here.
"""

import io
import json
import re
import shutil
import sqlite3
import tarfile
from collections import Counter, defaultdict

import pytest
import zstandard

from support import SHARED, Skill, needs_shared, sample_files

pytestmark = needs_shared

REPLY, RESULT = "assistant", "tool_result"
HOSTS = ("claude-code", "codex", "dsh", "openclaw", "pi")
PUBLIC_FILES = sample_files(*(f"transcripts/files/{host}/" for host in HOSTS))
REAL_FILES = [path for path in PUBLIC_FILES if path.suffix == ".jsonl"] + sample_files("hosts/")
TERMINAL_CODE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)")
REDACTION = re.compile(r"\[REDACTED:[^\]]*\]")


def records(path):
    data = path.read_bytes()
    if data.startswith(b"SQLite"):
        store = sqlite3.connect(f"file:{path}?immutable=1", uri=True)
        rows = store.execute("SELECT event_json, event_zstd FROM transcript_events").fetchall()
        store.close()
        return [json.loads(plain or zstandard.decompress(packed)) for plain, packed in rows]
    if data.startswith(zstandard.FRAME_HEADER):
        data = zstandard.ZstdDecompressor().stream_reader(io.BytesIO(data), read_across_frames=True).read()
    found = []
    for line in data.decode().split("\n"):
        while line := line.strip():
            record, end = json.JSONDecoder().raw_decode(line)
            found.append(record)
            line = line[end:]
    return found


def strings(content):
    """The text of a string or of a list of parts."""
    if isinstance(content, str):
        return [content]
    parts = [content] if isinstance(content, dict) else content or ()
    return [part["text"] for part in parts if part.get("type", "").endswith("text") and "text" in part]


def said_in(record):
    """(role, texts) for each reply and result in one record."""
    kind, item = record.get("type"), record.get("payload")
    if kind == "response_item":  # Codex
        if item.get("role") == "assistant" and not record.get("metadata", {}).get("compaction_output"):
            yield REPLY, strings(item["content"])
        elif item["type"].endswith("call_output"):
            output = item["output"]
            wrapped = isinstance(output, str) and output.startswith('{"output":')
            yield RESULT, strings(json.loads(output)["output"] if wrapped else output)
        return
    in_dsh = kind in ("assistant/message", "tool/result") and record["surfaceOp"] == "append"
    in_export = kind in ("assistant.message", "tool.result") and record["source"] == "transcript"
    if not (in_dsh or in_export or kind in ("user", "assistant", "message")):  # the last: Claude Code, pi, OpenClaw
        return
    message = record.get("data", record)["message"]
    if message.get("model") == "<synthetic>":  # Claude Code's mark on a reply that no model wrote
        return
    if message["role"] == "assistant":
        yield REPLY, strings(message["content"])
    elif message["role"] in ("toolResult", "tool", "bashExecution"):
        yield RESULT, strings(message.get("content") or message.get("output"))
    elif isinstance(message["content"], list):
        for part in message["content"]:
            if part["type"] in ("tool_result", "tool-result"):
                yield RESULT, strings(part.get("content"))


def expected_in(path):
    """How often each role said each text."""
    found, seen, first_own_row = Counter(), set(), None
    for record in records(path):
        if record.get("type") == "session_meta" and first_own_row is None:
            first_own_row = record["payload"].get("subagent_history_start_ordinal") or 0
        if record.get("ordinal", 0) < (first_own_row or 0) or record.get("uuid", object()) in seen:
            continue
        seen.add(record.get("uuid"))
        for role, parts in said_in(record):
            for text in parts:
                if text.startswith("<persisted-output>"):  # a preview; the whole is in a side file, if that came along
                    text = text.partition("):\n")[2].rpartition("\n...")[0]
                if text.strip():
                    found[role, TERMINAL_CODE.sub("", text).replace("\0", "\ufffd")] += 1
    return found


def holds(stored, text):
    """Whether `stored` has all of `text`, but for what its redaction marks stand for."""
    if text in stored:
        return True
    first, *rest = REDACTION.split(stored)
    if not rest:
        return False
    # The stored text may join this part with a short header before it, or a footer after it.
    heads = [first, *(first.split("\n", lines)[-1] for lines in range(1, 6))]
    tails = [rest[-1], *(rest[-1].rsplit("\n", lines)[0] for lines in range(1, 6) if len(rest[-1]) > 200)]
    for head in filter(text.startswith, heads):
        at = len(head)
        for piece in rest[:-1]:
            at = text.find(piece, at + 1) + len(piece) if piece in text[at + 1 :] else len(text)
        if at < len(text) and text[at + 1 :].endswith(tuple(tails)):
            return True
    return False


def missing(expected, messages):
    stored = defaultdict(Counter)
    for message in messages:
        stored[message["role"]][message["text"]] += 1
    return [
        (role, text[:200])
        for (role, text), count in expected.items()
        if stored[role][text] < count and sum(n for kept, n in stored[role].items() if holds(kept, text)) < count
    ]


@pytest.mark.parametrize("path", REAL_FILES, ids=lambda path: "/".join(path.parts[-2:])[-60:])
def test_nothing_is_lost_from_a_real_file(skill, path):
    named = shutil.copyfile(path, skill.home / path.name) if path.suffix == ".sqlite" else path
    report = skill.archive("--session-file", named)
    assert report["skipped_records"] == 0
    expected = expected_in(path)
    assert expected or path.name == "episodic-medium.jsonl"  # which has no messages
    assert missing(expected, skill.export("--all-projects")) == []


@pytest.fixture(scope="module")
def history(tmp_path_factory):
    skill = Skill(tmp_path_factory.mktemp("history"))
    files = []
    with tarfile.open(SHARED / "transcripts" / "history.tar.xz") as archive:
        for member in archive:
            if member.isfile():
                files.append(skill.home / member.name)
                files[-1].parent.mkdir(parents=True, exist_ok=True)
                files[-1].write_bytes(archive.extractfile(member).read())
    assert skill.archive("--all-projects")["skipped_records"] == 0
    return skill, [path for path in files if path.suffix == ".jsonl"]


def test_nothing_is_lost_from_a_teams_history(history):
    skill, files = history
    by_session, everything = defaultdict(list), skill.export("--all-projects")
    for message in everything:
        by_session[message["session"]].append(message)
    lost, checked = {}, 0
    for path in files:
        expected = expected_in(path)
        checked += sum(expected.values())
        # An export gives what a fork copied only once, under the first session that has it.
        is_fork = b'"forked_from_id"' in path.read_bytes()[:2000]
        lost[path.name] = len(missing(expected, everything if is_fork else by_session[path.stem[-36:]]))
    assert {name: count for name, count in lost.items() if count} == {}
    assert len(files) == 96 and checked > 10_000
    assert skill.archive("--all-projects")["added_messages"] == 0


def test_the_check_notices_a_lost_a_shortened_and_a_merged_message():
    expected = Counter({(REPLY, "done"): 2, (RESULT, "key abc then more"): 1})
    done = {"role": REPLY, "text": "done"}
    result = {"role": RESULT, "text": "key [REDACTED:token] then more"}
    assert missing(expected, [done, done, result]) == []
    assert missing(expected, [done, result]) == [(REPLY, "done")]
    assert missing(expected, [done, done]) == [(RESULT, "key abc then more")]
    assert missing(expected, [done, done, {**result, "text": "key [REDACTED:token] then"}]) != []
