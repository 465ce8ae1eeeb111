"""The commits and pull requests that a result says were made."""

from __future__ import annotations

import re

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.ingest.actions import Expected

_COMMITTED = r"\n\[(?:detached HEAD|\S+)(?: \(root-commit\))? ([0-9a-f]{7,40})\] ([^\r\n]*)"
_LOGGED = r"\n([0-9a-f]{7,40}) (?:\(HEAD[^)\n]*\) )?([^\r\n]+)"
_PUSHED = r"\n +[0-9a-f]{7,40}\.\.([0-9a-f]{7,40}) +\S+ -> "
_PULL_REQUEST = r"https?://[\w.:-]+/[\w./-]+/(?:pull|merge_requests)/\d+"


def commits(output: str, expected: Expected) -> list[str]:
    text = f"\n{output}"
    found = re.findall(_COMMITTED, text)
    if not found and "quiet" in expected and not re.search(r"\n(?:nothing|no changes) .*to commit|\nerror: ", text):
        # A quiet commit shows only in a log or a push that follows. The log's first line must be of this commit.
        found = [each for each in re.findall(_LOGGED, text)[:1] if len(each[1]) == expected["subject"]]
        found = found or [(pushed, "") for pushed in re.findall(_PUSHED, text)[-1:]]
    return [f"{name} {subject}".strip() for name, subject in found]


def pull_requests(output: str, is_command: bool) -> list[str]:
    """A command prints the address on a line of its own. A tool returns a record, which names the new one first."""
    if "already exists" in output:
        return []
    if is_command:
        return list(dict.fromkeys(re.findall(rf"(?m)^ ?({_PULL_REQUEST})\s*$", output)))
    return re.findall(rf'(?:^|url": ?"|url: )({_PULL_REQUEST})', output)[:1]
