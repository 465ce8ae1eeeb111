"""search.py's options: one table for the command line, its help, and the arguments of the MCP tools."""

from __future__ import annotations

from lib.archive.notes import STATUSES
from lib.core.errors import UsageError
from lib.core.message import ROLES
from lib.recall.request import Request

# What an option takes. TEXTS may be repeated, and RUN also takes the words that follow it.
NOTHING, NUMBER, TEXT, TEXTS, RUN = "nothing", "number", "text", "texts", "run"
_LARGEST_NUMBER = 2**31


class Option:
    """`takes` is one of the kinds above, or the words that it may be."""

    def __init__(self, name: str, takes: str | tuple[str, ...], placeholder: str, meaning: str, least: int = 0) -> None:
        self.name = name
        self.flag = f"--{name.replace('_', '-')}"
        self.takes = takes
        self.placeholder = placeholder
        self.meaning = meaning
        self.least = least

    def give(self, request: Request, text: str) -> None:
        value: object = text
        if self.takes == NOTHING:
            value = True
        elif not text.strip():  # an unset shell variable must not mean the default
            raise UsageError(f"{self.flag} is empty. Give it a value, or leave it out.")
        elif self.takes == NUMBER:
            if not (text.strip().isdecimal() and len(text) < 20 and self.least <= int(text) <= _LARGEST_NUMBER):
                raise UsageError(f"{self.flag} takes a whole number of {self.least} or more.")
            value = int(text)
        elif self.takes in (TEXTS, RUN):
            value = [*getattr(request, self.name), text]
        elif isinstance(self.takes, tuple) and text not in self.takes:
            raise UsageError(f"{self.flag} takes one of: {', '.join(self.takes)}.")
        setattr(request, self.name, value)


GROUPS = {
    "modes": (
        Option("query", TEXTS, "Q", 'ranked hits; give three wordings of one question; "quotes" make a phrase'),
        Option("show", RUN, "ID", "whole messages; a unique prefix of an id will do"),
        Option("turn", NUMBER, "N", "one turn of the current, newest or named session"),
        Option("sessions", NOTHING, "", "a card for each session, with how to resume it; takes a query"),
        Option("outline", NOTHING, "", "each turn's request, and what came of it; takes a query"),
        Option("fixes", TEXT, "ERROR", "earlier failures like this error, and what changed before they passed"),
        Option("brief", NOTHING, "", "what is needed to carry on after compaction"),
        Option("notes", NOTHING, "", "this project's notes and the global ones"),
        Option("candidates", NOTHING, "", "lessons that recur, and notes that look stale or repeated"),
        Option("export", ("jsonl", "markdown", "html"), "FORM", "everything in scope, as jsonl, markdown or html"),
        Option("mcp", NOTHING, "", "serve the reads over stdio"),
    ),
    "filters (alone, the first three give the outline, and the others the newest messages)": (
        Option("file", TEXTS, "PATH", "turns that changed this file: its whole path or any tail; a folder ends in /"),
        Option("branch", TEXTS, "B", "turns that ran on this git branch"),
        Option("commit", TEXTS, "HASH", "turns that made this commit"),
        Option("session", TEXT, "S", "one session, by its name or the start of it"),
        Option("since", TEXT, "TIME", "a day (2026-05-31, yesterday, monday), a time, or an age (2h, 3d)"),
        Option("until", TEXT, "TIME", "like since; a day counts whole"),
        Option("role", TEXTS, "R", f"one or more, with commas, of {', '.join(ROLES)}"),
        Option("tool", TEXTS, "T", "calls and results of these tools"),
        Option("source", TEXTS, "HOST", "such as claude-code or codex"),
        Option("status", STATUSES, "S", f"only notes that are {', '.join(STATUSES)}"),
    ),
    "settings": (
        Option("sort", ("newest", "oldest"), "ORDER", "newest or oldest first"),
        Option("exact", NOTHING, "", "only messages that contain the query, ignoring case"),
        Option("explain", NOTHING, "", "say why each hit ranks where it does"),
        Option("limit", NUMBER, "N", "the most hits or entries", least=1),
        Option("around", NUMBER, "N", "also show this many messages before and after"),
        Option("offset", NUMBER, "N", "where a page starts, as the last one said"),
        Option("json", NOTHING, "", "print one JSON object"),
        Option("max_chars", NUMBER, "N", "the budget of characters: 8000 by default, 0 for none"),
    ),
    "scope (default: this project)": (
        Option("project", TEXT, "DIR", "another project, or an OpenClaw session key"),
        Option("all_projects", NOTHING, "", "every project"),
        Option("db", RUN, "FILE", "exactly these archive files"),
        Option("archive_dir", TEXT, "DIR", "where the files are; does not widen the scope"),
    ),
}
OPTIONS = {option.name: option for group in GROUPS.values() for option in group}
