"""--fixes."""

import pytest

from claude_session import ClaudeSession
from lib.recall.views.errors import Error

UNDEFINED = (
    "# acme.dev/shop\n/home/ann/shop/cart/total.go:41:9: undefined: roundHalf\nFAIL\tacme.dev/shop [build failed]"
)
PASSED = "ok  \tacme.dev/shop\t0.31s"


def edit(session, name):
    return session.tool("Edit", {"file_path": str(session.folder / name)})


def fixes(skill, error, *arguments):
    return skill.search("--fixes", error, *arguments)["fixes"]


def test_gives_what_changed_between_the_first_failure_and_the_pass(skill):
    session = edit(ClaudeSession(skill).user("Round it"), "before.go")
    edit(session.run("go test ./... 2>&1 | tail -20", UNDEFINED).reply("The helper is missing."), "round.go")
    session.run("go test ./...", UNDEFINED, True).run("go mod tidy").run("go vet ./...")
    edit(edit(session, "total.go").run(f"cd {skill.project} && go test -v ./...", PASSED), "after.go")
    skill.archive()
    [fix] = fixes(skill, "pay/sum.go:7:2: undefined: roundHalf")
    assert (fix["session"], fix["command"]) == (session.id, "go test ./... 2>&1 | tail -20")
    assert fix["error"] == UNDEFINED.splitlines()[1] and fix["commands"] == ["go mod tidy"]
    assert fix["files"] == [str(skill.project / name) for name in ("round.go", "total.go")]
    shown = skill.search("--show", fix["failed"], fix["passed"])["messages"]
    assert [(message["outcome"], message["text"]) for message in shown] == [("failed", UNDEFINED), ("ok", PASSED)]
    assert "The helper is missing." in skill.run("search", "--fixes", "undefined: roundHalf").stdout
    assert fixes(skill, "undefined: roundUp") == fixes(skill, "undefined: roundHalf", "--since", "1d") == []


@pytest.mark.parametrize(
    ("failing", "passing", "is_fixed"),
    [
        (["go build ./... && go test ./..."], ["go build ./..."], False),
        (["go build ./... && go test ./..."], ["go build ./...", "go test ./..."], True),
        (["go test ./cart -run TestTotal"], ["go test ./cart"], True),
        (["go test ./cart"], ["go test ./cart -run TestOther"], False),
        (["go test ./cart"], ["go test ./pay"], False),
        (["cd cart && ./deploy.sh staging | tee log"], ["./deploy.sh staging"], True),
        (["./deploy.sh staging"], ["./deploy.sh --help"], False),
    ],
)
def test_only_the_same_command_passing_is_a_fix(skill, failing, passing, is_fixed):
    session = ClaudeSession(skill).user("Go").run(*failing, UNDEFINED, True)
    for command in passing:
        session.run(command, PASSED)
    skill.archive()
    assert len(fixes(skill, "undefined: roundHalf")) == is_fixed
    assert ("Fixes: none" in skill.run("search", "--fixes", "undefined: roundHalf").stdout) != is_fixed


def test_a_file_that_mentions_the_error_is_no_failure(skill):
    ClaudeSession(skill).user("Look").run("cat build.log", UNDEFINED).run("cat build.log", PASSED)
    skill.archive()
    assert "No command" in skill.run("search", "--fixes", "undefined: roundHalf").stdout
    assert "words" in skill.search("--fixes", "41:9", code=2)["error"]


TRACEBACK = 'Traceback (most recent call last):\n  File "{}", line {}, in main\n    load(name)\nKeyError: {}'


@pytest.mark.parametrize(
    ("asked", "printed", "is_same"),
    [
        ("--- FAIL: TestTotal (0.52s)", "--- FAIL: TestTotal (12.00s)", True),
        ("--- FAIL: TestTotal (0.52s)", "--- FAIL: TestTotals (0.52s)", False),
        ("a.ts(3,7): error TS2345: bad argument", r"C:\w\b.ts(9,1): error TS2345: bad argument", True),
        ("a.ts(3,7): error TS2345: bad argument", "a.ts(3,7): error TS2322: bad argument", False),
        ("Mon Jan 5 10:00:01 lock 4be91c7d timed out", "Tue Feb 9 23:59:00 lock 77aa01bc timed out", True),
        ("No module named yaml", "ModuleNotFoundError: No module named 'yaml'", True),
        ("No module named yaml", "ModuleNotFoundError: No module named 'toml'", False),
        (
            "TypeError: Cannot read properties of null (reading 'map')",
            "TypeError: Cannot read properties of null (reading 'id')",
            False,
        ),
        ("undefined: os.read", "undefined: os.open", False),
        ("cannot open config.yaml: no such file", "cannot open /etc/app/other.yml: no such file", True),
        (TRACEBACK.format("/a/x.py", 3, "'port'"), TRACEBACK.format("/b/y.py", 80, "'port'"), True),
        (TRACEBACK.format("/a/x.py", 3, "'port'"), TRACEBACK.format("/a/x.py", 3, "'host'"), False),
        ("错误：找不到模块", "main.c:3: 错误：找不到模块", True),
    ],
)
def test_what_may_differ_when_an_error_comes_again(asked, printed, is_same):
    assert bool(Error(asked).found_in(f"starting\n{printed}\ndone")) == is_same
