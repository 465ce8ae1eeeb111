"""Chooses the memory files for one import, and keeps out those that are another project's."""

from __future__ import annotations

import os
from collections.abc import Sequence

from lib.core.errors import BadInput, UsageError
from lib.core.paths import absolute
from lib.core.projects import GLOBAL
from lib.sources import UnknownFormat
from lib.sources.memory import across, is_within, places
from lib.sources.memory.kinds import candidates_below, open_memory

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.core.projects import Project
    from lib.sources.memory import MemoryFile


class Choice:
    """`roots` are the files and folders that were looked at. `files` gives each memory file by path, with its root."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self.roots: list[str] = []
        self.files: dict[str, tuple[MemoryFile, str]] = {}
        self.empty_folders: list[str] = []
        self.warnings: list[str] = []
        self.failures: list[BadInput] = []

    def add_own(self) -> None:
        """The project's own Markdown or, for all projects, the user's."""
        is_global = self._project.id == GLOBAL.id
        own = map(os.path.realpath, places.of_user()) if is_global else places.of_project(self._project, self.warnings)
        self.roots = list(dict.fromkeys(own))
        for root in filter(os.path.exists, self.roots):
            self._take([file for file in self._open(root) if file.source in ("markdown", "hermes")], root)

    def add_named(self, paths: Sequence[str], is_directed: bool) -> None:
        """`is_directed` says that the user named the project."""
        for root in dict.fromkeys(os.path.realpath(absolute(path)) for path in paths):
            if os.path.exists(root):  # a mistyped or unmounted path must erase nothing
                self.roots.append(root)
            found = self._open(root)
            if os.path.isdir(root) and not found:
                self.empty_folders.append(root)
            self._take(self._without_other_projects(found, root), root)
        if not is_directed:
            self._refuse_to_guess()

    def _take(self, found: list[MemoryFile], root: str) -> None:
        for file in found:
            self.files.setdefault(file.path, (file, root))

    def _open(self, root: str) -> list[MemoryFile]:
        found = []
        for path in candidates_below(root, self.warnings) if os.path.isdir(root) else [root]:
            try:
                found.append(open_memory(path))
            except BadInput as failure:
                if path == root or not isinstance(failure, UnknownFormat):
                    self.failures.append(failure)
        return found

    def _without_other_projects(self, found: list[MemoryFile], root: str) -> list[MemoryFile]:
        """A vault holds many projects. One that is not this one is taken only when it is clearly what was meant."""
        is_only_one = sum(bool(file.project_key) for file in found) == 1 and self._project.id != GLOBAL.id
        kept = []
        for file in found:
            is_named = root in (file.path, os.path.dirname(file.path))
            if not file.project_key or is_named or is_only_one or self._names_project(file):
                kept.append(file)
            else:
                self.warnings.append(f"{file.path} is another project's, and was left out. Name it with its --project.")
        return kept

    def _names_project(self, file: MemoryFile) -> bool:
        return bool(file.project_key and across.is_key_of(file.project_key, self._project.label))

    def _refuse_to_guess(self) -> None:
        """Markdown is a project's if it lies in its folder, unless that folder holds everything, as home does."""
        folder = self._project.label
        own = places.of_project(self._project, [])
        if not is_within(os.path.realpath(absolute("~")), folder):
            own = [*own, folder]
        for path, (file, _) in self.files.items():
            is_own = file.source == "markdown" and any(is_within(path, place) for place in own)
            if not is_own and not self._names_project(file):
                raise UsageError(f"{path} names no project. Say where it goes: add --project DIR or --global.")
