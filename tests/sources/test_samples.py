"""Every file that the real hosts wrote gives what its expected.json lists."""

import json
import shutil

import pytest

from support import SHARED, needs_shared, sample_files, texts

SAMPLES = SHARED / "hosts" / "samples"
pytestmark = needs_shared


def matches(found, wanted):
    return len(found) == len(wanted) and all(
        text == want if isinstance(want, str) else want["contains"] in text for text, want in zip(found, wanted)
    )


def copied(skill, folder):
    """SQLite cannot open a WAL database in a read-only folder on every Python, so the samples are read from a copy."""
    copy = shutil.copytree(folder, skill.home / "sample", copy_function=shutil.copyfile)
    for path in (copy, *copy.rglob("*")):
        path.chmod(0o700)
    return copy


@pytest.mark.parametrize("file", sample_files("hosts/"), ids=lambda file: file.relative_to(SAMPLES).as_posix()[-70:])
def test_sample_matches_its_listing(skill, file):
    folder = SAMPLES.joinpath(*file.relative_to(SAMPLES).parts[:2])
    name = file.relative_to(folder).as_posix()
    expected = json.loads((folder / "expected.json").read_text("utf-8"))[name]
    path = copied(skill, folder) / name
    report = skill.archive("--session-file", path)
    assert (report["skipped_records"], report["warnings"]) == (0, [])
    messages = skill.export("--all-projects")
    assert {message["source"] for message in messages} == {folder.parent.name}
    if "session_key" in expected:
        assert {message["project"] for message in messages} == {expected["session_key"]}
        subagents = {message["session"] for message in messages if message["role"] == "task"}
        messages = [message for message in messages if message["session"] not in subagents]

    requests = [text for text in texts(messages, "user", "task") if not text.startswith("/")]
    assert matches(requests, expected["user"]), requests
    assert matches(texts(messages, "assistant"), expected["assistant"]), texts(messages, "assistant")
    assert matches(texts(messages, "thinking"), expected["thinking"])
    results = "\n".join(texts(messages, "tool_result"))
    assert [
        part for part in expected["tool_results_contain"] + expected.get("only_in_side_file", []) if part not in results
    ] == []
    assert len(texts(messages, "summary")) == expected["compactions"]
    assert skill.archive("--session-file", path)["added_messages"] == 0


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("openclaw/2026.9.6/agents/main/agent", "openclaw/2026.9.6/trajectory-export"),
        ("openclaw/2026.9.6/agents/main/agent", "openclaw/2026.9.6/agents/main/sessions"),
        ("codex/0.135.0", "codex/0.135.0-migrated-compressed"),
    ],
)
def test_another_form_of_a_session_adds_nothing(skill, first, second):
    samples = copied(skill, SAMPLES)
    skill.archive("--session-file", samples / first)
    before = skill.export("--all-projects")
    assert skill.archive("--session-file", samples / second)["added_messages"] == 0
    after = skill.export("--all-projects")
    for message in before + after:
        del message["restore"]["origin"]  # a session is looked for where it was last read
    assert after == before


@pytest.mark.parametrize(
    ("folder", "variable", "sessions"),
    [
        ("claude-code/2.1.358-print", "CLAUDE_CONFIG_DIR", 3),
        ("codex/0.177.4-exec", "CODEX_HOME", 3),
        ("dsh/0.1.0-rc.8", "DSH_HOME", 3),
        ("dsh/0.2.1rc2", "DSH_HOME", 2),
        ("openclaw/2026.7.35", "OPENCLAW_STATE_DIR", 1),
        ("openclaw/2026.9.6", "OPENCLAW_STATE_DIR", 2),
    ],
)
def test_discovery_finds_each_hosts_sessions(skill, folder, variable, sessions):
    home = {variable: str(copied(skill, SAMPLES / folder))}
    assert skill.archive("--all-projects", "--retention-days", 3650, env=home)["warnings"] == []
    messages = skill.export("--all-projects")
    assert len({message["session"] for message in messages}) == sessions
    assert len({message["project"] for message in messages}) == 1
