"""The export as one HTML page. Its policy lets it load nothing and run only its own filter."""

from __future__ import annotations

import base64
import hashlib
import html
from collections.abc import Iterable, Iterator
from itertools import groupby

from lib.core import paths
from lib.core.display import one_line, script_command, spelled_out
from lib.core.ids import to_hex
from lib.recall.cards import read_cards
from lib.recall.export import by_session
from lib.recall.export.page_assets import FILTER, STYLE
from lib.recall.output import minute, role_of
from lib.recall.views.notes import notes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.reader import Stored
    from lib.recall.filters import Filters
    from lib.recall.scope import Scope
    from lib.recall.sessions import Session

_FOLDED = ("tool_call", "tool_result", "thinking", "summary")


def write(scope: Scope, filters: Filters) -> Iterator[str]:
    sessions = list(by_session(scope, filters))
    titles = [_text(card.title) for card in read_cards(scope, [session for session, _ in sessions])]
    policy = f"default-src 'none'; style-src '{_hash(STYLE)}'; script-src '{_hash(FILTER)}'; base-uri 'none'"
    yield f"""<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Archive of {_text(scope.in_words())}</title><style>{STYLE}</style></head>
<body><header><h1>Archive of {_text(scope.in_words())}</h1>
<input id="filter" type="search" placeholder="Filter messages" aria-label="Filter messages">
<output id="count"></output></header>
<nav>"""
    for date, numbers in groupby(range(len(sessions)), lambda number: minute(sessions[number][0].started)[:10]):
        yield f"<h2>{date}</h2>" + "".join(f'<a href="#s{number}">{titles[number]}</a>' for number in numbers) + "\n"
    yield "</nav><main>\n"
    yield from _pending_notes(scope)
    for number, (session, messages) in enumerate(sessions):
        yield f'<section id="s{number}"><h2>{titles[number]}</h2>'
        yield from _session(session, messages)
        yield "</section>\n"
    yield f"{'' if sessions else '<p>Nothing is archived here.</p>'}</main><script>{FILTER}</script></body></html>\n"


def _pending_notes(scope: Scope) -> Iterator[str]:
    if pending := notes(scope, "pending"):
        folder = [] if scope.folder == paths.archive_dir() else ["--output-dir", scope.folder]
        yield "<section><h2>Notes that wait for your approval</h2>"
        for note in pending:
            project = [] if note.is_global else ["--project", note.message.file.project]
            approval = "--set-status", "active", to_hex(note.message.id)
            command = script_command("session_to_sqlite.py", *approval, *project, *folder)
            yield f'<article class="note"><small>{note.type}</small><div>{_text(note.message.text)}</div>'
            yield f"<code>{_text(command)}</code></article>\n"
        yield "</section>\n"


def _session(session: Session, messages: Iterable[Stored]) -> Iterator[str]:
    labels = session.source, "subagent" * session.is_subagent, session.name, session.project, minute(session.started)
    yield f"<small>{_text(' · '.join(filter(None, labels)))}</small>\n"
    for turn, group in groupby(messages, lambda message: message.turn):
        yield f'<section class="turn">{f"<h3>Turn {turn}</h3>" if turn else ""}\n'
        yield from map(_message, group)
        yield "</section>\n"


def _message(message: Stored) -> str:
    role = "Compacted here" if message.role == "summary" else _text(role_of(message))
    label = f"<small><b>{role}</b> {minute(message.time)} {to_hex(message.id)}</small>"
    body = f"<div>{_text(message.text)}</div>"
    if message.role in _FOLDED:
        preview = one_line(message.text.removeprefix(f"{message.tool}\n"), 120)
        label, body = f"<details><summary>{label} {_text(preview)}</summary>", f"{body}</details>"
    return f'<article class="{_text(message.role)}{" failed" * message.failed}">{label}{body}</article>\n'


def _text(text: str) -> str:
    return html.escape(spelled_out(text))


def _hash(source: str) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()
