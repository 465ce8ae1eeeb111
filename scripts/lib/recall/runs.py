"""The commands that a session ran, and how each ended."""

from __future__ import annotations

from lib.archive.query import STANDING, Query
from lib.core.ids import from_hex

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.reader import Stored
    from lib.recall.sessions import Session


class Run:
    """`result` is the last that tells an outcome. `call` is the result itself where no call was recorded."""

    def __init__(self, call: Stored, result: Stored) -> None:
        self.call = call
        self.result = result
        self.command = call.action.command


def starter(result: Stored) -> int:
    """The id of the message that has a result's command. A slow command ends in the result of a later call."""
    return from_hex(result.action.started_by) if result.action.started_by else result.call_id or result.id


def runs_of(session: Session) -> list[Run]:
    """In the order in which they ended, without their text, and without those that only looked or edited."""
    messages = session.messages(Query(kinds=["run"]) & STANDING, text=False, action=True)
    calls = {message.id: message for message in messages if message.action.command}
    ended = {starter(each): each for each in messages if each.outcome not in (None, "unknown")}
    found = [Run(calls[call], result) for call, result in ended.items() if call in calls]
    return sorted(found, key=lambda run: run.result.position)
