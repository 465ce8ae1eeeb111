#!/usr/bin/env python3
"""Searches the archive; never writes to it."""

import sys

from lib.cli.search import main

if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
