"""One record for each host. host.py explains the fields."""

from __future__ import annotations

import os

from lib.hosts.host import (
    BEFORE_CALL,
    EARLY_SAVE,
    END,
    PERMISSION,
    SAVE,
    START,
    STEP,
    SUBAGENT_START,
    UNRECORDED_COMPACTION,
    Hooks,
    Host,
    Place,
)

# Claude Code's protocol, which other hosts and our own plugins follow. An interrupted turn has no `Stop`.
_EVENTS = {
    "SessionStart": START,
    "SubagentStart": SUBAGENT_START,
    "Stop": SAVE,
    "SubagentStop": SAVE,
    "PreCompact": SAVE,
    "SessionEnd": END,
}
_WITH_CALLS = {**_EVENTS, "PreToolUse": BEFORE_CALL}
_REPLY = ("hookSpecificOutput", "additionalContext")
_PLUGIN_SECONDS = 20  # TIME_LIMIT_MS in the JavaScript under openclaw/
_MACOS_DATA = "~/Library/Application Support"

CLAUDE_CODE = Host(
    "claude-code",
    ["{CLAUDE_CONFIG_DIR}", "~/.claude"],
    Place("projects/*/{session}.jsonl", "projects/*/{session}/subagents/**/agent-*.jsonl"),
    session_variable="CLAUDE_CODE_SESSION_ID",
    resume="claude --resume",
    subagents="{stem}/subagents/agent-*",
    skills="skills",
    hooks=Hooks(
        "json_hooks",
        "settings.json",
        # A plugin cannot add a rule, and on Windows none matches its PowerShell tool or every spelling of a path.
        {**_WITH_CALLS, "PermissionRequest": PERMISSION},
        "Start a new Claude Code session; /hooks lists the hooks. They do not run while disableAllHooks is set.",
        matcher="Bash|PowerShell|Edit|Write|MultiEdit|NotebookEdit",
        reply=_REPLY,
        timeout_key="timeout",
        permissions="settings.json",
    ),
)

CODEX = Host(
    "codex",
    ["{CODEX_HOME}", "~/.codex"],
    Place("sessions/**/rollout-*{session}*.jsonl*", "archived_sessions/**/rollout-*{session}*.jsonl*"),
    session_variable="CODEX_THREAD_ID",
    resume="codex resume",
    subagents="{later rollouts}",
    hooks=Hooks(
        "json_hooks",
        "hooks.json",
        _WITH_CALLS,
        "Start codex and trust the new hooks when it asks. Until then it skips them silently.",
        matcher="Bash|apply_patch",
        reply=_REPLY,
        timeout_key="timeout",
    ),
)

_OPENCLAW_FILES = (
    "agents/*/agent/openclaw-agent.sqlite",
    "agents/*/sessions/{session}.jsonl",
    "agents/*/sessions/{session}.jsonl.reset.*",
    "agents/*/sessions/{session}.jsonl.deleted.*",
)
OPENCLAW = Host(
    "openclaw",
    [
        "{OPENCLAW_STATE_DIR}",
        "{OPENCLAW_HOME}/.openclaw-{OPENCLAW_PROFILE}",
        "{OPENCLAW_HOME}/.openclaw",
        "~/.openclaw-{OPENCLAW_PROFILE}",
        "~/.openclaw",
    ],
    Place(*_OPENCLAW_FILES),
    Place(*(f".openclaw-*/{name}" for name in _OPENCLAW_FILES), roots=["{OPENCLAW_HOME}", "~"], apart=True),
    hooks=Hooks(
        "openclaw",
        "openclaw.json",
        _EVENTS,
        "Restart the gateway, then check with: openclaw hooks info infinity-context",
        seconds=_PLUGIN_SECONDS,
    ),
)

DSH = Host(
    "dsh",
    ["{DSH_HOME}", "~/.dsh"],
    Place("sessions/*/{session}/session*.jsonl", "sessions/*/{session}/session*.jsonl.zstd"),
    session_variable="DSH_SESSION_ID",
    hooks=Hooks("dsh", "cordis.patch.yml", _EVENTS, "Restart dsh.", seconds=_PLUGIN_SECONDS),
)

_QWEN_FILES = ("projects/*/chats/**/{session}.jsonl", "projects/*/subagents/{session}/agent-*.jsonl")
QWEN_CODE = Host(
    "qwen-code",
    ["{QWEN_HOME}", "~/.qwen"],
    Place(*_QWEN_FILES),
    Place(*_QWEN_FILES, roots=["{QWEN_RUNTIME_DIR}"]),
    session_variable="QWEN_CODE_SESSION_ID",
    resume="qwen --resume",
    subagents="../subagents/{session}/agent-*",
    # No timeout is written, since its unit has changed between versions.
    hooks=Hooks(
        "json_hooks",
        "settings.json",
        _WITH_CALLS,
        "Start a new Qwen Code session.",
        matcher="run_shell_command|edit|write_file",
        reply=_REPLY,
        allows_comments=True,
        permissions="settings.json",
        allow_rule="run_shell_command({})",  # a prefix; it warns of a Python rule with a wildcard
        on_windows={"shell": "powershell"},  # or it would use cmd
    ),
)

PI = Host(
    "pi",
    ["{PI_CODING_AGENT_DIR}", "~/.pi/agent"],
    Place("sessions/*/*_{session}.jsonl"),
    Place("*_{session}.jsonl", roots=["{PI_CODING_AGENT_SESSION_DIR}"]),
    session_variable="PI_SESSION_ID",
    transcript_variable="PI_SESSION_FILE",
    resume="pi --session",
    hooks=Hooks("plugin", "extensions/infinity-context.js", _EVENTS, "Restart pi.", seconds=_PLUGIN_SECONDS),
)

OPENCODE = Host(
    "opencode",
    ["{XDG_CONFIG_HOME}/opencode", "~/.config/opencode"],
    Place("opencode*.db", roots=["{XDG_DATA_HOME}/opencode", "~/.local/share/opencode"], file_variable="OPENCODE_DB"),
    session_variable="OPENCODE_SESSION_ID",  # set by our plugin
    shell_variable="OPENCODE",
    resume="opencode --session",
    hooks=Hooks("plugin", "plugins/infinity-context.js", _EVENTS, "Restart OpenCode.", seconds=_PLUGIN_SECONDS),
)

GEMINI_CLI = Host(
    "gemini-cli",
    ["{GEMINI_CLI_HOME}/.gemini", "~/.gemini"],
    Place(
        "tmp/*/chats/*{short}.json",
        "tmp/*/chats/*{short}.jsonl",
        "tmp/*/chats/{session}/**/*.json",
        "tmp/*/chats/{session}/**/*.jsonl",
    ),
    shell_variable="GEMINI_CLI",
    resume="gemini --resume",
    subagents="{session}/*",
    # `PreCompress` is of no use: it fires before every request.
    hooks=Hooks(
        "json_hooks",
        "settings.json",
        {"SessionStart": START, "BeforeAgent": STEP, "AfterTool": STEP, "AfterAgent": SAVE, "SessionEnd": END},
        "Start a new Gemini CLI session.",
        reply=_REPLY,
        allows_comments=True,
        permissions="policies/infinity-context.toml",
    ),
)

COPILOT_CLI = Host(
    "copilot-cli",
    ["{COPILOT_HOME}", "~/.copilot"],
    Place("session-state/{session}/events.jsonl", "session-state/{session}.jsonl"),
    session_variable="COPILOT_AGENT_SESSION_ID",
    resume="copilot --resume",
    # With its own camel-case names for these events, the input would not say which event it is.
    hooks=Hooks(
        "json_hooks",
        "hooks/infinity-context.json",
        {
            "SessionStart": START,
            "UserPromptSubmit": STEP,
            "PostToolUse": STEP,
            "PermissionRequest": PERMISSION,
            "Stop": EARLY_SAVE,
            "SessionEnd": END,
        },
        "Start a new Copilot CLI session.",
        reply=["additionalContext"],
        timeout_key="timeoutSec",
        grouped=False,
    ),
)

_HERMES_FILES = ("state.db", "profiles/*/state.db")
HERMES = Host(
    "hermes",
    ["{HERMES_HOME}", "{LOCALAPPDATA}/hermes", "~/.hermes"],
    Place(*_HERMES_FILES),
    Place(*_HERMES_FILES, roots=["{HERMES_HOME}", "~/.hermes"], apart=True),  # where older versions were on Windows
    session_variable="HERMES_SESSION_ID",
    resume="hermes --resume",
    skills="skills",
    # `on_session_end` fires after every turn.
    hooks=Hooks(
        "yaml_hooks",
        "config.yaml",
        {"pre_llm_call": STEP, "on_session_end": SAVE},
        "Start hermes and allow the two hooks when it asks. Until then it skips them.",
        reply=["context"],
    ),
)

_CURSOR_STORES = ("Cursor/User/globalStorage/state.vscdb", "Cursor/User/workspaceStorage/*/state.vscdb")
CURSOR = Host(
    "cursor",
    ["~/.cursor"],
    Place(*_CURSOR_STORES, roots=["{XDG_CONFIG_HOME}", "~/.config"]),
    Place(*_CURSOR_STORES, roots=["{APPDATA}", _MACOS_DATA]),
    Place("projects/*/agent-transcripts/**/{session}.jsonl"),
    session_variable="CURSOR_CONVERSATION_ID",
    subagents="subagents/*",
    skills="skills",
    hooks=Hooks(
        "json_hooks",
        "hooks.json",
        {
            "sessionStart": START,
            "postToolUse": STEP,
            "preCompact": UNRECORDED_COMPACTION,
            "stop": SAVE,
            "sessionEnd": END,
        },
        "Restart Cursor. These hooks follow its documentation, and have not been run in it.",
        reply=["additional_context"],
        grouped=False,
        timeout_key="timeout",
    ),
)

LETTA = Host(
    "letta",
    ["{LETTA_CONFIG_DIR}", "~/.letta"],
    Place(
        "conversations/*/messages.jsonl",
        roots=["{LETTA_LOCAL_BACKEND_DIR}", "{LETTA_CONFIG_DIR}/lc-local-backend", "~/.letta/lc-local-backend"],
    ),
)

OLLAMA = Host(
    "ollama", ["~/.ollama"], Place("Ollama/db.sqlite", roots=["{LOCALAPPDATA}", _MACOS_DATA]), Place("db.sqlite")
)

_WITH_HOOKS = (CLAUDE_CODE, CODEX, OPENCLAW, DSH, QWEN_CODE, PI, OPENCODE, GEMINI_CLI, COPILOT_CLI, HERMES, CURSOR)
HOSTS = {host.name: host for host in _WITH_HOOKS}
RECORDS = {host.name: host for host in (*_WITH_HOOKS, LETTA, OLLAMA)}


def resume_command(source: str, session: str, folder: str | None = None) -> str | None:
    """What opens this session again in its host. Hosts look for it in the `folder` where it began."""
    from lib.core.display import command_line

    host = RECORDS.get(source)
    if not host or not host.resume or session.startswith("-"):
        return None
    command = f"{host.resume} {command_line(session)}"
    if folder and os.path.isdir(folder) and not os.path.samefile(folder, os.curdir):
        return f"cd {command_line(folder)}{';' if os.name == 'nt' else ' &&'} {command}"  # PowerShell 5 has no &&
    return command
