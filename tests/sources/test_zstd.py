import gzip
import json
import random
import struct

import pytest
import zstandard
from hypothesis import given, settings
from hypothesis import strategies as st

from lib.sources.containers import zstd
from support import SCRIPTS, texts

LIMIT = 1 << 26
SOURCE = b"".join(path.read_bytes() for path in sorted((SCRIPTS / "lib" / "sources").glob("*.py")))
SKIPPABLE = struct.pack("<II", 0x184D2A53, 3) + b"abc"


def noise(size, alphabet=256, seed=0):
    return bytes(random.Random(seed).choices(range(alphabet), [1 / (n + 1) for n in range(alphabet)], k=size))


INPUTS = {
    "empty": b"",
    "one byte": b"a",
    "source code": SOURCE * 4,
    "one run": b"x" * 400_000,
    "short period": b"abc" * 100_000,
    "random": random.Random(0).randbytes(140_000),
    "few symbols": noise(150_000, 5),
    "all symbols": noise(150_000),
    "far match": noise(70_000) + bytes(200_000) + noise(70_000),
    "one literal": noise(131_072) + b"".join(b"!" + noise(131_072)[n * 999 : n * 999 + 99] for n in range(1, 6)),
    "numbers": b"".join(b"%d," % (n * n) for n in range(30_000)),
    "tiny matches": b"".join(random.Random(0).choices([noise(3, seed=n) for n in range(999)], k=90_000)),
}


def pack(data, level=3, **options):
    return zstandard.ZstdCompressor(level=level, **{"write_checksum": True, **options}).compress(data)


@pytest.fixture(params=["own", "native"], scope="module")
def decompress(request):
    if request.param == "native" and not zstd._native:
        pytest.skip("this Python has no compression.zstd")
    with pytest.MonkeyPatch.context() as patch:
        if request.param == "own":
            patch.setattr(zstd, "_native", None)
        yield lambda data, limit=LIMIT: zstd.decompress(data, limit)


@pytest.mark.parametrize("name", INPUTS)
def test_every_level_gives_the_input_back(decompress, name):
    for level in (-5, 1, 3, 6, 12, 19, 22):
        assert decompress(pack(INPUTS[name], level)) == INPUTS[name], level


def test_every_short_length_passes_its_checksum(decompress):
    for size in range(300):
        assert decompress(pack(SOURCE[:size])) == SOURCE[:size]


def test_many_frames_with_every_kind_of_header(decompress):
    lines = SOURCE.splitlines()[:228]  # each level with each kind of header, three times
    frames = [
        pack(line, n % 19 + 1, write_checksum=bool(n & 1), write_content_size=bool(n & 2)) + SKIPPABLE * (n % 7 == 0)
        for n, line in enumerate(lines)
    ]
    assert len(frames) == 228 and decompress(b"".join(frames)) == b"".join(lines)


@pytest.mark.parametrize("window_log", [10, 14, 20])
@pytest.mark.parametrize("block", [97, 3000])
def test_flushed_blocks_reuse_tables_within_a_sliding_window(decompress, window_log, block):
    parameters = zstandard.ZstdCompressionParameters.from_level(9, window_log=window_log, write_checksum=1)
    packer = zstandard.ZstdCompressor(compression_params=parameters).compressobj()
    blocks = [
        packer.compress(SOURCE[at : at + block]) + packer.flush(zstandard.COMPRESSOBJ_FLUSH_BLOCK)
        for at in range(0, len(SOURCE), block)
    ]
    assert decompress(b"".join(blocks) + packer.flush()) == SOURCE


@settings(max_examples=200)
@given(st.lists(st.tuples(st.binary(max_size=40), st.integers(1, 300)), max_size=30), st.integers(-7, 19))
def test_any_input_comes_back(decompress, runs, level):
    data = b"".join(piece * times for piece, times in runs)
    assert decompress(pack(data, level)) == data


def test_every_cut_is_noticed(decompress):
    frame = pack(SOURCE[:2000])
    for size in range(1, len(frame)):
        with pytest.raises(zstd.CutShort):
            decompress(frame[:size])


@pytest.mark.parametrize("checksum", [True, False])
def test_damage_gives_an_error_or_what_the_reference_decoder_gives(decompress, checksum):
    rng, refused = random.Random(1), 0
    originals = [SOURCE[:300], SOURCE[:3000], noise(2000, 5), b"abc" * 500, INPUTS["numbers"][:4000]]
    frames = [pack(data, level, write_checksum=checksum) for data in originals for level in (1, 19)]
    for _ in range(3000):
        frame = bytearray(rng.choice(frames))
        for _ in range(rng.choice((1, 1, 3))):
            at = rng.randrange(min(len(frame), rng.choice((40, 9999))))
            frame[at : at + 1] = rng.choice(
                (bytes([frame[at] ^ 1 << rng.randrange(8)]), rng.randbytes(rng.randrange(3)))
            )
        try:
            result = decompress(bytes(frame))
        except zstd.BadFrame:
            refused += 1
        else:
            assert result == zstandard.ZstdDecompressor().decompressobj(read_across_frames=True).decompress(frame)
    assert refused > (2800 if checksum else 1000)


def test_limits_are_refused_by_name(decompress):
    with pytest.raises(zstd.BadFrame, match="limit of 1,000 bytes"):
        decompress(pack(bytes(600)) * 2, 1000)
    with pytest.raises(zstd.BadFrame, match="window"):
        decompress(zstd.MAGIC + b"\x00\xff\x01\x00\x00")
    with pytest.raises(zstd.BadFrame, match="dictionary"):
        decompress(zstd.MAGIC + b"\x01\x00\x07\x01\x00\x00")


def chat(*said):
    return "".join(json.dumps({"role": "user", "content": text}) + "\n" for text in said).encode()


def saved(skill, data):
    (skill.home / "chat.packed").write_bytes(data)
    return skill.home / "chat.packed"


@pytest.mark.parametrize(
    "packer",
    [
        pack,
        gzip.compress,
        lambda data: SKIPPABLE + b"".join(pack(data[at : at + 7]) for at in range(0, len(data), 7)),
        lambda data: gzip.compress(data[:9]) + gzip.compress(data[9:]),
    ],
    ids=["zstd", "gzip", "frames that split lines", "gzip members"],
)
@pytest.mark.parametrize(
    "data", [chat("one", "two"), b"[\n" + chat("one") + b"," + chat("two") + b"]"], ids=["lines", "array"]
)
def test_compression_is_told_from_the_content(skill, packer, data):
    skill.archive("--session-file", saved(skill, packer(data)))
    assert texts(skill.export()) == ["one", "two"]


@pytest.mark.parametrize("packer", [pack, gzip.compress], ids=["zstd", "gzip"])
@pytest.mark.parametrize(("fault", "cause"), [("cut", "is cut short"), ("flipped", "is damaged")])
def test_a_broken_file_is_a_clear_error(skill, packer, fault, cause):
    data = bytearray(packer(chat(*map(str, range(500)))))
    data[-2:] = b"" if fault == "cut" else bytes(byte ^ 1 for byte in data[-2:])
    assert f"compressed data {cause}" in skill.archive("--session-file", saved(skill, data), code=4)["error"]


def test_text_that_fails_its_checksum_is_never_stored(skill):
    lines = chat("one", *(f"line {n} {random.Random(n).randbytes(99).hex()}" for n in range(3000)))
    data = bytearray(pack(lines))
    data[-1] ^= 1
    skill.archive("--session-file", saved(skill, data), code=4)
    assert b"line 1 " not in skill.stored_bytes()


def test_a_bomb_is_refused(skill):
    data = pack(chat("one")) + pack(b"\n" * (1 << 24)) * 4096
    assert "limit" in skill.archive("--session-file", saved(skill, data), code=4)["error"]


def test_a_large_repetitive_message_is_no_bomb(skill):
    text = "filler line\n" * 300_000
    skill.archive("--session-file", saved(skill, pack(chat("one", text, "two"))))
    assert texts(skill.export()) == ["one", text, "two"]
