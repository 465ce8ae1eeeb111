"""Claude Code: `projects/<folder>/<session>.jsonl`, with subagents and large tool output in `<session>/`."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator

from lib.core.message import Message
from lib.core.times import parse_time
from lib.sources.containers import jsonl
from lib.sources.containers.streams import MAX_RECORD_BYTES
from lib.sources.content import from_parts, string, text_of, tool_call
from lib.sources.transcript import Transcript

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.sources.sample import Sample
    from lib.sources.transcript import Reading, Record

_INJECTED_TAGS = ("system-reminder", "ide_opened_file", "ide_selection", "user-prompt-submit-hook")
_INJECTED_STARTS = ("<local-command-", "[Request interrupted by user")
_TITLES = {"ai-title": ("title", "aiTitle"), "custom-title": ("name", "customTitle")}
_REFUSAL = "The user doesn't want to proceed with this tool use."


def transcripts(sample: Sample) -> Iterator[Transcript]:
    path = sample.path
    first = next((record for record in sample.head() if "cwd" in record), {})
    stem = os.path.splitext(os.path.basename(path))[0]
    # A resumed session's file can open with an earlier session's records, so a file named by the host wins.
    session = stem if len(stem) == 36 and stem.count("-") == 4 else first.get("sessionId") or stem
    parent = None
    if first.get("isSidechain") and (first.get("agentId") or stem.startswith("agent-")):
        session, parent = f"agent-{first['agentId']}" if first.get("agentId") else stem, first.get("sessionId")
    session_folder = path.rpartition(f"{os.sep}subagents{os.sep}")[0] if parent else ""
    spill_folder = os.path.join(os.path.realpath(session_folder or os.path.splitext(path)[0]), "tool-results")

    def read(reading: Reading) -> Iterator[Message]:
        return reading.convert(jsonl.records(path, reading), lambda record: _placed(record, reading, spill_folder))

    yield Transcript(path, session, read, folder=first.get("cwd"), parent=parent)


def _placed(record: Record, reading: Reading, spill_folder: str) -> Iterator[Message]:
    if record.get("type") in _TITLES:
        fact, field = _TITLES[record["type"]]
        reading.facts[fact] = str(record[field])
    for message in _convert(record, spill_folder):
        message.branch, message.folder = string(record.get("gitBranch")), string(record.get("cwd"))
        yield message


def _convert(record: Record, spill_folder: str) -> Iterator[Message]:
    kind = record.get("type")
    if kind in ("user", "assistant"):
        content = record["message"]["content"]
    elif kind == "attachment" and record["attachment"].get("type") == "queued_command":
        content = record["attachment"]["prompt"]
    else:
        return
    role = "assistant" if kind == "assistant" else "task" if record.get("isSidechain") else "user"
    if record.get("isCompactSummary"):
        role = "summary"
    injected = record.get("isMeta") or record.get("rowSource") == "harness"
    for message in from_parts(role, content, record["uuid"], parse_time(record.get("timestamp")), record["uuid"]):
        if message.role == "tool_result":
            message.details = record.get("toolUseResult")
            if message.failed:
                message.rejected = record.get("toolDenialKind") == "user-rejected" or message.text.startswith(_REFUSAL)
                if code := re.match(r"Exit code (-?\d{1,10})$", message.text[:30], re.MULTILINE):
                    message.exit_code = int(code[1])
            if message.text.startswith("<persisted-output>"):
                message.text = _whole_output(message.text, record.get("toolUseResult"), spill_folder)
            yield message
        elif message.role not in ("user", "task"):
            yield message
        elif not injected or message.text.startswith("<task-notification>"):
            yield from _typed(message, record.get("parentUuid"))


def _typed(message: Message, previous_record: str | None) -> Iterator[Message]:
    """Sorts out what the host files under `user`."""
    text = message.text = _without_injected(message.text)
    if text.startswith("<task-notification>"):  # a background command's or agent's result
        message.role, message.tool = "tool_result", "task-notification"
        message.failed = _inside("status", text) == "failed"
    elif text.startswith("<bash-input>"):
        command = {"command": _inside("bash-input", text)}
        message = tool_call("Bash", command, message.key, message.time, message.source_id, message.source_id)
    elif text.startswith(("<bash-stdout>", "<bash-stderr>")):
        message.role, message.tool, message.call = "tool_result", "Bash", previous_record
        message.text = text_of([_inside("bash-stdout", text), _inside("bash-stderr", text)])
    elif text.startswith(("<command-name>", "<command-message>")):
        arguments = _inside("command-args", text)
        # The host's own commands (/clear, /copy) put the name first; with no arguments they ask nothing of the agent.
        if not arguments and text.startswith("<command-name>"):
            return
        message.text = f"{_inside('command-name', text)} {arguments}".strip()
    elif text.startswith(_INJECTED_STARTS):
        return
    yield message


def _inside(tag: str, text: str) -> str:
    return text.partition(f"<{tag}>")[2].rpartition(f"</{tag}>")[0]


def _without_injected(text: str) -> str:
    """The host adds its own blocks before and after the prompt. One in mid-sentence is the user's quote."""
    while "</" in text:
        before = text
        for tag in _INJECTED_TAGS:
            start, end = f"<{tag}>", f"</{tag}>"
            if text.startswith(start) and end in text:
                text = text.partition(end)[2].lstrip("\n")
            if text.rstrip().endswith(end) and f"\n{start}" in text:
                text = text.rpartition(f"\n{start}")[0]
        if text == before:
            break
    return text


def _whole_output(preview: str, result: object, spill_folder: str) -> str:
    """Takes only the file's name from the record: a transcript must not be able to point us at another file."""
    named = re.search(r"saved to: .*[/\\]([\w.-]+)\s*$", preview[:1000], re.MULTILINE)
    path = os.path.join(spill_folder, named[1]) if named else ""
    try:
        if path == os.path.realpath(path) and os.path.isfile(path) and os.path.getsize(path) <= MAX_RECORD_BYTES:
            with open(path, encoding="utf-8", errors="replace", newline="") as file:
                return file.read()
    except OSError:
        pass
    return text_of([preview, result.get("stdout")]) if isinstance(result, dict) else preview
