"""Runs a host's interactive screen on a pseudo-terminal, for what only a person at the keyboard can do."""

import os
import pty
import re
import select
import subprocess
import termios
import time

ENTER, ESCAPE, TAB, UP, DOWN, CLEAR_LINE = "\r", "\x1b", "\t", "\x1b[A", "\x1b[B", "\x15"
_CONTROL = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)|\s")
_ANSWERS = {b"\x1b[6n": b"\x1b[1;1R", b"\x1b[c": b"\x1b[?62c"}  # where the cursor is; what kind of terminal this is
_PATIENCE = 40


class Terminal:
    def __init__(self, host, *command):
        self._keyboard, screen = pty.openpty()
        termios.tcsetwinsize(screen, (50, 160))
        self._shown = b""
        self._process = subprocess.Popen(
            ["setsid", "--ctty", *command],
            cwd=host.project,
            env={**host.env, "TERM": "xterm-256color"},
            stdin=screen,
            stdout=screen,
            stderr=screen,
        )
        os.close(screen)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        os.close(self._keyboard)  # hangs up, as closing the window does
        self._process.wait(_PATIENCE)

    def _watch(self, seconds):
        deadline = time.monotonic() + seconds
        while select.select([self._keyboard], [], [], max(deadline - time.monotonic(), 0))[0]:
            output = os.read(self._keyboard, 65536)
            self._shown += output
            for question, answer in _ANSWERS.items():
                if question in output:
                    os.write(self._keyboard, answer)

    def _text(self):
        """What was drawn since the last key. Hosts draw spaces as cursor moves, so spaces are left out."""
        return _CONTROL.sub("", self._shown.decode(errors="replace"))

    def until(self, is_done):
        deadline = time.monotonic() + _PATIENCE
        while not is_done():
            assert time.monotonic() < deadline, self._text()[-3000:]
            self._watch(0.5)
        self._watch(1)

    def expect(self, text):
        self.until(lambda: text.replace(" ", "") in self._text())

    def press(self, *keys):
        """With a pause after each, or the host takes them for one paste."""
        for key in keys:
            self._shown = b""
            os.write(self._keyboard, key.encode())
            self._watch(0.6)
