"""OpenClaw: a directory hook, whose handler (openclaw/handler.js) passes each event on."""

from __future__ import annotations

import json
import os

from lib import sources
from lib.core import paths
from lib.hosts import discovery
from lib.hosts.host import Event, Host, field, text_field

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lib.hosts.json_settings import JsonSettings
    from lib.hosts.plan import Plan
    from lib.sources.transcript import Transcript

_INTERNAL = ("hooks", "internal")
_ENTRY = (*_INTERNAL, "entries", "infinity-context")
_COPIED = ("handler.js", "HOOK.md")


class OpenClaw(Host):
    name = "openclaw"
    variable = "OPENCLAW_STATE_DIR"
    default_folder = os.path.join(os.environ.get("OPENCLAW_HOME") or "~", ".openclaw")

    def event(self, payload: dict[str, Any]) -> Event:
        if "hook_event_name" in payload:
            return super().event(payload)
        context, action = payload.get("context"), text_field(payload, "action")
        entries = (field(context, "previousSessionEntry"), field(context, "sessionEntry"), context)
        session = next(filter(None, (text_field(entry, "sessionId") for entry in entries)), "")
        key = text_field(payload, "sessionKey")
        # Any other key would be taken for a folder, and the brief would come from that folder's project.
        wants_brief = action == "bootstrap" and key.startswith("agent:") and not field(context, "hasBrief")
        return Event(session, "", key, wants_brief, needs_transcript=action.startswith("compact"))

    def transcripts(self, event: Event) -> list[Transcript]:
        """Events name no file, and `message:sent` names only the chat."""
        if event.transcript or not event.project:
            files = {transcript.path for transcript in super().transcripts(event)}
        elif event.project.startswith("agent:"):
            agent = os.path.join(self.folder(), "agents", event.project.split(":")[1])
            store = os.path.join(agent, "agent", "openclaw-agent.sqlite")
            files = {store} if os.path.exists(store) else set(discovery.discover(event.session or None, self.name))
        else:
            return []  # the gateway's own events belong to no chat
        found = [transcript for path in sorted(files) for transcript in sources.open_transcripts(path)]
        own = [transcript for transcript in found if transcript.session == event.session]
        if not event.session:
            chat = [transcript for transcript in found if transcript.project_key == event.project]
            own = sorted((each for each in chat if not each.parent), key=lambda each: each.modified)[-1:]
        return own + [transcript for transcript in found if own and transcript.parent == own[0].session]

    def wire(self, plan: Plan, command: list[str]) -> None:
        settings = self._settings()
        plan.write(self._installed("command.json"), json.dumps(command) + "\n", set=command)
        for name in _COPIED:
            plan.copy(name, self._installed(name))
        if any(settings.get((*_ENTRY[:depth], "$include")) for depth in range(len(_ENTRY))):
            plan.next_steps.append("Your settings use $include, so run: openclaw hooks enable infinity-context")
        elif not _is_selected(settings):
            settings.put((*_ENTRY, "enabled"), True)
            plan.write(settings.path, settings.text, set={".".join(_ENTRY): {"enabled": True}})
        if settings.get((*_INTERNAL, "enabled")) is False:
            plan.next_steps.append("All hooks are switched off. Set hooks.internal.enabled to true.")
        plan.next_steps.append("Restart the gateway, then check with: openclaw hooks info infinity-context")

    def unwire(self, plan: Plan) -> None:
        settings = self._settings()
        if settings.get(_ENTRY) is not None:
            if settings.get((*_INTERNAL, "enabled")) is True and len(settings.get(_ENTRY[:-1])) == 1:
                # With no entry left, OpenClaw would start every hook that it can find.
                settings.put(_ENTRY, {"enabled": False})
                plan.write(settings.path, settings.text, set={".".join(_ENTRY): {"enabled": False}})
            else:
                settings.drop(_ENTRY)
                plan.write(settings.path, settings.text, remove=".".join(_ENTRY))
        for name in (*_COPIED, "command.json"):
            plan.delete(self._installed(name))
        if plan.changes:
            plan.next_steps.append("Restart the gateway.")

    def is_wired(self) -> bool:
        settings = self._settings()
        switched_on = settings.get((*_INTERNAL, "enabled")) is not False
        return switched_on and _is_selected(settings) and os.path.isfile(self._installed("handler.js"))

    def _installed(self, name: str) -> str:
        return os.path.join(self.folder(), "hooks", "infinity-context", name)

    def _settings(self) -> JsonSettings:
        from lib.hosts.json_settings import JsonSettings

        default = os.path.join(self.folder(), "openclaw.json")
        return JsonSettings(paths.from_environment("OPENCLAW_CONFIG_PATH", default), json5=True)


def _is_selected(settings: JsonSettings) -> bool:
    """With the switch on and no entries, every hook runs; a first entry would then turn all the others off."""
    if not settings.get(_ENTRY[:-1], dict):
        return settings.get((*_INTERNAL, "enabled")) is True
    return settings.get(_ENTRY, dict) is not None and settings.get((*_ENTRY, "enabled")) is not False


HOST = OpenClaw()
