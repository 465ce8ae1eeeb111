"""Each host's tools, by what they do, and the names that they give their arguments."""

from __future__ import annotations

import posixpath

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    # What a result needs to know of its call: `kind`, and the marks that apply. references/actions.md lists them.
    Expected = dict[str, Any]

# Hosts borrow each other's names, so one table serves all. Case and underscores do not count.
_TOOLS = {
    "shell": "bash powershell pwsh shell exec exec_command shell_command local_shell container.exec bash_tool terminal "
    "run_shell_command run_terminal run_terminal_cmd run_terminal_command_v2 run_command execute_command",
    "poll": "write_stdin wait BashOutput TaskOutput task-notification process read_bash job_output",
    "read": "read read_file read_file_v2 read_many_files NotebookRead view view_image read_image grep rg glob ls find "
    "list list_dir list_directory grep_files grep_search search_files search_file_content codebase_search "
    "file_search glob_file_search ripgrep_raw_search",
    "change": "edit write MultiEdit NotebookEdit apply_patch patch edit_file edit_file_v2 write_file create "
    "create_file replace str_replace search_replace str_replace_editor str_replace_based_edit_tool delete delete_file",
    "to-do list": "TodoWrite write_todos todo update_plan progress_card",
    "to-do item": "TaskCreate TaskUpdate",
    "plan": "ExitPlanMode create_plan",
    "ask": "AskUserQuestion request_user_input ask_user question clarify",
    "delegate": "Task Agent subagent spawn_agent wait_agent send_input sessions_spawn delegate_task delegate_to_agent",
}
_USES = {name.lower().replace("_", ""): use for use, names in _TOOLS.items() for name in names.split()}

COMMAND = ("command", "cmd")
FOLDER = ("workdir", "cwd", "directory", "dir_path", "working_directory")
PATH = (
    *("file_path", "path", "filePath", "notebook_path", "absolute_path", "target_file", "targetFile"),
    *("relativeWorkspacePath", "dir_path"),
)
PATCH = ("input", "patch", "patchText")
HANDLE = ("session_id", "sessionId", "cell_id", "task_id", "bash_id", "shellId", "job_id")
DESCRIPTION = ("description", "task_name", "label")
ITEMS = ("todos", "plan", "steps")
ITEM_TEXT = ("content", "step", "subject", "description", "title")

# These mark every command that exits with an error. Elsewhere, a result with no mark and no exit code tells nothing.
MARKING_SOURCES = ("claude-code", "pi", "openclaw", "letta", "dsh", "opencode", "gemini-cli", "qwen-code")

_PATCH_HEADINGS = ("Add File", "Update File", "Delete File", "Move to")


def use_of(tool: str | None) -> str:
    """A key of the table, or `other`."""
    return _USES.get(str(tool).lower().replace("_", ""), "other")


def argument(arguments: Any, names: tuple[str, ...]) -> str:
    """The first of these that is given."""
    for name in names if isinstance(arguments, dict) else ():
        if isinstance(value := arguments.get(name), (str, int)) and value != "":
            return str(value)
    return ""


def patched(patch: str) -> list[str]:
    headings = (part.partition("\n")[0].partition(": ") for part in patch.split("\n*** ")[1:])
    return [path.strip() for heading, _, path in headings if heading in _PATCH_HEADINGS]


def absolute(path: str, folder: str) -> str:
    """As the host's system would, which need not be this one. With no folder, a relative path stays so."""
    if not folder or path.startswith(("/", "~", "\\")) or path[1:2] == ":":
        return path
    if folder[1:2] == ":":
        import ntpath

        return ntpath.normpath(ntpath.join(folder, path))
    return posixpath.normpath(posixpath.join(folder, path))
