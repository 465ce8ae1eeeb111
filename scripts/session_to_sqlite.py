#!/usr/bin/env python3
"""Archives transcripts; everything that writes to the archive."""

import sys

if sys.argv[1:4:2] == ["--hook", "--plugin"]:
    from lib.cli.plugin import main
elif any(argument.partition("=")[0] == "--hook" for argument in sys.argv[1:]):
    from lib.cli.before_call import main  # runs on every call, so it goes without argparse
else:
    from lib.cli.session_to_sqlite import main

if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
