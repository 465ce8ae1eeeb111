"""search.py's arguments, and what a person at a terminal sees."""

import contextlib
import os
import shlex
import subprocess

import pytest

from claude_session import ClaudeSession
from lib.cli.search import parse
from lib.core.errors import UsageError
from lib.core.marks import BEGIN


def at_terminal(skill, *arguments, **env):
    ours, theirs = pytest.importorskip("pty").openpty()
    env = {**skill.env, "TZ": "JST-9", **env}
    subprocess.run(skill.command("search", *arguments), env=env, cwd=skill.project, stdout=theirs, check=True)
    os.close(theirs)
    shown = b""
    with contextlib.suppress(OSError), open(ours, "rb", 0) as terminal:  # Linux ends it with an error
        while more := terminal.read(4096):
            shown += more
    return shown.decode().replace("\r\n", "\n")


def test_a_person_gets_local_times_and_colour_but_no_marks(skill):
    session = ClaudeSession(skill).say("The Staging port is 7431 \x9b31m")
    skill.archive()
    shown = at_terminal(skill, "staging")
    assert "2026-03-01 19:00 " in shown and "\x1b[1;31mStaging\x1b[0m" in shown
    assert "The \x1b[1;31mStaging\x1b[0m \x1b[1;31mport\x1b[0m is" in at_terminal(skill, "the staging ports")
    assert BEGIN not in shown and "\x9b" not in shown
    plain = at_terminal(skill, "staging", NO_COLOR="1")
    assert "\x1b" not in plain and "The Staging port" in plain and BEGIN not in plain
    for arguments, env in ((["staging"], session.env), (["staging", "--json"], {})):
        assert at_terminal(skill, *arguments, **env) == skill.run("search", *arguments, env=env).stdout


def test_the_help_opens_with_examples_that_run(skill):
    heading, *examples = skill.run("search", "--help").stdout.partition("\n\n")[0].splitlines()
    modes = [parse(shlex.split(example, comments=True)[1:]).mode() for example in examples]
    assert heading == "examples:" and modes == ["query", "show", "outline", "outline", "sessions", "fixes"]


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["--query", "a", "--query=b c"], {"query": ["a", "b c"]}),
        (["a", "--limit", "3", "b"], {"query": ["a b"], "limit": 3}),
        (["--query", "a", "b"], {"query": ["a b"]}),
        (["--query", "--force", "--query", "--"], {"query": ["--force", "--"]}),
        (["-rf everything"], {"query": ["-rf everything"]}),
        (["--json", "--", "--help"], {"query": ["--help"], "json": True}),
        (["--fixes", "--- FAIL"], {"fixes": "--- FAIL"}),
        (["--show", "ab", "cd", "--around=2"], {"show": ["ab", "cd"], "around": 2}),
        (["--db", "a.db", "b.db", "word"], {"db": ["a.db", "b.db"], "query": ["word"]}),
    ],
)
def test_arguments(arguments, expected):
    assert vars(parse(arguments)) == expected


@pytest.mark.parametrize(
    "arguments",
    [
        *("--sess", "--session", "--session --json", "--session=", "--json=no", "x --limit -1", "x --sort best"),
        *(
            "--brief --outline",
            "--notes --sort newest",
            "--sessions --exact",
            "x --around 2",
            "x --all-projects --db a",
        ),
    ],
)
def test_wrong_arguments_are_refused(arguments):
    with pytest.raises(UsageError):
        parse(arguments.split()).mode()
