import time

import pytest
from hypothesis import given, strategies

from lib.ingest.actions.command_line import describe
from lib.ingest.actions.shell import split

COMMIT = """git commit -m "$(cat <<'EOF'\nSay "hi"; rm -rf x\n\nIt's (mostly) done\nEOF\n)" && git push"""


@pytest.mark.parametrize(
    ("line", "commands"),
    [
        ("a && b || c; d | e & f\ng", ["a", "b", "c", "d", "e", "f", "g"]),
        ("echo 'a; b' \"c && d\" e\\;f", ["echo a; b c && d e;f"]),
        ("make \\\n  test # and; not this", ["make test"]),
        ("go test 2>&1 >/dev/null <in", ["go test"]),
        ("(cd a && make) | tee log", ["cd a", "make", "tee log"]),
        ("if test -f x; then rm x; fi", ["test -f x", "rm x"]),
        ("cat <<EOF > f\nrm -rf /\nEOF\nls", ["cat", "ls"]),
        ("cat <<EOF\r\nrm -rf /\r\nEOF\r\nls", ["cat", "ls"]),
        ("cat <<EOF\nEOF\nls", ["cat", "ls"]),
        ("bash <<EOF\nrm x\nEOF", ["rm x"]),
        ("echo $(rm x) `rm y` '$(rm z)'", ["rm x", "rm y", "echo $(rm x) `rm y` $(rm z)"]),
        ("sudo -u me bash -lc 'cd a; rm b'", ["cd a", "rm b"]),
        ("A=1 env -u B C=2 timeout -k 5 60 uv run --with x python3 -m pytest -q", ["pytest -q"]),
        ("mise exec -- go build", ["go build"]),
        ("find . | xargs -n 1 rm", ["find .", "rm"]),
        ("command -v pytest", ["command -v pytest"]),
        (r"type C:\work\new.txt", [r"type C:\work\new.txt"]),
        ("echo 'never closed; ls", ["echo 'never closed; ls"]),
        ("", []),
    ],
)
def test_splits_a_line_into_its_commands(line, commands):
    assert [" ".join(command.arguments) for command in split(line)] == commands


def test_a_commit_message_is_no_command():
    assert [(command.program, command.then) for command in split(COMMIT)] == [("cat", ")"), ("git", "&&"), ("git", "")]
    assert split(COMMIT)[1].document.startswith('Say "hi"; rm -rf x\n')


WORDS = "cd git -C commit -m sed -i mv cp tee echo head go test env sh -c uv run << EOF $( ) ' \" ` \\ | && ; > \n ''"


@given(strategies.lists(strategies.sampled_from([*WORDS.split(" "), "-n", "²"])))
def test_no_line_is_refused(words):
    line = " ".join(words)
    assert describe(line, "/p", "")[0].command == line


@pytest.mark.parametrize(
    "unit", ["$(", '"$(', "$((a)", "`", "'", '"\\', "<<A\n", "<<A ", "a;", "go test|", "$'\\", "env "]
)
def test_a_hostile_line_costs_no_more_than_its_length(unit):
    def cost(count):
        start = time.process_time()
        describe(unit * count, "/p", "")
        return time.process_time() - start

    assert cost(10_000) < 30 * cost(1_000) + 0.2
