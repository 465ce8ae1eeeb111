"""The changes that set-up makes. All are worked out before the first is made, so a refusal leaves nothing half done."""

from __future__ import annotations

import errno
import os
from collections.abc import Callable

from lib.hosts.files import read_text, shipped, write_whole

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Protocol

    class Settings(Protocol):
        """A host's file as an editor holds it. `blank` is what the editor starts from where there is no file."""

        path: str
        blank: str

        @property
        def text(self) -> str: ...


class Plan:
    """`changes` and `next_steps` are for the user. They show only our own entries: settings can hold credentials."""

    def __init__(self) -> None:
        self.changes: list[dict[str, Any]] = []
        self.next_steps: list[str] = []
        self._actions: dict[str, Callable[[], None]] = {}

    def add(self, path: str, action: Callable[[], None], **shown: object) -> None:
        self._actions[path] = action
        self.changes.append({"file": path, **shown})

    def write(self, path: str, text: str, **shown: object) -> None:
        if text != read_text(path):
            self.add(path, lambda: write_whole(os.path.realpath(path), text), **shown)  # it may be a link to dotfiles

    def save(self, settings: Settings, **shown: object) -> None:
        """A file that we created goes again once it holds nothing."""
        if settings.text == settings.blank:
            self.delete(settings.path)
        else:
            self.write(settings.path, settings.text, **shown)

    def copy(self, name: str, path: str) -> None:
        """The host gets its own copy, so it starts even if the skill is gone."""
        source, text = shipped(name)
        self.write(path, text, copy_of=source)

    def delete(self, path: str) -> None:
        if os.path.lexists(path):
            self.add(path, lambda: _delete(path), delete=True)

    def apply(self) -> None:
        for path in self._actions:
            _check_writable(os.path.realpath(path))
        for action in self._actions.values():
            action()


def _check_writable(path: str) -> None:
    """A file is replaced and not written to, so its folder decides, or the nearest one that exists."""
    folder = path if os.path.isdir(path) else os.path.dirname(path)
    while not os.path.lexists(folder) and folder != os.path.dirname(folder):
        folder = os.path.dirname(folder)
    if not (os.path.isdir(folder) and os.access(folder, os.W_OK | os.X_OK)):
        raise OSError(errno.EACCES, "it is not a folder that you can write to", folder)


def _delete(path: str) -> None:
    os.remove(path)
    folder = os.path.dirname(path)
    if os.path.basename(folder) == "infinity-context" and not os.listdir(folder):
        os.rmdir(folder)
