"""Edits dsh's `cordis.patch.yml` by whole lines. Python has no YAML parser, so only a plain block list is accepted."""

from __future__ import annotations

import re

from lib.hosts.files import unparsable
from lib.hosts.wiring.yaml_lines import YamlLines, depth, has_content

_QUOTED = r""""(?:[^"\\]|\\.)*"|'(?:[^']|'')*'"""
# Indentation and dashes, a key, then tags and anchors: whatever stands before a line's value.
_BEFORE_VALUE = re.compile(rf"""( *(?:-(?: +|$))*)((?:{_QUOTED}|[^\s"'\[{{#][^#\n]*?):(?:\s+|$))?(?:[!&]\S*\s*)*""")
_FLOW_TOKEN = re.compile(rf"""(?<!\w)(?:{_QUOTED})|\s#[^\n]*|[\[\]{{}}]""", re.DOTALL)


class PatchList(YamlLines):
    blank = "# Created by infinity-context's set-up.\n[]\n"

    def __init__(self, path: str) -> None:
        super().__init__(path)
        content = list(filter(has_content, self.lines))
        if len(content) == 1 and re.fullmatch(r"\s*\[\s*\]\s*(#.*\s*)?", content[0]):
            comment = content[0].partition("]")[2].lstrip()
            self.lines[self.lines.index(content.pop())] = comment
        self._margin = depth(content[0]) if content else 0
        self._check()

    @property
    def text(self) -> str:
        """dsh refuses to start on a file with no list in it."""
        empty = "" if any(map(has_content, self.lines)) else f"[]{self.newline}"
        return super().text + empty

    def entry(self, plugin: str) -> str:
        start, end = self._span(plugin) or (0, 0)
        return "".join(self.lines[start:end])

    def insert(self, plugin: str, fields: list[str]) -> None:
        """Adds the plugin's entry, or replaces it where it stands."""
        span = self._span(plugin)
        if not span:
            self.insert_line(len(self.lines), f"{' ' * self._margin}- insert:")
        start, end = span or (len(self.lines), len(self.lines))
        margin = " " * (depth(self.lines[start]) if span else self._margin + 4)
        lines = [f"- id: {plugin}", *(f"  {line}" for line in fields)]
        self.lines[start:end] = [margin + line + self.newline for line in lines]

    def remove(self, plugin: str) -> None:
        """With its `insert`, unless that holds other plugins too."""
        while span := self._span(plugin):
            del self.lines[span[0] : span[1]]
            above = max(index for index in range(span[0]) if has_content(self.lines[index]))
            if self.lines[above].strip() == "- insert:" and self.end(above) == above + 1:
                del self.lines[above]

    def _span(self, plugin: str) -> tuple[int, int] | None:
        for index, line in enumerate(self.lines):
            if depth(line) > self._margin and re.fullmatch(rf""" +- +id: +["']?{plugin}["']?\s*(#.*\s*)?""", line):
                return index, self.end(index)
        return None

    def _check(self) -> None:
        """Refuses what an added item could not safely follow: no list, a second document, an open bracket or quote."""
        index, started = 0, False
        while index < len(self.lines):
            line, following = self.lines[index].rstrip(), index + 1
            sound = not (started and line.startswith("---"))
            if has_content(line):
                before = _BEFORE_VALUE.match(line)
                assert before
                value, started = line[before.end() :], True
                sound = sound and not line.lstrip(" ").startswith("\t")
                if depth(line) <= self._margin:
                    is_item = depth(line) == self._margin and "-" in before[1]
                    sound = sound and is_item and bool(before[2] or value[:1] in ("", "{", "#", "*"))
                if value.startswith(("|", ">")):
                    following = self.end(index, len(before[1]) if before[2] else None)
                elif value.startswith(("[", "{", '"', "'")):
                    closed = _closed("".join(self.lines[index:])[before.end() :])
                    sound, following = sound and bool(closed), following + closed.count("\n")
            if not sound:
                raise unparsable(self.path, f"line {index + 1} is not part of a YAML list with one `- ` to each patch")
            index = following


def _closed(text: str) -> str:
    """The quoted or bracketed value that the text starts with; empty if it never closes."""
    opened: list[str] = []
    for token in _FLOW_TOKEN.finditer(text):
        if not opened and token.start():
            break
        if token[0] in "[{":
            opened.append(token[0])
        elif token[0] in "]}" and opened.pop() + token[0] not in ("[]", "{}"):
            break
        if not opened:
            return text[: token.end()]
    return ""
