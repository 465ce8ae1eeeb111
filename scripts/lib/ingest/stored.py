"""Messages that an archive or a backup held. Their actions and cues can only be told from their text."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from lib.archive.query import Query
from lib.core.ids import from_hex
from lib.core.message import Message
from lib.ingest.actions import Actions
from lib.ingest.actions.stored import arguments_of, was_rejected
from lib.ingest.identify import Identifier
from lib.redaction import cues
from lib.redaction.known import Secrets

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.reader import ArchiveFile
    from lib.ingest.cleaning import Cleaner

_PAGE = 500


def messages_of(file: ArchiveFile, session: int) -> Iterator[Message]:
    for first in file.select(Query(sessions=[session]), limit=1, text=False):
        yield from explained(first.source, _stored(file, session))


def derived_actions(file: ArchiveFile, session: int, cleaner: Cleaner) -> list[tuple[object, ...]]:
    """Each call's and result's id, and then its action's columns."""
    secrets, messages = Secrets(), messages_of(file, session)
    return [(each.id, *cleaner.action(each.action, each.text, secrets)) for each in messages if each.action]


def _stored(file: ArchiveFile, session: int) -> Iterator[Message]:
    position = 0
    while page := file.select(Query(sessions=[session], first=position), limit=_PAGE):
        position = page[-1].position + 1
        for stored in page:
            message = Message(stored.role, stored.text, "", tool=stored.tool, failed=stored.failed)
            message.id, message.call_id = stored.id, stored.call_id
            yield message


def explained(source: str, messages: Iterable[Message]) -> Iterator[Message]:
    """A message that has an action keeps it."""
    actions, asked = Actions(source, {}), ""
    calls = {}
    unanswered: list[int] = []  # an export of 0.1.0 does not say which call a result answers
    for message in messages:
        known, text = message.action, message.text
        if message.role == "tool_call":
            message.arguments = arguments_of(message.tool, text)
            expected = actions.of_call(message)
            action = known or message.action
            assert action
            unanswered.append(message.id)
            relayed = actions.relayed_cue(action)
            cue = cues.of_call(message.tool or "", message.arguments, action.command, action.paths, relayed)
            calls[message.id] = expected, cue
        elif message.role == "tool_result":
            expectation, message.cue = calls.get(message.call_id or 0, (None, ""))
            if unanswered and not message.call_id:
                message.cue = calls[unanswered.pop(0)][1]
            message.rejected = was_rejected(text, message.failed)
            actions.of_result(message, expectation)
        elif message.role == "assistant":
            asked, unanswered = cues.of_reply(text) or asked, []
        elif message.role == "user":
            message.cue, asked, unanswered = asked, "", []
        message.action = known or message.action
        yield message


class Restorer(Identifier):
    """For a backup, whose messages have their ids as keys, and their turns and facts already."""

    def id_of(self, key: str) -> int:
        return from_hex(key)

    def identify(self, messages: Iterable[Message]) -> Iterator[Message]:
        return explained(self._source, messages)
