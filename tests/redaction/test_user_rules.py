"""A user's rule matches what its author meant, and ends."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lib.core.errors import UsageError
from lib.redaction import user_patterns
from lib.redaction.engine import Redactor
from lib.redaction.user_rules import read_rules


def redactor(tmp_path, rules):
    path = tmp_path / "rules.json"
    path.write_text(rules if isinstance(rules, str) else json.dumps({"patterns": [rules["entry"]]}))
    return Redactor(*read_rules([str(path)]))


@pytest.mark.parametrize(
    ("entry", "text", "value"),
    [
        ({"literal": "a(b\\"}, "x □ y", "a(b\\"),
        ("Pa$$w0rd+x9", "x □ y", "Pa$$w0rd+x9"),
        (r"^case \d+$", "x\n□\ny", "case 12"),
        (r"\bBluebird\b", "项目□上线", "Bluebird"),
        ({"literal": "Caf\u00e9 Noir"}, "at □", "Cafe\u0301 Noir"),
        (r"badge (?P<secret>\d+)|B-\d+", "x □ y", "B-12"),
    ],
)
def test_a_rule_matches_what_was_meant(tmp_path, entry, text, value):
    cleaned = redactor(tmp_path, {"entry": entry}).redact(text.replace("□", value))[0]
    assert cleaned == text.replace("□", "[REDACTED:custom]")


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        (r'{"patterns": ["\bhush\b"]}', "backspace"),
        ('{"patterns": ["hush"], "patterns": ["b"]}', "duplicate"),
        ('{"patterns": {"hush": "a", "hush": "b"}}', "duplicate"),
        ('[{"pattern": "hush", "ignore_case": true}]', "may have only"),
        ('["hush[[:digit:]]"]', "Python lacks"),
        ('["/hush/i"]', "slashes"),
    ],
)
def test_a_rule_that_would_silently_not_match_is_refused(tmp_path, rules, cause):
    with pytest.raises(UsageError, match=cause) as refusal:
        redactor(tmp_path, rules)
    assert "hush" not in str(refusal.value)


@pytest.mark.parametrize(
    "entry", [r"[\w.-]+\.corp\.acme\.com", r"(?i).*confidential.*", r"(?P<secret>\w+)@x|\S*\.corp\S+"]
)
def test_an_ordinary_rule_gets_through_a_long_line(tmp_path, entry):
    line = "9f2c41d07b" * 30_000
    cleaned = redactor(tmp_path, {"entry": entry}).redact(f"{line}\nconfidential.corp.acme.com")[0]
    assert cleaned == f"{line}\n[REDACTED:custom]"


@given(st.sampled_from(["a+b", "[ab]*?c", "(a+|b*)c", "a{2,}ba", ".+ba", r"(a+)b\1"]), st.text("abc\n", max_size=14))
def test_the_quick_form_of_a_rule_finds_the_same(source, text):
    rule = re.compile(source)
    found = user_patterns.matches(rule, user_patterns.from_start_of_run(source, 0), text)
    assert [match.span() for match in found] == [match.span() for match in rule.finditer(text)]


def test_a_rule_that_would_never_end_is_stopped_and_named(tmp_path, monkeypatch):
    monkeypatch.setattr(user_patterns, "SECONDS", 0.05)
    with pytest.raises(UsageError, match="patterns entry 1 .* takes too long"):
        redactor(tmp_path, {"entry": "(?:a|aa)+b"}).redact("a" * 34)
