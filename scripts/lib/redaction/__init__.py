"""Text in, text out: secrets become `[REDACTED:kind]`."""

from __future__ import annotations

import os

from lib.core import paths
from lib.core.errors import UsageError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.redaction.engine import Redactor


def load_redactor() -> Redactor:
    """The built-in rules and the user's. Raises UsageError for a bad rules file."""
    from lib.redaction.engine import Redactor  # slow to load, and most searches need none

    usual = os.path.join(paths.data_home(), "redact-rules.json")
    named = os.environ.get("INFINITY_CONTEXT_REDACT_RULES")
    files = [usual] if os.path.lexists(usual) else []
    if named:
        files.append(paths.absolute(named))
    if not files:
        return Redactor()
    from lib.redaction.user_rules import read_rules

    return Redactor(*read_rules(files))


def without_secrets(text: str) -> str:
    """For errors and warnings: a path or an argument can hold a secret."""
    from lib.redaction.engine import Redactor

    try:
        return load_redactor().redact(text)[0]
    except UsageError:
        return Redactor().redact(text)[0]
