"""Whole sessions, written as Claude Code and as Codex write them, archived by the real script.

A session in redaction_data/sessions/ is a paragraph, with a step on each line and the fields of redaction_cases.py:

    user: TEXT
    say: TEXT
    $ COMMAND ⇒ OUTPUT
    read PATH ⇒ CONTENT
    tool NAME ARGUMENTS_AS_JSON ⇒ RESULT

An output or a user's text with no secret in it is a look-alike, and must be stored as it is.
"""

import json
import random
import uuid
from collections import namedtuple

from bench.redaction_cases import fill, leaked
from claude_session import ClaudeSession
from support import Skill, write_jsonl

Score = namedtuple("Score", "secrets leaks look_alikes changes")
CODEX_HEADER = "Chunk ID: 44d4c0\nWall time: 0.0312 seconds\nProcess exited with code 0\nOutput:\n"


class CodexSession:
    def __init__(self, skill, number):
        self.id = str(uuid.UUID(int=number))
        self.path = skill.home / ".codex/sessions/2026/03/01" / f"rollout-2026-03-01T10-00-00-{self.id}.jsonl"
        self.count = 0
        self.add("session_meta", id=self.id, cwd=str(skill.project))

    def add(self, kind, **payload):
        self.count += 1
        time = f"2026-03-01T10:{self.count // 60:02}:{self.count % 60:02}.000Z"
        write_jsonl(self.path, [{"timestamp": time, "type": kind, "payload": payload}], "a")

    def user(self, text):
        self.add("response_item", type="message", role="user", content=[{"type": "input_text", "text": text}])
        self.add("event_msg", type="user_message", message=text)

    def reply(self, text):
        self.add("response_item", type="message", role="assistant", content=[{"type": "output_text", "text": text}])

    def tool(self, name, arguments, output):
        call = f"call_{self.count}"
        self.add("response_item", type="function_call", name=name, arguments=json.dumps(arguments), call_id=call)
        self.add("response_item", type="function_call_output", call_id=call, output=output)

    def run(self, command, output):
        self.tool("exec_command", {"cmd": command}, f"{CODEX_HEADER}{output}\n")


def take_step(session, step):
    """Writes the step, and returns the output or the user's text as the host frames it."""
    asked, _, output = step.partition(" ⇒ ")
    verb, _, rest = asked.partition(" ")
    if verb == "user:":
        session.user(rest)
        return rest
    if verb == "say:":
        session.reply(rest)
    elif verb == "$":
        session.run(rest, output)
    elif verb == "tool":
        name, _, arguments = rest.partition(" ")
        session.tool(name, json.loads(arguments, strict=False), output)
    elif isinstance(session, CodexSession):
        session.run(f"sed -n '1,200p' {rest}", output)
    else:
        output = "\n".join(f"{number}\t{line}" for number, line in enumerate(output.split("\n"), 1))
        session.tool("Read", {"file_path": rest}, output)
    return output


def score(folder, path, draws):
    """Each draw has its own secrets and its own archive for each host."""
    secrets, leaks, look_alikes, changes = 0, [], 0, []
    paragraphs = path.read_text("utf-8").strip().split("\n\n")
    for draw in range(2 * draws):
        skill, rng = Skill(folder / str(draw)), random.Random(draw)
        planted, harmless, everything = {}, [], []
        for number, paragraph in enumerate(paragraphs, 1):
            session = (CodexSession if draw % 2 else ClaudeSession)(skill, number=number)
            text, drawn = fill(paragraph.replace("\n", "\0"), rng)
            for template, step in zip(paragraph.split("\n"), text.split("\0")):
                output = take_step(session, step)
                everything.append(step)
                for secret in filter(step.__contains__, drawn):
                    planted.setdefault(secret, template)
                if output and "‹" not in template.rpartition(" ⇒ ")[2]:
                    harmless.append((output, template))
        skill.archive("--all-projects", "--retention-days", 3650)
        stored = skill.stored_bytes().decode(errors="replace").lower()  # The index folds case.
        by_lower_case = {secret.lower(): template for secret, template in planted.items()}
        leaks += [
            f"leaked: {by_lower_case[left]}" for left in leaked(by_lower_case, "\n".join(everything).lower(), stored)
        ]
        kept = "\0".join(message["text"] for message in skill.export("--all-projects"))
        changes += [f"changed: {template}" for output, template in harmless if output.strip() not in kept]
        secrets, look_alikes = secrets + len(planted), look_alikes + len(harmless)
    return Score(secrets, leaks, look_alikes, changes)
