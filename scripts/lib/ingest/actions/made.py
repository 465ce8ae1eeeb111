"""What git and its forges say was made: commits, pushes, pull requests, and a change of branch."""

from __future__ import annotations

import re

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.core.action import Action
    from lib.ingest.actions.tools import Expected

_COMMITTED = r"\n\[(?:detached HEAD|\S+)(?: \(root-commit\))? ([0-9a-f]{7,40})\] ([^\r\n]*)"
_LOGGED = r"\n([0-9a-f]{7,40}) (?:\(HEAD[^)\n]*\) )?([^\r\n]+)"
_PUSHED = r"\n +[0-9a-f]{7,40}\.\.([0-9a-f]{7,40}) +\S+ -> "
_BRANCH = r"\n(?:Switched to (?:a new |and reset )?branch '(\S+)'|\[(\S+)(?: \(root-commit\))? [0-9a-f]{7,40}\] )"
_PUSHED_TO = r"\n [ +*] (?:\[new branch\]|[0-9a-f]{7,40}\.{2,3}[0-9a-f]{7,40}) +\S+ -> (\S+)"
_PULL_REQUEST = r"https?://[\w.:-]+/[\w./-]+/(?:pull|merge_requests)/\d+"


def record(action: Action, output: str, expected: Expected) -> None:
    text = f"\n{output}"
    if "commits" in expected:
        action.commits = _commits(text, expected)
    if "commits" in expected or "moves" in expected:
        action.branch = "".join((re.findall(_BRANCH, text) or [""])[-1])
        action.pushes = re.findall(_PUSHED_TO, _after_push(text))
    if "opens" in expected and "already exists" not in text:
        # A command prints the address on a line of its own. A tool returns a record, which names the new one first.
        if "is_command" in expected:
            action.pull_requests = list(dict.fromkeys(re.findall(rf"(?m)^ ?({_PULL_REQUEST})\s*$", text)))
        else:
            action.pull_requests = re.findall(rf'(?:\n|url": ?"|url: )({_PULL_REQUEST})', text)[:1]


def _after_push(text: str) -> str:
    """A fetch lists its branches in the same way, but under `From`."""
    return "".join(part.partition("\nFrom ")[0] for part in text.split("\nTo ")[1:])


def _commits(text: str, expected: Expected) -> list[str]:
    found = re.findall(_COMMITTED, text)
    if not found and "quiet" in expected and not re.search(r"\n(?:nothing|no changes) .*to commit|\nerror: ", text):
        # A quiet commit shows only in a log or a push that follows. The log's first line must be of this commit.
        found = [each for each in re.findall(_LOGGED, text)[:1] if len(each[1]) == expected["subject"]]
        found = found or [(pushed, "") for pushed in re.findall(_PUSHED, _after_push(text))[-1:]]
    return [f"{name} {subject}".strip() for name, subject in found]
