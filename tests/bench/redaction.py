"""Measures redaction. Run from the checkout: `python tests/bench/redaction.py COMMAND`.

accuracy          archives our cases, and the shared ones if they are there, and judges the export
sessions [NAME]   archives whole sessions, or those in one file, and looks at every byte of the folder
speed HOME        MB per CPU second on the text of that home's transcripts
alarms [HOME]     prints what is redacted there, or else in Python's standard library, for reading
scaling           CPU time on hostile text at 1 and 10 MB
startup           milliseconds to import the redactor and redact a few small messages
"""

import contextlib
import json
import os
import random
import statistics
import subprocess
import sys
import sysconfig
import tempfile
import time
from base64 import b64encode
from collections import Counter
from pathlib import Path

TESTS = Path(__file__).resolve().parent.parent
SCRIPTS = TESTS.parent / "scripts"
sys.path[:1] = [str(TESTS), str(SCRIPTS)]

from bench import redaction_cases, redaction_sessions  # noqa: E402
from lib.redaction.engine import Redactor  # noqa: E402

SHARED_CASES = TESTS.parent.parent / "shared" / "redaction"
HOSTILE = {
    "hex": lambda rng: rng.randbytes(500_000).hex(),
    "base64": lambda rng: b64encode(rng.randbytes(750_000)).decode(),
    "minified": lambda rng: "".join(f'function t(e){{return e.key==="k{n}"?a.token[{n}]:b-p}};' for n in range(9999)),
    "spaces": lambda rng: "password" + " " * 999_992,
    "digits": lambda rng: " ".join(str(rng.randrange(10**5)) for _ in range(99_999)),
    "labels": lambda rng: "password token: secret= @a.b -p ",
    "addresses": lambda rng: "".join(f"Ann Lee <ann{number}@acme.com>\n" for number in range(40_000)),
    "key headers": lambda rng: "-----BEGIN RSA {} KEY-----\n".format("PRIVATE"),
    "secrets": lambda rng: "".join(f"DB_PASSWORD={rng.randbytes(8).hex()}\n" for _ in range(40_000)),
}
STARTUP = """
import re, sys, time
sys.path.insert(0, sys.argv[1])
import lib.core.errors, lib.core.paths
start = time.perf_counter()
from lib.redaction import load_redactor
redactor = load_redactor()
for text in sys.argv[2:]:
    redactor.redact(text)
print((time.perf_counter() - start) * 1000)
"""
SMALL_MESSAGES = (
    "Can you fix the flaky upload test?",
    "Bash\ncommand: git status --short && pytest -q tests/test_upload.py",
    " M src/upload.py\n14 passed in 0.52s",
    "The retry loop gave up one attempt early. It is fixed in src/upload.py:88.",
)


def archived(texts):
    """Each text as the archive hands it back."""
    with tempfile.TemporaryDirectory() as home:
        chat = Path(home, "chat.jsonl")
        chat.write_text("".join(json.dumps({"role": "assistant", "content": text}) + "\n" for text in texts))
        for command in (["session_to_sqlite.py", "--session-file", chat], ["search.py", "--export", "jsonl"]):
            output = subprocess.check_output(
                [sys.executable, SCRIPTS / command[0], *command[1:]], env={"HOME": home}, cwd=home
            )
    stored = [json.loads(line)["text"] for line in output.splitlines()]
    assert len(stored) == len(texts)
    return stored


def print_scores(title, groups, wrong):
    totals, errors = Counter(groups), Counter(group for group, bad in zip(groups, wrong) if bad)
    print(title, *(f"{group} {100 - 100 * errors[group] / n:.2f}% of {n};" for group, n in sorted(totals.items())))


def accuracy():
    cases = list(redaction_cases.draw(each=20))
    wrong = list(map(redaction_cases.is_wrong, cases, archived([case.text for case in cases])))
    print_scores("ours:", [case.group for case in cases], wrong)
    print_scores("by topic:", [f"{case.group}/{case.topic}" for case in cases], wrong)
    if SHARED_CASES.is_dir():
        sys.path.append(str(SHARED_CASES))
        import cases as shared

        cases = [case for seed in range(101, 111) for case in shared.generate(seed, 4000)]
        outputs = archived([case["text"] for case in cases])
        wrong = [shared.leaked(case, text) or shared.damaged(case, text) for case, text in zip(cases, outputs)]
        print_scores("shared, 10 seeds:", [case["group"] for case in cases], wrong)


def sessions(name="*"):
    for path in sorted((redaction_cases.DATA / "sessions").glob(f"{name}.txt")):
        with tempfile.TemporaryDirectory() as folder:
            score = redaction_sessions.score(Path(folder), path, draws=5)
        for wrong, count in Counter(score.leaks + score.changes).items():
            print(f"  {count} x {wrong}")
        gone, changed = 1 - len(score.leaks) / score.secrets, len(score.changes) / score.look_alikes
        print(f"{path.stem}: {gone:.1%} of {score.secrets} secrets gone; {changed:.1%} of {score.look_alikes} changed")


def history_texts(home):
    """Every distinct text, with its cue, that archiving this home gives to the redactor."""
    from lib.cli.session_to_sqlite import main

    texts, redact, stdout = {}, Redactor.redact, sys.stdout
    Redactor.redact = lambda self, text, cue="", learn=None: (texts.setdefault((text, cue), text), 0)
    with tempfile.TemporaryDirectory() as scratch, open(os.devnull, "w") as sys.stdout:
        os.environ.clear()
        os.environ.update(HOME=home, INFINITY_CONTEXT_HOME=scratch)
        main(["--all-projects", "--dry-run"])
    Redactor.redact, sys.stdout = redact, stdout
    return list(texts)


def cpu_seconds(function, items):
    for module in [module for name, module in sys.modules.items() if name.startswith("lib.redaction")]:
        for member in vars(module).values():
            if "cache_clear" in dir(member):
                member.cache_clear()
    start = time.process_time()
    for item in items:
        function(item)
    return time.process_time() - start


def parse(line):
    with contextlib.suppress(ValueError):
        json.loads(line)


def speed(home):
    texts = history_texts(home)
    lines = [line for path in Path(home).rglob("*.jsonl") for line in path.read_bytes().splitlines()]
    runs = [(cpu_seconds(lambda item: Redactor().redact(*item), texts), cpu_seconds(parse, lines)) for _ in range(5)]
    ours, parsing = map(min, zip(*runs))
    size = sum(len(text.encode()) for text, _ in texts) / 1e6
    print(f"{size:.1f} MB in {ours:.2f} s: {size / ours:.0f} MB/s, {ours / parsing:.2f} times json.loads of the files")


def alarms(home=None):
    library = sorted(Path(sysconfig.get_path("stdlib")).rglob("*.py"))
    paths = [path for path in library if "site-packages" not in path.parts]
    texts = history_texts(home) if home else [(path.read_text("utf-8", "replace"), "") for path in paths]
    found = {}
    for text, cue in texts:
        for start, end, kind in Redactor().find(text, cue):
            found.setdefault((kind, text[start:end][:80]), []).append(text[max(0, start - 40) : start])
    for (kind, value), places in sorted(found.items()):
        print(len(places), kind, repr(places[0]), repr(value), sep="\t")
    print(f"{sum(map(len, found.values()))} replacements in {sum(len(text) for text, _ in texts) / 1e6:.1f} MB")


def scaling():
    for name, make in HOSTILE.items():
        unit = make(random.Random(1))
        texts = [(unit * (size // len(unit) + 1))[:size] for size in (10**6, 10**7)]
        small, large = (cpu_seconds(Redactor().redact, [text]) for text in texts)
        print(f"{name:12} {small:6.2f} s at 1 MB, {large:6.2f} s at 10 MB")


def startup():
    with tempfile.TemporaryDirectory() as home:
        command = [sys.executable, "-X", f"pycache_prefix={home}", "-c", STARTUP, SCRIPTS, *SMALL_MESSAGES]
        runs = [float(subprocess.check_output(command, env={"HOME": home})) for _ in range(22)]
    print(f"{statistics.median(runs[1:]):.1f} ms, the median of 21 runs")


if __name__ == "__main__":
    commands = {command.__name__: command for command in (accuracy, sessions, speed, alarms, scaling, startup)}
    if len(sys.argv) < 2 or sys.argv[1] not in commands:
        sys.exit(__doc__)
    commands[sys.argv[1]](*sys.argv[2:])
