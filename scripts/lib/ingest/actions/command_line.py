"""What a command line is for, and how far its exit code and output can be trusted."""

from __future__ import annotations

import posixpath
import re

from lib.core.action import Action
from lib.ingest.actions.shell import Command, split
from lib.ingest.actions.tools import absolute, patched

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.ingest.actions.tools import Expected


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


_PRINTERS = _names("cat head tail sed nl bat less more tac Get-Content")
_SEARCHERS = _names("grep egrep fgrep rg ag ack Select-String")
_LOOKERS = (_PRINTERS | _SEARCHERS) | _names(
    "ls find fd tree wc awk cut sort uniq tr jq yq diff cmp stat file du pwd which xxd od strings column Get-ChildItem"
)
_LOOKING_SUBCOMMANDS = {
    "git": _names("status diff log show blame grep ls-files ls-tree rev-parse rev-list cat-file merge-base shortlog"),
    "go": _names("doc list env version"),
    **dict.fromkeys(("docker", "kubectl"), _names("logs ps get describe inspect")),
}
_FORGES = ("gh", "glab")
_FORGE_LOOKS = _names("view list diff checks status watch")
_ECHOES = _names("echo printf")
_NEUTRAL = _ECHOES | _names("cd pushd popd export set unset true : sleep for case test [ [[ read tee date mkdir") | {""}
_EDITORS = _names("mv cp rm touch sed perl")
_COMMITTING = _names("commit cherry-pick revert merge rebase am")

_CHECKERS = _names(
    "pytest py.test unittest tox nox mypy pyright flake8 pylint jest vitest mocha tsc tsgo vue-tsc eslint oxlint "
    "stylelint golangci-lint staticcheck gotestsum shellcheck actionlint rspec rubocop phpunit phpstan pest ctest "
    "ninja xcodebuild swiftlint ktlint bats gcc g++ clang clang++ javac rustc"
)
# These run a check when one of their words names it, as in `cargo test` and `npm run lint:css`.
_RUNNERS = _names(
    "go cargo npm pnpm yarn bun deno node mise just task make rake turbo nx mvn mvnw gradle gradlew dotnet swift mix "
    "ruff biome prettier black playwright next vite astro flutter dart zig bazel cmake composer rails sbt hatch"
)
_CHECK_WORDS = _names(
    "test tests lint build check vet clippy typecheck compile verify ci e2e spec nextest analyze credo tsc"
)
_TERSE = ("go build", "go vet", "tsc", "tsgo")  # silent if they pass, and every line of a failure is one that we know
_NOT_CHECKING = _names("add install i remove get doc help list tasks view info why which mod env tool watch dev")
_OPTIONS_WITH_A_VALUE = _names("-C -c --filter -F --prefix --workspace -w --cwd --dir -p --repo -R")
_RECORD_SUFFIXES = ("", ".log", ".txt", ".md", ".out", ".output", ".json", ".jsonl")
_UNKNOWN = "…"  # a folder that only the shell could tell
_LONGEST_PIPELINE = 10
_LONGEST_CHECK = 500


def describe(line: str, folder: str, start: str) -> tuple[Action, Expected]:
    """The action, and what will be needed to judge its result. `start` is where the line runs, if not in `folder`."""
    action = Action()
    action.command = line
    expected: Expected = {}
    paths: list[str] = []
    checks: list[str] = []
    written: list[str] = []
    places: list[str] = []  # of the commands that do more than look or edit
    home, folder = folder, absolute(start, folder) if start else folder
    has_looked = False
    commands = split(line)
    last_break = max((place for place, each in enumerate(commands) if each.then in (";", "||", "&")), default=-1)
    for place, command in enumerate(commands):
        program, changed = command.program, _changed(command)
        is_hidden = place <= last_break or command.then in ("|", ")")  # its exit code is not the line's
        written += changed
        if program == "cd":
            target = command.arguments[-1]
            folder = absolute(target, folder) if _is_plain(target) and target not in ("-", "cd") else _UNKNOWN
        elif program in _ECHOES and not command.writes:
            expected["echoes"] = expected.get("echoes", 0) + 1 + command.arguments[-1].count("\\n")
        elif _is_check(command):
            changed = []  # its log is no work of the session's
            checks.append(_spelled(command))
            places.append(folder)
            if is_hidden:
                _note_filters(commands[place : place + _LONGEST_PIPELINE], expected)
        elif _only_looks(command):
            has_looked = True
            if program in _PRINTERS and _shows_a_record(command, written):
                expected["quotes"] = 1
        elif program not in _NEUTRAL and not (changed and program in (*_EDITORS, "git", "apply_patch")):
            places.append(absolute(command.arguments[2], folder) if command.arguments[1:-1][:1] == ["-C"] else folder)
            if is_hidden:
                expected["hidden"] = 1
            if _may_relay(command):
                expected["relays"] = 1
        if program == "git" or program in _FORGES:
            _note_making(command, expected)
        if changed:
            paths += (absolute(path, folder) for path in changed if _is_plain(path) and not path.startswith("/dev/"))
    if commands and commands[-1].program in (*_SEARCHERS, "diff", "cmp"):
        expected["searches"] = 1
    if checks:
        expected["checks"] = 1
        if "$?" in line or "PIPESTATUS" in line:
            expected["prints_code"] = 1
    action.paths = list(dict.fromkeys(paths))
    action.checks = [check for check in dict.fromkeys(checks) if len(check) <= _LONGEST_CHECK]
    action.folder = next((place for place in places if place.rstrip("/") != home), "")
    action.kind = "run" if places else "change" if paths else "read" if has_looked else "run"
    return action, expected


def _operands(command: Command) -> list[str]:
    words = command.arguments
    return [word for before, word in zip(words, words[1:]) if word[:1] != "-" and before not in _OPTIONS_WITH_A_VALUE]


def _subcommand(command: Command) -> str:
    return next(iter(_operands(command)), "")


def _is_plain(path: str) -> bool:
    return bool(path) and not any(map(path.__contains__, "$*?{`\n"))


def _spelled(command: Command) -> str:
    words = (" ".join(word.split()) for word in command.arguments)
    return " ".join(f"'{word}'" if " " in word or "|" in word else word for word in words)


def _names_a_check(word: str) -> bool:
    return not _CHECK_WORDS.isdisjoint(word.replace(":", " ").replace("-", " ").replace("_", " ").split())


def _is_check(command: Command) -> bool:
    program, words = command.program, command.arguments
    if program in ("sh", "bash") or program.endswith(".sh"):
        script = program if program.endswith(".sh") else posixpath.basename(_subcommand(command))
        return _names_a_check(script.removesuffix(".sh"))
    if program not in _CHECKERS and program not in _RUNNERS:
        return False
    operands = _operands(command)[:2]
    if "--version" in words or "--help" in words or operands[:1] in (["version"], ["help"]):
        return False
    if program in _CHECKERS or "--check" in words or "--test" in words or "--build" in words:
        return True
    if not operands or operands == ["all"]:
        return program == "make"
    if operands[0] in _NOT_CHECKING or program == "node" or (program, operands[0]) in (("npm", "ci"), ("go", "run")):
        return False
    return any(word in _CHECKERS or _names_a_check(word) for word in operands)


def _only_looks(command: Command) -> bool:
    program = command.program
    if program in _LOOKERS:
        return not (_edits_in_place(command) or (program == "find" and "-delete" in command.arguments))
    if program in _FORGES:
        return not _FORGE_LOOKS.isdisjoint(_operands(command)[1:2])
    return program in _LOOKING_SUBCOMMANDS and _subcommand(command) in _LOOKING_SUBCOMMANDS[program]


def _may_relay(command: Command) -> bool:
    """Whether its output may be a file's or a server's text, as that of `curl` or `python -c` often is."""
    words = command.arguments
    has_script = command.program != "git" and (bool(command.document) or "-c" in words or "-e" in words)
    return has_script or command.program in ("curl", "wget", "ssh", "unzip", "zcat") or words[1:2] == ["api"]


def _shows_a_record(command: Command, written: list[str]) -> bool:
    """A log or a page of notes can tell of a failure that is not this line's."""
    files = [word for word in _operands(command) if not word[:1].isdigit() and word not in written]
    return any(posixpath.splitext(file)[1] in _RECORD_SUFFIXES for file in files[command.program == "sed" :] if file)


def _note_filters(commands: list[Command], expected: Expected) -> None:
    """Marks what becomes of the output of a check whose exit code is hidden, which is the first of these."""
    first, expected["hidden"] = commands[0], 1
    is_terse = first.program in _TERSE or " ".join(first.arguments[:2]) in _TERSE
    if not is_terse:
        expected["needs_sign"] = 1
    if first.writes or first.then in ("&", ")"):
        expected["filtered"] = expected["needs_sign"] = 1
    for before, command in zip(commands, commands[1:]):
        if before.then != "|":
            break
        words = " ".join(command.arguments[1:]).lower()
        if command.program == "head" and not is_terse:
            expected["head"] = int(re.sub(r"\D", "", words)[:9] or 10)
        elif command.program in _SEARCHERS and not words.startswith(("-v", "-ev")):
            expected["filtered" if "fail" in words or "err" in words or "issue" in words else "blind"] = 1
            expected["needs_sign"] = 1
        elif command.program not in (*_SEARCHERS, "head", "tail", "tee", "cat"):
            expected["filtered"] = expected["needs_sign"] = 1


def _note_making(command: Command, expected: Expected) -> None:
    words, subcommand = command.arguments, _subcommand(command)
    if command.program != "git":
        if _operands(command)[:2] in (["pr", "create"], ["mr", "create"]):
            expected["opens"] = 1
    elif subcommand in ("checkout", "switch", "push"):
        expected["moves"] = 1
    elif subcommand in _COMMITTING:
        expected["commits"] = 1
        messages = (word for option, word in zip(words, words[1:]) if option[:1] == "-" and option[-1] == "m")
        expected["subject"] = len((command.document or next(messages, "")).strip().partition("\n")[0])
        if subcommand == "commit" and ("--quiet" in words or any(word[:2] == "-q" for word in words)):
            expected["quiet"] = 1


def _edits_in_place(command: Command) -> bool:
    if command.program not in ("sed", "perl"):
        return False
    return any(word[:1] == "-" and word.lstrip("-0Enprl")[:1] == "i" for word in command.arguments)


def _changed(command: Command) -> list[str]:
    """The files that the command plainly writes, moves or removes."""
    program, words = command.program, command.arguments[1:]
    if program == "git" and words[:1] in (["mv"], ["rm"]) and "--cached" not in words:
        program, words = words[0], words[1:]
    if program == "apply_patch":
        return patched(command.document or "".join(words))
    if program not in _EDITORS and program != "tee":
        return command.writes
    files = [word for word in words if word and word[0] != "-"]
    if program in ("cp", "mv") and files:
        *sources, target = files
        into = target.endswith(("/", ".")) or len(sources) > 1
        targets = [posixpath.join(target, posixpath.basename(source)) for source in sources] if into else [target]
        files = [*sources, *targets] if program == "mv" else targets
    elif program in ("sed", "perl"):
        scripts = [word for option, word in zip(words, words[1:]) if option[:1] == "-" and option[-1] in "ef"]
        files = [word for word in files if word not in (scripts or files[:1])] if _edits_in_place(command) else []
    return [*files, *command.writes]
