"""Guards inside the real hosts."""

import json

import pytest
from model import Reply, last_result, strings

RULE = "The ledger is generated, so change its template."
pytestmark = pytest.mark.parametrize("host", ["claude-code", "codex", "qwen-code"], indirect=True)


def guard(host, pattern, *flags):
    host.follow("Wire in")
    script = f"{host.skill}/scripts/session_to_sqlite.py"
    host.run("python3", script, "--note", RULE, "--when", pattern, "--status", "active", *flags)


def warnings_at(host, command):
    first, second = host.say("Go on.", Reply(call=host.shell_call(command)))
    assert "42" in last_result(second), "the call did not run"
    return strings(second).count(f"`echo 4*`: {RULE}") - strings(first).count(f"`echo 4*`: {RULE}")


def test_a_warning_reaches_the_model_once_between_compactions(host):
    host.say("Hello.")
    guard(host, "echo 4*")
    counts = [warnings_at(host, "pwd && echo 42") for _ in range(2)]
    host.compact()
    assert [*counts, warnings_at(host, "echo 42")] == [1, 0, 1]


def test_a_blocked_command_does_not_run(host):
    (host.project / "ledger.txt").write_text("forty-two")
    command = "pwd && cat ledger.txt"
    host.follow("Wire in")
    assert "forty-two" in host.execute(command)
    guard(host, "cat ledger*", "--block")
    shown = host.execute(command)
    assert RULE in shown and "forty-two" not in shown


def test_a_blocked_edit_is_refused_with_the_note(host):
    guard(host, "ledger/*", "--block")
    path = host.project / "ledger" / "new.txt"
    patch = json.dumps("*** Begin Patch\n*** Add File: ledger/new.txt\n+x\n*** End Patch")
    arguments = {"file_path": str(path), "content": "x"}
    calls = {"codex": ("exec", f"text(await tools.apply_patch({patch}));"), "qwen-code": ("write_file", arguments)}
    shown = last_result(host.say("Go on.", Reply(call=calls.get(host.name, ("Write", arguments))))[-1])
    assert RULE in shown and not path.exists()
