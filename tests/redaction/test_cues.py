"""A result is redacted with its call in view, an answer with its question, and a known value wherever it stands."""

import base64
import json
import random
from urllib.parse import quote

import pytest

from bench.redaction_cases import DATA, field, fill
from bench.redaction_sessions import CODEX_HEADER, score
from lib.redaction import cues
from lib.redaction.engine import Redactor
from lib.redaction.known import Secrets

FRAMES = {
    "plain": lambda text: text + "\n",
    "windows": lambda text: text + "\r\n",
    "codex": lambda text: CODEX_HEADER + text,
    "json": lambda text: json.dumps({"output": text + "\n", "metadata": {"exit_code": 0}}),
    "numbered": lambda text: f"     1→{text}",
    "gemini": lambda text: f"Output: {text}\nProcess Group PGID: 4471",
}


def check(template, cue, frame=str):
    """Exactly the template's secrets are replaced."""
    text, secrets = fill(template, random.Random(1))
    cleaned, count = Redactor().redact(frame(text), cue)
    assert count == len(secrets)
    assert not any(secret in cleaned for secret in secrets)
    assert Redactor().redact(cleaned, cue) == (cleaned, 0)


@pytest.mark.parametrize("frame", FRAMES)
@pytest.mark.parametrize(
    ("command", "output"),
    [
        ("echo $DB_PASSWORD", "‹noun›"),
        ("cd app && printenv API_KEY", "‹hex40›"),
        ("bash -lc 'cat /run/secrets/smtp'", "‹pw›"),
        ("Write-Output $env:API_TOKEN", "‹uuid›"),
        ("op read op://dev/db/password", "‹noun› ⟨noun⟩ ⟨noun⟩ ⟨noun⟩"),
        ("curl -s $URL | jq -r .access_token", "‹hex32›"),
        ("echo $DB_PASSWORD", "null"),
        ("echo $TLS_KEY", "/etc/tls/site-2026.pem"),
        ("echo $API_KEY | md5", "⟨hex32⟩"),
        ("echo $API_KEY > key.txt; git rev-parse HEAD", "⟨hex40⟩"),
        ("echo $API_KEY; git rev-parse HEAD", "⟨hex40⟩"),
        ("op read op://dev/db/password", "[ERROR] 2026/03/01 could not read secret"),
        ("aws secretsmanager get-secret-value --secret-id db --query VersionId", "⟨uuid⟩"),
    ],
)
def test_what_a_command_prints(command, output, frame):
    check(output, cues.of_call("Bash", {"command": command}, command, []), FRAMES[frame])


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("What is the sudo password?", "‹noun›"),
        ("It needs a token. Can you paste it?", "here you go: ‹hex32›"),
        ("パスワードを教えてください。", "‹pw›"),
        ("What is the sudo password?", "skip"),
        ("Which commit broke the token refresh?", "⟨hex40⟩"),
        ("The tests pass. Which build?", "⟨hex32⟩"),
    ],
)
def test_an_answer(question, answer):
    check(answer, cues.of_reply(question))


@pytest.mark.parametrize(
    "call",
    [
        "browser_type¶element: Password field¶ref: e12¶text: ‹noun›",
        "browser_fill_form¶fields:¶  - name: City¶    value: Lyon2026x¶  - value: ‹noun›¶    name: New password",
        "computer¶action: type¶text: Zq8!‹any8›",
        "browser_type¶element: Search box¶text: password rules 2026",
    ],
)
def test_a_typed_field(call):
    check(call, "")


def test_a_cue_holds_no_text_of_the_session():
    assert "zorblatt" not in cues.of_call("Bash", None, "echo $ZORBLATT_TOKEN", []).lower() != ""


@pytest.mark.parametrize("others", [0, 100])
def test_a_known_value_goes_in_each_spelling(others):
    value, known = "Kx9$2q@" + field("any8", random.Random(1)), Secrets()
    for number in range(others):
        known.add(field("any20", random.Random(number)), "token")
    Redactor().redact(f"DB_PASSWORD='{value}'", learn=known)
    for spelling in (value, quote(value), value.replace("$", "\\$"), base64.b64encode(value.encode()).decode()):
        assert known.remove_from(f"./login.sh bob {spelling} now") == ("./login.sh bob [REDACTED:password] now", 1)


@pytest.mark.parametrize(
    ("value", "is_followed"),
    [("postgres", False), ("administrator", False), ("123456", False), ("482913", True), ("bluehorsestaples", True)],
)
def test_only_what_is_no_ordinary_word_is_followed(value, is_followed):
    known = Secrets()
    assert Redactor().redact(f"DB_PASSWORD={value}", learn=known)[1] == 1
    assert known.remove_from(f"try {value} now")[1] == is_followed


def test_whole_sessions_keep_their_secrets_out_of_the_folder(tmp_path):
    everything = tmp_path / "sessions.txt"
    everything.write_text("\n".join(path.read_text("utf-8") for path in sorted((DATA / "sessions").iterdir())), "utf-8")
    result = score(tmp_path, everything, draws=1)
    assert result.secrets > 400 and len(result.leaks) <= 0.03 * result.secrets, result.leaks
    assert result.look_alikes > 600 and len(result.changes) <= 0.01 * result.look_alikes, result.changes
