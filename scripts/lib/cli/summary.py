"""What a run of session_to_sqlite.py did, in a sentence for a person at a terminal."""

from __future__ import annotations

import sys

from lib.cli.common import megabytes
from lib.core.display import counted, printable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from argparse import Namespace
    from typing import Any


def tell(args: Namespace | None, report: dict[str, Any], error: str | None) -> None:
    """A run that failed has no `args`, and may still have archived other files."""
    if args:
        print(printable(_summary(args, report)), flush=True)
    elif report["added_messages"] and not report.get("dry_run"):
        print(f"Archived {counted(report['added_messages'], 'new message')}.", flush=True)
    for line in (*(f"Warning: {warning}" for warning in report["warnings"]), *([f"Error: {error}"] if error else [])):
        print(printable(line), file=sys.stderr)


def _summary(args: Namespace, report: dict[str, Any]) -> str:
    if report["status"] == "disabled":
        return "Nothing was written, because INFINITY_CONTEXT_NO_ARCHIVE is set."
    lines = ["This was a dry run, and changed nothing. A real one would report:"] if args.dry_run else []
    lines.append(_sentence(args, report))
    for source in report.get("sources", ()):
        size, added = megabytes(source["bytes"]), counted(source["added_messages"], "new message")
        lines.append(f"  {source['source']}: {source['place']}, {size}, {added}")
    lines += [f"To import {store['source']}: {store['command']}" for store in report.get("other_stores", ())]
    if report.get("pending_notes"):
        lines.append(f"To review {counted(report['pending_notes'], 'new note')}: search.py --notes --status pending")
    if report.get("still_held_by"):
        lines.append(f"Still held by: {' '.join(report['still_held_by'])}")
    if report["purged_chunks"] and not args.purge_only:
        lines.append(f"Erased {counted(report['purged_chunks'], 'expired message')}.")
    if report["skipped_records"]:
        lines.append(f"Skipped {counted(report['skipped_records'], 'record')} that could not be read.")
    if report["insecure_storage"]:
        lines.append("Other users may be able to read this archive.")
    return "\n".join(lines)


def _sentence(args: Namespace, report: dict[str, Any]) -> str:
    secrets, kept, added = _amounts(report)
    if args.purge_only:
        return f"Erased {counted(report['purged_chunks'], 'expired message')}. New files keep messages {kept}."
    if args.forget or args.forget_session:
        return f"Erased {counted(report['forgotten_messages'], 'message')} for good."
    if args.forget_project:
        return f"Erased {counted(report['forgotten_projects'], 'project')}. That folder stays out until you allow it."
    if args.allow_project:
        return "That folder can be archived again." if report["allowed"] else "That folder was not being kept out."
    if args.move_project:
        return f"Moved {counted(report['moved_files'], 'archive file')} to this project."
    if args.re_redact or args.redact_file:
        return f"Redacted {secrets}."
    if args.note:
        name = " ".join(filter(None, ["note", report["id"]]))
        return f"{'There is already a' if report.get('repeat') else 'Saved'} {name}. It is {report['note_status']}."
    if args.set_status:
        return f"Set {counted(len(report['changed']), 'note')} to {report['note_status']}."
    if args.import_memory is not None:
        return f"Imported {added}, and removed {report['removed_messages']:,} that their source no longer has."
    return archived(report)


def _amounts(report: dict[str, Any]) -> tuple[str, str, str]:
    kept = f"for {counted(report['retention_days'], 'day')}" if report["retention_days"] else "for good"
    return counted(report["redactions"], "secret"), kept, counted(report["added_messages"], "new message")


def archived(report: dict[str, Any]) -> str:
    secrets, kept, added = _amounts(report)
    sessions = counted(report["sessions"], "session")
    if not report["added_messages"]:
        return f"Found nothing new in {sessions}."
    return f"Archived {added} from {sessions}, with {secrets} redacted. They are kept {kept}."
