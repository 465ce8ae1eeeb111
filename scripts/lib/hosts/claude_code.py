"""Claude Code: command hooks in `settings.json`."""

from __future__ import annotations

import os
from collections.abc import Iterator

from lib import sources
from lib.hosts.host import CommandHost

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.sources.transcript import Transcript


class ClaudeCode(CommandHost):
    name = "claude-code"
    variable = "CLAUDE_CONFIG_DIR"
    default_folder = "~/.claude"
    settings_name = "settings.json"
    next_step = "Start a new Claude Code session; /hooks lists the hooks. They do not run while disableAllHooks is set."

    def subagent_files(self, transcript: Transcript) -> Iterator[str]:
        for path in sources.files_below(os.path.join(os.path.splitext(transcript.path)[0], "subagents")):
            if path.endswith(".jsonl") and os.path.basename(path).startswith("agent-"):
                yield path


HOST = ClaudeCode()
