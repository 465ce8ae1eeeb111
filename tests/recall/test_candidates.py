import pytest
from histories import note, on_day

from codex_calls import codex
from support import needs_faketime

REFUSAL = "The user doesn't want to proceed with this tool use. The tool use was rejected."


def candidates(skill, *args, **options):
    return skill.search("--candidates", *args, **options)["candidates"]


def failing(skill, day, error="bash: line 1: pytest: command not found", **where):
    return on_day(skill, day, **where).user("Test it").run("pytest -q", f"Exit code 127\n{error}", True)


def test_nothing_recurs_in_an_empty_archive(skill):
    assert "0 candidate(s)" in skill.run("search", "--candidates").stdout


def test_finds_a_failure_that_recurs_and_what_then_worked(skill):
    failing(skill, 1).run("python -m pytest -q", "done").archive()
    failing(skill, 2, "bash: line 7: pytest: command not found").archive()
    failing(skill, 3, "ImportError: only once").archive()
    before = skill.stored_bytes()
    [found] = candidates(skill)
    assert (found["kind"], found["count"], found["sessions"]) == ("failure", 2, 2)
    assert found["then_worked"]["text"] == "python -m pytest -q"
    shown = skill.search("--show", *found["ids"])["messages"]
    assert len(shown) == 2 and all("command not found" in message["text"] for message in shown)
    assert skill.stored_bytes() == before


def test_what_worked_only_after_an_edit_is_no_remedy(skill):
    edited = failing(skill, 1).tool("Edit", {"file_path": "setup.sh"})
    edited.run("python -m pytest -q").archive()
    failing(skill, 2).archive()
    assert [found["then_worked"] for found in candidates(skill)] == [None]


def test_one_trouble_is_one_candidate_however_the_shell_names_itself(skill):
    for day, error in enumerate(("zsh:1: no matches found: *.go", "(eval):3: no matches found: a/*.md"), 1):
        failing(skill, day, error).run("go run . --bogus", "unknown flag: --bogus", True).archive()
    assert [found["count"] for found in candidates(skill)] == [2]


def test_retries_forks_and_other_projects_are_no_recurrence(skill):
    first = failing(skill, 1).run("pytest", "bash: line 1: pytest: command not found", True).archive()
    fork = on_day(skill, 2)
    fork.path.write_text(first.path.read_text().replace(first.id, fork.id))
    fork.archive()
    failing(skill, 3, folder=skill.home / "other").archive()
    assert candidates(skill) == []
    assert [found["projects"] for found in candidates(skill, "--all-projects")] == [2]


def test_a_search_that_finds_nothing_is_no_mistake(skill):
    for day in (1, 2):
        on_day(skill, day).user("Look").run("rg needle", "Exit code 1", True).archive()
    assert candidates(skill) == []


def test_a_bug_being_fixed_is_no_lesson(skill):
    for day in (1, 2, 3):
        session = failing(skill, day, "FAILED test_api.py::test_login - OSError: Connection refused")
        session.run("go build", "./a.go:3:1: undefined: x", True)
        session.tool("Edit", {"file_path": "a"}, "File has not been read yet.", True).archive()
    assert candidates(skill) == []


def test_candidates_come_a_page_at_a_time(skill):
    for day in (1, 2):
        failing(skill, day).run("gh run view --tail", "unknown flag: --tail", True).archive()
    failing(skill, 3).archive()
    page = skill.search("--candidates", "--limit", 1)
    assert "command not found" in page["candidates"][0]["text"]
    assert "--tail" in candidates(skill, "--offset", page["next_offset"])[0]["text"]


def test_a_command_that_is_mostly_allowed_is_no_lesson(skill):
    for day in (1, 2):
        session = on_day(skill, day).user("Ship").run("git commit -m a", REFUSAL, True)
        session.run("git commit -m b", "done").run("git commit -m c", "done").archive()
    assert candidates(skill) == []


@pytest.mark.parametrize(
    "said",
    [
        ["Use the old parser instead", "The old parser crashes", "Is the old parser faster?"],
        ["Always push to main", "Never push to main"],
        ["lint is failing", "lint is failing", "the lint is failing again"],
        ["Review it, and write a summary"] * 3,
        ["Fix the parser and open a PR", "Add the flag, and open a PR", "Tidy up and open a PR"],
        ["log line\n" * 80 + "Never edit this file."] * 3,
    ],
)
def test_what_was_said_once_or_pasted_or_is_only_a_job_is_not_counted(skill, said):
    for day, text in enumerate(said, 1):
        on_day(skill, day).user(text).archive()
    assert candidates(skill) == []


def test_finds_a_call_that_the_user_rejects_in_several_hosts(skill):
    on_day(skill, 1).user("Ship").run("git add . && git push --force origin a", REFUSAL, True).archive()
    on_day(skill, 2).user("Tidy").run("git clean -fd", REFUSAL, True).archive()
    codex(skill, ("exec_command", {"cmd": "git push -f"}, "exec command rejected by user"))
    assert [(found["kind"], found["text"], found["count"]) for found in candidates(skill)] == [
        ("rejection", "git push -f", 2)
    ]


@pytest.mark.parametrize(
    "said",
    [
        ["No, use pnpm, not npm.", "I told you: pnpm instead of npm", "Don't use npm here, we use pnpm."],
        ["Add the flag, and do small commits", "Fix the parser, do small commits please", "go on, make small commits"],
        ["不要使用旧的接口", "不要使用旧的接口。", "请不要使用旧的接口"],
    ],
)
def test_finds_what_the_user_keeps_saying_in_other_words(skill, said):
    for day, text in enumerate(said, 1):
        on_day(skill, day).user("Review the changes").user("yes").user(text).user("continue").archive()
    assert [(found["kind"], found["sessions"]) for found in candidates(skill)] == [("correction", 3)]


def test_what_is_already_noted_comes_last(skill):
    for day in (1, 2):
        failing(skill, day).user("Never edit the generated files.").archive()
    first, second = candidates(skill)
    written = note(skill, "A lesson", "--cites", first["ids"][0])
    assert [(found["text"], found["note"]) for found in candidates(skill)] == [
        (second["text"], None),
        (first["text"], written),
    ]


def test_finds_notes_that_nearly_repeat_each_other(skill):
    pair = {
        note(skill, "Run the linter before every commit", "--status", "active", "--global"),
        note(skill, "Always run the linter before each commit."),
    }
    note(skill, "Run the migrations before a deploy")
    [found] = candidates(skill)
    assert found["kind"] == "duplicate" and set(found["ids"]) == pair


def test_a_note_about_a_file_that_is_gone_is_stale(skill):
    (skill.project / "tools").mkdir()
    (skill.project / "tools" / "ship.sh").touch()
    written = note(skill, "Release with tools/ship.sh, see example.com/help.html", "--status", "active")
    assert candidates(skill) == []
    (skill.project / "tools" / "ship.sh").unlink()
    assert [(found["kind"], found["ids"]) for found in candidates(skill)] == [("stale", [written])]


@needs_faketime
def test_notes_go_stale_unless_they_come_up(skill):
    unused = note(skill, "Staging listens on port 7431", "--status", "active")
    note(skill, "Invoices are rounded upwards", "--status", "active")
    waiting = note(skill, "Nobody reviewed this")
    assert [found["ids"] for found in candidates(skill, days=20)] == [[waiting]]
    skill.archive("--session-file", skill.chat("Are invoices still rounded upwards?", archive=False), days=80)
    assert [found["ids"] for found in candidates(skill, days=90)] == [[unused]]


@pytest.mark.parametrize(
    ("commands", "output", "pattern"),
    [
        (["cd a && pytest -q | tail", "ls; pytest -x"], "Exit code 127\nbash: pytest: command not found", "pytest *"),
        (["python -m pytest a", "python -m pytest b"], "bash: python: command not found", "python -m pytest *"),
        (["git push --force", "git push --force origin main"], REFUSAL, "git push --force *"),
        (["make && just", "just; make"], "Exit code 1\nError: permission denied", None),
    ],
)
def test_a_failing_or_rejected_call_offers_a_guards_pattern(skill, commands, output, pattern):
    for day, command in enumerate(commands, 1):
        on_day(skill, day).user("Go").run(command, output, True).archive()
    assert [found["when"] for found in candidates(skill)] == [pattern]
    assert (f"--when '{pattern}'" in skill.run("search", "--candidates").stdout) is bool(pattern)
