"""Finds transcripts in the hosts' own folders, and tells which session is the current one."""

from __future__ import annotations

import os
from collections.abc import Iterator

from lib import sources
from lib.core.errors import BadInput
from lib.core.paths import from_environment

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.sources.transcript import Transcript

_MACOS_DATA = "~/Library/Application Support"
# A variable that moves the host's folder, that folder's default, and glob patterns below it, where `{session}` stands
# for a session's id and an empty pattern for the place itself. With no default, a place counts only when it is set.
PLACES = (
    (
        "claude-code",
        [
            (
                "CLAUDE_CONFIG_DIR",
                "~/.claude",
                ["projects/*/{session}.jsonl", "projects/*/{session}/subagents/**/agent-*.jsonl"],
            )
        ],
    ),
    (
        "codex",
        [
            (
                "CODEX_HOME",
                "~/.codex",
                ["sessions/**/rollout-*{session}.jsonl*", "archived_sessions/**/rollout-*{session}.jsonl*"],
            )
        ],
    ),
    (
        "dsh",
        [("DSH_HOME", "~/.dsh", ["sessions/*/{session}/session*.jsonl", "sessions/*/{session}/session*.jsonl.zstd"])],
    ),
    ("letta", [("LETTA_LOCAL_BACKEND_DIR", "~/.letta/lc-local-backend", ["conversations/*/messages.jsonl"])]),
    (
        "openclaw",
        [
            (
                "OPENCLAW_STATE_DIR",
                f"{os.environ.get('OPENCLAW_HOME') or '~'}/.openclaw",
                [
                    "agents/*/agent/openclaw-agent.sqlite",
                    "agents/*/sessions/{session}.jsonl",
                    "agents/*/sessions/{session}.jsonl.reset.*",
                    "agents/*/sessions/{session}.jsonl.deleted.*",
                ],
            )
        ],
    ),
    ("pi", [("PI_CODING_AGENT_DIR", "~/.pi/agent", ["sessions/*/*_{session}.jsonl"])]),
    (
        "qwen-code",
        [
            (variable, default, ["projects/*/chats/**/{session}.jsonl", "projects/*/subagents/{session}/agent-*.jsonl"])
            for variable, default in (("QWEN_HOME", "~/.qwen"), ("QWEN_RUNTIME_DIR", ""))
        ],
    ),
    ("gemini-cli", [("GEMINI_CLI_HOME", "~", [".gemini/tmp/*/chats/**/*.json", ".gemini/tmp/*/chats/**/*.jsonl"])]),
    (
        "copilot-cli",
        [("COPILOT_HOME", "~/.copilot", ["session-state/{session}/events.jsonl", "session-state/{session}.jsonl"])],
    ),
    ("opencode", [("XDG_DATA_HOME", "~/.local/share", ["opencode/opencode*.db"]), ("OPENCODE_DB", "", [""])]),
    (
        "hermes",
        [
            ("HERMES_HOME", "~/.hermes", ["state.db", "profiles/*/state.db"]),
            ("LOCALAPPDATA", "", ["hermes/state.db", "hermes/profiles/*/state.db"]),
        ],
    ),
    (
        "cursor",
        [
            (variable, default, ["Cursor/User/globalStorage/state.vscdb", "Cursor/User/workspaceStorage/*/state.vscdb"])
            for variable, default in (("XDG_CONFIG_HOME", "~/.config"), ("APPDATA", ""), ("", _MACOS_DATA))
        ],
    ),
    ("cursor", [("", "~/.cursor", ["projects/*/agent-transcripts/**/{session}.jsonl"])]),
    (
        "ollama",
        [
            ("", _MACOS_DATA, ["Ollama/db.sqlite"]),
            ("LOCALAPPDATA", "", ["Ollama/db.sqlite"]),
            ("", "~/.ollama", ["db.sqlite"]),
        ],
    ),
)
SESSION_VARIABLES = {"claude-code": "CLAUDE_CODE_SESSION_ID", "codex": "CODEX_THREAD_ID", "dsh": "DSH_SESSION_ID"}


def discover(session: str | None = None, source: str | None = None) -> Iterator[str]:
    """Files in the hosts' own folders: all of them, or those that are named after `session`."""
    found: dict[str, None] = {}
    for name, places in PLACES:
        for variable, default, patterns in places if source in (None, name) else ():
            patterns = [pattern for pattern in patterns if not session or "{session}" in pattern]
            if patterns and (default or os.environ.get(variable)):
                root = from_environment(variable, default)
                found.update((path, None) for pattern in patterns for path in _matching(root, pattern, session))
    return iter(found)


def _matching(root: str, pattern: str, session: str | None) -> list[str]:
    """A host that is absent costs one `stat` a pattern."""
    if not pattern:
        return [root] if os.path.isfile(root) else []
    first = pattern.partition("/")[0]
    if not os.path.exists(root if "*" in first else os.path.join(root, first)):
        return []
    import glob

    wanted = pattern if session else pattern.replace("*{session}", "{session}")
    wanted = wanted.replace("{session}", glob.escape(session) if session else "*")
    return sorted(glob.glob(os.path.join(glob.escape(root), *wanted.split("/")), recursive=True))


def current_session(given: str | None = None) -> str | None:
    named = [given] if given else list(dict.fromkeys(filter(None, map(os.environ.get, SESSION_VARIABLES.values()))))
    if len(named) > 1:  # one host was started by another, and the inner one wrote last
        named.sort(key=lambda name: -max((found.modified for found in session_transcripts(name)), default=0))
    return named[0] if named else None


def session_transcripts(session: str | None, named_path: str | None = None) -> Iterator[Transcript]:
    """A session's transcript and its subagents': from the file that its host named, and the hosts' own folders."""
    for path in dict.fromkeys([*filter(None, [named_path]), *(discover(session) if session else ())]):
        try:
            found = sources.open_transcripts(path)
        except BadInput:
            continue
        is_named = path == named_path and len(found) == 1
        yield from (each for each in found if is_named or (session and session in (each.session, each.parent)))


def host_of(session: str | None) -> str | None:
    """The host in whose shell this runs, if that names this session."""
    return next(
        (name for name, variable in SESSION_VARIABLES.items() if session and os.environ.get(variable) == session), None
    )
