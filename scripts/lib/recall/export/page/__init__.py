"""The export as one HTML page: the archive as data, and a script that shows it. Its policy lets it load nothing."""

from __future__ import annotations

import base64
import hashlib
import html
import os
from collections.abc import Iterator

from lib.core.display import spelled_out
from lib.recall.export.page.blocks import Texts, block
from lib.recall.export.page.notes import note_entries
from lib.recall.export.page.sessions import session_entries

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.recall.filters import Filters
    from lib.recall.scope import Scope

# They run as one module, in this order.
_SCRIPTS = ("dom", "archive", "find", "code", "markdown", "rows", "messages", "views", "app")
_POLICY = "default-src 'none'; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"


def write_page(scope: Scope, filters: Filters) -> Iterator[str]:
    style = _source("style.css")
    script = "\n".join(_source(f"{name}.js") for name in _SCRIPTS)
    name = os.path.basename(scope.project.label) if scope.project else ""
    yield f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{_POLICY}; style-src {_hash(style)}; script-src {_hash(script)}">
<meta http-equiv="x-dns-prefetch-control" content="off">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{html.escape(spelled_out(name or scope.in_words().capitalize()))}</title>
<style>{style}</style>
<script type="module">{script}</script>
</head>
<body>
<noscript>This page needs JavaScript. To read without it, use search.py --export markdown.</noscript>
"""
    texts = Texts()
    for entry in session_entries(scope, filters, texts):
        yield block("session", entry)
        yield from texts.blocks()
    yield block("notes", note_entries(scope, filters, texts))
    yield from texts.blocks(is_last=True)
    yield block("end", {"filters": filters.arguments, "texts": len(texts)})
    yield "</body>\n</html>\n"


def _source(name: str) -> str:
    with open(os.path.join(os.path.dirname(__file__), name), encoding="utf-8") as file:
        return file.read()


def _hash(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
