"""Reads and checks the user's extra patterns and allowed values. No error quotes a pattern: it may be a secret."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Iterator

from lib.core.errors import UsageError
from lib.redaction.user_patterns import UserPattern

Rule = tuple[str, UserPattern]  # with the kind that its markers get

PATTERN_KEYS = ("patterns", "rules", "extra_patterns", "redact")
ALLOW_KEYS = ("allow", "allowed", "allowlist", "allowed_values", "allow_values")
REMARK_KEYS = ("comment", "description", "version")
# In an entry.
NAME_KEYS = ("kind", "name", "id")
REGEX_KEYS = ("pattern", "regex")
LITERAL_KEYS = ("literal", "value")


def read_rules(files: list[str]) -> tuple[list[Rule], list[UserPattern]]:
    rules: list[Rule] = []
    allowed: list[UserPattern] = []
    for path in dict.fromkeys(files):
        try:
            for key, entries in sections(path):
                for number, entry in enumerate(entries, 1):
                    is_rule = key in PATTERN_KEYS
                    fields = entry if isinstance(entry, dict) else {"pattern" if is_rule else "literal": entry}
                    rule = read_entry(fields, f"{key} entry {number}", path)
                    if is_rule:
                        rules.append(rule)
                    else:
                        allowed.append(rule[1])
        except ValueError as error:
            raise UsageError(f"Bad redaction rules in {path}: {error}. Fix the file and run again.") from None
    return rules, allowed


def without_duplicates(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """`json` would keep the last of two equal keys, and the first one's rules would silently be off."""
    seen = set()
    for number, (key, _) in enumerate(pairs, 1):
        if key in seen and not is_remark(key):
            raise ValueError(f"key number {number} of an object is a duplicate; join the two or rename one")
        seen.add(key)
    return dict(pairs)


def is_remark(key: str) -> bool:
    return key in REMARK_KEYS or key.startswith(("_", "$", "//"))


def sections(path: str) -> Iterator[tuple[str, list[object]]]:
    if os.path.exists(path) and not os.path.isfile(path):
        raise ValueError("it is not a regular file")  # a FIFO would never end
    try:
        with open(path, "rb") as file:
            document = json.load(file, object_pairs_hook=without_duplicates)
    except OSError as error:
        raise ValueError(f"it cannot be read ({error.strerror})") from None
    except json.JSONDecodeError as error:
        raise ValueError(f"line {error.lineno}, column {error.colno} is not valid JSON") from None
    except (UnicodeError, RecursionError):
        raise ValueError("it is not JSON text") from None
    if isinstance(document, list):
        document = {"patterns": document}
    if not isinstance(document, dict):
        raise ValueError('it must be an object with "patterns" and "allow" lists')
    for number, (key, entries) in enumerate(document.items(), 1):
        if is_remark(key):
            continue
        if key not in PATTERN_KEYS + ALLOW_KEYS:  # Passing over a misspelt key would silently leak.
            raise ValueError(f'key number {number} is neither "patterns" nor "allow"')
        if key in PATTERN_KEYS and isinstance(entries, dict):
            entries = [{"name": name, "pattern": source} for name, source in entries.items()]
        if not isinstance(entries, list):
            raise ValueError(f'"{key}" must be a list')
        yield key, entries


def read_entry(fields: dict[str, object], where: str, path: str) -> Rule:
    kind = next((fields[key] for key in NAME_KEYS if fields.get(key)), None)
    if kind:
        where += f" ({json.dumps(fields.get('name') or kind)})"
    if not isinstance(kind, (str, type(None))):
        raise ValueError(f"the name of {where} must be a string")
    keys = [key for key in fields if key not in NAME_KEYS and not is_remark(key)]
    if len(keys) > 1:  # An option such as "ignore_case" would be passed over.
        raise ValueError(f'{where} may have only a "name", and one "pattern" or "literal"')
    source = fields[keys[0]] if keys and keys[0] in REGEX_KEYS + LITERAL_KEYS else None
    if not isinstance(source, str) or not source:
        raise ValueError(f'{where} needs a "pattern" or a "literal" that is a string, and not empty')
    try:
        rule = UserPattern(source, f"{where} in {path}", is_literal=keys[0] in LITERAL_KEYS)
    except ValueError as error:
        raise ValueError(f"{where} {error}") from None
    return re.sub(r"[^A-Za-z0-9_-]+", "_", kind or "").strip("_")[:40] or "custom", rule
