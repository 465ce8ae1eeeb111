"""A Claude Code session that a test writes as it goes, in the host's own folder."""

import uuid

from support import write_jsonl


class LiveSession:
    def __init__(self, skill, folder=None, number=1):
        self.id = str(uuid.UUID(int=number * 0x1111_1111_1111_1111_1111_1111_1111_1111 + 7))
        self.folder = folder or skill.project
        self.path = skill.home / ".claude" / "projects" / str(self.folder).replace("/", "-") / f"{self.id}.jsonl"
        self.env = {"CLAUDE_CODE_SESSION_ID": self.id}
        self.count = 0

    def add(self, kind, content, **fields):
        self.count += 1
        record = {
            "type": kind,
            "uuid": str(uuid.uuid5(uuid.UUID(self.id), str(self.count))),
            "sessionId": self.id,
            "cwd": str(self.folder),
            "timestamp": f"2026-03-01T10:{self.count // 60 % 60:02}:{self.count % 60:02}.000Z",
            "message": {"role": kind, "content": content},
        }
        write_jsonl(self.path, [{**record, **fields}], "a")
        return self

    def say(self, *said):
        """Alternating user and assistant texts."""
        for number, text in enumerate(said):
            self.add(("user", "assistant")[number % 2], text)
        return self

    def run(self, command, output, failed=False):
        call = f"toolu_{self.count}"
        self.add("assistant", [{"type": "tool_use", "id": call, "name": "Bash", "input": {"command": command}}])
        return self.add("user", [{"type": "tool_result", "tool_use_id": call, "content": output, "is_error": failed}])
