"""What a tool call did, whichever host made it."""

from __future__ import annotations

KINDS = ("run", "read", "change", "plan", "delegate", "other")
OUTCOMES = ("ok", "failed", "rejected", "unknown")


class Action:
    """A call and its result each have one, with what that message itself tells. So it can be erased with it.

    Both have `kind`. A call has `command` and `paths`; a result has `outcome`, `commits` and `pull_requests`.
    A commit is its hash, a space and its subject. A pull request is its URL.
    """

    # The archive has a column for each of these. All but the vocabulary pass the cleaning gate.
    VOCABULARY = ("kind", "outcome")
    TEXTS = ("command",)
    LISTS = ("paths", "commits", "pull_requests")  # of single lines

    def __init__(self, kind: str = "other", outcome: str = "") -> None:
        self.kind = kind
        self.outcome = outcome
        self.command = ""
        self.paths: list[str] = []
        self.commits: list[str] = []
        self.pull_requests: list[str] = []
