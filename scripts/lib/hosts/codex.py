"""Codex: command hooks in `hooks.json`."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator

from lib.hosts.host import CommandHost

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.sources.transcript import Transcript

_HEAD_BYTES = 4096


class Codex(CommandHost):
    name = "codex"
    variable = "CODEX_HOME"
    default_folder = "~/.codex"
    settings_name = "hooks.json"
    powershell = os.name == "nt"
    next_step = "Start codex and trust the new hooks when it asks. Until then it skips them silently."

    def subagent_files(self, transcript: Transcript) -> Iterator[str]:
        """Rollouts lie in `sessions/YYYY/MM/DD`, named by their start. A subagent's is later and names its root."""
        sessions, found, _ = transcript.path.rpartition(f"{os.sep}sessions{os.sep}")
        first = transcript.path
        for parent, folders, names in os.walk(sessions + found):
            folders[:] = sorted(name for name in folders if os.path.join(parent, name, "~") > first)
            for path in (os.path.join(parent, name) for name in sorted(names) if name.endswith(".jsonl")):
                if path > first and os.path.isfile(path) and os.access(path, os.R_OK):
                    with open(path, "rb", buffering=0) as file:
                        if f'"{transcript.session}"'.encode() in file.read(_HEAD_BYTES):
                            yield path

    def reply(self, brief: str) -> str:
        # Codex takes output that starts with a bracket for JSON, as it would the brief's opening mark.
        output = {"hookEventName": "SessionStart", "additionalContext": brief}
        return json.dumps({"hookSpecificOutput": output}, ensure_ascii=False)


HOST = Codex()
