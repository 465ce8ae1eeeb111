"""A Codex session that only makes calls."""

import json
import uuid

from support import write_jsonl


def codex(skill, *calls):
    """Archives a Codex session of one request and these (tool, arguments, output) calls."""
    name = str(uuid.uuid4())
    items = []
    for tool, arguments, output in calls:
        call = f"call_{uuid.uuid4().hex}"
        given = {"input": arguments} if isinstance(arguments, str) else {"arguments": json.dumps(arguments)}
        kind = "custom_tool_call" if isinstance(arguments, str) else "function_call"
        items += [{"type": kind, "name": tool, "call_id": call, **given}]
        items += [{"type": f"{kind}_output", "call_id": call, "output": output}]
    rows = [
        ("session_meta", {"id": name, "cwd": str(skill.project), "git": {"branch": "main"}}),
        ("event_msg", {"type": "user_message", "message": "Port the parser"}),
        *(("response_item", item) for item in items),
    ]
    records = [{"timestamp": "2026-06-01T10:00:00Z", "type": kind, "payload": payload} for kind, payload in rows]
    skill.archive("--session-file", write_jsonl(skill.home / f"rollout-{name}.jsonl", records))
