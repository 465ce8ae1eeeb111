"""How a command ended, from its exit code where that can be trusted, and otherwise from its output.

Every pattern starts at a line break, which the regular expression engine can skip to.
"""

from __future__ import annotations

import re

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.ingest.actions.tools import Expected

# What a test runner, linter or build tool prints to say that it failed.
_VERDICT = r"""(?x)\n(?:
    [ ]*(?:---[ ])?FAIL(?:ED|URES?)?\b                              # go, jest, pytest, unittest, gradle
  | [ =]*(?:Tests?:?|Test[ ](?:Suites:|Files)|DONE|Ran[ ]all)?[ ]*(?:\d+[ ]\w+,[ ])*
        [1-9]\d*[ ](?:failed|failing|fail|failures?|errors?|issues?:)(?=[\s,.]|\Z)(?![ ](?:to|attempt))  # 2 failed
  | (?:Found|✖)[ ](?:\d+[ ]problems?[ ]\()?[1-9]\d*[ ]error         # tsc, mypy, ruff, eslint, biome
  | (?:test[ ]result:[ ]|BUILD[ ]|Build[ ]|\*\*[ ]\w+[ ]|\[INFO\][ ]BUILD[ ])FAIL
  | g?make(?:\[\d+\])?:[ ]\*\*\*(?![^\n]*\(ignored\))
  | error:[ ](?:could[ ]not[ ]compile|[Rr]ecipe[ ]|script[ ]")      # cargo, just, bun
  | ERROR[ ]task[ ]failed | task:[ ]Failed | npm[ ](?:ERR!|error) | [ ]?ELIFECYCLE | error[ ]Command[ ]failed
  | [#ℹ][ ]fail[ ][1-9] | Failed![ ] | Failed[ ]to[ ]compile
)"""
# What a compiler or linter prints for one fault. A passing test can print it too, so the exit code comes first.
_DIAGNOSTIC = r"""(?x)\n(?:
    (?:vet:[ ])?[^\s:]+\.\w+:\d+:\d+:[ ](?!warning|note|info)       # go, gcc, ruff, flake8
  | [^\s:(]+(?:\(\d+,\d+\):|:\d+:(?:\d+[ ]-)?)[ ]error\b            # tsc, dotnet, mypy
  | [^\s:]+\.go:\d+:[ ] | \#[ ][\w.-]+\.\w+/\S+(?:[ ]\[\S+\])?\n    # go names a package before its faults
  | error\[E\d+\] | panic:[ ] | [ ]+\d+:\d+[ ]+error[ ] | In[ ]\S+[ ]line[ ]\d+:
)"""
# What any program prints when it gives up.
_COMPLAINT = r"""(?x)\n(?:
    (?:fatal|error|Error|ERROR|\w+Error)(?:[ ]\[\w+\])?:[ ] | Traceback[ ]\(most | exit[ ]status[ ][1-9]
  | [ ]![ ]\[(?:remote[ ])?rejected | CONFLICT[ ]\( | level=error | \*\*[ ]\(\w+Error
  | go:[ ](?!downloading|finding|found|creating|added|upgraded|to[ ]add|warning) | no[ ]Go[ ]files | pattern[ ]\S+:[ ]
  | (?:stat|package)[ ]\S+?:?[ ](?:directory[ ]not|is[ ]not[ ]in)
  | \t?imports[ ]\S+:[ ]import[ ]cycle
  | [\w/()]{1,20}:[^\n]{0,80}(?:command[ ]not[ ]found|no[ ]matches[ ]found)
)"""
_SUCCESS = r"""(?x)\n(?:
    ok[ ]+\t?\S+\s+(?:\(cached\)|[\d.]+s) | PASS\b | OK(?:[ ]\(|\n|\Z) | 0[ ]issues | Finished[ ]in[ ]
  | \?[ ]+\t\S+\t\[no[ ]test[ ]files | Checked[ ]\d+[ ]files?[ ]in[ ]
  | [ =]*(?:Tests?:?)?[ ]*(?:\d+[ ]\w+,[ ])*\d+[ ](?:passed|passing|pass)\b
  | (?:DONE[ ])?\d+[ ](?:tests?|examples?|runs)(?:,[ ]\d+[ ]\w+)*(?:[ ]in[ ]|,[ ]0[ ]failures)
  | test[ ]result:[ ]ok | [ ]+Finished[ ][`\w]+[^\n]*target | (?:\[INFO\][ ])?BUILD[ ]SUCCE | Build[ ]succeeded
  | All[ ]checks[ ]passed | Success:[ ]no[ ]issues | Found[ ]0[ ]errors | [#ℹ][ ]fail[ ]0 | Passed![ ]
  | [ ]?✓[ ](?:built[ ]in|Compiled[ ]successfully)
)"""
_PRINTED_CODE = r"(?i)\b(?:exit|rc|status)(?:[ _-]?code)?[:= ]+(\d{1,3})[ =-]*(?:\n|\Z)"
_FAILED_TEST = r"""(?x)\n[ ]*(?:
    ---[ ]FAIL:[ ]([^\s/]+) | (?:FAILED|ERROR)[ ](\S+::\S+) | (?:FAIL|ERROR):[ ](\w+)[ ]\(   # go, pytest, unittest
  | test[ ](\S+)[ ]\.\.\.[ ]FAILED | ●[ ]([^\n]+[ ]›[ ][^\n]+) | FAIL[ ]+(\S+[ ]>[ ][^\n]+)  # cargo, jest, vitest
  | rspec[ ](\S+)
)"""
_COLOUR = r"\x1b\[[\d;]*[A-Za-z]"
_TASK_PREFIX = r"\n(?:\[[a-z][\w:.-]*\][ ]|[@\w/-]+:(?:test|lint|build|typecheck):[ ])"  # of mise and turbo
# What hosts write round a command's output.
_FRAMING = (
    *("Shell cwd was reset", "(Bash completed with no output)", "(no output)", "<tool_use_error></", "[stderr]"),
    *("Chunk ID: ", "Wall time", "Process ", "Original token count", "Output:", "Total output lines", "Script "),
    *("Exit code", "Command: ", "[exit code", "(Command exited", "Command exited"),
)
_TROUBLE = r"(?i)error|fail|fatal|panic|can(?:no|')t|could ?n[o']t|unable|denied|no such|not found|invalid|undefined"
_START, _END = 4000, 8000  # characters read of a long output; tools sum up at the end
_LONGEST_LINE = 400


def of_command(output: str, exit_code: int | None, expected: Expected) -> str:
    """`exit_code` is the whole line's, where the host gives it."""
    if exit_code == 1 and "searches" in expected and not _said(output[:_START]):
        exit_code = 0  # it found nothing
    if exit_code:
        return "failed"
    if expected["kind"] != "run":
        return "ok"
    is_check, is_hidden = "checks" in expected, exit_code is None or "hidden" in expected
    is_own_output = "quotes" not in expected and (is_check or "relays" not in expected)
    if not is_hidden and not is_own_output:
        return "ok"
    text = _plain(output)
    has_failed = "seen_failure" in expected or re.search(_VERDICT, text)
    if not is_hidden:
        return "failed" if has_failed else "ok"
    codes = re.findall(_PRINTED_CODE, text) if "prints_code" in expected else []
    if has_failed or any(map(int, codes)) or (is_check and re.search(_DIAGNOSTIC, text)):
        return "failed" if is_own_output else "unknown"
    # A test that passes may well log an error on its way.
    successes = [found.end() for found in re.finditer(_SUCCESS, text)] if is_check else []
    if re.search(_COMPLAINT, text[successes[-1] :] if successes else text):
        return "failed" if is_own_output else "unknown"
    if not is_check or "blind" in expected or "quotes" in expected or "unseen" in expected:
        return "unknown"
    if "needs_sign" not in expected and exit_code is not None:
        return "ok"
    lines = len(_said(text))
    if lines >= expected.get("head", lines + 1):
        return "unknown"  # the verdict may have been cut off
    is_silent = lines <= expected.get("echoes", 0) and "filtered" not in expected
    return "ok" if successes or is_silent else "unknown"


def shows_failure(output: str) -> bool:
    """Of a command that is still running."""
    return bool(re.search(_VERDICT, _plain(output)))


def failed_tests(output: str) -> list[str]:
    return list(dict.fromkeys("".join(names).strip() for names in re.findall(_FAILED_TEST, _plain(output, whole=True))))


def error_line(output: str) -> str:
    """The line of a failed result that best says why."""
    text = _plain(output).replace("<tool_use_error>", "").replace("</tool_use_error>", "")
    lines = _said(text)
    lines = [line for line in lines if len(line) < _LONGEST_LINE and not line.startswith("# ")] or lines
    faults = (line for line in lines if re.match(_DIAGNOSTIC, f"\n{line}"))
    indented_last = sorted(lines, key=lambda line: line[0].isspace())  # those are mostly quoted code
    troubles = (line for line in indented_last if re.search(_TROUBLE, line))
    return (next(faults, "") or next(troubles, "") or "".join(lines[-1:])).strip()


def _said(text: str) -> list[str]:
    return [line for line in text.split("\n") if line.strip() and not line.startswith(_FRAMING)]


def _plain(output: str, whole: bool = False) -> str:
    if len(output) > _START + _END and not whole:
        output = output[:_START].rpartition("\n")[0] + "\n" + output[-_END:].partition("\n")[2]
    text = "\n" + output.replace("\r\n", "\n")
    if "\x1b" in text:
        text = re.sub(_COLOUR, "", text)
    return re.sub(_TASK_PREFIX, "\n", text)
