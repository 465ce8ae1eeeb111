"""Reads and checks the user's extra patterns and allowed values. No error quotes a pattern: it may be a secret."""

from __future__ import annotations

import json
import os
import re
import sys
import warnings
from collections.abc import Iterator

from lib.core.errors import UsageError

# Only the parser behind `re` can tell how short a match may be, and how repeats nest.
if sys.version_info >= (3, 11):
    from re import _parser as parser
else:
    import sre_parse as parser

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lib.redaction.engine import Rule

PATTERN_KEYS = ("patterns", "rules", "extra_patterns", "redact")
ALLOW_KEYS = ("allow", "allowed", "allowlist", "allowed_values", "allow_values")
REMARK_KEYS = ("comment", "description", "version")
MANY = 10  # A repeat that may run more often than this can multiply the ways to fail.


def read_rules(files: list[str]) -> tuple[list[Rule], list[re.Pattern[str]]]:
    rules: list[Rule] = []
    allowed: list[re.Pattern[str]] = []
    for path in dict.fromkeys(files):
        try:
            for key, entries in sections(path):
                for number, entry in enumerate(entries, 1):
                    if key in PATTERN_KEYS:
                        rules.append(read_pattern(entry, f"{key} entry {number}"))
                    else:
                        allowed.append(read_allowed(entry, f"{key} entry {number}"))
        except ValueError as error:
            raise UsageError(f"Bad redaction rules in {path}: {error}. Fix the file and run again.") from None
    return rules, allowed


def sections(path: str) -> Iterator[tuple[str, list[object]]]:
    if os.path.exists(path) and not os.path.isfile(path):
        raise ValueError("it is not a regular file")  # a FIFO would never end
    try:
        with open(path, "rb") as file:
            document = json.load(file)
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
        if key in REMARK_KEYS or key.startswith(("_", "$", "//")):
            continue
        if key not in PATTERN_KEYS + ALLOW_KEYS:  # Passing over a misspelt key would silently leak.
            raise ValueError(f'key number {number} is neither "patterns" nor "allow"')
        if key in PATTERN_KEYS and isinstance(entries, dict):
            entries = [{"name": name, "pattern": source} for name, source in entries.items()]
        if not isinstance(entries, list):
            raise ValueError(f'"{key}" must be a list')
        yield key, entries


def read_pattern(entry: object, where: str) -> Rule:
    fields = entry if isinstance(entry, dict) else {"pattern": entry}
    name = fields.get("name") or fields.get("id") or fields.get("kind")
    if name:
        where += f" ({json.dumps(name)})"
    kind = fields.get("kind") or name or "custom"
    if not isinstance(kind, str):
        raise ValueError(f"the name of {where} must be a string")
    kind = re.sub(r"[^A-Za-z0-9_-]+", "_", kind).strip("_")[:40] or "custom"
    return kind, compiled(fields.get("pattern", fields.get("regex")), where)


def read_allowed(entry: object, where: str) -> re.Pattern[str]:
    if isinstance(entry, dict) and "value" not in entry:
        return compiled(entry.get("pattern", entry.get("regex")), where)
    value = entry["value"] if isinstance(entry, dict) else entry
    if not isinstance(value, str) or not value:
        raise ValueError(f"{where} must be a string that is not empty")
    return re.compile(re.escape(value))


def compiled(source: object, where: str) -> re.Pattern[str]:
    if not isinstance(source, str):
        raise ValueError(f'{where} needs a "pattern" that is a string')
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            rule, tree = re.compile(source), parser.parse(source)
    except (re.error, OverflowError, RecursionError) as error:
        position = getattr(error, "pos", None) or 0
        raise ValueError(f"{where} is not a valid regular expression (at character {position + 1})") from None
    if tree.getwidth()[0] == 0:
        raise ValueError(f"{where} can match the empty string")
    if is_catastrophic(tree):
        raise ValueError(f"{where} repeats something that itself repeats, like (a+)+, and could run for hours")
    return rule


def children(operator: Any, argument: Any) -> list[Any]:
    if operator.name == "BRANCH":
        return list(argument[1])
    nests = operator.name in ("SUBPATTERN", "MAX_REPEAT", "MIN_REPEAT", "ASSERT", "ASSERT_NOT")
    return [argument[-1]] if nests else []


def is_repeat(operator: Any, argument: Any) -> bool:
    return operator.name in ("MAX_REPEAT", "MIN_REPEAT") and argument[1] > max(1, argument[0])


def is_catastrophic(tree: Any) -> bool:
    """Whether a repeated part can split the same text in many ways."""
    return any(
        (operator.name in ("MAX_REPEAT", "MIN_REPEAT") and argument[1] > MANY and is_stretchy(argument[2]))
        or any(map(is_catastrophic, children(operator, argument)))
        for operator, argument in tree
    )


def is_stretchy(tree: Any) -> bool:
    """Whether all that this part requires is a repeat, so that one round of it can stand for two."""
    required = [item for index, item in enumerate(tree) if tree[index : index + 1].getwidth()[0]]
    return (
        any(is_repeat(*item) or any(map(is_stretchy, children(*item))) for item in required or tree)
        and len(required) <= 1
    )
