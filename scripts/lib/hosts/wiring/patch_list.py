"""Edits dsh's `cordis.patch.yml` by whole lines. Python has no YAML parser, so only a plain block list is accepted."""

from __future__ import annotations

import re

from lib.hosts.files import read_text, unparsable

_QUOTED = r""""(?:[^"\\]|\\.)*"|'(?:[^']|'')*'"""
# Indentation and dashes, a key, then tags and anchors: whatever stands before a line's value.
_BEFORE_VALUE = re.compile(rf"""( *(?:-(?: +|$))*)((?:{_QUOTED}|[^\s"'\[{{#][^#\n]*?):(?:\s+|$))?(?:[!&]\S*\s*)*""")
_FLOW_TOKEN = re.compile(rf"""(?<!\w)(?:{_QUOTED})|\s#[^\n]*|[\[\]{{}}]""", re.DOTALL)


def _depth(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _has_content(line: str) -> bool:
    return line.partition("#")[0].strip() not in ("", "---")


class PatchList:
    blank = "# Created by infinity-context's set-up.\n[]\n"

    def __init__(self, path: str) -> None:
        self.path = path
        saved = read_text(path)
        if saved is None:
            saved = self.blank
        self._mark = "\ufeff" if saved.startswith("\ufeff") else ""
        self._newline = "\r\n" if "\r\n" in saved else "\n"
        self._lines = re.findall(r"[^\n]*\n|[^\n]+", saved.removeprefix(self._mark))
        content = list(filter(_has_content, self._lines))
        if len(content) == 1 and re.fullmatch(r"\s*\[\s*\]\s*(#.*\s*)?", content[0]):
            comment = content[0].partition("]")[2].lstrip()
            self._lines[self._lines.index(content.pop())] = comment
        self._margin = _depth(content[0]) if content else 0
        self._check()

    @property
    def text(self) -> str:
        """dsh refuses to start on a file with no list in it."""
        empty = "" if any(map(_has_content, self._lines)) else f"[]{self._newline}"
        return self._mark + "".join(self._lines) + empty

    def entry(self, plugin: str) -> str:
        start, end = self._span(plugin) or (0, 0)
        return "".join(self._lines[start:end])

    def insert(self, plugin: str, fields: list[str]) -> None:
        """Adds the plugin's entry, or replaces it where it stands."""
        span = self._span(plugin)
        if not span:
            if self._lines and self._lines[-1] and not self._lines[-1].endswith("\n"):
                self._lines[-1] += self._newline
            self._lines.append(f"{' ' * self._margin}- insert:{self._newline}")
        start, end = span or (len(self._lines), len(self._lines))
        margin = " " * (_depth(self._lines[start]) if span else self._margin + 4)
        lines = [f"- id: {plugin}", *(f"  {line}" for line in fields)]
        self._lines[start:end] = [margin + line + self._newline for line in lines]

    def remove(self, plugin: str) -> None:
        """With its `insert`, unless that holds other plugins too."""
        while span := self._span(plugin):
            del self._lines[span[0] : span[1]]
            above = max(index for index in range(span[0]) if _has_content(self._lines[index]))
            if self._lines[above].strip() == "- insert:" and self._end(above) == above + 1:
                del self._lines[above]

    def _span(self, plugin: str) -> tuple[int, int] | None:
        for index, line in enumerate(self._lines):
            if _depth(line) > self._margin and re.fullmatch(rf""" +- +id: +["']?{plugin}["']?\s*(#.*\s*)?""", line):
                return index, self._end(index)
        return None

    def _end(self, first: int, depth: int | None = None) -> int:
        """Just after the last line that is nested under this one."""
        end, depth = first + 1, _depth(self._lines[first]) if depth is None else depth
        for index in range(end, len(self._lines)):
            if _has_content(self._lines[index]):
                if _depth(self._lines[index]) <= depth:
                    break
                end = index + 1
        return end

    def _check(self) -> None:
        """Refuses what an added item could not safely follow: no list, a second document, an open bracket or quote."""
        index, started = 0, False
        while index < len(self._lines):
            line, following = self._lines[index].rstrip(), index + 1
            sound = not (started and line.startswith("---"))
            if _has_content(line):
                before = _BEFORE_VALUE.match(line)
                assert before
                value, started = line[before.end() :], True
                sound = sound and not line.lstrip(" ").startswith("\t")
                if _depth(line) <= self._margin:
                    is_item = _depth(line) == self._margin and "-" in before[1]
                    sound = sound and is_item and bool(before[2] or value[:1] in ("", "{", "#", "*"))
                if value.startswith(("|", ">")):
                    following = self._end(index, len(before[1]) if before[2] else None)
                elif value.startswith(("[", "{", '"', "'")):
                    closed = _closed("".join(self._lines[index:])[before.end() :])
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
