"""CPU time of archiving each format, as a whole process, against Claude Code's reader.

    python tests/bench/readers.py [--python PYTHON] [--megabytes 10] [--runs 3]

Every format holds the same conversation, whose text is lines of Python's standard library. The fixtures carry
almost none of a host's bookkeeping, so their megabytes are nearly all text that must be redacted and indexed.
A compressed file counts as its content.
"""

import argparse
import gzip
import itertools
import os
import resource
import shutil
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "scripts"))

from lib.sources import open_transcripts
from lib.sources.transcript import Reading
from support import SCRIPTS
from writers import WRITERS, Exchange, cursor, dify_export


def conversation(size):
    files = sorted(Path(os.__file__).parent.rglob("*.py"))
    lines = (line for file in itertools.cycle(files) for line in file.read_text(errors="ignore").splitlines())
    said = []
    while size > 0:
        counts = (3, 2, (5, 20, 150)[len(said) % 3], 12)
        said.append(Exchange(*("> " + "\n".join(itertools.islice(lines, count)) for count in counts)))
        size -= sum(map(len, said[-1]))
    return said


def content_bytes(path):
    if path.suffix == ".zip":
        with zipfile.ZipFile(path) as bundle:
            return sum(member.file_size for member in bundle.infolist())
    return len(gzip.decompress(path.read_bytes())) if path.suffix == ".gz" else path.stat().st_size


def cpu_seconds(python, home, path):
    shutil.rmtree(home / ".infinity-context", ignore_errors=True)
    command = [python, SCRIPTS / "session_to_sqlite.py", "--session-file", path]
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run(command, env={"HOME": str(home)}, cwd=home, check=True, stdout=subprocess.DEVNULL)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def reading_seconds(path):
    """The reader alone, without redaction or the archive."""
    before = time.process_time()
    for transcript in open_transcripts(str(path)):
        for _ in transcript.read(Reading(transcript)):
            pass
    return time.process_time() - before


def measure(write, said, options):
    with tempfile.TemporaryDirectory() as folder:
        if write in (cursor, dify_export):  # they hold no tool output, so the reply takes its place
            said = [one._replace(answer=one.output + one.answer) for one in said]
        path = write(Path(folder), Path(folder), said)
        seconds = min(cpu_seconds(options.python, Path(folder), path) for _ in range(options.runs))
        return seconds, min(reading_seconds(path) for _ in range(options.runs)), content_bytes(path) / 1e6


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--python", default=sys.executable)
    parser.add_argument("--megabytes", type=float, default=10)
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    small, large = conversation(20_000), conversation(options.megabytes * 1e6)
    print(f"{'':17}{'small, ms':>16}{'large, ms/MB':>16}{'reader alone':>16}")
    first = None
    for write in WRITERS:
        *seconds, megabytes = measure(write, large, options)
        figures = [measure(write, small, options)[0], *(taken / megabytes for taken in seconds)]
        first = first or figures
        columns = (f"{figure * 1000:8.1f} ({figure / base:.2f}x)" for figure, base in zip(figures, first))
        print(f"{write.__name__:17}", *columns, sep="", flush=True)


if __name__ == "__main__":
    main()
