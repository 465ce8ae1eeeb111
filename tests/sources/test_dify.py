import json

import pytest

import writers
from lib.sources import open_transcripts
from lib.sources.containers import bundles
from lib.sources.transcript import Reading
from support import write_jsonl
from writers import START, archived, exchanges, write_json


def exchange(conversation, number):
    return {"conversation_id": conversation, "message_id": number, "query": f"q{number}", "answer": f"a{number}"}


@pytest.mark.parametrize("room", [0, 3, 1000])
@pytest.mark.parametrize("step", [1, -1])
def test_interleaved_conversations_come_apart_in_any_order_and_any_room(tmp_path, monkeypatch, room, step):
    monkeypatch.setattr(bundles, "_HELD_RECORDS", room)
    path = write_jsonl(tmp_path / "d.jsonl", [exchange(f"c{n % 5}", n) for n in range(1, 21)])
    found = {one.session: [said.text for said in one.read(Reading(one))] for one in open_transcripts(str(path))[::step]}
    assert found == {f"c{c % 5}": [f"{side}{n}" for n in range(c, 21, 5) for side in "qa"] for c in range(1, 6)}


def test_an_export_adds_nothing_to_the_pages(skill):
    before = archived(skill, writers.dify_page(skill.home, None, exchanges(3)))
    assert archived(skill, writers.dify_export(skill.home, None, exchanges(3))) == before


def test_bad_records_are_counted_once(skill):
    path = write_jsonl(skill.home / "d.jsonl", [exchange("a", 1), {"query": "lost"}, {"conversation_id": "a"}])
    path.write_text(f"{path.read_text()}{{broken\n{json.dumps(exchange('b', 2))}\n")
    report = skill.archive("--session-file", path)
    assert (report["added_messages"], report["skipped_records"], report["sessions"]) == (4, 3, 2)


def test_pages_saved_newest_first_are_archived_in_order(skill):
    for page, asked in enumerate(["later", "earlier"]):
        item = {"id": asked, "conversation_id": "c", "query": asked, "answer": "", "created_at": START - page}
        write_json(skill.home / "pages" / f"{page}.json", {"data": [item]})
    assert archived(skill, skill.home / "pages") == [("user", "earlier"), ("user", "later")]
