"""Tells what each call did and how it ended, from the raw arguments and result."""

from __future__ import annotations

from lib.core.action import Action
from lib.core.message import Message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Actions:
    """For one transcript, in order. `state` is kept in the cursor, so it holds no text."""

    def __init__(self, source: str, state: dict[str, Any]) -> None:
        self._source = source
        self._state = state

    def of_call(self, call: Message) -> Any:
        """Sets its `action`. Returns what its result needs to know: small, fit for JSON, and with no text."""
        call.action = Action()

    def of_result(self, result: Message, expected: Any) -> None:
        """Sets its `action`. `expected` is None where the call is not known."""
        result.action = Action(outcome="rejected" if result.rejected else "failed" if result.failed else "unknown")
