"""Decides which rules read the text around a label."""

from __future__ import annotations

from lib.redaction import assignments, formats, idioms, key_blocks, loose, manifests, names, private, prose
from lib.redaction.view import View, pattern

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.redaction.view import Span

WORD_BEFORE = pattern(r"\w\w+[ .]$")
IN_BASE64 = pattern(r"(?=.*[A-Z]\d)[A-Za-z\d+/]{32}")
TAG = pattern(r":[\w.-]+(?![\w.-]|@(?!sha))")  # Of an image, as in `team/auth:1.4`.
SHORT_KEY = pattern(r"npg_(?=.*[A-Z])[A-Za-z\d]{12}")  # Neon's, too short for the scan for long words.
TWO_WORDS = pattern(r"(?i)(?<=mot de )passe|kata sandi|mat khau|(?:recovery|backup) codes?")
LONGEST_NAME = 64


def read_labels(view: View, inside: list[int], foreign: list[Span]) -> list[Span]:
    """`inside` holds positions within names, in order; `foreign` holds whole labels and their sorts."""
    spans = [span for label in foreign for span in after_label(view, *label)]
    if any(view.folded.startswith(b"private", position) for position in inside):
        spans += private.find(view)
    taken = bytearray(len(view.text))  # A name inside a secret is not read: that would take quadratic time.
    end = 0
    for position in inside:
        if position >= end and not taken[position]:
            start, end = view.word_start(position), view.word_end(position)
            for span in after_word(view, start, end) if end - start <= LONGEST_NAME else ():
                taken[span[0] : span[1]] = b"\1" * (span[1] - span[0])
                spans.append(span)
    return spans


def after_word(view: View, start: int, end: int) -> list[Span]:
    text, name = view.text, view.text[start:end]
    if text[start - 1 : start] in ("+", "/") and IN_BASE64.match(text, max(0, start - 32), start):
        return []
    if text[start - 1 : start] == "/" and name != "p" and TAG.match(text, end):
        return []
    if name == "passwd" and text.endswith("/etc/", 0, start):
        return []
    if name == "PASS" and not text.startswith("=", end):  # A test's result.
        return []
    if SHORT_KEY.fullmatch(name):
        return [(start, end, "password")]
    if name == "Secret" and text.endswith("kind: ", 0, start):
        return manifests.find(text, start)
    spans = idioms.find(view, start, end)
    if "KEY" in name or "-Key-" in name:
        spans += key_blocks.find(view, start, end)
    if spans or name.endswith("--"):
        return spans
    sort = names.meaning(name)
    if sort in ("key", "token") and len(name) <= 5 and (before := WORD_BEFORE.search(view.line_before(start, 14))):
        sort = names.meaning(before[0] + name)  # "API key", `cache.key`
    elif phrase := TWO_WORDS.match(text, start):
        end, sort = phrase.end(), "password"
    elif name.lower() in ("log", "logged", "sign", "signed", "signin"):
        sort = "login"
    return after_label(view, start, end, sort) if sort else []


def after_label(view: View, start: int, end: int, sort: str) -> list[Span]:
    spans = (
        assignments.find(view, start, end, sort)
        or formats.printed(view, start, end, sort)
        or formats.inserted(view, start, end, sort)
        or formats.column(view, start, end, sort)
        or prose.find(view, start, end, sort)
        or loose.find(view, start, end, sort)
    )
    # A value that repeats the end of its name is a type or a caption: `x509Key: X509Key`.
    name = view.lower(start, end) if spans else ""
    return [span for span in spans if not name.endswith(view.text[span[0] : span[1]].lower())]
