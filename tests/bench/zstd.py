"""Times the Zstandard decoder on a transcript: python tests/bench/zstd.py TRANSCRIPT.jsonl

Rates are MB of output per second of CPU, the best of three. Run it with the development environment's Python.
"""

import sys
import time
from pathlib import Path

import zstandard

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "scripts"))

from lib.sources.containers import zstd


def rate(packed, data):
    seconds = []
    for _ in range(3):
        start = time.process_time()
        unpacked = zstd.decompress(packed, len(data))
        seconds.append(time.process_time() - start)
        assert unpacked == data
    return len(data) / 1e6 / min(seconds)


def main(path):
    data = Path(path).read_bytes()
    checksummed = zstandard.ZstdCompressor(write_checksum=True).compress
    shapes = {
        "one frame, level 3": zstandard.compress(data),
        "one frame, level 19": zstandard.compress(data, 19),
        "one frame with a checksum": checksummed(data),
        "a checksummed frame a line": b"".join(map(checksummed, data.splitlines(keepends=True))),
    }
    print(f"Python {sys.version.split()[0]}, {len(data) / 1e6:.1f} MB")
    for decoder, native in {"compression.zstd": zstd._native, "own": None}.items():
        if native or decoder == "own":
            zstd._native = native
            for shape, packed in shapes.items():
                print(f"{decoder:17} {shape:27} {rate(packed, data):7.1f} MB/s")


if __name__ == "__main__":
    main(*sys.argv[1:])
