"""Shared code of the four scripts. Data flows one way: sources, redaction, archive, recall.

Start-up time is most of what a hook or a search costs. So modules import what a rare path needs inside that path,
and `typing` only under `TYPE_CHECKING`.
"""

import sys

VERSION = "0.2.0"

# Each script imports this first, so it stays in syntax that any Python can read.
if sys.version_info < (3, 9):  # noqa: UP036
    sys.stderr.write(
        "infinity-context needs Python 3.9 or later, and this is " + ".".join(map(str, sys.version_info[:2])) + ". "
        "Run it with a newer Python, and run --setup with that one too.\n"
    )
    sys.exit(0 if "--hook" in [argument.partition("=")[0] for argument in sys.argv] else 1)
