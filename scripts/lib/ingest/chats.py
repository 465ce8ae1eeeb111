"""Tells plain chat files apart. They have no session id, two may share a name, and one may be moved or renamed."""

from __future__ import annotations

import os
from itertools import islice

from lib.core.errors import BadInput
from lib.core.ids import digest, to_hex
from lib.sources.transcript import Reading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.ledger import Ledger
    from lib.sources.transcript import Transcript

_OPENING_MESSAGES = 8
_FIRST = 16  # the digits of an opening that are its first message's


class Chat:
    """`name` is a hash, `opening` the first messages' hashes joined, and `session` what its ids are made from."""

    def __init__(self, path: str, name: int, has_key: bool, opening: str, session: str = "") -> None:
        self.path = path
        self.name = name
        self.has_key = has_key
        self.opening = opening
        self.session = session

    def opens_like(self, other: Chat) -> bool:
        shorter, longer = sorted((self.opening, other.opening), key=len)
        return bool(shorter) and longer.startswith(shorter)


class Chats:
    """Those that the ledger knows, and those of this run."""

    def __init__(self, ledger: Ledger) -> None:
        self._by_name: dict[int, list[Chat]] = {}
        self._by_first: dict[str, list[Chat]] = {}
        for row in ledger.chats():
            self._add(Chat(*row))

    def _add(self, chat: Chat) -> None:
        self._by_name.setdefault(chat.name, []).append(chat)
        self._by_first.setdefault(chat.opening[:_FIRST], []).append(chat)

    def identify(self, transcript: Transcript, key: str | None) -> Chat:
        chat = Chat(transcript.path, digest(key or transcript.session), bool(key), _opening(transcript))
        namesakes = self._by_name.get(chat.name, [])
        alike = [known for known in self._by_first.get(chat.opening[:_FIRST], ()) if known.opens_like(chat)]
        same = [known for known in namesakes if known.path == chat.path]
        same = same or [known for known in alike if known.name == chat.name]
        if key:  # the user says which session this is, so a file that has gone was an earlier form of it
            same = same or [known for known in namesakes if known.has_key and not os.path.exists(known.path)]
        else:
            same = same or [known for known in alike if not known.has_key and not os.path.exists(known.path)]
        chat.session = same[0].session if same else to_hex(chat.name) + (chat.opening if namesakes else "")
        self._add(chat)
        return chat


def _opening(transcript: Transcript) -> str:
    try:
        messages = islice(transcript.read(Reading(transcript)), _OPENING_MESSAGES)
        return "".join(to_hex(digest(message.role, message.text)) for message in messages)
    except (BadInput, OSError):
        return ""  # reported when it is read in earnest
