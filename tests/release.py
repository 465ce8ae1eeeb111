#!/usr/bin/env python3
"""Regenerates the two checksums.txt files. Given a path, also builds a reproducible zip there."""

import argparse
import hashlib
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LIST = "checksums.txt"
SHIPPED = {
    ROOT: [
        *("SKILL.md", "README.md", "CHANGELOG.md", "LICENSE", "references/*"),
        *("scripts/**/*.py", "scripts/**/*.js", "scripts/**/*.css"),
    ],
    ROOT / "openclaw": ["**/*.md", "**/*.js", "**/*.mjs", "**/*.json"],
}


def shipped(folder):
    return sorted(path.relative_to(folder).as_posix() for pattern in SHIPPED[folder] for path in folder.glob(pattern))


def listing(folder):
    return "".join(f"{hashlib.sha256((folder / name).read_bytes()).hexdigest()}  {name}\n" for name in shipped(folder))


def build_zip(path):
    """Uncompressed, since zlib builds differ in the bytes that they write."""
    files = {folder / name: (folder / name).read_bytes() for folder in SHIPPED for name in shipped(folder)}
    files |= {folder / LIST: listing(folder).encode() for folder in SHIPPED}
    contents = {file.relative_to(ROOT).as_posix(): data for file, data in files.items()}
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in sorted(contents.items()):
            entry = zipfile.ZipInfo(f"infinity-context/{name}", (2020, 1, 1, 0, 0, 0))
            entry.create_system = 3
            entry.external_attr = (0o100755 if data.startswith(b"#!") else 0o100644) << 16
            archive.writestr(entry, data)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("zip", nargs="?", type=Path)
    target = parser.parse_args().zip
    for folder in SHIPPED:
        (folder / LIST).write_bytes(listing(folder).encode())
    if target:
        target.parent.mkdir(parents=True, exist_ok=True)
        build_zip(target)
