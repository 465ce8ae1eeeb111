"""The parser that the command lines share."""

from __future__ import annotations

import argparse
from collections.abc import Callable, Sequence

from lib import VERSION
from lib.core.errors import UsageError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn


class Parser(argparse.ArgumentParser):
    """`examples` are pairs of arguments and what they do. The help opens with them."""

    def __init__(
        self, script: str, description: str, usage: str | None = None, examples: Sequence[tuple[str, str]] = ()
    ) -> None:
        # A fixed width saves importing shutil to ask the terminal for one.
        super().__init__(
            script,
            usage,
            description,
            formatter_class=lambda prog: argparse.HelpFormatter(prog, max_help_position=32, width=110),
            allow_abbrev=False,
        )
        self.add_argument("--version", action="version", version=f"infinity-context {VERSION}")
        self._examples = examples

    def format_help(self, *formatter: Any) -> str:
        width = max((len(arguments) for arguments, _ in self._examples), default=0)
        lines = [f"  {self.prog} {arguments:{width}}  # {meaning}\n" for arguments, meaning in self._examples]
        return "".join(["examples:\n", *lines, "\n"] if lines else []) + super().format_help(*formatter)

    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message}. See {self.prog} --help.")


def whole_number(least: int, most: int = 2**31) -> Callable[[str], int]:
    def convert(text: str) -> int:
        if not (text.strip().isdecimal() and least <= int(text) <= most):
            limits = f"from {least} to {most}" if most < 2**31 else f"of {least} or more"
            raise argparse.ArgumentTypeError(f"give a whole number {limits}")
        return int(text)

    return convert


def refuse_empty(args: argparse.Namespace) -> None:
    """An unset shell variable must not mean the default."""
    for name, value in vars(args).items():
        if value == "" or (isinstance(value, list) and "" in value):
            raise UsageError(f"--{name.replace('_', '-')} is empty. Give it a value, or leave it out.")
