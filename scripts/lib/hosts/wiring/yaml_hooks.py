"""Hermes: `hooks.<event>[].command` in config.yaml, run with no shell.

Python has no YAML parser, so the file is edited by whole lines, and `hooks` must be in block style, as Hermes has it.
"""

from __future__ import annotations

import json
import re
import shlex

from lib.hosts.files import unparsable
from lib.hosts.wiring.json_hooks import OURS
from lib.hosts.wiring.yaml_lines import YamlLines, depth, has_content

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.hosts.host import Host
    from lib.hosts.plan import Plan

_EMPTY = r"\{\}|\[\]|null|~"
_WAS = "  # before infinity-context:"  # then the empty value that the key had, to be put back


class _Config(YamlLines):
    blank = "# Created by infinity-context's set-up.\n"

    def ours(self) -> list[tuple[int, int]]:
        """The lines of each list item that runs our hook, last first. Hermes folds long lines when it saves."""
        hooks = self._key("hooks", None)
        inside = range(0) if hooks is None else range(hooks + 1, self.end(hooks))
        items = [(at, self.end(at)) for at in inside if self.lines[at].lstrip().startswith("- ")]
        return [span for span in reversed(items) if OURS.search(self.joined(*span))]

    def joined(self, start: int, end: int) -> str:
        return " ".join(line.strip() for line in self.lines[start:end])

    def add(self, event: str, line: str) -> None:
        key = self._opened(event, self._opened("hooks", None))
        items = self._children(key)
        margin = depth(self.lines[items[0]]) if items else depth(self.lines[key]) + 2
        self.insert_line(self._block_end(key), f"{' ' * margin}- command: {json.dumps(line, ensure_ascii=False)}")

    def drop(self, start: int, end: int) -> None:
        """Each key that this leaves with no value goes too, or gets back the empty value that it had."""
        del self.lines[start:end]
        for _ in ("event", "hooks"):
            key = max(at for at in range(start) if has_content(self.lines[at]))
            name, was_there, value = self.lines[key].partition(_WAS)
            if not name.rstrip().endswith(":") or self._children(key):
                return
            self.lines[key : key + 1] = [name + value] if was_there else []
            start = key

    def _opened(self, name: str, parent: int | None) -> int:
        """The key's line, made ready to take a block."""
        at = self._key(name, parent)
        if at is None and parent is None:
            first = next(filter(has_content, self.lines), "key:")
            if not re.match(r"""[\w"'][^:]*:(\s|$)""", first):
                raise unparsable(self.path, "it is not a YAML mapping in block style")
            return self.insert_line(len(self.lines), f"{name}:")
        if at is None:
            assert parent is not None
            siblings = self._children(parent)
            margin = depth(self.lines[siblings[0]]) if siblings else 2
            return self.insert_line(self.end(parent), f"{' ' * margin}{name}:")
        key, _, value = self.lines[at].partition(":")
        if not re.fullmatch(rf"\s*({_EMPTY})?\s*(#.*\s*)?", value):
            raise unparsable(self.path, f"line {at + 1} must have its value on the lines below, in block style")
        if not self._children(at):
            self.lines[at] = f"{key}:{_WAS}{value}"
        return at

    def _key(self, name: str, parent: int | None) -> int | None:
        lines = range(len(self.lines)) if parent is None else self._children(parent)
        margin = " " * depth(self.lines[lines[0]]) if parent is not None and lines else ""
        return next((at for at in lines if re.match(rf"""{margin}["']?{name}["']? *:(\s|$)""", self.lines[at])), None)

    def _children(self, key: int) -> list[int]:
        return [at for at in range(key + 1, self._block_end(key)) if has_content(self.lines[at])]

    def _block_end(self, key: int) -> int:
        """A list's dashes may stand level with its key."""
        end, dash = self.end(key), " " * depth(self.lines[key]) + "- "
        for at in range(end, len(self.lines)):
            if at >= end and has_content(self.lines[at]):
                if not self.lines[at].startswith(dash):
                    break
                end = self.end(at)
        return end


def wire(plan: Plan, host: Host, words: list[str]) -> None:
    config, line = _without_ours(host), shlex.join(words)
    for event in host.hooks.events:
        config.add(event, line)
    plan.save(config, set={f"hooks.{event}": line for event in host.hooks.events})


def unwire(plan: Plan, host: Host) -> None:
    if _Config(host.path(host.hooks.file)).ours():
        plan.save(_without_ours(host), remove=[f"hooks.{event}" for event in host.hooks.events])


def command(host: Host) -> list[str]:
    config = _Config(host.path(host.hooks.file))
    for span in config.ours():
        value = config.joined(*span).partition("command: ")[2]
        if value.startswith('"'):
            value = json.JSONDecoder().raw_decode(value)[0]
        elif value.startswith("'"):
            value = value[1 : value.rindex("'")].replace("''", "'")
        return shlex.split(value)
    return []


def _without_ours(host: Host) -> _Config:
    config = _Config(host.path(host.hooks.file))
    while ours := config.ours():
        config.drop(*ours[0])
    return config
