"""A JSON array, or an object with a `messages` array, read one element at a time."""

from __future__ import annotations

import io
import json
import re
from collections.abc import Iterator

from lib.core.errors import BadInput
from lib.sources.containers.streams import MAX_RECORD_BYTES, TOO_LARGE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, BinaryIO, TextIO

    from lib.sources.transcript import Reading, Record

_decode = json.JSONDecoder(strict=False).raw_decode
_next_token = re.compile(r"[^\s,:]").search


def elements(stream: BinaryIO, path: str, reading: Reading, header: Record) -> Iterator[Record]:
    """Fills `header` with the members beside `messages` as it meets them. An object without one is its own element."""
    file = io.TextIOWrapper(stream, encoding="utf-8-sig")
    try:
        for value in _values(_Tokens(file), header):
            reading.record += 1
            if isinstance(value, dict):
                yield value
            else:
                reading.skip("it is not a JSON object")
    except UnicodeDecodeError:
        raise BadInput(f"{path} is not UTF-8. Save it as UTF-8 and run again.") from None
    except (ValueError, OverflowError, RecursionError, MemoryError) as error:
        causes = {OverflowError: TOO_LARGE, RecursionError: "it is past the limit on nesting"}
        cause = causes.get(type(error), "it is cut off or not valid JSON")
        raise BadInput(f"{path}: cannot read record {reading.record + 1}: {cause}. Mend it and run again.") from None
    finally:
        file.close()


def _values(tokens: _Tokens, header: Record) -> Iterator[Any]:
    while tokens.peek():
        if tokens.take("["):
            yield from tokens.array()
        elif tokens.take("{"):
            header.clear()
            has_messages = False
            while not tokens.take("}"):
                name = str(tokens.value())
                if name.lower() == "messages" and tokens.take("["):
                    has_messages = True
                    yield from tokens.array()
                else:
                    header[name] = tokens.value()
            if not has_messages:
                yield dict(header)
        else:
            raise ValueError("neither an array nor an object")


class _Tokens:
    """Hands whole values to `json`, holding no more of the file than the current one needs."""

    def __init__(self, file: TextIO) -> None:
        self._file = file
        self._text = ""
        self._position = 0

    def _read_more(self) -> bool:
        rest = self._text[self._position :]
        if len(rest) > MAX_RECORD_BYTES:
            raise OverflowError
        more = self._file.read(max(min(len(rest), MAX_RECORD_BYTES + 1 - len(rest)), 1 << 16))
        self._text, self._position = rest + more, 0
        return bool(more)

    def peek(self) -> str:
        while not (token := _next_token(self._text, self._position)):
            self._position = len(self._text)
            if not self._read_more():
                return ""
        self._position = token.start()
        return token[0]

    def take(self, bracket: str) -> bool:
        found = self.peek() == bracket
        self._position += found
        return found

    def value(self) -> Any:
        self.peek()
        if len(self._text) - self._position < 64:
            self._read_more()  # half a number would parse
        while True:
            try:
                value, self._position = _decode(self._text, self._position)
            except json.JSONDecodeError:
                if not self._read_more():
                    raise
            else:
                return value

    def array(self) -> Iterator[Any]:
        while not self.take("]"):
            yield self.value()
