"""session_to_sqlite.py's arguments, and its report: one JSON object, or for a person a sentence."""

from __future__ import annotations

from lib import hosts
from lib.archive.notes import TYPES
from lib.cli.arguments import Parser, refuse_empty, whole_number
from lib.cli.common import error_printer, for_person, run
from lib.commands.job import Job, Report
from lib.core import paths
from lib.core.display import to_json
from lib.core.errors import BadPath, UsageError
from lib.redaction import without_secrets

TYPE_CHECKING = False
if TYPE_CHECKING:
    from argparse import Namespace

_PER_PROJECT = ("claude-desktop", "agents-md")  # what --setup takes beside the hosts with hooks


def parser() -> Parser:
    parser = Parser(
        "session_to_sqlite.py",
        "Archives agent transcripts, redacted. With no arguments: what is new in this project, from every known host.",
        "%(prog)s [mode] [options]",
        examples=[
            ("--setup all --apply", "install for every host on this machine"),
            ("", "archive what is new in this project"),
            ("--all-projects --dry-run", "see what is on this machine"),
            ("--session-file export.zip", "archive an export, or merge a backup"),
            ("--purge-only --retention-days 90", "keep messages for 90 days"),
            ("--forget 3fa9c2d1", "erase one message for good"),
        ],
    )
    mode = parser.add_argument_group("modes").add_mutually_exclusive_group().add_argument
    mode("--all-projects", action="store_true", help="archive every project's transcripts")
    mode("--session-file", nargs="+", action="extend", metavar="PATH", help="archive these files or folders")
    mode("--purge-only", action="store_true", help="apply retention to the folder and archive nothing")
    mode("--forget", nargs="+", action="extend", metavar="ID", help="erase these messages for good")
    mode("--forget-session", metavar="S", help="erase a session and keep it out, even before it is archived")
    mode("--forget-project", metavar="DIR", help="erase every project in or below DIR, and keep them out")
    mode("--allow-project", metavar="DIR", help="let those projects in again")
    mode("--move-project", metavar="OLD", help="attach a renamed folder's archive to this project")
    mode("--re-redact", action="store_true", help="apply today's rules to what is already stored")
    mode("--redact-file", metavar="F", help="redact one file in place; needs --allow-dir")
    mode("--note", metavar="TEXT", help="write a note of up to 2000 characters; - reads it from standard input")
    mode("--set-status", nargs="+", metavar=("STATUS ID", "ID"), help="make notes active, archived or expired")
    mode("--import-memory", nargs="*", metavar="PATH", help="import this project's Markdown memory, or these stores")
    names = ", ".join([*hosts.HOSTS, *_PER_PROJECT])
    targets = ["all", *hosts.HOSTS, *_PER_PROJECT]
    mode("--setup", choices=targets, metavar="HOST", help=f"all: install for every host found. Or wire in: {names}")
    mode("--mcp", action="store_true", help="serve search.py's reads over stdio, and a tool that proposes a note")
    mode("--hook", choices=hosts.HOSTS, metavar="HOST", help="run as that host's hook; always exits 0")

    option = parser.add_argument_group("settings").add_argument
    option("--session-key", metavar="K", help="with --session-file: name the session and its archive file")
    option("--project", metavar="DIR", help="the project (default: where the session started, or this folder)")
    option("--output-dir", "--archive-dir", metavar="DIR", help="default: ~/.infinity-context/archive")
    option("--retention-days", type=whole_number(0, 3650), metavar="N", help="1 to 3650, default 30; remembered")
    option("--dry-run", action="store_true", help="report what would happen, and write nothing")
    option("--json", action="store_true", help="print the report as JSON at a terminal too")
    option("--type", choices=TYPES, metavar="T", help=f"with --note: {', '.join(TYPES)} (the default)")
    option("--status", choices=("pending", "active"), help="with --note: active only if the user asked for the note")
    option("--cites", metavar="ID", help="with --note: the message that it came from")
    option("--when", action="append", metavar="GLOB", help="with --note: show it at a matching changed path or command")
    option("--block", action="store_true", help="with --when: deny that call; only if the user asked for this")
    option("--global", action="store_true", dest="is_global", help="with --note or --import-memory: for every project")
    option("--apply", action="store_true", help="with --setup: make the changes, and do not just show them")
    option("--remove", action="store_true", help="with --setup: take out what it put in")
    option("--allow-dir", metavar="D", help="the folder that --redact-file must lie inside")
    option("--allow-unbounded-retention", action="store_true", help="let --retention-days 0 keep text for good")
    option("--allow-insecure-storage", action="store_true", help="go on where owner-only access cannot be enforced")
    option("--allow-dir-fallback", action="store_true", help="use the default folder if the given one is unusable")
    return parser


def parse(arguments: list[str]) -> Namespace:
    args = parser().parse_args(arguments)
    _check(args)
    return args


def main(arguments: list[str]) -> int:
    if "--mcp" in arguments:
        from lib.cli.mcp_note import serve

        return run(lambda: serve(arguments), error_printer([]))  # its output is the protocol's alone
    report = Report()
    is_for_person = for_person("--json" in arguments)

    def print_report(error: str | None = None, args: Namespace | None = None) -> None:
        if report.failures and error != without_secrets(str(report.failures[0])):
            report.warnings.append(str(report.failures[0]))  # it may explain what then stopped the run
        fields = report.fields()
        fields["warnings"] = list(map(without_secrets, fields["warnings"]))
        if is_for_person:
            from lib.cli.summary import tell

            tell(args, fields, error)
        else:
            print(to_json({**fields, "status": "error", "error": error} if error else fields))

    def command() -> int:
        args = parse(arguments)
        if args.setup:
            from lib.cli.setup import setup

            return setup(args, report, parse)
        try:
            _dispatch(args, report, args.output_dir)
        except BadPath:
            if not args.allow_dir_fallback or paths.archive_dir(args.output_dir) == paths.archive_dir():
                raise
            report.failures.clear()
            report.details["dir_fallback"] = paths.archive_dir()
            report.warnings = [f"{args.output_dir} is unusable, so {paths.archive_dir()} was used."]
            _dispatch(args, report, None)
        if report.failures:
            raise report.failures[0]
        print_report(args=args)
        return 0

    return run(command, print_report)


def _check(args: Namespace) -> None:
    refuse_empty(args)
    if args.retention_days == 0 and not args.allow_unbounded_retention:
        raise UsageError("--retention-days 0 keeps text for good. Add --allow-unbounded-retention, or give 1 to 3650.")
    if args.all_projects and args.project:
        raise UsageError("--all-projects and --project contradict each other. Give one of them.")
    if args.session_key and not args.session_file:
        raise UsageError("--session-key names a session that you give with --session-file. Add that.")
    if (args.apply or args.remove) and not args.setup:
        raise UsageError("--apply and --remove go with --setup HOST. Add that, or leave them out.")
    if args.setup and ((args.project and args.setup not in _PER_PROJECT) or args.retention_days is not None):
        raise UsageError("--setup wires in every project. Leave out --project, and set retention with --purge-only.")
    if bool(args.redact_file) != bool(args.allow_dir):
        raise UsageError("--redact-file and --allow-dir go together. Give the file, and a folder that holds it.")
    if (args.type or args.status or args.cites or args.when) and not args.note:
        raise UsageError("--type, --status, --cites and --when go with --note TEXT. Add that, or leave them out.")
    if args.block and not args.when:
        raise UsageError("--block goes with --when GLOB, which says what to deny. Add that, or leave it out.")
    if args.is_global and not args.note and args.import_memory is None:
        raise UsageError("--global goes with --note or --import-memory. Add one of them, or leave it out.")
    if args.set_status and (len(args.set_status) < 2 or args.set_status[0] not in ("active", "archived", "expired")):
        raise UsageError("--set-status takes active, archived or expired, and then the notes' ids.")
    keeps_retention = _forgets(args) or args.allow_project or args.move_project or args.re_redact or args.set_status
    if args.retention_days is not None and keeps_retention:
        raise UsageError("This mode does not change retention. Set --retention-days with --purge-only.")


def _forgets(args: Namespace) -> bool:
    return bool(args.forget or args.forget_session or args.forget_project)


def _dispatch(args: Namespace, report: Report, folder: str | None) -> None:
    erases = args.purge_only or _forgets(args) or args.re_redact or args.redact_file
    if paths.archiving_disabled() and not erases:
        report.status = "disabled"
        return
    if args.dry_run:
        report.details["dry_run"] = True
    job = Job(
        report,
        folder,
        project=args.project,
        days=args.retention_days,
        dry_run=args.dry_run,
        allow_insecure=args.allow_insecure_storage,
    )
    if args.purge_only:
        from lib.commands.purge import purge

        purge(job)
    elif args.forget:
        from lib.commands.forget import forget_messages

        forget_messages(job, args.forget)
    elif args.forget_session:
        from lib.commands.forget import forget_session

        forget_session(job, args.forget_session)
    elif args.forget_project:
        from lib.commands.forget_project import forget_project

        forget_project(job, args.forget_project)
    elif args.allow_project:
        from lib.commands.forget_project import allow_project

        allow_project(job, args.allow_project)
    elif args.move_project:
        from lib.commands.move import move_project

        move_project(job, args.move_project)
    elif args.re_redact:
        from lib.commands.re_redact import re_redact

        re_redact(job)
    elif args.note:
        from lib.commands.note import from_stdin, write_note
        from lib.core.trigger import Trigger

        triggers = [Trigger(pattern, args.block) for pattern in args.when or ()]
        text = from_stdin() if args.note == "-" else args.note
        write_note(job, text, args.type or "note", args.status or "pending", args.is_global, args.cites, triggers)
    elif args.set_status:
        from lib.commands.note import set_status

        set_status(job, args.set_status[0], args.set_status[1:])
    elif args.import_memory is not None:
        from lib.commands.import_memory import import_memory

        import_memory(job, args.import_memory, args.is_global)
    elif args.redact_file:
        from lib.redaction.files import redact_file

        report.redactions = redact_file(args.redact_file, args.allow_dir, job.cleaner.redactor, args.dry_run)
    else:
        from lib.commands import archive

        if args.session_file:
            archive.archive_named(job, paths.expanded(args.session_file), args.session_key)
        else:
            archive.archive_discovered(job, args.all_projects)
    if (args.purge_only or args.re_redact or args.note) and job.folder and not paths.archiving_disabled():
        from lib.commands.upgrade import upgrade_files

        with job:
            upgrade_files(job, report.databases if args.note else None)
