"""`session_to_sqlite.py --mcp`: the read server, and a tool that proposes a note. No call can approve one."""

from __future__ import annotations

from lib.archive.notes import TYPES
from lib.cli import mcp, search
from lib.cli.arguments import Parser
from lib.commands.job import Job, Report
from lib.commands.note import MOST_CHARACTERS, write_note
from lib.core import paths
from lib.core.errors import Refused, UsageError
from lib.core.projects import UNFILED, Project

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_PROPERTIES = {
    "text": {"type": "string", "maxLength": MOST_CHARACTERS, "description": "one fact, with no secret in it"},
    "type": {"type": "string", "enum": list(TYPES)},
    "cites": {"type": "string", "description": "the id of the message that it came from"},
}
_TOOL = {
    "name": "note",
    "description": "Proposes a durable note for later sessions. It stays pending until the user approves it.",
    "inputSchema": {"type": "object", "properties": _PROPERTIES, "required": ["text"], "additionalProperties": False},
    "annotations": {"readOnlyHint": False, "destructiveHint": False, "idempotentHint": True, "openWorldHint": False},
}


def serve(arguments: list[str]) -> int:
    """It takes the arguments of `search.py --mcp`, and two of a writer's."""
    parser = Parser("session_to_sqlite.py", "Serves what search.py --mcp does, and the tool note.", "%(prog)s --mcp")
    parser.add_argument("--output-dir", "--archive-dir")
    parser.add_argument("--allow-insecure-storage", action="store_true")
    args, rest = parser.parse_known_args(arguments)
    start = search.parse([*rest, *([] if args.output_dir is None else ["--archive-dir", args.output_dir])])
    start.mode()
    if start.db:
        raise UsageError("A note belongs to a project, so --db is only for search.py --mcp. Give --project DIR.")

    def propose(given: dict[str, Any], project: Project | None) -> str:
        text, kind, cites = given.get("text"), given.get("type") or "note", given.get("cites") or ""
        is_known = given.keys() <= _PROPERTIES.keys() and kind in TYPES
        if not (is_known and isinstance(text, str) and isinstance(cites, str)):
            raise UsageError(f"note needs text, and may have only cites and a type: {', '.join(TYPES)}.")
        if paths.archiving_disabled():
            raise Refused("Nothing was written, because INFINITY_CONTEXT_NO_ARCHIVE is set.")
        # A label that was redacted no longer names its project, which the current session then does.
        name = project.label if project and Project(project.label).id == project.id else None
        job = Job(Report(), start.archive_dir, project=name, allow_insecure=args.allow_insecure_storage)
        write_note(job, text, kind, "pending", not project or project.id == UNFILED.id, cites)
        if job.report.failures:
            raise job.report.failures[0]
        note = job.report.details
        said = (
            f"{'There is already a' if note.get('repeat') else 'Saved'} note {note['id']}. It is {note['note_status']}."
        )
        if note["note_status"] == "active":
            return said
        return f"{said} The user can approve it with: {mcp.writer(start, project)} --set-status active {note['id']}"

    return mcp.serve(start, (_TOOL, propose))
