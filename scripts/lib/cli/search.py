"""search.py's command line. It is parsed here, since loading argparse would add a sixth to the time of a search."""

from __future__ import annotations

import os
import sys

from lib.cli.common import error_printer, for_person, run
from lib.cli.options import GROUPS, NOTHING, OPTIONS, RUN
from lib.core.display import printable
from lib.core.errors import UsageError
from lib.recall.answer import answer, open_scope
from lib.recall.filters import Filters
from lib.recall.output import Output
from lib.recall.request import Request

_EXAMPLES = (
    ("staging port", "find messages"),
    ("--show 3f9a1c2e --around 2", "read one of them, with its neighbours"),
    ("--outline --since yesterday", "what was asked, and what came of it"),
    ("--file src/auth.py", "the turns that changed a file"),
    ("--sessions login redirect", "find a session, and the command that resumes it"),
    ('--fixes "No module named yaml"', "how this error was fixed before"),
)


def main(arguments: list[str]) -> int:
    return run(lambda: _print(parse(arguments)), error_printer(arguments))


def parse(arguments: list[str]) -> Request:
    request, waiting = Request(), list(arguments)
    words: list[str] = []
    by_flag = {option.flag: option for option in OPTIONS.values()}
    while waiting:
        word = waiting.pop(0)
        flag, is_joined, value = word.partition("=")
        if word == "--":
            words, waiting = words + waiting, []
        elif word in ("-h", "--help", "--version"):
            _exit_with(word)
        elif option := by_flag.get(flag):
            if option.takes == NOTHING and is_joined:
                raise UsageError(f"{flag} takes no value. See search.py --help.")
            if option.takes != NOTHING and not is_joined:
                is_free_text = flag in ("--query", "--fixes")  # which may look like a flag
                if not waiting or (_is_flag(waiting[0]) and not is_free_text):
                    raise UsageError(f"{flag} needs a value. See search.py --help.")
                value = waiting.pop(0)
            option.give(request, value)
            while option.takes == RUN and waiting and _continues(flag, waiting[0]):
                option.give(request, waiting.pop(0))
        elif _is_flag(word):
            raise UsageError(f"{word} is not an option. See search.py --help, or search for it with --query.")
        else:
            words.append(word)
    if plain := " ".join(words).strip():  # they continue the last wording, as when its quotes were forgotten
        request.query = [*request.query[:-1], " ".join([*request.query[-1:], plain])]
    return request


def _is_flag(word: str) -> bool:
    return word.startswith("-") and " " not in word.partition("=")[0]


def _continues(flag: str, word: str) -> bool:
    """Words of a query may follow the files of --db."""
    return not _is_flag(word) and (flag != "--db" or ".db" in word or os.path.exists(word))


def _exit_with(help_or_version: str) -> None:
    from lib.cli.arguments import Parser

    about = "Searches this project's archive, and what the current session has not archived yet. Never writes."
    parser = Parser("search.py", about, "%(prog)s [WORD... | mode] [filters] [settings]", _EXAMPLES)
    for title, options in GROUPS.items():
        add = parser.add_argument_group(title).add_argument
        for option in options:
            if option.takes == NOTHING:
                add(option.flag, action="store_true", help=option.meaning)
            else:
                nargs = "+" if option.takes == RUN else None
                add(option.flag, nargs=nargs, metavar=option.placeholder, help=option.meaning)
    parser.parse_args([help_or_version])


def _print(request: Request) -> int:
    mode = request.mode()
    if mode == "mcp":
        from lib.cli.mcp import serve

        return serve(request)
    output = Output(open_scope(request), request.json, request.max_chars, request, for_person(request.json))
    if request.export:
        return _export(request.export, output)
    text = answer(output)
    print(output.coloured(text) if output.for_person else text)
    return 0


def _export(form: str, output: Output) -> int:
    """What can be read is written, and the exit code says if that was not everything."""
    from lib.recall import export

    output.budget = 0
    sys.stdout.writelines(export.write(form, output.scope, Filters(output.scope, output.request)))
    for warning in output.warnings():
        print(f"Warning: {printable(warning)}", file=sys.stderr)
    return next((failure.exit_code for failure in output.scope.failures), 0)
