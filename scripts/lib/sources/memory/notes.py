"""Our own Markdown export of notes, as a teammate has committed it."""

from __future__ import annotations

import re

_HEADING = r"## (?P<type>Preference|Decision|Command|Session|Note)(?:, for every project)?"
_NOTE = r"(?P<fence>```+)text\n(?P<text>.*?)\n(?P=fence)"
_GUARD = r"(?P<effect>Blocks|Warns at) (?P<ticks>`+)(?P<pattern>[^\n]+?)(?P=ticks)"
_PART = re.compile(rf"^(?:# Notes|{_HEADING}|{_NOTE}|{_GUARD}) *$", re.MULTILINE | re.DOTALL)


class SharedNote:
    def __init__(self, kind: str, text: str) -> None:
        self.type = kind
        self.text = text
        self.patterns: list[str] = []
        self.blocks = False


def shared_notes(text: str) -> tuple[list[SharedNote], bool]:
    """Nothing for any other Markdown. Also whether someone has written between the notes."""
    if not text.lstrip().startswith("# Notes\n"):
        return [], False
    notes: list[SharedNote] = []
    kind = ""
    for part in _PART.finditer(text):
        if part["type"]:
            kind = part["type"].lower()
        elif part["fence"] and kind:
            notes.append(SharedNote(kind, part["text"]))
        elif part["effect"] and notes:
            notes[-1].patterns.append(part["pattern"].strip())
            notes[-1].blocks |= part["effect"] == "Blocks"
    return notes, bool(_PART.sub("", text).strip())
