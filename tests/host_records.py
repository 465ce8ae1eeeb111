"""Small transcripts of Copilot CLI, dsh, Gemini CLI and Qwen Code, for tests."""

import dsh_records as dsh
import writers
from support import write_jsonl
from writers import qwen_record


def gemini(skill, *records):
    return writers.gemini_log(skill.home, skill.project, records)


def qwen(skill, *records):
    rows = [qwen_record(skill.project, n, kind, *parts, **more) for n, (kind, parts, more) in enumerate(records)]
    return write_jsonl(skill.home / "qwen.jsonl", rows)


def copilot(skill, *events):
    return writers.copilot_events(skill.home, skill.project, events)


def dsh_file(skill, *events):
    return write_jsonl(skill.home / "dsh.jsonl", [dsh.header(skill), *events])
