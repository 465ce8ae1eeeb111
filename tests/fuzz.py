"""Fuzzes every source reader, and what follows it up to the archive, with atheris (which has no build for 3.15 yet).

    python3.14 -m venv /tmp/fuzz && /tmp/fuzz/bin/pip install atheris==3.1.0
    tests/run --basetemp=/tmp/seeds
    /tmp/fuzz/bin/python tests/fuzz.py 120 /tmp/seeds [MORE FOLDERS...]

The number is seconds of CPU time. The seeds are the small transcripts and memory stores below those folders; the tests
leave some of every format. An input picks a seed and edits a JSON value, a database cell or some bytes.

A finding is an error other than BadInput, or a whole file refused because of one record. Each is printed once, with
the file that caused it, and the exit code is then 1.
"""

import json
import os
import shutil
import sqlite3
import sys
import tempfile
import time
import traceback
from collections import Counter
from contextlib import closing
from pathlib import Path

import atheris

WORK = Path(tempfile.mkdtemp(prefix="fuzz-"))
os.environ.clear()
os.environ["HOME"] = str(WORK)
SCRIPTS = Path(__file__).resolve().parent.parent / "scripts"
sys.path.insert(0, str(SCRIPTS))

with atheris.instrument_imports(include=["lib.sources", "lib.core.times", "lib.ingest.own_calls"]):
    for module in (SCRIPTS / "lib" / "sources").rglob("*.py"):
        __import__(".".join(module.relative_to(SCRIPTS).with_suffix("").parts).removesuffix(".__init__"))
    from lib import sources
    from lib.archive.batch import SessionRow
    from lib.archive.database import Database
    from lib.archive.ledger import Ledger
    from lib.archive.schema import SCHEMA
    from lib.archive.writer import Writer
    from lib.core.errors import BadInput
    from lib.ingest.cleaning import Cleaner
    from lib.ingest.families import families
    from lib.ingest.intake import Intake
    from lib.ingest.placement import Placer
    from lib.sources.memory.kinds import open_memory
    from lib.sources.transcript import Reading

MAX_SEED_BYTES = 400_000
MAX_SEED_LINES = 60
SEEDS_A_KIND = 12
ODD_VALUES = [None, True, 0, -1, 2**70, 1e308, float("nan"), "", " ", "\ud83d", "\0", "{", "../..", "9" * 400]
ODD_VALUES += [[], [None], [[]], ["x"], [{}], {}, {"type": []}, {"text": 1}, json.loads("[" * 200 + "]" * 200)]
ODD_CELLS = [None, 0, -1, 2**63 - 1, float("inf"), "", "x", "\0", "null", "[]", "{}", "1", b"", b"\xff\xfe"]
CLEANER, LEDGER = Cleaner(), Ledger.empty()


def archive(path):
    """Takes a transcript to an archive in memory, and returns its format."""
    intake, writer = Intake(CLEANER), Writer(Database.in_memory(SCHEMA), LEDGER, 0)
    work = [Placer(LEDGER).place(transcript) for transcript in sources.open_transcripts(str(path))]
    for placed in work:
        placed.file_name(CLEANER)
        placed.transcript.is_older_than(30)
    for batch in intake.batches(families(work, None, CLEANER, is_hurried=False)):
        writer.store(batch)
    assert not any("could not be redacted" in warning for warning in intake.warnings)
    if intake.failures:
        raise intake.failures[0]
    return work[0].transcript.source if work else None


def import_memory(path):
    file = open_memory(str(path))
    entries = list(file.read(Reading()))
    for number, entry in enumerate(entries):
        entry.id = number
        CLEANER.message(entry)
    with Database.in_memory(SCHEMA) as database:
        Writer(database, LEDGER, 0).append(SessionRow(1, 1, 1, None, "", "", ""), entries)
    return f"{file.source} memory"


def place(seed, data):
    """Below the seed's own last folders, by which some formats are told."""
    path = WORK.joinpath("input", *seed.parts[-4:])
    path.parent.mkdir(parents=True, exist_ok=True)
    for side in ("-wal", "-shm", "-journal"):
        path.with_name(path.name + side).unlink(missing_ok=True)
    path.write_bytes(data)
    return path


def find_seeds(folders):
    """Of each format and kind of file, the largest few."""
    found = {}
    paths = [path for folder in folders for path in Path(folder).resolve().rglob("*") if path.is_file()]
    for path in sorted(paths):
        if path.stat().st_size > MAX_SEED_BYTES or ".infinity-context" in path.parts:
            continue
        data = path.read_bytes()
        if data.startswith(b'{"'):
            data = b"".join(data.splitlines(keepends=True)[:MAX_SEED_LINES])
        for read in (archive, import_memory):
            try:
                kind = read(place(path, data))
            except BadInput:
                continue
            found.setdefault((kind, data[:2] if read is archive else ""), {})[data] = (kind, read, path, data)
            break
    largest = (sorted(group.values(), key=lambda seed: -len(seed[3]))[:SEEDS_A_KIND] for group in found.values())
    return [seed for group in largest for seed in group if seed[0]]


def pick(given, choices):
    return choices[given.ConsumeIntInRange(0, len(choices) - 1)]


def slots(value):
    """Every container and key below a JSON value."""
    for key in list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from slots(value[key])


def edit_json(given, value):
    if found := list(slots(value)):
        container, key = pick(given, found)
        way = given.ConsumeIntInRange(0, 4)
        if way == 0:
            del container[key]
        elif way == 1:
            other, other_key = pick(given, found)
            container[key] = json.loads(json.dumps(other[other_key]))
        else:
            container[key] = given.ConsumeUnicode(24) if way == 2 else pick(given, ODD_VALUES)
    return value


def edit_text(given, text):
    try:
        return json.dumps(edit_json(given, json.loads(text)))
    except (ValueError, TypeError):
        return pick(given, ODD_CELLS)


def edit_cell(given, path):
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        names = "SELECT m.name, c.name FROM sqlite_master m, pragma_table_info(m.name) c WHERE m.type = 'table'"
        try:
            table, column = pick(given, database.execute(names).fetchall())
            if rows := database.execute(f"SELECT rowid, [{column}] FROM [{table}]").fetchall():
                row, old = pick(given, rows)
                new = pick(given, [edit_text(given, old), pick(given, ODD_CELLS), pick(given, rows)[1]])
                database.execute("PRAGMA synchronous = OFF")
                database.execute(f"UPDATE [{table}] SET [{column}] = ? WHERE rowid = ?", (new, row))
        except (sqlite3.Error, UnicodeDecodeError):
            pass  # a constraint, a table with no rowid, or an earlier edit


def edit(given, path):
    """Returns whether the edit kept to one record that is not the file's first."""
    data, way = path.read_bytes(), given.ConsumeIntInRange(0, 3)
    lines = data.splitlines()
    if way and data.startswith(b"SQLite"):
        edit_cell(given, path)
        return True
    if way and data.startswith((b"{", b"[")):
        is_lines = len(lines) > 1 and lines[0].endswith(b"}") and lines[1].startswith(b"{")
        records = lines if is_lines else [data]
        number = given.ConsumeIntInRange(0, len(records) - 1)
        edited = edit_text(given, records[number])
        records[number] = edited.encode() if isinstance(edited, str) else b""
        path.write_bytes(b"\n".join(records) + b"\n")
        return number > 0
    start, new = given.ConsumeIntInRange(0, len(data)), given.ConsumeBytes(given.ConsumeIntInRange(0, 8))
    path.write_bytes(data[:start] + new + data[start + pick(given, [len(new), len(new), 0, len(data)]) :])
    return False


class Fuzzer:
    def __init__(self, seconds, seeds):
        self.seeds, self.end = seeds, time.process_time() + seconds
        self.runs, self.findings = Counter(), set()

    def try_input(self, data):
        given = atheris.FuzzedDataProvider(data)
        kind, read, seed, content = pick(given, self.seeds)
        path = place(seed, content)
        in_records = [edit(given, path) for _ in range(pick(given, (1, 1, 1, 2, 3)))]
        self.runs[kind] += 1
        try:
            read(path)
        except BadInput as refusal:
            if all(in_records) and refusal.__context__ and not isinstance(refusal.__context__, sqlite3.Error):
                self.report("whole file refused", kind, refusal.__context__, path)
        except Exception as error:
            self.report("crash", kind, error, path)
        if time.process_time() > self.end:
            print(f"{sum(self.runs.values())} inputs, {len(self.findings)} findings: {dict(self.runs)}", flush=True)
            if not self.findings:
                shutil.rmtree(WORK)
            os._exit(bool(self.findings))  # libFuzzer has no way to return

    def report(self, what, kind, error, path):
        frame = [frame for frame in traceback.extract_tb(error.__traceback__) if "/lib/python" not in frame.filename][
            -1
        ]
        finding = f"{what}: {kind}: {type(error).__name__} at {Path(frame.filename).name}:{frame.lineno}"
        if finding not in self.findings:
            self.findings.add(finding)
            kept = WORK / f"finding-{len(self.findings)}" / path.relative_to(WORK / "input")
            kept.parent.mkdir(parents=True)
            print(f"{finding} ({str(error)[:100]!a})\n    {shutil.copy(path, kept)}", flush=True)


if __name__ == "__main__":
    seeds = find_seeds(sys.argv[2:])
    (WORK / "corpus").mkdir()
    for number in range(len(seeds)):  # so that every seed is tried; the provider takes numbers from an input's end
        (WORK / "corpus" / str(number)).write_bytes(
            os.urandom(62) + number.to_bytes(2 if len(seeds) > 256 else 1, "little")
        )
    options = ["-max_len=128", "-len_control=0", "-timeout=30", "-verbosity=0", f"-artifact_prefix={WORK}/"]
    atheris.Setup([sys.argv[0], *options, str(WORK / "corpus")], Fuzzer(int(sys.argv[1]), seeds).try_input)
    atheris.Fuzz()
