"""search.py's arguments."""

from __future__ import annotations

import os
import sys

from lib.archive.notes import STATUSES
from lib.cli.common import Parser, error_printer, refuse_empty, run, whole_number
from lib.core.display import printable
from lib.core.errors import UsageError
from lib.recall.filters import Filters
from lib.recall.output import DEFAULT_BUDGET, Output
from lib.recall.scope import Scope

TYPE_CHECKING = False
if TYPE_CHECKING:
    from argparse import Namespace

_NEEDS = {"exact": "query", "explain": "query", "around": "show"}


def parser() -> Parser:
    parser = Parser(
        "search.py",
        "Searches this project's archive, and what the current session has not archived yet. Never writes.",
        "%(prog)s [WORD... | mode] [options]",
    )
    parser.add_argument("words", nargs="*", metavar="WORD", help="a query, as plain words")
    modes = parser.add_argument_group("modes").add_mutually_exclusive_group()
    mode = modes.add_argument
    mode("--query", metavar="Q", help='ranked hits for any text; "quotes" make a phrase')
    mode("--show", nargs="+", action="extend", metavar="ID", help="whole messages; a unique prefix of an id will do")
    mode("--turn", type=whole_number(0), metavar="N", help="one turn of the current, newest or named session")
    mode("--brief", action="store_true", help="what is needed to carry on after compaction, in 4000 characters")
    mode("--sessions", action="store_true", help="list the sessions, newest first")
    mode("--notes", action="store_true", help="list this project's notes and the global ones")
    mode("--candidates", action="store_true", help="list mistakes that recur, and notes that look stale or repeated")
    mode("--mcp", action="store_true", help="serve search, show, brief, sessions and notes over stdio")
    mode("--export", choices=("jsonl", "markdown", "html"), help="everything in scope, in order, with no budget")

    option = parser.add_argument_group("settings").add_argument
    option("--exact", action="store_true", help="only messages that contain the query, ignoring case")
    option("--explain", action="store_true", help="say why each hit ranks where it does")
    option("--limit", type=whole_number(1), metavar="N", help="the most hits (default 10) or list entries")
    option("--around", type=whole_number(0), metavar="N", help="with --show: N messages before and after too")
    option("--offset", type=whole_number(0), default=0, metavar="N", help="where a page starts, as the last one said")
    option("--json", action="store_true", help="print one JSON object")
    option("--max-chars", type=whole_number(0), default=DEFAULT_BUDGET, metavar="N", help="default 8000; 0 lifts it")

    scopes = parser.add_argument_group("scope (default: this project)")
    scope = scopes.add_mutually_exclusive_group().add_argument
    scope("--project", metavar="DIR", help="another project, or an OpenClaw session key")
    scope("--all-projects", action="store_true", help="every project")
    scope("--db", nargs="+", action="extend", metavar="FILE", help="exactly these archive files")
    scopes.add_argument("--archive-dir", metavar="DIR", help="where the files are; does not widen the scope")

    narrow = parser.add_argument_group("filters (alone, they list the newest messages)").add_argument
    narrow("--session", metavar="S", help="one session, by its name or the start of it")
    narrow("--role", action="append", metavar="R", help="such as user or tool_result; separate several with commas")
    narrow("--tool", action="append", metavar="T", help="calls and results of these tools")
    narrow("--source", action="append", metavar="HOST", help="such as claude-code or codex")
    narrow("--status", choices=STATUSES, metavar="S", help=f"only notes that are: {', '.join(STATUSES)}")
    narrow("--since", metavar="TIME", help="a UTC date or time, or an age such as 2h or 3d")
    narrow("--until", metavar="TIME", help="the same; a date includes its whole day")
    return parser


def main(arguments: list[str]) -> int:
    return run(lambda: _answer(_parse(arguments)), error_printer(arguments))


def _parse(arguments: list[str]) -> Namespace:
    if "--query" in arguments[:-1]:  # a query may look like a flag
        at = arguments.index("--query")
        arguments = [*arguments[:at], f"--query={arguments[at + 1]}", *arguments[at + 2 :]]
    end = arguments.index("--") if "--" in arguments else len(arguments)
    args, rest = parser().parse_known_args(arguments[:end])
    if unknown := next((word for word in rest if word.startswith("-") and " " not in word), None):
        raise UsageError(f"{unknown} is not an option. See search.py --help, or search for it with --query.")
    if args.query == []:  # argparse before Python 3.13 drops a value of "--"
        args.query = "--"
    while len(args.db or ()) > 1 and not args.query and not (".db" in args.db[-1] or os.path.exists(args.db[-1])):
        rest.insert(0, args.db.pop())  # words of the query, which --db took for files
    if words := [*args.words, *rest, *arguments[end + 1 :]]:
        args.query = " ".join(filter(None, [args.query, *words]))
    refuse_empty(args, but="words")
    modes = [args.query, args.show, args.turn is not None, args.brief, args.sessions, args.notes, args.export]
    modes += [args.candidates, args.mcp]
    only_filters = not any(modes) and any((args.session, args.role, args.tool, args.source, args.since, args.until))
    if sum(map(bool, modes)) + only_filters != 1 or (args.query and args.query.isspace()):
        raise UsageError("Give a query, a filter, or one mode such as --show ID or --sessions. See search.py --help.")
    for option, mode in _NEEDS.items():
        if getattr(args, option) and not getattr(args, mode):
            raise UsageError(f"--{option} goes with --{mode}. Add that, or leave it out.")
    return args


def _scope(args: Namespace) -> Scope:
    return Scope(
        args.archive_dir,
        args.project,
        session=args.session,
        all_projects=args.all_projects,
        named_files=args.db or (),
        live=not args.notes,  # no transcript holds a note
    )


def _open(args: Namespace, scope: Scope) -> tuple[Output, Filters]:
    role, tool, source = (",".join(values or ()) for values in (args.role, args.tool, args.source))
    filters = Filters(scope, args.session, role, tool, source, args.since, args.until, args.status)
    return Output(scope, args.json, 0 if args.export else args.max_chars), filters


def _answer(args: Namespace) -> int:
    if args.mcp:
        return _serve(args)
    output, filters = _open(args, _scope(args))
    if args.export:
        return _export(args.export, output, filters)
    print(_text(args, output, filters))
    return 0


def _text(args: Namespace, output: Output, filters: Filters) -> str:
    if args.query:
        from lib.recall.search.hits import search

        return search(output, filters, [args.query], args.limit, args.offset, None, args.exact, args.explain)
    if args.brief:
        from lib.recall.brief.compose import show_brief

        return show_brief(output, filters)
    if args.sessions:
        from lib.recall.sessions import list_sessions

        return list_sessions(output, filters, args.offset, args.limit)
    if args.notes:
        from lib.recall.views.notes import list_notes

        return list_notes(output, filters, None, args.offset, args.limit)
    if args.show:
        from lib.recall.views.show import show

        return show(output, filters, args.show, args.around or 0, args.offset)
    if args.candidates:
        from lib.recall.views.candidates import list_candidates

        return list_candidates(output, filters, args.offset, args.limit)
    if args.turn is not None:
        from lib.recall.views.show import show_turn

        return show_turn(output, filters, args.turn, args.offset)
    from lib.recall.views.latest import list_latest

    return list_latest(output, filters, args.offset, args.limit)


def _serve(start: Namespace) -> int:
    """The scope is opened from the server's own arguments alone: a call's can only filter it."""
    from lib.cli.mcp import serve

    if any((start.role, start.tool, start.source, start.since, start.until, start.status, start.limit, start.offset)):
        raise UsageError("With --mcp, filters are a tool call's arguments. Give only a scope, --session and a budget.")
    project = _scope(start).project

    def answer(arguments: list[str]) -> str:
        args = _parse(arguments)
        if start.session and args.session not in (None, start.session):
            raise UsageError("This server was started for one session. Leave session out.")
        args.session, args.json, args.max_chars = args.session or start.session, start.json, start.max_chars
        scope = _scope(start)
        if project and scope.project and scope.project.id != project.id:  # the session has since been placed
            start.project = project.label
            scope = _scope(start)
        return _text(args, *_open(args, scope))

    return serve(answer)


def _export(form: str, output: Output, filters: Filters) -> int:
    """What can be read is written, and the exit code says if that was not everything."""
    from lib.recall import export

    sys.stdout.writelines(export.write(form, output.scope, filters))
    for warning in output.warnings():
        print(f"Warning: {printable(warning)}", file=sys.stderr)
    return next((failure.exit_code for failure in output.scope.failures), 0)
