import pytest

from claude_session import ClaudeSession
from lib.ingest.own_calls import is_own_call
from support import texts

OURS = "python3 /home/me/.claude/skills/infinity-context/scripts/search.py"


@pytest.mark.parametrize(
    ("command", "is_own"),
    [
        (f'{OURS} --query "a; b && c"', True),
        (f"{OURS} --brief 2>&1 | head -50", True),
        (f"{OURS} one && {OURS} two", True),
        ("cd ~/.agents/skills/infinity-context && python3 scripts/cleanup.py", True),
        ('timeout 10 python3 "${CLAUDE_SKILL_DIR}/scripts/search.py" one', True),
        (f"{OURS} one && make", False),
        (f'{OURS} "$(cat notes)"', False),
        ("python3 scripts/search.py one", False),
        (f"cat {OURS.split()[1]}", False),
    ],
)
def test_a_call_is_ours_when_it_runs_nothing_else(command, is_own):
    assert is_own_call("Bash", {"command": command}) is is_own


@pytest.mark.parametrize("form", [[], ["--json"]])
def test_a_search_is_not_a_hit_for_itself(skill, form):
    session = ClaudeSession(skill).say("the zebra plan")
    out = skill.run("search", "zebra", *form, env=session.env).stdout
    session.run(f"{OURS} zebra", out).run("./wrapper && make", f"{out}make: done")
    skill.archive()
    said = texts(skill.export())
    assert len(said) == 3 and said[2].endswith("make: done")
    assert [text for text in said if "zebra" in text] == ["the zebra plan"]
