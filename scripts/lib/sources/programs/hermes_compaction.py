"""Hermes compacts by inserting rows: the conversation's first few again, a summary, and then its last few again."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.sources.transcript import Record

_HEAD_ROWS = 64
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

    A copy may have a new time, so it must be told from "yes" typed twice by its company: copies come in a run of
    rows that were all compacted before, which ends at a summary or at the conversation's latest message.
    """
    past = _Past()
    for row in inherited:
        past.remember(row)
    run: list[Record] = []
    opens_child = is_marked = bool(past.known)
    previous: Record = {}
    for row in rows:
        if not past.known and not _is_compacted(row):
            yield row
            continue
        is_marked |= (_is_compacted(previous) and not _is_compacted(row)) or _follows_at_once(previous, row)
        previous = row
        identity = _identity(row) if past.known else None
        is_repeat = past.holds(identity, row)
        run.append(row)
        if row["role"] == "summary":
            copies = range(past.start_of_head(run), len(run))
        elif is_repeat and identity != past.latest:
            continue
        else:
            repeats = len(run) - (not is_repeat)
            are_copies = (is_repeat and (is_marked or repeats > 2)) or (opens_child and repeats > 1)
            copies = range(repeats if are_copies else 0)
        yield from past.originals(run, copies)
        run, opens_child, is_marked = [], False, row["role"] == "summary"
    yield from past.originals(run, range(len(run) if opens_child else 0))


class _Past:
    """The messages that were compacted: each one's identity, with the times and contents that it had."""

    def __init__(self) -> None:
        self.known: dict[object, set[object]] = {}
        self.opening: list[object] = []
        self.latest: object = None

    def remember(self, row: Record) -> None:
        identity = _identity(row)
        self.known.setdefault(identity, set()).update((row.get("timestamp") or "untimed", hash(str(row["content"]))))
        if row["role"] != "summary":
            self.latest = identity
            if len(self.opening) < _HEAD_ROWS:
                self.opening.append(identity)

    def holds(self, identity: object, row: Record) -> bool:
        """Some models use one call id many times. What stands in for a result that was cut down begins with `[`."""
        if identity not in self.known or row["role"] != "tool":
            return identity in self.known
        return str(row["content"]).startswith("[") or hash(str(row["content"])) in self.known[identity]

    def start_of_head(self, run: list[Record]) -> int:
        """Of the rows before a summary, copies are those that repeat the opening or were inserted with it."""
        before = [_identity(row) for row in run[:-1]]
        starts = range(max(len(before) - _HEAD_ROWS, 0), len(run))
        start = next(index for index in starts if before[index:] == self.opening[: len(before) - index])
        while start and _follows_at_once(run[start - 1], run[start]):
            start -= 1
        return start

    def originals(self, run: list[Record], copies: range) -> Iterator[Record]:
        for index, row in enumerate(run):
            known = self.known.get(_identity(row)) if self.known else None
            if not known or (index not in copies and row["role"] != "summary" and row.get("timestamp") not in known):
                if _is_compacted(row):
                    self.remember(row)
                yield row
            else:
                known.add(row.get("timestamp") or "untimed")  # the next copy may keep this one's time


def _is_compacted(row: Record) -> bool:
    return row.get("active") == 0 and row.get("compacted") != 0


def _follows_at_once(previous: Record, row: Record) -> bool:
    """Rows that are inserted together are stamped a microsecond apart."""
    times = previous.get("timestamp"), row.get("timestamp")
    return isinstance(times[0], float) and isinstance(times[1], float) and 0 < times[1] - times[0] < 1e-5


def _identity(row: Record) -> object:
    """In a copy, a call's arguments and its result may be cut down. Their ids stay."""
    calls = [call.get("id") or call for call in row.get("tool_calls") or () if isinstance(call, dict)]
    return hash(str((row["role"], row.get("tool_call_id") or row["content"] or "", calls)))
