"""Measures recall through search.py, beside plain FTS5 (porter, OR, bm25) over the same messages.

    python tests/bench/recall.py [coding] [own] [large] [locomo] [cmrc] [quotes] [answers] [speed]

It needs the public data beside the checkout. "even" and "odd" are the halves of each set: the weights were
fitted on the even one. "three" asks with all three wordings, where a set has them.
"""

import hashlib
import json
import random
import re
import resource
import sqlite3
import statistics
import subprocess
import sys
import tarfile
import tempfile
import venv
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from support import SCRIPTS, SHARED, Skill, write_jsonl

OWN_QUERIES = Path(__file__).with_name("recall_queries.jsonl")
# By a coding query's number: the length and hash of the words that answer it, in long evidence. Model-labelled.
ANSWERS = Path(__file__).with_name("recall_answers.json")
QUOTES = 300
HARD_QUERIES = ["the", "test", "C++", "=>", "zzzqqq", "eletesOrphane", "authentcation configuraton helpr", "Ошибка"]


class Project:
    """An archived project. A case is a query's wordings, the ids that answer it, and whether it was tuned on."""

    def __init__(self, skill, name, *transcripts, key="source_id"):
        self.skill, self.key = skill, key
        self.scope = ["--project", skill.home / name]
        skill.archive("--session-file", *transcripts, *self.scope)
        self.messages = skill.export(*self.scope)
        self.cases = []
        self._plain = sqlite3.connect(":memory:")
        self._plain.execute("CREATE VIRTUAL TABLE plain USING fts5 (id UNINDEXED, text, tokenize = 'porter unicode61')")
        self._plain.executemany("INSERT INTO plain VALUES (?, ?)", [(m[key], m["text"]) for m in self.messages])

    def ask(self, questions):
        known = {message[self.key] for message in self.messages}
        if lost := sum(known.isdisjoint(each["evidence"]) for each in questions):
            print(f"The evidence of {lost} queries is not in the archive. They count as misses.")
        self.cases = [
            ([each["query"], *each.get("also", ())], set(each["evidence"]), number % 2 == 0)
            for number, each in enumerate(questions)
        ]
        return self

    def ours(self, wordings):
        """One of CMRC's questions is empty, and counts as a miss."""
        return self.three(wordings[:1]) if wordings[0] else []

    def three(self, wordings):
        return [hit[self.key] for hit in self.skill.search(*as_options(wordings), *self.scope)["hits"]]

    def plain(self, wordings):
        either = " OR ".join(f'"{word}"' for word in re.findall(r"\w+", wordings[0])) or '""'
        rows = self._plain.execute("SELECT id FROM plain WHERE plain MATCH ? ORDER BY rank LIMIT 10", (either,))
        return [id for (id,) in rows]


def as_options(wordings):
    return [f"--query={wording}" for wording in wordings]


def read_jsonl(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def history(skill):
    folder = skill.home / "history"
    if not folder.exists():
        with tarfile.open(SHARED / "transcripts" / "history.tar.xz") as archive:
            archive.extractall(folder, filter="data")
    return folder / ".claude" / "projects", folder / ".codex" / "sessions"


def coding(skill):
    return [Project(skill, "coding", history(skill)[0]).ask(read_jsonl(SHARED / "recall" / "coding.jsonl"))]


def own(skill):
    """Model-labelled queries over the history and over other transcripts, which have thinking and summaries."""
    files = SHARED / "transcripts" / "files"
    claude, codex = history(skill)
    transcripts = {"claude": [claude], "codex": [codex], "mixed": [files / "claude-code", files / "pi"]}
    questions = read_jsonl(OWN_QUERIES)
    return [
        Project(skill, name, *paths, key="id").ask([each for each in questions if each["in"] == name])
        for name, paths in transcripts.items()
    ]


def large(skill):
    """The coding queries, in one project of 28,000 messages."""
    files = SHARED / "transcripts" / "files"
    project = Project(skill, "large", *history(skill), files / "claude-code", files / "pi")
    return [project.ask(read_jsonl(SHARED / "recall" / "coding.jsonl"))]


def answers(skill):
    """How often the default text holds the labelled words, or all of a short evidence, and how long that text is."""
    [project], labels = large(skill), json.loads(ANSWERS.read_text(encoding="utf-8"))
    shown, sizes = 0, []
    for number, (wordings, evidence, _) in enumerate(project.cases):
        text = skill.run("search", *as_options(wordings), *project.scope).stdout
        sizes.append(len(text))
        if str(number) in labels:
            length, digest = labels[str(number)]
            pieces = (text[at : at + length].encode() for at in range(len(text)))
            shown += any(hashlib.sha256(piece).hexdigest().startswith(digest) for piece in pieces)
        else:
            shown += any(" ".join(m["text"].split()) in text for m in project.messages if m["source_id"] in evidence)
    print(f"answers: shown for {shown} of {len(sizes)}, in a median of {statistics.median(sizes):.0f} characters")


def chats(skill, name):
    for conversation in json.loads((SHARED / "recall" / f"{name}.json").read_text(encoding="utf-8"))["conversations"]:
        folder = skill.home / "chats" / conversation["id"]
        for session in conversation["sessions"]:
            records = [
                {"id": m["id"], "role": m["role"], "name": m["speaker"], "timestamp": m["time"], "content": m["text"]}
                for m in session["messages"]
            ]
            write_jsonl(folder / f"{session['id']}.jsonl", records)
        yield Project(skill, conversation["id"], folder).ask(conversation["questions"])


def quotes(skill):
    """Six words in a row that only one message of the whole history holds."""
    project = Project(skill, "whole", *history(skill), key="id")
    everything = "\n".join(" ".join(message["text"].split()) for message in project.messages).lower()
    chance, questions = random.Random(1), []
    while len(questions) < QUOTES:
        message = chance.choice(project.messages)
        words = message["text"].split()
        start = chance.randrange(max(len(words) - 5, 1))
        quote = " ".join(words[start : start + 6])
        if len(words) >= 6 and everything.count(quote.lower()) == 1:
            questions.append({"query": quote, "evidence": [message["id"]]})
    return [project.ask(questions)]


SETS = {
    "coding": coding,
    "locomo": lambda skill: list(chats(skill, "locomo")),
    "cmrc": lambda skill: list(chats(skill, "cmrc")),
    "quotes": quotes,
    "own": own,
    "large": large,
}


def measures(found, evidence):
    """hit@1, hit@5, recall@10 and MRR@10."""
    rank = next((rank for rank, id in enumerate(found[:10], 1) if id in evidence), 0)
    return rank == 1, 0 < rank <= 5, len(evidence.intersection(found[:10])) / len(evidence), rank and 1 / rank


def report(name, projects):
    cases = [(project, *case) for project in projects for case in project.cases]
    is_reworded = len(cases[0][1]) > 1
    for search in (Project.plain, Project.ours, Project.three)[: 3 if is_reworded else 2]:
        results = [(is_even, measures(search(project, query), ids)) for project, query, ids, is_even in cases]
        for part, halves in {"all": (True, False), "even": (True,), "odd": (False,)}.items():
            rows = [row for is_even, row in results if is_even in halves]
            means = "".join(f"{100 * statistics.fmean(column):10.1f}" for column in zip(*rows))
            print(f"{name:8}{search.__name__:7}{part:5}{len(rows):8}{means}", flush=True)


def cpu_time(skill, command):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, env=skill.env, stdout=subprocess.DEVNULL, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def speed(skill):
    """CPU time of the whole process over that of `python -c pass`: the best of three runs, with three wordings."""
    skill.archive("--session-file", *history(skill), "--output-dir", skill.home / "speed")
    queries = [[each["query"], *each["also"]] for each in read_jsonl(SHARED / "recall" / "coding.jsonl")]
    queries += [[query] for query in HARD_QUERIES]
    largest = max((skill.home / "speed").glob("*.db"), key=lambda path: path.stat().st_size)
    scopes = {"largest project": ["--db", largest], "all projects": ["--all-projects", "--archive-dir", largest.parent]}
    venv.create(skill.home / "bare", symlinks=True)  # installed packages would slow the bare start, and flatter us
    python = skill.home / "bare" / "bin" / "python"
    for name, scope in scopes.items():
        ratios = []
        for query in queries:
            commands = [python, "-c", "pass"], [python, SCRIPTS / "search.py", *scope, *as_options(query)]
            bare, ours = map(min, zip(*([cpu_time(skill, command) for command in commands] for _ in range(3))))
            ratios.append(ours / bare)
        print(f"speed, {name}: median {statistics.median(ratios):.1f}, worst {max(ratios):.1f}", flush=True)


OTHERS = {"answers": answers, "speed": speed}


def main(names):
    print(f"{'':20}{'queries':>8}{'hit@1':>10}{'hit@5':>10}{'recall@10':>10}{'MRR@10':>10}")
    with tempfile.TemporaryDirectory() as folder:
        skill = Skill(Path(folder))
        for name in names or [*SETS, *OTHERS]:
            if name in OTHERS:
                OTHERS[name](skill)
            else:
                report(name, SETS[name](skill))


if __name__ == "__main__":
    main(sys.argv[1:])
