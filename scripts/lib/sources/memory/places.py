"""Where agents and memory programs keep their files."""

from __future__ import annotations

import glob
import os
import re

from lib import sources
from lib.core import projects
from lib.core.errors import BadInput
from lib.core.paths import from_environment
from lib.sources.memory import is_within, resolved_inside

_IN_ANY_FOLDER = ("CLAUDE.md", "CLAUDE.local.md", "AGENTS.md", "AGENTS.override.md", "GEMINI.md")
_IN_PROJECT = (".claude/CLAUDE.md", ".claude/rules")
_IN_WORKSPACE = ("SOUL.md", "USER.md", "IDENTITY.md", "TOOLS.md", "MEMORY.md")
_MEMOS_PLUGIN = "memos-plugin/data/memos.db"
_LONGEST_SLUG = 200  # Claude Code cuts a longer one, and adds a hash


def _at(variable: str, default: str, *below: str) -> list[str]:
    return [os.path.normpath(os.path.join(from_environment(variable, default), path)) for path in below or [""]]


def _matching(variable: str, default: str, *patterns: str) -> list[str]:
    root = glob.escape(from_environment(variable, default))
    return sorted(path for pattern in patterns for path in glob.glob(os.path.join(root, *pattern.split("/"))))


def _in_openclaw(*patterns: str) -> list[str]:
    return _matching("OPENCLAW_STATE_DIR", f"{os.environ.get('OPENCLAW_HOME') or '~'}/.openclaw", *patterns)


def _workspaces() -> list[str]:
    return _in_openclaw("workspace", "workspace-*")


def of_user() -> list[str]:
    """Instructions that a host loads in every project."""
    return [
        *_at("CLAUDE_CONFIG_DIR", "~/.claude", "CLAUDE.md", "rules"),
        *_at("CODEX_HOME", "~/.codex", "AGENTS.md", "AGENTS.override.md"),
        *_at("GEMINI_CLI_HOME", "~", ".gemini/GEMINI.md"),
    ]


def of_project(project: projects.Project, warnings: list[str]) -> list[str]:
    """Files and folders, with links resolved. They need not exist: one that is gone takes its entries with it."""
    folder = _workspace_of(project.label) if project.is_session_key else project.label
    if not folder:
        return []
    names = [*_IN_ANY_FOLDER, *_IN_PROJECT, *_IN_WORKSPACE]
    is_workspace = any(os.path.exists(os.path.join(folder, name)) for name in _IN_WORKSPACE)
    daily = glob.glob(os.path.join(glob.escape(folder), "memory", "*"))
    if is_workspace or not daily or any(re.search(r"\d{4}-\d\d-\d\d[\w-]*\.md$", path) for path in daily):
        names.append("memory")  # elsewhere, a folder of that name is source code
    inside = [os.path.join(folder, name) for name in names]
    current = os.path.realpath(".") if os.path.exists(".") else folder
    while len(current) > len(folder) and is_within(current, folder) and projects.of_folder(current).id == project.id:
        inside += [os.path.join(current, name) for name in _IN_ANY_FOLDER]
        current = os.path.dirname(current)
    found = [real for path in inside for real in resolved_inside(path, folder, warnings)]
    return found + [os.path.realpath(path) for path in (*_claude_memory(folder, warnings), *_gemini_memory(folder))]


def _workspace_of(key: str) -> str | None:
    """A workspace holds its owner's private memory, so only the agent's main chat has it as its own."""
    _, agent, chat = [*key.split(":", 2), ""][:3]
    name = "workspace" if agent == "main" else f"workspace-{agent}"
    named = (path for path in _workspaces() if os.path.basename(path) == name)
    usual = "." if os.path.exists("SOUL.md") else next(named, None)
    return os.path.realpath(usual) if usual and chat == "main" else None


def _claude_memory(folder: str, warnings: list[str]) -> list[str]:
    """Its folder's name is the project's path with a dash for all but letters and digits, which two can share."""
    slug = re.sub("[^a-zA-Z0-9]", lambda found: "--" if found[0] > "\uffff" else "-", folder)
    is_cut = len(slug) > _LONGEST_SLUG
    found = []
    place = "CLAUDE_CONFIG_DIR", "~/.claude", f"projects/{slug[:_LONGEST_SLUG]}{'*' if is_cut else ''}"
    for home in _matching(*place) if is_cut else _at(*place):
        memory, own = os.path.join(home, "memory"), {projects.of_folder(folder).id}
        users = _projects_using(home) if os.path.isdir(memory) else set()
        if users == own or not (users or is_cut):
            found.append(memory)
        elif users & own or not is_cut:
            warnings.append(f"{memory} also serves another project, and was left out. Name it to import it.")
    return found


def _projects_using(home: str) -> set[int]:
    folders: set[str | None] = set()
    for path in glob.glob(os.path.join(glob.escape(home), "*.jsonl")):
        try:
            folders.update(transcript.folder for transcript in sources.open_transcripts(path))
        except BadInput:
            continue
    return {projects.of_folder(folder).id for folder in folders if folder}


def _gemini_memory(folder: str) -> list[str]:
    found = []
    for marker in filter(os.path.isfile, _matching("GEMINI_CLI_HOME", "~", ".gemini/tmp/*/.project_root")):
        with open(marker, "rb") as file:
            root = os.fsdecode(file.read(4096)).strip()
        if "\0" not in root and projects.of_folder(root).id == projects.of_folder(folder).id:
            found.append(os.path.join(os.path.dirname(marker), "memory"))
    return found


def of_programs() -> list[tuple[str, str]]:
    """Stores that exist and that name no project folder, each with its program. Some have no usual place."""
    vault = from_environment("ACROSS_CONTEXT_HOME", _at("ACROSS_HOME", "~/.across", "data/across-context")[0])
    palace = from_environment("MEMPALACE_CONFIG_DIR", _at("XDG_CONFIG_HOME", "~/.config", "mempalace")[0])
    known = {
        "OpenClaw": _workspaces(),
        "Hermes": _matching("HERMES_HOME", "~/.hermes", "memories", "profiles/*/memories"),
        "Letta": _matching("", "~/.letta", "agents/*/memory", "lc-local-backend/memfs/*"),
        "across-context": [vault],
        "mem0": _at("MEM0_DIR", "~/.mem0", "history.db", "vector_store.db"),
        "MemPalace": [palace, *_at("", "~/.mempalace"), *_at("MEMPALACE_PALACE_PATH", palace)],
        "TencentDB Agent Memory": _in_openclaw("memory-tdai"),
        "MemOS": _in_openclaw("memos-local/memos.db", _MEMOS_PLUGIN) + _at("HERMES_HOME", "~/.hermes", _MEMOS_PLUGIN),
    }
    return [
        (program, path) for program, paths in known.items() for path in dict.fromkeys(paths) if os.path.exists(path)
    ]
