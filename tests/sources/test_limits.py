"""What is past a limit on size, nesting or decompression is refused, within caps on memory and CPU time."""

import gzip
import json
import resource
import sys

import pytest
import zstandard

from faults import assert_clear
from support import texts

MIB = 1024 * 1024
BEFORE, AFTER = (json.dumps({"role": "user", "content": text}).encode() for text in ("before", "after"))
OPENING = b'{"role": "user", "content": '
DEEP = b"[" * 1_000_000 + b"]" * 1_000_000


def cap():
    """Reading any of these inputs whole would break the first cap, and anything quadratic the second."""
    if sys.platform == "linux":  # macOS does not enforce it
        resource.setrlimit(resource.RLIMIT_AS, (400 * MIB, 400 * MIB))
    resource.setrlimit(resource.RLIMIT_CPU, (10, 10))


@pytest.fixture
def archive(skill):
    """Archives a file made of these parts. A number stands for so many zero bytes, which take no room on disk."""

    def archive(*parts, code=0):
        path = skill.home / "input.jsonl"
        with open(path, "wb") as file:
            for part in parts:
                file.seek(part, 1) if isinstance(part, int) else file.write(part)
            file.truncate()
        report = skill.archive("--session-file", path, code=code, preexec_fn=cap)
        path.unlink()
        if code:
            assert_clear(report["error"])
        return report

    return archive


def assert_cost_one_record(skill, report, cause):
    assert report["skipped_records"] == 1
    assert "record 2 " in report["warnings"][0] and cause in report["warnings"][0]
    assert texts(skill.export()) == ["before", "after"]


def test_a_line_over_the_size_limit_costs_one_record(skill, archive):
    assert_cost_one_record(skill, archive(BEFORE, b"\n", OPENING, b'"', 410 * MIB, b'"}\n', AFTER, b"\n"), "64 MiB")


def test_a_line_just_over_the_size_limit_costs_one_record(skill, archive):
    assert_cost_one_record(skill, archive(BEFORE, b"\n", OPENING, b'"', 64 * MIB, b'"}\n', AFTER, b"\n"), "64 MiB")


def test_a_huge_file_with_no_line_end_is_refused(skill, archive):
    assert "64 MiB" in archive(410 * MIB, code=4)["error"]
    assert not skill.folder.exists()


def test_an_array_with_an_element_over_the_size_limit_is_refused(archive):
    assert "64 MiB" in archive(b"[", BEFORE, b",", OPENING, b'"', 600 * MIB, b'"}]', code=4)["error"]


@pytest.mark.parametrize("depth", [1_000_000, 1200])
def test_a_line_nested_too_deeply_costs_one_record(skill, archive, depth):
    """From Python 3.12, 1200 levels pass the JSON parser, and must be caught later."""
    nested = b"[" * depth + b"]" * depth
    assert_cost_one_record(skill, archive(BEFORE, b"\n", OPENING, nested, b"}\n", AFTER, b"\n"), "nest")


def test_arguments_nested_too_deeply_inside_a_string_cost_one_record(skill, archive):
    call = {"role": "assistant", "tool_calls": [{"name": "run", "arguments": f'{{"a": {DEEP.decode()}}}'}]}
    assert_cost_one_record(skill, archive(BEFORE, b"\n", json.dumps(call).encode(), b"\n", AFTER, b"\n"), "nest")


def test_an_array_nested_too_deeply_is_refused(archive):
    assert "nest" in archive(b"[", BEFORE, b",", OPENING, DEEP, b"}]", code=4)["error"]


def test_a_line_that_takes_more_memory_than_there_is_costs_one_record(skill, archive):
    if sys.platform != "linux":
        pytest.skip("only Linux enforces the cap")
    wide = b"[" + b"{}," * (8 * MIB) + b"{}]"
    assert_cost_one_record(skill, archive(BEFORE, b"\n", OPENING, wide, b"}\n", AFTER, b"\n"), "memory")


@pytest.mark.parametrize("compress", [gzip.compress, zstandard.compress], ids=["gzip", "zstd"])
@pytest.mark.parametrize("filler", [b"\0", b"\n", BEFORE + b"\n"], ids=["one line", "blank lines", "messages"])
def test_a_decompression_bomb_is_refused(skill, archive, compress, filler):
    frame = compress(filler * (8 * MIB // len(filler)))
    report = archive(compress(BEFORE + b"\n"), frame * 128, code=4)
    assert "more than the limit" in report["error"]
    assert report["added_messages"] * len(BEFORE) < 2 * MIB


def test_a_zstd_frame_that_asks_for_a_huge_window_is_refused(archive):
    header, last_raw_block = b"\x28\xb5\x2f\xfd\x00\xf8", (len(BEFORE) << 3 | 1).to_bytes(3, "little")
    assert "window" in archive(header, last_raw_block, BEFORE, code=4)["error"]


def test_a_long_first_line_full_of_escaped_quotes_is_read(skill, archive):
    text = '"messages" ' + '"' * 40_000
    archive(json.dumps({"kind": "messages", "role": "user", "content": text}).encode(), b"\n")
    assert texts(skill.export()) == [text]
