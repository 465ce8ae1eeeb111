"""The hook's command line in a real PowerShell, which hosts use on Windows, and in sh."""

import json
import os
import subprocess
import sys

import pytest

from lib.hosts.wiring.json_hooks import shell_line

SHELLS = {"powershell": ["pwsh", "-NoProfile", "-NonInteractive", "-Command"], "sh": ["sh", "-c"]}
ECHO = "import json, sys; print(json.dumps([*sys.argv[1:], sys.stdin.read()]))"


@pytest.mark.parametrize("shell", SHELLS)
@pytest.mark.parametrize(
    "name", ["plain", "Program Files (x86)", "it's $HOME `a` & b; @c, #d", "O\u2019Neil \u201c技能\u201d"]
)
def test_the_line_passes_its_words_and_input_on_and_exits_0(tmp_path, shell, name):
    folder = tmp_path / name
    folder.mkdir()
    (folder / "python").symlink_to(sys.executable)
    (folder / "script.py").write_text(ECHO)
    line = shell_line([str(folder / "python"), str(folder / "script.py"), "--output-dir", str(folder)])
    env = {
        "HOME": str(tmp_path),
        "PATH": os.environ["PATH"],
        "LANG": "C.UTF-8",
        "DOTNET_ROOT": f"{sys.prefix}/lib/dotnet",
    }

    def fire():
        done = subprocess.run([*SHELLS[shell], line], env=env, input="{}", capture_output=True, text=True, timeout=120)
        assert done.returncode == 0, done.stderr
        return done.stdout

    assert json.loads(fire()) == ["--output-dir", str(folder), "{}"]
    for gone in ("script.py", "python"):
        (folder / gone).unlink()
        assert fire() == ""
