"""A YAML file as lines, for edits that leave every other byte as it is."""

from __future__ import annotations

import re

from lib.hosts.files import read_text


def depth(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def has_content(line: str) -> bool:
    return line.partition("#")[0].strip() not in ("", "---")


class YamlLines:
    blank: str  # what a file that we create starts as

    def __init__(self, path: str) -> None:
        self.path = path
        saved = read_text(path)
        if saved is None:
            saved = self.blank
        self._mark = "\ufeff" if saved.startswith("\ufeff") else ""
        self.newline = "\r\n" if "\r\n" in saved else "\n"
        self.lines = re.findall(r"[^\n]*\n|[^\n]+", saved.removeprefix(self._mark))

    @property
    def text(self) -> str:
        return self._mark + "".join(self.lines)

    def insert_line(self, at: int, line: str) -> int:
        if at and self.lines[at - 1] and not self.lines[at - 1].endswith("\n"):
            self.lines[at - 1] += self.newline
        self.lines.insert(at, line + self.newline)
        return at

    def end(self, first: int, margin: int | None = None) -> int:
        """Just after the last line that is nested under this one, or deeper than `margin`."""
        end, margin = first + 1, depth(self.lines[first]) if margin is None else margin
        for index in range(end, len(self.lines)):
            if has_content(self.lines[index]):
                if depth(self.lines[index]) <= margin:
                    break
                end = index + 1
        return end
