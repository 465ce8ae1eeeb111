"""The fields of a host's record."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence

from lib.core.paths import absolute

# What an event means to us, whatever the host calls it.
START = "start"  # of a session, or of its context after compaction
SUBAGENT_START = "subagent start"
STEP = "step"  # a prompt or a tool's result, which can carry the brief where no event follows a compaction
SAVE = "save"  # a turn has ended or compaction is near, so there must be a transcript
EARLY_SAVE = "early save"  # a turn has ended, but the host may not have written it down yet
UNRECORDED_COMPACTION = "unrecorded compaction"  # the transcript will not show it
END = "end"
PERMISSION = "permission"  # the host is about to ask the user whether a call may run
BEFORE_CALL = "before call"  # a tool is about to run, and a guard may warn of that or deny it

_CALL_SECONDS = 10
_END_SECONDS = 3  # Codex allows no more, and no user wants to wait for a host to close


def first_set(choices: Sequence[str]) -> str:
    """The first path whose variables are all set, as in `("{CODEX_HOME}", "~/.codex")`. Empty if there is none."""
    for choice in choices:
        names = [part.partition("}")[0] for part in choice.split("{")[1:]]
        # OpenClaw's profile "default" means no profile.
        if all(os.environ.get(name, "") not in ("", "default") for name in names):
            return choice.format_map(os.environ)
    return ""


class Place:
    """Where transcripts lie: glob patterns below the first of `roots` that is set, or else below the host's folder.

    In a pattern, `{session}` is a session's id and `{short}` its first eight characters. `file_variable` names one more
    file, by a path from the root. A place that is `apart` belongs to another instance of the host than the running one.
    """

    def __init__(self, *patterns: str, roots: Sequence[str] = (), file_variable: str = "", apart: bool = False) -> None:
        self.patterns = patterns
        self.roots = roots
        self.file_variable = file_variable
        self.apart = apart


class Hooks:
    """How a host calls us, and how set-up arranges that.

    `editor` is the module of wiring/ that changes `file`, in the host's folder. `events` gives each event's meaning.
    `reply` is the keys that lead to the brief in the JSON that we print; with none, it is printed bare. The host stops
    a hook after `seconds`, which set-up writes under `timeout_key`. Hooks are `grouped` where each event lists
    groups of them, as in Claude Code. `next_step` is left for the user to do.
    `permissions` is the file whose rules can let the agent search without a prompt, by an `allow_rule`.
    `matcher` names the tools that run commands or change files, before which alone the host need call us.
    `on_windows` are further keys of each hook there.
    """

    def __init__(
        self,
        editor: str,
        file: str,
        events: Mapping[str, str],
        next_step: str,
        *,
        reply: Sequence[str] = (),
        seconds: int = 60,
        timeout_key: str = "",
        grouped: bool = True,
        allows_comments: bool = False,
        permissions: str = "",
        allow_rule: str = "Bash({} *)",
        matcher: str = "",
        on_windows: Mapping[str, str] | None = None,
    ) -> None:
        self.editor = editor
        self.file = file
        self.events = events
        self.next_step = next_step
        self.reply = reply
        self.seconds = seconds
        self.timeout_key = timeout_key
        self.grouped = grouped
        self.allows_comments = allows_comments
        self.permissions = permissions
        self.allow_rule = allow_rule
        self.matcher = matcher
        self.on_windows = on_windows or {}

    def seconds_for(self, moment: str) -> int:
        return {END: _END_SECONDS, BEFORE_CALL: _CALL_SECONDS}.get(moment, self.seconds)


class Host:
    """`name` is also that of its transcript format. Its own folder is the first of `folders` that is set.

    In the agent's shell, `session_variable` names the session and `transcript_variable` its file. A host that sets
    neither may still show itself by `shell_variable`. `resume` is its command that takes a session's id.
    `subagents` names the files of a session's subagents, from its folder. `skills` is where it loads skills
    from, by a path from its own folder.
    """

    hooks: Hooks

    def __init__(
        self,
        name: str,
        folders: Sequence[str],
        *places: Place,
        session_variable: str = "",
        transcript_variable: str = "",
        shell_variable: str = "",
        resume: str = "",
        subagents: str = "",
        skills: str = "~/.agents/skills",
        hooks: Hooks | None = None,
    ) -> None:
        self.name = name
        self._folders = folders
        self.places = places
        self.session_variable = session_variable
        self.transcript_variable = transcript_variable
        self.shell_variable = shell_variable
        self.resume = resume
        self.subagents = subagents
        self._skills = skills
        if hooks:
            self.hooks = hooks

    def folder(self) -> str:
        return absolute(first_set(self._folders))

    def path(self, name: str) -> str:
        return os.path.normpath(os.path.join(self.folder(), os.path.expanduser(name)))

    def skills_folder(self) -> str:
        return self.path(self._skills)
