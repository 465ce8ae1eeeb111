"""The hook protocol: what a host's input means, which transcripts it is about, and how to answer."""

from __future__ import annotations

import json
import os
import time

from lib import sources
from lib.core import paths
from lib.core.errors import BadInput
from lib.hosts import discovery
from lib.hosts.fields import field, text_field
from lib.hosts.host import END, PERMISSION, SAVE, START, STEP, SUBAGENT_START, UNRECORDED_COMPACTION, Host
from lib.hosts.records import CLAUDE_CODE, COPILOT_CLI, CURSOR, HERMES, OPENCLAW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lib.sources.transcript import Transcript

_HERMES_OWNER_PLATFORMS = ("", "cli", "tui", "desktop", "acp")
_COPILOT_WRITE_SECONDS = 0.25  # it writes about 0.1 s after an event, and no later one makes up for the last


class Event:
    """`name` is the host's, and `moment` what it means (see host.py); an event that we do not know has none.

    `project` is a folder or a session key. A start has a `source`: startup, resume, clear, compact, fork or
    subagent. `command` is that of a shell call. `seconds` is how long the host lets the hook run.
    """

    def __init__(self, host: Host, payload: dict[str, Any]) -> None:
        self.name = text_field(payload, "hook_event_name")
        self.moment = host.hooks.events.get(self.name, "")
        self.session = text_field(payload, "session_id")
        self.transcript = text_field(payload, "transcript_path")
        self.subagent_transcript = text_field(payload, "agent_transcript_path")
        self.project = text_field(payload, "cwd")
        source = text_field(payload, "source")
        self.reason = text_field(payload, "reason")  # for an end
        self.source = "startup" if source == "new" else source
        self.command = ""
        self.tool, self.arguments = text_field(payload, "tool_name"), payload.get("tool_input")
        self.agent = text_field(payload, "agent_id")  # the subagent that it fired in
        self.seconds = host.hooks.seconds_for(self.moment)
        if self.moment == SUBAGENT_START:
            self.source = "subagent"
        if self.transcript and not self.name:
            self.moment = SAVE
        if self.starts and payload.get("agent_id"):  # inside a subagent, the input still names the parent's session
            self.moment = ""

    @property
    def starts(self) -> bool:
        return self.moment == START

    @property
    def ends(self) -> bool:
        return self.moment == END

    @property
    def empties_context(self) -> bool:
        return self.name == "PreCompact" or self.source in ("compact", "clear")

    @property
    def wants_brief(self) -> bool:
        return self.moment in (START, SUBAGENT_START)

    @property
    def needs_transcript(self) -> bool:
        """Before a session's first turn has ended, it may have none."""
        return self.moment == SAVE


def read(host: Host, payload: dict[str, Any]) -> Event | None:
    """None for an event that is not ours to act on."""
    event = Event(host, payload)
    if host is CURSOR:
        roots = payload.get("workspace_roots")
        event.session = text_field(payload, "conversation_id")
        event.project = str(roots[0]) if isinstance(roots, list) and roots else event.project
    elif "cursor_version" in payload:
        return None  # Cursor also runs the hooks in Claude Code's settings
    elif host is HERMES:
        if text_field(payload, "extra", "platform") not in _HERMES_OWNER_PLATFORMS:
            return None  # its gateway serves many people from one folder, and a brief would tell one of another
        if field(payload, "extra", "is_first_turn"):
            event.moment, event.source = START, "startup"
    elif host is COPILOT_CLI and payload.get("hookName") == "permissionRequest":  # the one event in another shape
        event.moment = PERMISSION
        if payload.get("toolName") in ("bash", "powershell"):
            event.command = text_field(payload, "toolInput", "command")
    elif event.moment == PERMISSION and payload.get("tool_name") in ("Bash", "PowerShell"):
        if not field(payload, "tool_input", "dangerouslyDisableSandbox"):
            event.command = text_field(payload, "tool_input", "command")
    elif host is OPENCLAW and not event.name:
        _read_openclaw(event, payload)
    return event


def _read_openclaw(event: Event, payload: dict[str, Any]) -> None:
    context, action = payload.get("context"), text_field(payload, "action")
    entries = (field(context, "previousSessionEntry"), field(context, "sessionEntry"), context)
    event.session = next(filter(None, (text_field(entry, "sessionId") for entry in entries)), "")
    event.project = text_field(payload, "sessionKey")
    # Any other key would be taken for a folder, and the brief would come from that folder's project.
    if action == "bootstrap" and event.project.startswith("agent:") and not field(context, "hasBrief"):
        event.moment = START
    elif action.startswith("compact"):
        event.moment = SAVE


def transcripts(host: Host, event: Event) -> list[Transcript]:
    """Those that the event is about, its own session's first."""
    if host is OPENCLAW and event.project and not event.transcript:
        return _of_openclaw_chat(event)
    if not (event.transcript or event.session):
        raise BadInput("The hook's input names no session and no transcript. Run --setup for this host again.")
    if host is COPILOT_CLI and event.ends:
        time.sleep(_COPILOT_WRITE_SECONDS)
    named = paths.absolute(event.transcript)
    if os.path.isfile(named):
        found = sources.open_transcripts(named, event.session or None)
        return found if len(found) == 1 else _family(found, event.session)
    files = discovery.discover(event.session, host.name) if event.session else ()
    return _family([each for path in files for each in sources.open_transcripts(path, event.session)], event.session)


def _family(found: list[Transcript], session: str) -> list[Transcript]:
    own = [transcript for transcript in found if transcript.session == session]
    return own + [transcript for transcript in found if own and transcript.parent == session]


def _of_openclaw_chat(event: Event) -> list[Transcript]:
    """Its events name no file, and `message:sent` names only the chat."""
    if not event.project.startswith("agent:"):
        return []  # the gateway's own events belong to no chat
    store = OPENCLAW.path(f"agents/{event.project.split(':')[1]}/agent/openclaw-agent.sqlite")
    files = [store] if os.path.exists(store) else sorted(discovery.discover(event.session or None, OPENCLAW.name))
    found = [transcript for path in files for transcript in sources.open_transcripts(path, event.session or None)]
    chat = [each for each in found if each.project_key == event.project and not each.parent]
    newest = max(reversed(chat), key=lambda each: each.modified, default=None)
    return _family(found, event.session or (newest.session if newest else ""))


def follow_compactions(host: Host, event: Event, own: Transcript | None) -> None:
    """Where no event follows a compaction, the first step after one becomes a start."""
    moments = host.hooks.events.values()
    if STEP not in moments or event.moment not in (START, STEP, UNRECORDED_COMPACTION):
        return
    from lib.hosts import compactions

    if event.moment == UNRECORDED_COMPACTION:
        compactions.announce(event.session)
        return
    if UNRECORDED_COMPACTION in moments:
        is_due = compactions.was_announced(event.session)
    else:
        is_due = own is not None and compactions.is_new(own)
    if is_due:
        event.moment, event.source = START, "compact"


def approval(host: Host, event: Event) -> str:
    """The answer to the host's question whether a call may run. With none, it asks the user."""
    from lib.hosts.approval import is_own_search

    allow = {"behavior": "allow"}
    answer = allow if host is COPILOT_CLI else {"hookSpecificOutput": {"hookEventName": event.name, "decision": allow}}
    return json.dumps(answer) if is_own_search(event.command) else ""


def denial(event: Event, reason: str) -> str:
    decision = {"hookEventName": event.name, "permissionDecision": "deny", "permissionDecisionReason": reason}
    return json.dumps({"hookSpecificOutput": decision})


def reply(host: Host, event: Event, text: str) -> str:
    """What to print so that the text reaches the model."""
    if not host.hooks.reply or (host is CLAUDE_CODE and event.starts and os.name != "nt"):
        return text
    *outer, key = host.hooks.reply
    # ASCII, since a Windows shell may pass it on in another encoding.
    return json.dumps({outer[0]: {"hookEventName": event.name, key: text}} if outer else {key: text})
