"""Dify: the operator's export, and pages of `GET /messages`. One record is a question and its answer."""

from __future__ import annotations

from collections.abc import Iterator

from lib.core.message import Message
from lib.core.times import parse_time
from lib.sources import branches
from lib.sources.containers.bundles import Bundle
from lib.sources.content import outline, scoped, string, text_of, tool_call

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.sources.sample import Sample
    from lib.sources.transcript import Reading, Record, Transcript


def transcripts(sample: Sample) -> Iterator[Transcript]:
    def exchanges(reading: Reading) -> Iterator[Record]:
        for record in sample.records(reading):
            page = record.get("data")
            yield from (item if isinstance(item, dict) else {} for item in page) if isinstance(page, list) else [record]

    times: dict[str, int] = {}

    def session_of(exchange: Record) -> object:
        session = exchange.get("conversation_id")
        times[str(session)] = parse_time(exchange.get("created_at")) or 0
        return session

    for transcript in Bundle(sample.path, exchanges, session_of).transcripts(_read):
        transcript.began = times[transcript.session]  # pages do not overlap, so any message's time places one
        yield transcript


def _read(exchanges: Iterator[Record], reading: Reading) -> Iterator[Message]:
    numbered = [(parse_time(exchange.get("created_at")), reading.record, exchange) for exchange in exchanges]
    numbered.sort(key=lambda entry: entry[0] or 0)  # the API pages backwards
    steps: list[branches.Step] = []
    for time, reading.record, exchange in numbered:
        messages = list(reading.convert([(exchange, time, reading.session)], lambda arguments: _convert(*arguments)))
        steps.append((str(exchange.get("id")), string(exchange.get("parent_message_id")), messages))
        yield from messages
    if any(parent for _, parent, _ in steps):  # an answer that is made again has the same parent as the first
        branches.mark_undone(reading, steps)


def _convert(exchange: Record, time: int | None, session: str) -> Iterator[Message]:
    source_id = exchange.get("message_id") or exchange["id"]
    key, answer = scoped(source_id, session), text_of(exchange["answer"])
    # An app without a chat box has only its form's inputs.
    asked = text_of(exchange["query"]) or outline(exchange.get("inputs") or "")
    yield Message("user", asked, f"{key} query", time, source_id)
    for number, step in enumerate(exchange.get("agent_thoughts") or ()):
        thought, call = text_of(step.get("thought")), f"{key} {number}"
        if thought.strip() not in answer:
            yield Message("thinking", thought, f"{call} thought", time, source_id)
        if step.get("tool"):
            yield tool_call(step["tool"], step.get("tool_input"), f"{call} call", time, source_id, call)
        if step.get("observation"):
            yield Message("tool_result", text_of(step["observation"]), f"{call} result", time, source_id, call=call)
    yield Message("assistant", answer, f"{key} answer", time, source_id)
