"""Edits a JSON or JSON5 settings file in place, so that every byte which is not ours stays: comments, order, layout."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping, Sequence

from lib.hosts.files import read_text, unparsable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Keys = Sequence["str | int"]

_TOKEN = re.compile(
    r"""(?P<gap>[\s\ufeff]+|//[^\r\n]*|/\*.*?\*/)|"(?:[^"\\\n]|\\\r?.)*"|'(?:[^'\\\n]|\\\r?.)*'|[\w$+.-]+|.""",
    re.DOTALL,
)
_SCALAR = r"""(?s)["'].+|true|false|null|[+-]?(?:Infinity|NaN|0[xX][\da-fA-F]+|(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?)"""


class _Node:
    """A value and where it stands: after the `gap` of space and comments comes its `entry`, with its key if any."""

    def __init__(self, start: int) -> None:
        self.gap = self.entry = self.start = self.end = start
        self.comma: int | None = None  # the one that follows
        self.value: Any = None
        self.children: dict[str | int, _Node] = {}


class JsonSettings:
    """Unless `json5`, the file must be strict JSON. One that is missing or empty holds only what is `required`."""

    def __init__(self, path: str, json5: bool = False, required: Mapping[str, object] | None = None) -> None:
        self.path = path
        empty = json.dumps(required or {}, indent=2) + "\n"
        self.blank = empty + "\n"  # its last, empty line tells a file that we created from the user's own
        saved = read_text(path)
        if saved is None:
            saved = self.blank
        self._newline = "\r\n" if "\r\n" in saved else "\n"
        indentation = re.search(r"""^([ \t]+)["'\w]""", saved, re.MULTILINE)
        self._step = indentation[1] if indentation else "  "
        try:
            self._parse(saved if saved.strip("\ufeff \t\r\n") else empty)
            if not json5:
                json.loads(self.text.lstrip("\ufeff"))
        except json.JSONDecodeError as error:
            raise unparsable(path, f"line {error.lineno} is not valid {'JSON5' if json5 else 'JSON'}") from None
        except RecursionError:
            raise unparsable(path, "it is nested too deeply") from None
        self.get((), dict)

    def get(self, keys: Keys, kind: type = object) -> Any:
        """None if it is missing. A value of another `kind` is refused, since we could not add to it."""
        nodes = self._walk(keys)
        if len(nodes) <= len(keys):
            return None
        if not isinstance(nodes[-1].value, kind):
            name = ".".join(map(str, keys)) or "its top level"
            raise unparsable(self.path, f"{name} is not {'a list' if kind is list else 'an object'}")
        return nodes[-1].value

    def put(self, keys: Keys, value: object) -> None:
        """Makes missing parents. A list's next index appends to it."""
        nodes = self._walk(keys)
        node, missing = nodes[-1], keys[len(nodes) - 1 :]
        if not missing:
            return self._splice((node.start, node.end, json.dumps(value, ensure_ascii=False)))
        self.get(keys[: len(nodes) - 1], list if isinstance(missing[0], int) else dict)
        for key in reversed(missing[1:]):
            value = [value] if isinstance(key, int) else {key: value}
        entry = json.dumps(value, indent=self._step, ensure_ascii=False)
        entry = entry if isinstance(missing[0], int) else f"{json.dumps(missing[0])}: {entry}"
        margin = self._newline + self._step * (len(nodes) - 1)
        entry = f"\n{entry}".replace("\n", margin + self._step)
        closing = node.end - 1
        end = len(self.text[:closing].rstrip())  # after any comment on the last entry
        last = max(node.children.values(), key=lambda child: child.start, default=None)
        if not last:
            # An empty line marks a list or object that the user had, and that must stay when it is empty again.
            is_users = len(nodes) > 1 and end == node.start + 1
            return self._splice((end, closing, entry + (self._newline if is_users else "") + margin))
        if last.comma:
            return self._splice((end, end, entry + ","))
        return self._splice((last.end, last.end, ","), (end, end, entry))

    def drop(self, keys: Keys) -> None:
        """Also drops each parent that this leaves empty, unless it was there before `put`."""
        *_, parent, node = self._walk(keys)
        start, end = len(self.text[: node.entry].rstrip()), node.end
        if "//" in self.text[node.gap : node.entry] and not re.match(r",?\r?\n", self.text[end:]):
            start = node.entry  # what follows must not slide into a line comment
        commas = [child.comma for child in parent.children.values() if child.comma and child.comma < node.entry]
        comma = node.comma or max(commas, default=None)
        self._splice((start, end, ""), *([(comma, comma + 1, "")] if comma else []))
        parent = self._walk(keys[:-1])[-1]
        inside = self.text[parent.start + 1 : parent.end - 1]
        if not inside.strip():
            if len(keys) > 1 and inside.count("\n") < 2:
                self.drop(keys[:-1])
            else:
                self._splice((parent.start + 1, parent.end - 1, ""))

    def _walk(self, keys: Keys) -> list[_Node]:
        """From the root down, as far as the keys lead."""
        nodes = [self._root]
        for key in keys:
            if key not in nodes[-1].children:
                break
            nodes.append(nodes[-1].children[key])
        return nodes

    def _splice(self, *edits: tuple[int, int, str]) -> None:
        text = self.text
        for start, end, new in reversed(sorted(edits, key=lambda edit: edit[0])):  # noqa: C413 (ties keep their order)
            text = text[:start] + new + text[end:]
        self._parse(text)

    def _parse(self, text: str) -> None:
        self.text = text
        self._tokens = (token for token in _TOKEN.finditer(text) if not token["gap"])
        self._advance()
        self._root = self._value()
        self._expect(not self._token)

    def _advance(self) -> None:
        token = next(self._tokens, None)
        self._token, self._position = (token[0], token.start()) if token else ("", len(self.text))

    def _expect(self, condition: object) -> None:
        if not condition:
            raise json.JSONDecodeError("", self.text, self._position)

    def _value(self) -> _Node:
        node, opening = _Node(self._position), self._token
        if opening in ("{", "["):
            self._advance()
            self._entries(node, "}" if opening == "{" else "]")
            values = {key: child.value for key, child in node.children.items()}
            node.value = values if opening == "{" else list(values.values())
        else:
            self._expect(re.fullmatch(_SCALAR, opening))
            node.value = _scalar(opening)
        node.end = self._position + len(self._token)
        self._advance()
        return node

    def _entries(self, node: _Node, closing: str) -> None:
        gap = node.start + 1
        while self._token != closing:
            entry = self._position
            key: str | int = len(node.children)
            if closing == "}":
                self._expect(re.fullmatch(r"""(?s)["'].+|(?!\d)[\w$]+""", self._token))
                key = str(_scalar(self._token)) if self._token[0] in "\"'" else self._token
                self._advance()
                self._expect(self._token == ":")
                self._advance()
            child = node.children[key] = self._value()
            child.gap, child.entry = gap, entry
            if self._token != closing:
                self._expect(self._token == ",")
                child.comma, gap = self._position, self._position + 1
                self._advance()


def _scalar(token: str) -> object:
    """JSON5's own forms are never written back, so their bare text is enough."""
    try:
        return json.loads(token)
    except ValueError:
        return token.strip("\"'")
