"""The docs and --help must not drift apart."""

import re

import pytest

from lib import VERSION
from support import ROOT

PAGES = [ROOT / "README.md", ROOT / "SKILL.md", *sorted(ROOT.glob("references/*.md")), ROOT / "openclaw" / "README.md"]
SCRIPTS = ("session_to_sqlite", "search", "cleanup", "secure_fs")


def flags(text):
    return set(re.findall(r"(?<![\w-])--[a-z][a-z-]*[a-z](?![\w-])", text)) - {"--help", "--version"}


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("script", SCRIPTS)
def test_the_manual_has_exactly_the_scripts_flags(skill, script):
    if script == "search":
        section = re.sub(r"(?:claude|tests/bench/\S+ HOME) --\w+", "", read("references/search.md"))  # others' flags
    else:
        section = read("references/commands.md").split(f"## {script}.py\n")[1].split("\n## ")[0]
    assert flags(section) == flags(skill.run(script, "--help").stdout)


def test_the_skill_is_short_and_names_only_real_flags(skill):
    text = read("SKILL.md")
    assert flags(text) <= flags("".join(skill.run(script, "--help").stdout for script in SCRIPTS))
    assert len(text.split()) < 700
    assert f'version: "{VERSION}"' in text and f"## {VERSION}" in read("CHANGELOG.md")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_readme_lists_every_page():
    assert [page.name for page in ROOT.glob("references/*") if f"references/{page.name}" not in read("README.md")] == []
