#!/usr/bin/env python3
"""Times archiving 300 and 3,000 plain chats that share a file name and a first message, and then doing it again."""

import json
import tempfile
from pathlib import Path

from processes import Install

print("| Chats | Cold, CPU s | Again, CPU s |\n|---|---|---|")
for count in (300, 3000):
    with tempfile.TemporaryDirectory() as scratch:
        install = Install(Path(scratch))
        for number in range(count):
            said = ["hello", *(f"message {turn} of chat {number}" for turn in range(9))]
            lines = [json.dumps({"role": ("user", "assistant")[n % 2], "content": text}) for n, text in enumerate(said)]
            (folder := install.home / "chats" / str(number)).mkdir(parents=True)
            (folder / "chat.jsonl").write_text("\n".join(lines) + "\n", encoding="utf-8")
        cold, again = (install.run("session_to_sqlite", "--session-file", "chats") for _ in range(2))
        print(f"| {count:,} | {cold.cpu:.2f} | {again.cpu:.2f} |")
