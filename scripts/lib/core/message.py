"""One thing said or done, on its way from a source to the archive."""

from __future__ import annotations

from lib.core.action import Action

ROLES = ("user", "task", "assistant", "thinking", "tool_call", "tool_result", "summary", "note", "memory")
REQUESTS = ("user", "task")  # each starts a turn
HOST = "host"  # the role of what a host, an editor, a hook or a skill wrote as the user or the model; never stored


class Message:
    """A source fills in the constructor's arguments and, where its host records them, the first group below.

    `key` names the message among all that its source will ever write, and is hashed into the id.
    `call` is the host's id that ties a tool result to its call. `time` is in milliseconds since the epoch.
    `failed` is the host's own mark on a result.
    """

    __slots__ = (
        *("role", "text", "key", "time", "source_id", "tool", "call", "failed", "speaker", "arguments"),
        *("rejected", "exit_code", "details", "branch", "folder", "part_of"),
        *("id", "call_id", "turn", "record", "redactions", "after_reset", "action", "facts"),
        *("starts_turn", "whole", "cue", "place"),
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

        self.rejected = False  # the host recorded that the user refused the call
        self.exit_code: int | None = None
        self.details: object = None  # the host's own structured record of a result; never stored
        self.branch: str | None = None
        self.folder: str | None = None  # the working folder at this message
        self.part_of: str | None = None  # the key of the message that this was taken out of, and is forgotten with

        # Set as it is taken in.
        self.id = 0
        self.call_id: int | None = None
        self.turn = 0
        self.starts_turn = False
        self.whole: int | None = None  # the id that `part_of` names
        self.cue = ""  # what the call or question before it may have bared
        self.place = (-1, 0)  # where to read its record again: see Reading
        self.record = 0
        self.redactions = 0
        self.after_reset = False  # the user began a new conversation here, and the host kept the session
        self.action: Action | None = None
        self.facts: dict[str, str] | None = None  # `branch` and `folder` at a request or a change, and a reader's own
