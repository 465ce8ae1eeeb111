"""What the four command lines share: whom they print for, and how a run ends."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Callable

from lib.core.display import printable, to_json
from lib.core.errors import as_failure


def for_person(as_json: bool = False) -> bool:
    """Some hosts run an agent's commands in a terminal too, so that alone does not tell."""
    if as_json or not sys.stdout.isatty():
        return False
    from lib.hosts.discovery import current_session

    return not current_session()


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
        from lib.redaction import without_secrets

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
