"""Tells plain chat files apart. They have no session id, two may share a name, and one may be moved or renamed."""

from __future__ import annotations

import os
import re
from itertools import islice

from lib.core.errors import BadInput
from lib.core.ids import digest, to_hex
from lib.sources.transcript import Reading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.ledger import Ledger
    from lib.sources.transcript import Transcript

_OPENING_MESSAGES = 8
_DIGITS = 16  # of one message's hash
_COPY_SUFFIX = r"(?: ?\(\d+\)| copy(?: \d+)?| - Copy)+$"  # what browsers and file managers add to a name


class Chat:
    """`name` is a hash, `opening` the first messages' hashes joined, and `session` what its ids are made from.

    `first_name` is the name under which the same chat was met before.
    """

    def __init__(self, path: str, name: int, has_key: bool, opening: str, session: str = "") -> None:
        self.path = path
        self.name = self.first_name = name
        self.has_key = has_key
        self.opening = opening
        self.session = session

    def starts(self) -> list[str]:
        """Its opening as it was after each of its messages."""
        return [self.opening[:end] for end in range(_DIGITS, len(self.opening) + 1, _DIGITS)]


class Chats:
    """Those that the ledger knows, and those of this run. Thousands may share a name or a first message."""

    def __init__(self, ledger: Ledger) -> None:
        self._barred = ledger.barred_sessions()
        self._names: set[int] = set()
        self._by_place: dict[tuple[int, str], Chat] = {}
        self._by_start: dict[tuple[int | None, str], Chat] = {}
        self._by_opening: dict[tuple[int | None, str], Chat] = {}
        self._removed_by_key: dict[int, Chat] = {}
        for row in ledger.chats():
            chat = Chat(*row)
            is_removed = not os.path.exists(chat.path)
            if is_removed and chat.has_key:
                self._removed_by_key.setdefault(chat.name, chat)
            self._add(chat, under_any_name=is_removed and not chat.has_key)

    def _add(self, chat: Chat, under_any_name: bool = False) -> None:
        """A file that has gone may have been renamed, and a forgotten one stays out whatever it is called."""
        self._names.add(chat.name)
        self._by_place.setdefault((chat.name, chat.path), chat)
        for name in (chat.name, None) if under_any_name or self._is_barred(chat) else (chat.name,):
            self._by_opening.setdefault((name, chat.opening), chat)
            for start in chat.starts():
                self._by_start.setdefault((name, start), chat)

    def _alike(self, chat: Chat, name: int | None) -> Chat | None:
        """One whose opening starts with this chat's, or is the start of it."""
        shorter = (self._by_opening.get((name, start)) for start in reversed(chat.starts()))
        return self._by_start.get((name, chat.opening)) or next(filter(None, shorter), None)

    def identify(self, transcript: Transcript, key: str | None) -> Chat:
        chat = Chat(transcript.path, digest(key or transcript.session), bool(key), _opening(transcript))
        same = self._by_place.get((chat.name, chat.path)) or self._alike(chat, chat.name)
        if key:  # the user says which session this is, so a file that has gone was an earlier form of it
            same = same or self._removed_by_key.get(chat.name)
        else:
            same = same or self._alike(chat, digest(re.sub(_COPY_SUFFIX, "", transcript.session)))
        if not same and (renamed := self._alike(chat, None)) and (not key or self._is_barred(renamed)):
            same = renamed
        if same:
            chat.session, chat.first_name = same.session, same.first_name
        else:
            chat.session = to_hex(chat.name) + (chat.opening if chat.name in self._names else "")
        self._add(chat)
        return chat

    def _is_barred(self, chat: Chat) -> bool:
        return not self._barred.isdisjoint((chat.name, digest(chat.session)))


def _opening(transcript: Transcript) -> str:
    try:
        messages = islice(transcript.read(Reading(transcript)), _OPENING_MESSAGES)
        return "".join(to_hex(digest(message.role, message.text)) for message in messages)
    except (BadInput, OSError):
        return ""  # reported when it is read in earnest
