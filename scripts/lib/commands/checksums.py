"""Compares the installed files with checksums.txt."""

from __future__ import annotations

import hashlib
import os

from lib.core.paths import SKILL_DIR


def mismatches() -> list[str]:
    """Listed files that are changed or missing, and Python files that are not listed."""
    try:
        with open(os.path.join(SKILL_DIR, "checksums.txt"), encoding="utf-8") as listing:
            expected = {line[66:].rstrip("\n"): line[:64] for line in listing if line.strip()}
    except (OSError, ValueError):
        return ["checksums.txt"]
    present = [
        os.path.relpath(os.path.join(parent, name), SKILL_DIR).replace(os.sep, "/")
        for parent, _, names in os.walk(os.path.join(SKILL_DIR, "scripts"))
        for name in names
        if name.endswith(".py")
    ]
    return [name for name in sorted({*expected, *present}) if _sha256(name) != expected.get(name)]


def _sha256(name: str) -> str:
    try:
        with open(os.path.join(SKILL_DIR, name), "rb") as file:
            return hashlib.sha256(file.read()).hexdigest()
    except OSError:
        return ""
