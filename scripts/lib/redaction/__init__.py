"""Text in, text out: secrets become `[REDACTED:kind]`."""

from __future__ import annotations

import os

from lib import paths
from lib.redaction.engine import Redactor

__all__ = ["Redactor", "load_redactor"]


def load_redactor() -> Redactor:
    """The built-in rules and the user's. Raises UsageError for a bad rules file."""
    usual = os.path.join(paths.data_home(), "redact-rules.json")
    named = os.environ.get("INFINITY_CONTEXT_REDACT_RULES")
    files = [usual] if os.path.lexists(usual) else []
    if named:
        files.append(paths.absolute(named))
    if not files:
        return Redactor()
    from lib.redaction.user_rules import read_rules

    return Redactor(*read_rules(files))
