"""What the four command lines share: the parser, and how a run ends."""

from __future__ import annotations

import argparse
import io
import os
import sys
from collections.abc import Callable

from lib import VERSION
from lib.core.display import printable, to_json
from lib.core.errors import UsageError, as_failure
from lib.redaction import without_secrets

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NoReturn


class Parser(argparse.ArgumentParser):
    def __init__(self, script: str, description: str, usage: str | None = None) -> None:
        # A fixed width saves importing shutil to ask the terminal for one.
        super().__init__(
            script,
            usage,
            description,
            formatter_class=lambda prog: argparse.HelpFormatter(prog, max_help_position=32, width=110),
            allow_abbrev=False,
        )
        self.add_argument("--version", action="version", version=f"infinity-context {VERSION}")

    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message}. See {self.prog} --help.")


def whole_number(least: int, most: int = 2**31) -> Callable[[str], int]:
    def convert(text: str) -> int:
        if not (text.strip().isdecimal() and least <= int(text) <= most):
            limits = f"from {least} to {most}" if most < 2**31 else f"of {least} or more"
            raise argparse.ArgumentTypeError(f"give a whole number {limits}")
        return int(text)

    return convert


def refuse_empty(args: argparse.Namespace, but: str = "") -> None:
    """An unset shell variable must not mean the default."""
    for name, value in vars(args).items():
        if name != but and (value == "" or (isinstance(value, list) and "" in value)):
            raise UsageError(f"--{name.replace('_', '-')} is empty. Give it a value, or leave it out.")


def megabytes(size: int) -> str:
    return f"{size / 1e6:.1f} MB"


def run(command: Callable[[], int], report_failure: Callable[[str], None]) -> int:
    """Runs a command with UTF-8 streams, and turns whatever stops it into a message and an exit code."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    try:
        code = command()
        sys.stdout.flush()
        return code
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python's last flush complains
        return 0
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        failure = as_failure(error)
        report_failure(without_secrets(str(failure)))
        return failure.exit_code


def error_printer(arguments: list[str]) -> Callable[[str], None]:
    """For the scripts that print text unless they are given --json."""

    def report(message: str) -> None:
        if "--json" in arguments:
            print(to_json({"status": "error", "error": message}))
        else:
            print(f"Error: {printable(message)}", file=sys.stderr)

    return report
