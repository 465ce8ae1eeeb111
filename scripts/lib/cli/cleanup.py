"""cleanup.py's arguments and output."""

from __future__ import annotations

from lib.archive.folder import existing_archive
from lib.cli.arguments import Parser, refuse_empty
from lib.cli.common import error_printer, megabytes, run
from lib.commands.cleanup import Cleanup
from lib.core.display import counted, printable, to_json
from lib.core.errors import UsageError


def parser() -> Parser:
    parser = Parser(
        "cleanup.py",
        "Deletes archive files in which everything has expired. By default it only looks.",
        examples=[("", "list the files that have expired"), ("--apply --confirm-destructive", "delete them")],
    )
    option = parser.add_argument
    option("--archive-dir", metavar="DIR", help="default: ~/.infinity-context/archive")
    mode = parser.add_mutually_exclusive_group().add_argument
    mode("--dry-run", action="store_true", help="list what would be deleted (the default)")
    mode("--apply", action="store_true", help="delete; needs --confirm-destructive")
    option("--confirm-destructive", action="store_true", help="say that you mean --apply")
    option("--json", action="store_true", help="print one JSON object")
    return parser


def main(arguments: list[str]) -> int:
    return run(lambda: _clean(arguments), error_printer(arguments))


def _clean(arguments: list[str]) -> int:
    args = parser().parse_args(arguments)
    refuse_empty(args)
    if args.apply and not args.confirm_destructive:
        raise UsageError("Nothing was deleted. --apply also needs --confirm-destructive.")
    folder = existing_archive(args.archive_dir)
    cleanup = Cleanup(folder)
    if args.apply:
        cleanup.apply()
    listed = cleanup.deleted if args.apply else list(cleanup.expired)
    size, kept = sum(cleanup.expired[path] for path in listed), len(cleanup.files) - len(listed)
    if args.json:
        fields = {"status": "ok", "archive_dir": folder, "dry_run": not args.apply, "expired": list(cleanup.expired)}
        fields.update(deleted=cleanup.deleted, bytes=size, kept=kept, warnings=cleanup.warnings)
        print(to_json(fields))
        return 0
    verb = "Deleted" if args.apply else "Would delete"
    lines = [*(f"Warning: {warning}" for warning in cleanup.warnings), *(f"{verb} {path}" for path in listed)]
    lines.append(f"{verb} {counted(len(listed), 'expired file')}, {megabytes(size)}, leaving {kept} in {folder}.")
    if listed and not args.apply:
        lines.append("To delete them, add --apply --confirm-destructive.")
    print(printable("\n".join(lines)))
    return 0
