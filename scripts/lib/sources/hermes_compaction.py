"""Hermes compacts by inserting rows: the conversation's first few again, a summary, and then its last few again."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from lib.sources.transcript import Record

_SUMMARY_STARTS = ("[CONTEXT COMPACTION", "[CONTEXT SUMMARY]")
_SUMMARY_END = "--- END OF CONTEXT SUMMARY — respond to the message below, not the summary above ---"
_PRIOR_START = "[PRIOR CONTEXT — for reference only; not a new message]\n"
_PRIOR_END = "\n\n[END OF PRIOR CONTEXT — COMPACTION SUMMARY BELOW]\n\n"


def split_summary(row: Record) -> Iterator[Record]:
    """To keep the roles alternating, a summary may share a row with a message."""
    text = row["content"]
    if row["role"] == "tool" or not isinstance(text, str) or not text.startswith((*_SUMMARY_STARTS, _PRIOR_START)):
        yield row
        return
    prior, _, rest = text.removeprefix(_PRIOR_START).rpartition(_PRIOR_END)
    summary, _, later = rest.partition(_SUMMARY_END)
    yield {**row, "role": "summary", "content": summary.rstrip(), "tool_calls": None, "reasoning": None}
    if (own := prior or later.lstrip("\n")) or row.get("tool_calls"):
        yield {**row, "content": own}


def without_copies(inherited: Iterable[Record], rows: Iterable[Record]) -> Iterator[Record]:
    """`inherited` are the rows of the session that this one continues.

    A copy may have a new time, so content alone must tell it from "yes" typed twice: copies come in a run of rows
    that were all compacted before, and that ends with the conversation's latest message.
    """
    compacted: dict[object, set[object]] = {}  # each identity, with the times and contents that it had
    latest = None
    for row in inherited:
        latest = _remember(row, compacted) if row["role"] != "summary" else latest
        _remember(row, compacted)
    run: list[Record] = []
    opens_session, after_compacted, is_marked = bool(compacted), bool(compacted), False
    for row in rows:
        is_compacted = row.get("active") == 0 and row.get("compacted") != 0
        is_marked |= row["role"] == "summary" or (after_compacted and not is_compacted)
        after_compacted = is_compacted
        identity = _identity(row) if compacted else None
        is_repeat = identity in compacted and _is_same_result(row, compacted[identity])
        run.append(row)
        if row["role"] == "summary" or (is_repeat and identity != latest):
            continue
        repeats = len(run) if is_repeat else len(run) - 1
        are_copies = (is_repeat and (is_marked or repeats > 2)) or (opens_session and repeats > 1)
        for said in _originals(run, repeats if are_copies else 0, compacted):
            latest = _identity(said) if said["role"] != "summary" and said.get("active") == 0 else latest
            yield said
        run, opens_session, is_marked = [], False, False
    yield from _originals(run, len(run) if opens_session else 0, compacted)


def _originals(run: list[Record], copies: int, compacted: dict[object, set[object]]) -> Iterator[Record]:
    for index, row in enumerate(run):
        known = compacted.get(_identity(row), ()) if compacted else ()
        if not known or (index >= copies and row["role"] != "summary" and row.get("timestamp") not in known):
            if row.get("active") == 0 and row.get("compacted") != 0:
                _remember(row, compacted)
            yield row


def _remember(row: Record, compacted: dict[object, set[object]]) -> object:
    identity = _identity(row)
    compacted.setdefault(identity, set()).update((row.get("timestamp") or "untimed", hash(str(row["content"]))))
    return identity


def _identity(row: Record) -> object:
    """In a copy, a call's arguments and its result may be cut down. Their ids stay."""
    calls = [call.get("id") or call for call in row.get("tool_calls") or () if isinstance(call, dict)]
    return hash(str((row["role"], row.get("tool_call_id") or row["content"] or "", calls)))


def _is_same_result(row: Record, known: set[object]) -> bool:
    """Some models use one call id many times. What stands in for a result that was cut down begins with `[`."""
    content = str(row["content"])
    return row["role"] != "tool" or content.startswith("[") or hash(content) in known
