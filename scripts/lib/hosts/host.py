"""What a host's module provides. The defaults follow Claude Code's hook protocol, which other hosts have adopted."""

from __future__ import annotations

import os
from collections.abc import Iterable

from lib import sources
from lib.core import paths
from lib.core.errors import BadInput
from lib.hosts import discovery

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lib.hosts.plan import Plan
    from lib.sources.transcript import Transcript


class Event:
    """`project` is a folder or a session key. Before a session's first turn has ended, it may have no transcript."""

    def __init__(self, session: str, transcript: str, project: str, wants_brief: bool, needs_transcript: bool) -> None:
        self.session = session
        self.transcript = transcript
        self.project = project
        self.wants_brief = wants_brief
        self.needs_transcript = needs_transcript
        self.subagent_transcript = ""


def field(record: object, *names: str) -> Any:
    """The value below these keys, or None."""
    for name in names:
        record = record.get(name) if isinstance(record, dict) else None
    return record


def text_field(record: object, *names: str) -> str:
    value = field(record, *names)
    return value if isinstance(value, str) else ""


class Host:
    """`name` is also that of its transcript format. `variable` moves its folder away from `default_folder`."""

    name: str
    variable: str
    default_folder: str

    def folder(self) -> str:
        return paths.from_environment(self.variable, self.default_folder)

    def event(self, payload: dict[str, Any]) -> Event:
        name = text_field(payload, "hook_event_name")
        event = Event(
            text_field(payload, "session_id"),
            text_field(payload, "transcript_path"),
            text_field(payload, "cwd"),
            # Inside a subagent the payload still names the parent's session.
            wants_brief=name == "SessionStart" and not payload.get("agent_id"),
            needs_transcript=name not in ("SessionStart", "UserPromptSubmit", "SessionEnd"),
        )
        event.subagent_transcript = text_field(payload, "agent_transcript_path")
        return event

    def transcripts(self, event: Event) -> list[Transcript]:
        """Those that the event is about, its own session's first."""
        if not (event.transcript or event.session):
            raise BadInput("The hook's input names no session and no transcript. Run --setup for this host again.")
        named = paths.absolute(event.transcript)
        if os.path.isfile(named):
            return sources.open_transcripts(named)
        found = discovery.discover(event.session, self.name) if event.session else ()
        return [transcript for path in found for transcript in sources.open_transcripts(path)]

    def subagent_files(self, transcript: Transcript) -> Iterable[str]:
        """Further files that may hold this session's subagents."""
        return ()

    def reply(self, brief: str) -> str:
        """What to print so that the brief reaches the model."""
        return brief

    def wire(self, plan: Plan, command: list[str]) -> None:
        raise NotImplementedError

    def unwire(self, plan: Plan) -> None:
        raise NotImplementedError

    def is_wired(self) -> bool:
        raise NotImplementedError


class CommandHost(Host):
    """Its hooks are shell commands in the JSON file `settings_name`."""

    settings_name: str
    next_step: str
    powershell = False

    def wire(self, plan: Plan, command: list[str]) -> None:
        from lib.hosts import command_hooks

        command_hooks.wire(plan, self._settings(), command_hooks.shell_line(command, self.powershell))
        plan.next_steps.append(self.next_step)

    def unwire(self, plan: Plan) -> None:
        from lib.hosts import command_hooks

        command_hooks.unwire(plan, self._settings())

    def is_wired(self) -> bool:
        from lib.hosts import command_hooks

        return command_hooks.is_wired(self._settings())

    def _settings(self) -> str:
        return os.path.join(self.folder(), self.settings_name)
