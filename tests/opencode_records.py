"""OpenCode's messages and database, for tests."""

from writers import OPENCODE, ms, opencode_tables, write_tables


def message(number, role, *parts, **info):
    info = {"id": f"msg_{number:026}", "role": role, "time": {"created": ms(number), "completed": ms(number)}, **info}
    return {"info": info, "parts": parts}


def store(skill, *messages, **session):
    return write_tables(skill.home / OPENCODE, opencode_tables(skill.project, messages, **session))
