"""The changes that set-up makes. All are worked out before the first is made, so a refusal leaves nothing half done."""

from __future__ import annotations

import os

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
        self._texts: dict[str, str | None] = {}

    def write(self, path: str, text: str, **shown: object) -> None:
        if text != read_text(path):
            self._texts[path] = text
            self.changes.append({"file": path, **shown})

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
            self._texts[path] = None
            self.changes.append({"file": path, "delete": True})

    def apply(self) -> None:
        for path, text in self._texts.items():
            if text is not None:
                write_whole(os.path.realpath(path), text)  # settings are often links into a dotfiles repository
                continue
            os.remove(path)
            folder = os.path.dirname(path)
            if os.path.basename(folder) == "infinity-context" and not os.listdir(folder):
                os.rmdir(folder)
