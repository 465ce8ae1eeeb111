"""Splits a shell's command line into its simple commands. Nothing is expanded, and no line is refused."""

from __future__ import annotations

import re

_SUBSTITUTION = r"\$\((?:[^()]|\([^()]*\))*\)|`[^`]*`"
_QUOTED = r"""\$'(?:[^'\\]|\\.)*'|'[^']*'?|"(?:[^"\\$]+|\\.|\$\([^()]*\)|\$)*"?"""
_TOKEN = re.compile(
    rf"""(\d?>>?[&|]?|&>>?|<(?:<[<-]?|&)?)                   # a redirection
    | (&&|\|[|&]?|[;&\n()])                                  # what ends a command
    | \\\n | \#[^\n]*
    | ((?:[^\s;&|<>()'"\\$`]+|{_QUOTED}|{_SUBSTITUTION}|\\[^\n]|\$)+)  # a word""",
    re.VERBOSE | re.DOTALL,
)
_HERE_DOCUMENT = r"""(?<!<)<<-? *\\?['"]?([A-Za-z_][\w-]*)(?![\w-])[^\n]{0,2000}\n"""
_QUOTING = r"""(?s)\$?'([^']*)'|"((?:[^"\\]+|\\.)*)(?:"|\Z)|\\([ "'$()&;|*])"""
_MOST_DOCUMENTS = 50
_DEEPEST = 4
_SHELLS = frozenset(("sh", "bash", "zsh", "dash", "ksh", "fish", "pwsh", "powershell"))
_KEYWORDS = frozenset(("if", "then", "else", "elif", "fi", "while", "until", "do", "done", "esac", "!", "{", "}"))
# Each runs the command that follows it. With each, its options that take a value.
_WRAPPERS = {
    **dict.fromkeys(("time", "nohup", "exec", "command", "rtk", "stdbuf", "bunx", "uvx"), ""),
    **{"env": "-u -C", "sudo": "-u -g", "nice": "-n", "timeout": "-s -k", "gtimeout": "-s -k", "npx": "-p"},
    **{"xargs": "-I -n -P -L -d", "uv run": "--with --python -p --project --directory --extra --group --package"},
    **dict.fromkeys(("poetry run", "pipenv run", "pdm run", "bundle exec", "pnpm exec", "pnpm dlx", "npm exec"), ""),
    **dict.fromkeys(("mise exec", "mise x"), ""),
}
_WRAPPER_NAMES = frozenset(name.split()[0] for name in _WRAPPERS)


class Command:
    """One simple command.

    `words` are unquoted, and leave out keywords and redirections. `arguments` are those from the real program on,
    after assignments and wrappers such as `sudo`. `program` is the first of them, without its folder.
    `then` is the operator that follows: `&&`, `||`, `|`, `;`, `&`, `)` after a substitution, or nothing at the end.
    """

    __slots__ = ("words", "arguments", "program", "then", "writes", "document")

    def __init__(self, words: list[str], then: str, writes: list[str], document: str) -> None:
        self.words = words
        self.arguments = _unwrapped(words)
        name = self.arguments[0] if self.arguments else ""
        self.program = name.rpartition("/")[2].rpartition("\\")[2].removesuffix(".exe")
        self.then = then
        self.writes = writes  # the files that its output is redirected to
        self.document = document  # its here-document


def split(line: str, depth: int = 0) -> list[Command]:
    """In order, with those inside `$(...)`, backticks and `sh -c`."""
    line, documents = _without_documents(line)
    commands: list[Command] = []
    words: list[str] = []
    writes: list[str] = []
    redirection = document = ""
    for redirect, operator, word in [*_TOKEN.findall(line), ("", ";", "")]:
        if word:
            if "$(" in word or "`" in word:
                commands += _substituted(word, depth)
                document = documents.pop(0) if documents and "<<" in word else document
            if "'" in word or '"' in word or "\\" in word:
                word = re.sub(_QUOTING, _unquoted, word)
            if not redirection:
                if words or word not in _KEYWORDS:
                    words.append(word)
            elif redirection in ("<<", "<<-") and documents:
                document = documents.pop(0)
            elif ">" in redirection and redirection[0] != "2" and redirection[-1] != "&":
                writes.append(word)
            redirection = ""
        elif redirect:
            redirection = redirect
        elif operator:
            then = {"\n": ";", "(": ";", ")": ";", "|&": "|"}.get(operator, operator)
            if words or writes:
                commands += _with_script(Command(words, then, writes, document), depth)
                words, writes, document = [], [], ""
            elif commands and then != ";":  # it follows a group
                commands[-1].then = then
            redirection = ""
    if commands and commands[-1].then == ";":
        commands[-1].then = ""
    return commands


def _without_documents(line: str) -> tuple[str, list[str]]:
    if "\n" not in line:  # a document starts on the next line
        return line, []
    kept: list[str] = []
    documents: list[str] = []
    while "<<" in line and len(documents) < _MOST_DOCUMENTS and (opening := re.search(_HERE_DOCUMENT, line)):
        end = opening.end()
        kept.append(line[:end])
        # The search starts on the opening's line break, so that an empty document ends too.
        rest = line[end - 1 :].replace("\r\n", "\n")
        closing = _closing(rest, opening[1])
        documents.append(rest[1 : closing[0]] if closing else "")
        line = rest[closing[1] :] if closing else rest
    return "".join(kept) + line, documents


def _closing(text: str, name: str) -> tuple[int, int] | None:
    start = 0
    for line in text.split("\n"):
        if line.lstrip("\t").rstrip(')"') == name:
            return max(start - 1, 1), start + line.index(name) + len(name)
        start += len(line) + 1
    return None


def _unquoted(part: re.Match[str]) -> str:
    if part[2] and "\\" in part[2]:
        return re.sub(r'\\(["\\$`])', r"\1", part[2])
    return part[1] or part[2] or part[3] or ""


def _substituted(word: str, depth: int) -> list[Command]:
    commands = []
    # Single quotes hide a substitution, but not from inside double ones.
    quotes = "" if word.partition("=")[2].startswith('"') or word.startswith('"') else "'[^']*'|"
    for inner in re.findall(rf"{quotes}\\.|({_SUBSTITUTION})", word) if depth < _DEEPEST else ():
        commands += split(inner.removeprefix("$")[1:-1], depth + 1)
    for command in commands:
        command.then = ")"
    return commands


def _with_script(command: Command, depth: int) -> list[Command]:
    """A shell that is given a script stands for the script's commands."""
    if command.program not in _SHELLS or depth >= _DEEPEST:
        return [command]
    arguments = command.arguments
    scripts = (script for option, script in zip(arguments, arguments[1:]) if is_script_option(option))
    inner = split(next(scripts, command.document), depth + 1)
    if inner:
        inner[-1].then = command.then
        inner[-1].writes += command.writes
    return inner or [command]


def is_script_option(word: str) -> bool:
    return word in ("-c", "-lc", "-ic", "-ec", "-lic", "-Command")


def _unwrapped(words: list[str]) -> list[str]:
    start = 0
    while start < len(words):
        word = words[start]
        if "=" in word and word.partition("=")[0].isidentifier():
            start += 1
        elif words[start + 1 : start + 2] == ["-m"] and word.rpartition("/")[2].startswith("python"):
            start += 2
        elif word in _WRAPPER_NAMES:
            name = word if word in _WRAPPERS else " ".join(words[start : start + 2])
            if name not in _WRAPPERS or (name == "command" and "-v" in words):
                break
            start += len(name.split())
            while start < len(words) and words[start][:1] in "-0123456789":
                start += 2 if words[start] in _WRAPPERS[name].split() else 1
        else:
            break
    return words[start:]
