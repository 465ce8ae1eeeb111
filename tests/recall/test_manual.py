"""The examples in references/search.md are what the commands print."""

import re
import shlex

from claude_session import ClaudeSession
from support import SCRIPTS

MANUAL = SCRIPTS.parent / "references" / "search.md"
EXAMPLE = r"(?s)```console\n\$ search\.py ([^\n]+)\n(.*?)```"


def rounding(skill):
    session = ClaudeSession(skill, branch="fix-rounding").user("Totals are off by a cent. Find out why and fix it")
    session.run("pytest -q", "Exit code 1\ntests/test_cart.py:41: AssertionError: total is off by a cent", True)
    session.reply("Each line is rounded up before the sum. I will round half to even, once.")
    change = {"old_string": "ROUND_UP", "new_string": "ROUND_HALF_EVEN"}
    session.tool("Edit", {"file_path": str(skill.project / "src/money.py"), **change})
    session.run("pytest -q", "12 passed in 0.31s").reply("Totals are now rounded half to even. Shall I commit?")
    session.user("yes")
    session.run("git commit -am 'Round totals once'", "[fix-rounding 4be91c7] Round totals once\n 1 file changed")
    session.reply("Committed as 4be91c7.").archive()


def printed(skill, arguments):
    _, *lines, _ = skill.run("search", *shlex.split(arguments)).stdout.splitlines(keepends=True)
    return "".join(lines).replace(str(skill.project), "/home/me/shop")


def test_each_example_is_real_output(skill):
    rounding(skill)
    examples = re.findall(EXAMPLE, MANUAL.read_text(encoding="utf-8"))
    assert len(examples) == 4
    for arguments, shown in examples:
        assert printed(skill, arguments) == shown
