"""One thing said or done, on its way from a source to the archive."""

from __future__ import annotations

ROLES = ("user", "task", "assistant", "thinking", "tool_call", "tool_result", "summary", "note", "memory")
REQUESTS = ("user", "task")  # each starts a turn


class Message:
    """A source fills in the constructor's arguments; `intake` cleans the text and sets the rest.

    `key` names the message among all that its source will ever write, and is hashed into the id.
    `call` is the host's id that ties a tool result to its call. `time` is in milliseconds since the epoch.
    """

    __slots__ = (
        *("role", "text", "key", "time", "source_id", "tool", "call", "failed", "speaker", "arguments"),
        *("id", "call_id", "turn", "record", "redactions", "after_reset"),
    )

    def __init__(
        self,
        role: str,
        text: str,
        key: str,
        time: int | None = None,
        source_id: str | None = None,
        *,
        tool: str | None = None,
        call: str | None = None,
        failed: bool = False,
        speaker: str | None = None,
        arguments: object = None,
    ) -> None:
        self.role = role
        self.text = text
        self.key = key
        self.time = time
        self.source_id = source_id
        self.tool = tool
        self.call = call
        self.failed = failed
        self.speaker = speaker
        self.arguments = arguments  # a call's raw arguments; never stored
        self.id = 0
        self.call_id: int | None = None
        self.turn = 0
        self.record = 0
        self.redactions = 0
        self.after_reset = False  # the user began a new conversation here, and the host kept the session
