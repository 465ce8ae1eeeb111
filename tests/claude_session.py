"""A Claude Code session that a test writes as it goes, in the host's own folder."""

import copy
import json
import uuid

from support import write_jsonl


class ClaudeSession:
    """Set `last` back to an earlier record's id to rewind. `branch` and `folder` may change between records."""

    def __init__(self, skill, folder=None, number=1, branch=None, day="2026-03-01"):
        self.skill = skill
        self.id = str(uuid.UUID(int=(number * 0x1111_1111_1111_1111_1111_1111_1111_1111 + 7) % 2**128))
        self.folder = folder or skill.project
        self.branch = branch
        self.day = day
        self.path = skill.home / ".claude" / "projects" / str(self.folder).replace("/", "-") / f"{self.id}.jsonl"
        self.env = {"CLAUDE_CODE_SESSION_ID": self.id}
        self.count = 0
        self.last = None
        self.marks = {}

    def record(self, **fields):
        """A record that is no message, such as a title."""
        write_jsonl(self.path, [{"sessionId": self.id, **fields}], "a")
        return self

    def row(self, kind, content=None, **fields):
        """The next record, for a test that writes it itself."""
        self.count += 1
        parent, self.last = self.last, str(uuid.uuid5(uuid.UUID(self.id), str(self.count)))
        minutes, seconds = divmod(self.count, 60)
        usual = {
            "parentUuid": parent,
            "type": kind,
            "uuid": self.last,
            "cwd": str(self.folder),
            "gitBranch": self.branch,
            "timestamp": f"{self.day}T{10 + minutes // 60 % 14}:{minutes % 60:02}:{seconds:02}.000Z",
        }
        message = {} if content is None else {"message": {"role": kind, "content": content}}
        return {"sessionId": self.id, **usual, **self.marks, **message, **fields}

    def add(self, kind, content, **fields):
        return self.record(**self.row(kind, content, **fields))

    def event(self, kind, **fields):
        """A link in the chain that holds no `message`, such as an attachment."""
        return self.record(**{**self.row(kind), **fields})

    def user(self, text, **fields):
        return self.add("user", text, **fields)

    def reply(self, text, **fields):
        return self.add("assistant", [{"type": "text", "text": text}], **fields)

    def say(self, *said):
        """Alternating user and assistant texts."""
        for number, text in enumerate(said):
            self.add(("user", "assistant")[number % 2], text)
        return self

    def tool(self, name, arguments, output="ok", failed=False, **fields):
        """A call and, unless `output` is None, its result, whose record also gets `fields`."""
        call = f"toolu_{self.count}"
        self.add("assistant", [{"type": "tool_use", "id": call, "name": name, "input": arguments}])
        result = {"type": "tool_result", "tool_use_id": call, "content": output, "is_error": failed}
        return self if output is None else self.add("user", [result], **fields)

    def run(self, command, output="", failed=False):
        return self.tool("Bash", {"command": command}, output, failed)

    def archive(self):
        self.skill.archive("--session-file", self.path)
        return self

    def subagent(self, name):
        """The transcript of a subagent that this session started."""
        agent = copy.copy(self)
        agent.path, agent.last = self.path.with_suffix("") / "subagents" / f"agent-{name}.jsonl", None
        agent.count, agent.marks = 1000, {"isSidechain": True, "agentId": name}
        return agent

    def fork(self, number):
        """A new session that starts with a copy of this one's records."""
        fork = ClaudeSession(self.skill, self.folder, number, self.branch, self.day)
        for record in map(json.loads, self.path.read_text(encoding="utf-8").splitlines()):
            fork.record(**{**record, "sessionId": fork.id, "forkedFrom": {"sessionId": self.id}})
        fork.count, fork.last = self.count, self.last
        return fork

    def hook(self, event="Stop", fields=None, **options):
        """What the hook prints."""
        given = {"session_id": self.id, "transcript_path": str(self.path), "cwd": str(self.folder)}
        payload = json.dumps({**given, "hook_event_name": event, **(fields or {})})
        options = {"env": self.env, "cwd": self.folder, **options}
        return self.skill.run("session_to_sqlite", "--hook", "claude-code", stdin=payload, **options).stdout

    def brief(self, source="compact", **options):
        return self.hook("SessionStart", {"source": source}, **options)
