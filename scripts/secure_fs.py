#!/usr/bin/env python3
"""Checks the archive's permissions and health, and repairs them."""

import sys

from lib.cli.secure_fs import main

if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
