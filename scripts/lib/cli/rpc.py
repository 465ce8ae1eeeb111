"""The Model Context Protocol's framing and revisions: one JSON-RPC message a line, on stdio."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Iterator, Mapping

from lib import VERSION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Method = Callable[[dict[str, Any]], dict[str, object]]

_CURRENT = "2026-07-28"  # has no handshake: each request says its revision
_WITH_HANDSHAKE = ("2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05")
_WITH_BATCHES = "2025-03-26"
_WITH_NULL_IDS = _WITH_HANDSHAKE[1:]  # later ones leave out an id that is not known
_META = "io.modelcontextprotocol/"
_MOST_BYTES = 1 << 20
_BAD_JSON, _BAD_REQUEST, _NO_METHOD, BAD_PARAMETERS, _BAD_REVISION = -32700, -32600, -32601, -32602, -32022
FAILED, NO_RESOURCE = -32603, -32002

_SERVER = {"name": "infinity-context", "version": VERSION}
_LIST_MS = 3_600_000


class ProtocolError(Exception):
    """Answered as a JSON-RPC error."""

    def __init__(self, code: int, message: str, **data: object) -> None:
        self.fields = {"code": code, "message": message, **({"data": data} if data else {})}


def _lines() -> Iterator[bytes | None]:
    """None stands for a line that is too long."""
    while line := sys.stdin.buffer.readline(_MOST_BYTES + 1):
        if len(line) > _MOST_BYTES:
            while line and not line.endswith(b"\n"):
                line = sys.stdin.buffer.readline(_MOST_BYTES)
            yield None
        elif line.strip():
            yield line


class Server:
    def __init__(self, methods: Mapping[str, Method], instructions: str) -> None:
        self._methods = methods
        capabilities: dict[str, object] = {method.partition("/")[0]: {} for method in methods}
        self._about = {"capabilities": capabilities, "instructions": instructions}
        self._agreed: str | None = None

    def run(self) -> None:
        """Returns when the input ends."""
        for line in _lines():
            if reply := self._reply_to_line(line):
                print(json.dumps(reply), flush=True)

    def _reply_to_line(self, line: bytes | None) -> object:
        if line is None:
            return self._error(None, ProtocolError(_BAD_REQUEST, f"A message has {_MOST_BYTES} bytes at most."))
        try:
            message = json.loads(line.decode("utf-8-sig"), parse_float=_number)
        except (ValueError, RecursionError):
            return self._error(None, ProtocolError(_BAD_JSON, "Send one JSON message a line, in UTF-8."))
        if isinstance(message, list) and message and self._agreed == _WITH_BATCHES:
            return list(filter(None, map(self._reply, message)))
        return self._reply(message)

    def _reply(self, message: Any) -> dict[str, object] | None:
        fields = message if isinstance(message, dict) else {}
        request_id = fields.get("id") if type(fields.get("id")) in (str, int) else None
        has_method = isinstance(fields.get("method"), str)
        if (has_method and "id" not in fields) or ("method" not in fields and fields.keys() & {"result", "error"}):
            return None  # a notification, or a response
        try:
            if fields.get("jsonrpc") != "2.0" or not has_method or request_id is None:
                raise ProtocolError(_BAD_REQUEST, "Send one JSON-RPC 2.0 object, with a method and an id.")
            result = self._result(fields["method"], member(fields, "params"))
        except ProtocolError as error:
            return self._error(request_id, error)
        return {"jsonrpc": "2.0", "id": request_id, "result": result}

    def _result(self, method: str, parameters: dict[str, Any]) -> dict[str, object]:
        meta = member(parameters, "_meta")
        revision = meta.get(f"{_META}protocolVersion")
        if method == "initialize":
            asked = parameters.get("protocolVersion")
            self._agreed = asked if asked in _WITH_HANDSHAKE else _WITH_HANDSHAKE[0]
            return {"protocolVersion": self._agreed, "serverInfo": _SERVER, **self._about}
        if method == "ping" and revision != _CURRENT:
            return {}
        if method not in ("server/discover", *self._methods):
            raise ProtocolError(_NO_METHOD, f"The methods are: {', '.join(self._methods)}.")
        if self._agreed and revision in (None, self._agreed) and method != "server/discover":
            return self._methods[method](parameters)
        if isinstance(revision, str) and revision != _CURRENT:
            advice = f"Use revision {_CURRENT}, or initialize for an older one."
            raise ProtocolError(_BAD_REVISION, advice, supported=[_CURRENT, *_WITH_HANDSHAKE], requested=revision)
        if revision != _CURRENT or not isinstance(meta.get(f"{_META}clientCapabilities"), dict):
            raise ProtocolError(BAD_PARAMETERS, "Give protocolVersion and clientCapabilities in _meta, or initialize.")
        discovered: dict[str, object] = {"supportedVersions": [_CURRENT, *_WITH_HANDSHAKE], **self._about}
        try:
            result = discovered if method == "server/discover" else self._methods[method](parameters)
        except ProtocolError as error:
            if error.fields["code"] == NO_RESOURCE:  # this revision has retired the code
                error.fields["code"] = BAD_PARAMETERS
            raise
        if method not in ("tools/call", "prompts/get"):
            result.update(ttlMs=0 if method == "resources/read" else _LIST_MS, cacheScope="private")
        return {**result, "resultType": "complete", "_meta": {f"{_META}serverInfo": _SERVER}}

    def _error(self, request_id: object, error: ProtocolError) -> dict[str, object]:
        has_id = request_id is not None or self._agreed in _WITH_NULL_IDS
        return {"jsonrpc": "2.0", **({"id": request_id} if has_id else {}), "error": error.fields}


def _number(text: str) -> int | float:
    """To JSON Schema, 5.0 is an integer."""
    number = float(text)
    return int(number) if number.is_integer() else number


def member(fields: dict[str, Any], name: str) -> dict[str, Any]:
    value = {} if fields.get(name) is None else fields[name]
    if not isinstance(value, dict):
        raise ProtocolError(BAD_PARAMETERS, f"{name} must be an object.")
    return value
