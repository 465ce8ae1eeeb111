import pytest

SCRIPTS = ("session_to_sqlite", "search", "cleanup", "secure_fs")


def starting_with(skill, code):
    (skill.home / "sitecustomize.py").write_text(code)
    return {"PYTHONPATH": str(skill.home)}


@pytest.mark.parametrize(
    ("arguments", "code"), [*(([script], 1) for script in SCRIPTS), (["session_to_sqlite", "--hook", "codex"], 0)]
)
def test_an_old_python_says_so(skill, arguments, code):
    env = starting_with(skill, "import sys\nsys.version_info = (3, 8, 10)")
    assert "Python 3.9 or later, and this is 3.8" in skill.run(*arguments, env=env, code=code).stderr


@pytest.mark.parametrize("arguments", [["session_to_sqlite"], ["search", "kept"], ["cleanup"], ["secure_fs"]])
def test_an_old_sqlite_says_so_and_calls_nothing_damaged(skill, arguments):
    skill.chat("kept")
    env = starting_with(skill, "import sqlite3\nsqlite3.sqlite_version_info = (3, 26, 0)")
    done = skill.run(*arguments, env=env, code=1)
    assert "3.30 or later" in done.stdout + done.stderr and "damaged" not in done.stdout + done.stderr
