"""The weekly line about notes in a new session's brief."""

import re

from claude_session import ClaudeSession
from support import needs_faketime


def review(skill, source="startup", folder=None, **options):
    brief = ClaudeSession(skill, folder, number=9).brief(source, **options)
    return "".join(re.findall(r"Weekly review: (.*?)\. ", brief))


def fail_twice(skill):
    for number in (1, 2):
        session = ClaudeSession(skill, number=number).user("Test it")
        session.run("pytest", "Exit code 127\nbash: pytest: command not found", True).archive()


@needs_faketime
def test_it_comes_once_a_week_and_changes_no_note(skill):
    skill.archive("--note", "Release with make ship")
    fail_twice(skill)
    assert review(skill) == "1 pending note, 1 new candidate"
    assert "pending" not in ClaudeSession(skill, number=8).brief("startup")
    assert review(skill, days=6) == ""
    assert review(skill, days=8) == "1 pending note"
    assert review(skill, days=16) == "1 pending note, 1 stale note"
    assert [note["status"] for note in skill.search("--notes")["notes"]] == ["pending"]


def test_only_a_new_session_of_that_project_uses_it_up(skill):
    skill.archive("--note", "Release with make ship")
    (skill.home / "other").mkdir()
    assert review(skill, "compact") == review(skill, "resume") == review(skill, folder=skill.home / "other") == ""
    assert "Weekly" not in skill.run("search", "--brief").stdout
    assert review(skill) == "1 pending note"


def test_a_week_with_nothing_to_say_is_not_used_up(skill):
    skill.archive("--note", "Release with make ship", "--status", "active")
    assert review(skill) == ""
    skill.archive("--note", "Staging is on 7431")
    assert review(skill) == "1 pending note"


def test_a_candidate_that_has_a_note_is_not_new(skill):
    fail_twice(skill)
    evidence = skill.search("--candidates")["candidates"][0]["ids"][0]
    skill.archive("--note", "Use python -m pytest", "--cites", evidence)
    assert review(skill) == "1 pending note"
