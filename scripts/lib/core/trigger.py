"""What makes a note a guard: a glob for changed paths and commands, and whether a call that matches is denied."""

from __future__ import annotations

_JOINTS = str.maketrans(dict.fromkeys("*?/\\.~'\"", " "))


class Trigger:
    def __init__(self, pattern: str, blocks: bool) -> None:
        self.pattern = pattern
        self.blocks = blocks

    def __str__(self) -> str:
        return f"{'blocks' if self.blocks else 'warns at'} `{self.pattern}`"

    def fields(self) -> dict[str, object]:
        return {"when": self.pattern, "block": self.blocks}


def may_match(pattern: str, text: str) -> bool:
    """Whether `text`, in lower case, has the glob's plain words. It spares most calls the parsing of their line."""
    return all(map(text.__contains__, pattern.partition("[")[0].lower().translate(_JOINTS).split()))
