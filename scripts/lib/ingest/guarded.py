"""A call that is about to run, as a guard's glob sees it: the commands in its line, and the paths that it changes."""

from __future__ import annotations

import os
from collections.abc import Iterator
from fnmatch import fnmatch, fnmatchcase

from lib.core import projects
from lib.core.message import Message
from lib.core.trigger import may_match
from lib.ingest.actions import Actions
from lib.ingest.actions.shell import Command, split

_SHELL_SYNTAX = frozenset("|;&<>'\"")


class Call:
    def __init__(self, tool: str, arguments: object, folder: str) -> None:
        if tool == "apply_patch" and isinstance(arguments, dict):  # Codex's hooks call the patch a command
            arguments = arguments.get("command", arguments)
        message = Message("tool_call", "", "", tool=tool, arguments=arguments)
        message.folder = folder
        Actions("", {}).of_call(message)
        assert message.action
        self._line = " ".join(message.action.command.split())
        self._commands = {each for command in split(message.action.command) for each in _spellings(command)}
        changed = () if message.action.kind == "read" else message.action.paths
        self._paths = [os.path.normpath(os.path.expanduser(path)) for path in changed]

    def matches(self, pattern: str, project_id: int | None) -> bool:
        """With no project, a path may be relative to any folder above it."""
        return self._runs(pattern) or self._changes(pattern, project_id)

    def _runs(self, pattern: str) -> bool:
        if _is_about_files(pattern):
            return False
        # Its commands have lost their quotes, pipes and redirections, so a glob that has any is for the whole line.
        whole = [] if _SHELL_SYNTAX.isdisjoint(pattern) else [self._line]
        texts = (text for text in (*self._commands, *whole) if may_match(pattern, text.lower()))
        return any(fnmatchcase(text + end, glob) for text in texts for glob in _readings(pattern) for end in ("", " "))

    def _changes(self, pattern: str, project_id: int | None) -> bool:
        pattern = os.path.expanduser(pattern).removeprefix("./") + ("*" if pattern.endswith("/") else "")
        for path in self._paths:
            if may_match(pattern, path.lower()):
                names = [path] if os.path.isabs(pattern) else _relative(path, project_id)
                if any(fnmatch(name + end, glob) for name in names for glob in _readings(pattern) for end in ("", "/")):
                    return True
        return False


def _is_about_files(pattern: str) -> bool:
    """`*.lock` must not stop `cat yarn.lock`."""
    names_a_file = pattern.lstrip("*").startswith((".", "/")) or ("." in pattern and not pattern.endswith("*"))
    return pattern.startswith("*") and " " not in pattern and names_a_file


def _readings(pattern: str) -> set[str]:
    """`**/` may stand for no folder, and brackets for themselves, as in `app/[id]/page.tsx`."""
    globs = {pattern, pattern.replace("**/", ""), pattern.removeprefix("**/")}
    return globs | {glob.replace("[", "[[]") for glob in globs}


def _spellings(command: Command) -> Iterator[str]:
    """As typed, without each wrapper such as `sudo`, and by the program's bare name."""
    for start in range(len(command.words) - len(command.arguments) + 1):
        yield " ".join(command.words[start:])
    rest = command.arguments[1:]
    yield " ".join([command.program, *rest])
    while command.program == "git" and rest[:1] in (["-C"], ["-c"], ["--no-pager"]):
        rest = rest[1 if rest[0] == "--no-pager" else 2 :]
        yield " ".join(["git", *rest])


def _relative(path: str, project_id: int | None) -> list[str]:
    """From the project's folder, or from a worktree of it. Nothing for a path outside."""
    names, folder = [], path
    while folder != (folder := os.path.dirname(folder)) and folder:
        if project_id is None or _is_root(folder, project_id):
            names.append(os.path.relpath(path, folder))
    return names if project_id is None else names[:1]


def _is_root(folder: str, project_id: int) -> bool:
    if projects.Project(projects.real_folder(folder)).id == project_id:
        return True
    return os.path.isfile(os.path.join(folder, ".git")) and projects.of_folder(folder).id == project_id
