"""One question to the archive, as the command line and the MCP server both put it."""

from __future__ import annotations

from collections.abc import Sequence

from lib.core.errors import UsageError

DEFAULT_BUDGET = 8000
FILTERS = ("session", "file", "branch", "commit", "role", "tool", "source", "status", "since", "until")
_MODES = ("show", "turn", "brief", "sessions", "outline", "fixes", "notes", "candidates", "export", "mcp")
_TAKING_A_QUERY = ("sessions", "outline")
# The modes in which a setting means something.
_MODES_OF = {"around": ("show",), "explain": ("query",), "sort": ("query", "sessions", "outline", "fixes", "latest")}


class Request:
    """Each attribute is the option of that name."""

    query: Sequence[str] = ()
    show: Sequence[str] = ()
    turn: int | None = None
    brief = sessions = outline = notes = candidates = mcp = False
    fixes: str | None = None
    export: str | None = None

    exact = explain = json = False
    sort: str | None = None
    limit: int | None = None
    around = offset = 0
    max_chars = DEFAULT_BUDGET

    project: str | None = None
    all_projects = False
    db: Sequence[str] = ()
    archive_dir: str | None = None

    session: str | None = None
    file: Sequence[str] = ()
    branch: Sequence[str] = ()
    commit: Sequence[str] = ()
    role: Sequence[str] = ()
    tool: Sequence[str] = ()
    source: Sequence[str] = ()
    status: str | None = None
    since: str | None = None
    until: str | None = None

    def __init__(self, **given: object) -> None:
        vars(self).update(given)

    def mode(self) -> str:
        """One of `_MODES`, "query", or "latest" for filters alone. Refuses options that do not go together."""
        modes = [name for name in _MODES if getattr(self, name) or (name == "turn" and self.turn == 0)]
        if self.query and not set(modes) & set(_TAKING_A_QUERY):
            modes.append("query")
        if not modes and self.arguments(*FILTERS):
            modes.append("outline" if self.file or self.branch or self.commit else "latest")
        if len(modes) != 1:
            raise UsageError(
                "Give a query, a filter, or one mode such as --show ID or --sessions. See search.py --help."
            )
        if self.exact and not self.query:
            raise UsageError("--exact goes with --query. Add that, or leave it out.")
        for name, own in _MODES_OF.items():
            if getattr(self, name) and modes[0] not in own:
                flags = " or ".join(f"--{mode}" for mode in own if mode != "latest")
                raise UsageError(f"--{name} goes with {flags}. Add that, or leave it out.")
        if sum(map(bool, (self.project, self.all_projects, self.db))) > 1:
            raise UsageError("Give only one of --project, --all-projects and --db.")
        return modes[0]

    def arguments(self, *names: str) -> list[str]:
        """Those of these options that were given, as the words of a command line."""
        words = []
        for name in names:
            value = getattr(self, name)
            if value is True:
                words.append(f"--{name}")
            elif value:
                values = [value] if isinstance(value, (str, int)) else value
                words += [word for each in values for word in (f"--{name}", str(each))]
        return words
