import json

import pytest

from lib.core.ids import to_hex
from lib.core.message import Message
from lib.ingest.actions import Actions
from lib.ingest.actions.outcome import error_line, failed_tests
from lib.ingest.actions.stored import arguments_of, was_rejected
from lib.sources.content import tool_call


class Transcript:
    """Keeps its state as a cursor would, between every two messages."""

    def __init__(self, source="claude-code"):
        self.source, self.state, self.count = source, {}, 0

    def tool(self, name, arguments, output="", **marks):
        self.count += 1
        call = tool_call(name, arguments, "key", None, None, "call")
        call.id, call.folder = self.count, "/p"
        expected = json.loads(json.dumps(Actions(self.source, self.state).of_call(call)))
        return call.action, self.result(output, expected, call_id=call.id, **marks)

    def result(self, output, expected=None, **marks):
        result = Message("tool_result", output, "key")
        for name, value in marks.items():
            setattr(result, name, value)
        Actions(self.source, self.state).of_result(result, expected)
        self.state = json.loads(json.dumps(self.state))
        return result.action


def run(command, output="", **marks):
    return Transcript().tool("Bash", {"command": command}, output, **marks)


def patch(*lines):
    return "\n".join(["*** Begin Patch", *lines, "*** End Patch"])


GO_OK = "ok  \tshop/orders\t0.2s"
# A command, what it prints when it fails, and what it prints when it passes.
RUNS = [
    ("go test ./...", f"--- FAIL: TestSum (0.01s)\n{GO_OK}\nFAIL", f"Error: logged on the way\n{GO_OK}"),
    ("go build ./...", "# shop.io/a\na/b.go:3:2: undefined: x", "(Bash completed with no output)"),
    ("go vet ./...", "go: cannot find main module", ""),
    ("golangci-lint run", "\t^\n2 issues:\n* goconst: 2", "0 issues."),
    ("mise run lint", "\x1b[32m[lint:go]\x1b[0m \x1b[31mERROR\x1b[0m task failed", "[lint:go] 0 issues."),
    ("pytest", "==== 1 failed, 3 passed in 0.1s ====", "==== 3 passed, 1 xfailed in 0.1s ===="),
    ("uv run pytest -q", "3 passed, 2 errors in 0.1s", "3 passed, 1 warning in 0.1s"),
    ("python -m unittest", "Ran 3 tests\r\n\r\nFAILED (failures=1)\r\n", "Ran 3 tests\r\n\r\nOK\r\n"),
    ("npx jest", "Tests:       1 failed, 4 passed, 5 total", "Tests:       5 passed, 5 total"),
    ("pnpm vitest run", "      Tests  1 failed | 4 passed (5)", "      Tests  5 passed (5)"),
    ("npm test", "  4 passing (9ms)\n  1 failing", "  5 passing (9ms)"),
    ("node --test", "# pass 3\n# fail 1", "# pass 4\n# fail 0"),
    ("bun test", " 3 pass\n 1 fail", " 4 pass\n 0 fail"),
    ("npx tsc --noEmit", "src/a.ts(1,7): error TS2322: no", ""),
    ("npx eslint .", "✖ 3 problems (1 error, 2 warnings)", ""),
    ("cargo test", "test result: FAILED. 1 passed; 1 failed", "test result: ok. 2 passed; 0 failed"),
    ("cargo build", "error[E0425]: cannot find value", "    Finished `dev` profile [unoptimized] target(s) in 1s"),
    ("make", "make: *** [Makefile:2: all] Error 1", ""),
    ("just test", "error: Recipe `test` failed on line 2", GO_OK),
    ("ruff check .", "Found 2 errors.", "All checks passed!"),
    ("mypy", "a.py:1: error: no\nFound 1 error in 1 file", "Success: no issues found in 3 source files"),
    ("./gradlew build", "BUILD FAILED in 2s", "BUILD SUCCESSFUL in 2s"),
    ("mvn verify", "[INFO] BUILD FAILURE", "[INFO] BUILD SUCCESS"),
    ("bundle exec rspec", "3 examples, 1 failure", "3 examples, 0 failures"),
    ("mix test", "Finished in 1 second\n18 tests, 2 failures", "18 tests, 0 failures"),
    ("dotnet test", "Failed!  - Failed: 1, Passed: 2", "Passed!  - Failed: 0, Passed: 3"),
    ("pytest", "/bin/bash: line 1: pytest: command not found", "1 passed in 0.1s"),
]


@pytest.mark.parametrize("hiding", ["{} 2>&1 | tail -20", "{}; echo", "cd a && {} || true"])
@pytest.mark.parametrize(("command", "failing", "passing"), RUNS)
def test_reads_the_output_where_the_exit_code_is_hidden(hiding, command, failing, passing):
    line = hiding.format(command)
    assert (run(line, failing)[1].outcome, run(line, passing)[1].outcome) == ("failed", "ok")


@pytest.mark.parametrize(
    ("command", "output", "outcome"),
    [
        ("./run-all", "--- FAIL: TestSum (0.01s)", "failed"),
        ("go test ./...", "a.go:1:2: logged by a test", "ok"),
        ("go test ./... > out.log; tail out.log", "FAIL\tshop\t1s", "failed"),
        ("pytest >/dev/null; echo exit=$?", "exit=1", "failed"),
        ("git push 2>&1 | tail -1", "error: failed to push some refs", "failed"),
        ("make test | tail -1", "collecting", "unknown"),
        ("make test >/dev/null 2>&1; echo done", "done", "unknown"),
        ("go test ./... | head -2", f"{GO_OK}\n{GO_OK}", "unknown"),
        ("go test ./... | head -3", f"{GO_OK}\n{GO_OK}", "ok"),
        ("go test ./... | grep ^ok", GO_OK, "unknown"),
        ("go build | grep -c x", "19", "unknown"),
        ("./deploy | tail", "done", "unknown"),
        ("go build | head; cat ci.log", "FAIL\tshop\t1s", "unknown"),
    ],
)
def test_says_only_what_the_result_tells(command, output, outcome):
    assert run(command, output)[1].outcome == outcome


@pytest.mark.parametrize(
    "command",
    [
        "cat ci.log",
        "cd logs && tail -50 test.log | grep -v ok",
        "for f in *.log; do echo $f; sed -n 1,9p $f; done",
        "git show HEAD:ci.log",
        "gh run view 7 --log-failed | tail",
        "go test ./... && cat NOTES.md",
        """python3 -c 'print(open("ci.log").read())'""",
        """python3 -c 'print(open("ci.log").read())' | tail""",
        "curl -s https://ci.example/log | tail",
    ],
)
def test_what_a_file_says_is_no_failure(command):
    text = "--- FAIL: TestSum (0.01s)\nFAIL\nerror: no\nExit code: 1"
    assert run(command, text)[1].outcome != "failed"
    for source in ("claude-code", "codex", "gemini-cli", "chat"):
        assert Transcript(source).tool("read_file", {"path": "ci.log"}, text)[1].outcome == "ok"


def test_a_search_that_finds_nothing_has_not_failed():
    assert run("rg x", "Process exited with code 1\nOutput:\n", failed=True, exit_code=1)[1].outcome == "ok"
    assert run("cat a | rg x", "cat: a: No such file", failed=True, exit_code=1)[1].outcome == "failed"
    assert run("rm -r a", "No.", failed=True, rejected=True)[1].outcome == "rejected"


@pytest.mark.parametrize(
    ("source", "tool", "output", "outcome"),
    [
        ("gemini-cli", "run_shell_command", "Command: x\nOutput: no\nExit Code: 2\nSignal: (none)", "failed"),
        ("hermes", "terminal", '{"output": "", "exit_code": 1, "error": null}', "failed"),
        ("hermes", "terminal", '{"output": "", "exit_code": 0, "error": null}', "ok"),
        ("copilot-cli", "bash", "no\n<exited with exit code 1>", "failed"),
        ("cursor", "Shell", "text", "unknown"),
        ("pi", "bash", "text", "ok"),
    ],
)
def test_knows_where_each_host_keeps_the_exit_code(source, tool, output, outcome):
    assert Transcript(source).tool(tool, {"command": "./x"}, output)[1].outcome == outcome


@pytest.mark.parametrize(
    ("command", "kind", "paths", "checks"),
    [
        ("git status && rg 'go test' | head", "read", [], []),
        ("git status && git push", "run", [], []),
        ("cat > a.py <<EOF\npytest > b\nEOF", "change", ["/p/a.py"], []),
        ("cd src && sed -i '' 's/a/b/' a.go ../b.go", "change", ["/p/src/a.go", "/p/b.go"], []),
        ("perl -pi -e 's/a/b/' a.go && CI=1 go test ./... >log 2>&1", "run", ["/p/a.go"], ["go test ./..."]),
        ("git mv a b; mv c d/; cp e f; rm -f g *.o $X", "change", [f"/p/{n}" for n in (*"abc", "d/c", *"fg")], []),
        ("cd $X && touch a", "change", ["…/a"], []),
        ("ls >/dev/null 2>err", "read", [], []),
        (f"apply_patch <<'EOF'\n{patch('*** Add File: a', '+x')}\nEOF", "change", ["/p/a"], []),
        ("npm ci && npm install jest && npm run lint:css", "run", [], ["npm run lint:css"]),
        ("go test -run 'A|B' . | tail; pytest --version", "run", [], ["go test -run 'A|B' ."]),
    ],
)
def test_tells_what_a_command_line_does(command, kind, paths, checks):
    call = run(command)[0]
    assert (call.kind, call.command, list(call.paths), list(call.checks)) == (kind, command, paths, checks)


@pytest.mark.parametrize(
    ("command", "folder"),
    [("cd /p && make", ""), ("cd ../q; make", "/q"), ("git -C /q commit", "/q"), ("make && cd /q && ls", "")],
)
def test_tells_where_a_command_ran(command, folder):
    assert run(command)[0].folder == folder


CALLS = [
    ("Write", {"content": "a\nfile_path: /etc/x\n", "file_path": "/p/a"}, "change", ["/p/a"], ""),
    ("edit", {"filePath": "a"}, "change", ["/p/a"], ""),
    ("Read", {"file_path": "/p/a"}, "read", ["/p/a"], ""),
    ("str_replace_editor", {"command": "view", "path": "a"}, "read", ["/p/a"], ""),
    ("apply_patch", patch("*** Update File: a", "*** Move to: b"), "change", ["/p/a", "/p/b"], ""),
    ("apply_patch", {"patchText": patch("*** Delete File: a")}, "change", ["/p/a"], ""),
    ("shell", {"command": ["bash", "-lc", "make x"]}, "run", [], "make x"),
    ("exec_command", {"cmd": "touch a\nls", "workdir": "/q"}, "change", ["/q/a"], "touch a\nls"),
    ("exec", {"command": "make x"}, "run", [], "make x"),
    ("exec", 'await tools.exec_command({"cmd": "a \\"b\\""}); tools.exec_command({cmd: `c`})', "run", [], 'a "b"\nc'),
    ("exec", f"await tools.apply_patch({json.dumps(patch('*** Add File: é'))});", "change", ["/p/é"], ""),
    ("Agent", {"description": "Look", "prompt": "x"}, "delegate", [], ""),
    ("mcp__files__write", {"path": "a"}, "other", [], ""),
]


@pytest.mark.parametrize(("tool", "arguments", "kind", "paths", "command"), CALLS)
def test_one_table_serves_every_host(tool, arguments, kind, paths, command):
    call = Transcript().tool(tool, arguments)[0]
    assert (call.kind, list(call.paths), call.command) == (kind, paths, command)


@pytest.mark.parametrize(("tool", "arguments", "kind", "paths", "command"), CALLS)
def test_the_stored_text_gives_the_same_or_nothing(tool, arguments, kind, paths, command):
    call = Transcript().tool(tool, arguments_of(tool, tool_call(tool, arguments, "", None, None, None).text))[0]
    is_ambiguous = tool == "Write"
    assert (call.kind, list(call.paths), call.command) == (kind, [] if is_ambiguous else paths, command)


def test_a_stored_refusal_is_told_from_a_quotation():
    assert was_rejected("The user doesn't want to proceed.", failed=True)
    assert not was_rejected("The user doesn't want to proceed.", failed=False)


@pytest.mark.parametrize("tool", ["Bash", "Edit", "TodoWrite", "TaskUpdate", "write_stdin", "exec", "tool_call", None])
@pytest.mark.parametrize("arguments", [None, 7, [1], "tools.", {"command": [None], "todos": [1, {}], "path": {}}])
def test_arguments_of_any_shape_are_taken(tool, arguments):
    assert Transcript().tool(tool, arguments, "x", details=7)[1].outcome in ("ok", "unknown")


def test_a_polled_command_ends_in_a_later_result():
    codex = Transcript("codex")
    header = f"Command: sh -lc '{'x' * 2000}'\nProcess running with session ID 47\nOutput:\n"
    assert codex.tool("exec_command", {"cmd": "go test | tail"}, header)[1].outcome == "unknown"
    assert codex.tool("write_stdin", {"session_id": 47}, header + "--- FAIL: TestSum")[1].outcome == "failed"
    last = codex.tool("write_stdin", {"session_id": 47}, f"Output:\n{GO_OK}", exit_code=0)[1]
    assert (last.kind, last.outcome, last.started_by) == ("run", "failed", to_hex(1))
    assert "go test" not in json.dumps(codex.state)


@pytest.mark.parametrize(
    ("command", "code", "outcome"), [("make", 0, "ok"), ("make", 2, "failed"), ("go build | tail", 0, "unknown")]
)
def test_a_background_command_ends_in_a_notification(command, code, outcome):
    claude = Transcript()
    assert (
        claude.tool("Bash", {"command": command}, "Command running in background with ID: b1.")[1].outcome == "unknown"
    )
    told = claude.result(f'<task-notification>\n<task-id>b1</task-id>\n<summary>Background "x" (exit code {code})')
    assert (told.outcome, told.started_by) == (outcome, to_hex(1))


@pytest.mark.parametrize(
    ("command", "output", "commits"),
    [
        ("git commit -m x", "hook\n[a/b 4be91c7] Round it\n 1 file changed", ["4be91c7 Round it"]),
        ("git -C a cherry-pick b", "[detached HEAD 4be91c7] Round it\r\n", ["4be91c7 Round it"]),
        ("git commit -qm 'Round it'; git log --oneline", "4be91c7 Round it\n1234567 Old", ["4be91c7 Round it"]),
        ("git commit -qm 'Round it'; git log --oneline", "lint failed\n1234567 Old", []),
        ("git commit -qm x && git push", "To a\n   1234567..4be91c7  b -> b", ["4be91c7"]),
        ("git commit -qm x && git fetch", "From a\n   1234567..4be91c7  b -> origin/b", []),
        ("cat notes", "[main 4be91c7] Round it", []),
    ],
)
def test_finds_the_commits_that_were_made(command, output, commits):
    assert list(run(command, output)[1].commits) == commits


def test_finds_branches_pushes_and_pull_requests():
    url = "https://github.com/a/b/pull/7"
    output = f"Switched to a new branch 'fix'\nTo a\n * [new branch]  fix -> fix\n ! [rejected]  b -> b\n{url}\n"
    made = run("git switch -c fix && git push && gh pr create", output)[1]
    assert (made.branch, made.pushes, made.pull_requests) == ("fix", ["fix"], [url])
    assert not run("gh pr create | tail", f"a pull request already exists:\n{url}")[1].pull_requests
    assert not run("gh pr view", url)[1].pull_requests
    assert Transcript().tool("mcp__gh__create_pull_request", {}, json.dumps({"url": url}))[1].pull_requests == [url]


def test_finds_the_line_that_an_edit_changed():
    details = {"structuredPatch": [{"newStart": 10, "lines": [" a", " b", "-c", "+d"]}]}
    assert Transcript().tool("Edit", {"file_path": "a"}, details=details)[1].line == "12"


def test_names_what_failed_and_why():
    output = "--- FAIL: TestA (0s)\n    --- FAIL: TestA/sub (0s)\nFAILED t.py::test_b - no\ntest c::d ... FAILED"
    assert failed_tests(output) == ["TestA", "t.py::test_b", "c::d"]
    assert error_line("Exit code 1\n# shop.io/errors\na.go:1:2: x is unused\nFAIL") == "a.go:1:2: x is unused"
