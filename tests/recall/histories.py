"""Builds the earlier days of a project."""

from claude_session import ClaudeSession


def on_day(skill, day, **where):
    return ClaudeSession(skill, number=day, day=f"2026-06-{day:02}", **where)


def note(skill, text, *args, **options):
    return skill.archive("--note", text, "--type", "preference", *args, **options)["id"]
