#!/usr/bin/env python3
"""Archives transcripts; everything that writes to the archive."""

import sys

from lib.cli.session_to_sqlite import main

if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
