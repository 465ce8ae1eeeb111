#!/usr/bin/env python3
"""Deletes archive files in which everything has expired."""

import sys

from lib.cli.cleanup import main

if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
