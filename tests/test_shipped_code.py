"""The shipped code imports only the standard library, opens no socket and starts no process."""

import ast
import re
import sys

import pytest

from claude_session import ClaudeSession
from support import SCRIPTS

SOURCES = {path: path.read_text(encoding="utf-8") for path in SCRIPTS.rglob("*.py")}
FORBIDDEN = {"socket", "ssl", "http", "urllib", "ftplib", "smtplib", "xmlrpc", "asyncio", "socketserver"}
FORBIDDEN |= {"subprocess", "multiprocessing", "pty", "webbrowser", "pickle"}
AUDIT = """
import os, sys
def audit(event, arguments):
    if event.startswith(("socket.", "subprocess.", "os.exec", "os.fork", "os.spawn", "os.posix_spawn", "os.system")):
        os._exit(99)
sys.addaudithook(audit)
"""


def imported():
    for source in SOURCES.values():
        for node in ast.walk(ast.parse(source, feature_version=(3, 9))):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield node.module.partition(".")[0]


@pytest.mark.skipif(sys.version_info < (3, 10), reason="Python lists its own modules from 3.10")
def test_only_the_standard_library_is_imported():
    of_other_versions = {"compression", "sre_compile", "sre_parse"}
    assert set(imported()) - sys.stdlib_module_names - of_other_versions - {"_typeshed"} == {"lib"}


def test_nothing_that_reaches_the_network_or_starts_a_process_is_named():
    assert not FORBIDDEN.intersection(imported())
    calls = r"\bos\.(?:system|popen|fork|exec|spawn|posix_spawn|startfile)|ProcessPool|(?<![.\w])(?:eval|exec)\("
    assert [path.name for path, source in SOURCES.items() if re.search(calls, source)] == []


def test_no_script_opens_a_socket_or_starts_a_process(skill):
    (skill.home / "sitecustomize.py").write_text(AUDIT)
    env = {"PYTHONPATH": str(skill.home), **ClaudeSession(skill).say("one", "two").env}
    assert skill.hits("one", env=env)
    assert skill.archive(env=env)["added_messages"] == 2
    skill.run("secure_fs", "--fix", env=env)
    skill.run("cleanup", "--apply", "--confirm-destructive", env=env)
