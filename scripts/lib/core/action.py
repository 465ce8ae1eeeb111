"""What a tool call did, whichever host made it."""

from __future__ import annotations

from collections.abc import Sequence

KINDS = ("run", "read", "change", "plan", "delegate", "other")
OUTCOMES = ("ok", "failed", "rejected", "unknown")
NEW_LIST = "*"  # as the first of `steps`: the rest are the whole to-do list


class Action:
    """A call and its result each have one, with what that message itself tells. So it can be erased with it.

    Both have `kind`. A command line that only looks is a `read`, and one that only edits files is a `change`.
    """

    # The archive has a column for each of these. All but the vocabulary pass the cleaning gate.
    VOCABULARY = ("kind", "outcome", "started_by", "line")
    TEXTS = ("command", "folder", "description", "branch")
    LISTS = ("paths", "checks", "steps", "commits", "pushes", "pull_requests")  # of single lines

    # Of a call.
    command = ""
    folder = ""  # where the command ran, if that was not the session's working folder
    description = ""  # a plan in prose, a subagent's job in a few words, or what the user was asked
    paths: Sequence[str] = ()  # what a `read` reads, and what a `change` or a `run` changes
    checks: Sequence[str] = ()  # the test, lint and build commands in `command`, without pipes and wrappers
    steps: Sequence[str] = ()  # changes to the to-do list: a key, a status and a text, each "-" if it is not given

    # Of a result. It has `steps` where only the result numbers a new item, and `command` where it has no call.
    started_by = ""  # where the call only asked after a slow command: the id, in hex, of the call that started it
    line = ""  # the number of the first line that an edit changed
    commits: Sequence[str] = ()  # a hash, and after a space its subject if that was printed
    branch = ""  # the one that git committed on or switched to
    pushes: Sequence[str] = ()  # the branches that git pushed
    pull_requests: Sequence[str] = ()  # URLs

    def __init__(self, kind: str = "other", outcome: str = "") -> None:
        self.kind = kind
        self.outcome = outcome
