"""dsh's records, for tests."""

import itertools
import uuid

SESSION, CHILD, CREATED = "session-one", "child-one", 1_772_359_200_000
numbers = itertools.count(1)


def header(skill, session=SESSION, **fields):
    return {"type": "session", "version": 4, "id": session, "createdAt": CREATED, "cwd": str(skill.project), **fields}


def event(kind, data, **fields):
    return {"type": kind, "seq": next(numbers), "time": CREATED + 1000, "data": data, **fields}


def message(content, **fields):
    parts = [{"type": "text", "text": content}] if isinstance(content, str) else content
    return {"id": str(uuid.UUID(int=next(numbers))), "content": parts, **fields}


def reply(content):
    return event("assistant/message", {"message": message(content, role="assistant")}, surfaceOp="append")


def result(text, version=4, error=False):
    said = message(text, toolCallId="c1", isError=error)
    if not version:
        said = message([{"type": "tool-result", "toolCallId": "c1", "content": said["content"], "isError": error}])
    return event("tool/result", {"message": said}, surfaceOp="append")
