"""Times whole processes: an installed copy of the scripts, an empty virtual environment and a scratch home."""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import namedtuple
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
Cost = namedtuple("Cost", "wall cpu megabytes out")


def timed(command, env, stdin="", cwd=None):
    """Seconds of wall and CPU time, peak memory, and the start of the output."""
    with tempfile.TemporaryFile() as given, tempfile.TemporaryFile() as out:
        given.write(stdin.encode())
        given.seek(0)
        start = time.perf_counter()
        process = subprocess.Popen(list(map(str, command)), env=env, cwd=cwd, stdin=given, stdout=out, stderr=out)
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        out.seek(0)
        text = out.read(1 << 20).decode(errors="replace")
    if process.returncode:
        sys.exit(f"{command} ended with {process.returncode}: {text[:2000]}")
    return Cost(wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, text)


def median(costs):
    costs = list(costs)
    return Cost(*(statistics.median(column) for column in list(zip(*costs))[:3]), costs[-1].out)


def megabytes_on_disk(folder):
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file()) / 2**20


class Install:
    def __init__(self, folder):
        subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder / "venv"], check=True)
        self.python = folder / "venv" / "bin" / "python"
        self.scripts = shutil.copytree(ROOT / "scripts", folder / "infinity-context" / "scripts")
        self.home = folder / "home"
        self.home.mkdir()
        self.data = self.home / ".infinity-context"
        self.env = {"HOME": str(self.home)}
        timed([self.python, "-m", "compileall", "-q", "-f", self.scripts], self.env)

    def run(self, script, *arguments, env=None, stdin=""):
        command = [self.python, self.scripts / f"{script}.py", *arguments]
        return timed(command, {**self.env, **(env or {})}, stdin, self.home)

    def bare_start(self):
        return timed([self.python, "-c", "pass"], self.env)
