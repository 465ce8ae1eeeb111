"""Redaction as a user meets it: the archive, rules files, --re-redact and --redact-file."""

import json
import os
import random
import stat

import pytest

from bench.redaction_cases import field, fill
from support import texts, write_jsonl

PLANTED = (
    "export OPENAI_API_KEY=sk-proj-‹any60›",
    "Authorization: Bearer ‹any40›",
    "my password is ‹any16›",
    "eyJ⟨any20⟩.eyJ‹any40›.‹any43›",
    "-----BEGIN ⟨PRIVATE⟩ KEY-----¶MII‹any61›¶‹any64›",
    "mysql://app:‹any16›@db.internal/shop",
    "Cookie: sessionid=‹any32›",
    "https://hooks.slack.com/services/T01/B02/‹any24›",
    "我的手机号是139‹num8›",
    "write to ‹abc12›@gmail.com",
)
RNG = random.Random(5)
TOKEN = "ghp_" + field("any36", RNG)
PASSWORD = field("any14", RNG) + "7"


def write_rules(skill, rules, name="redact-rules.json"):
    path = skill.folder.parent / name
    path.parent.mkdir(mode=0o700, exist_ok=True)
    path.write_bytes(rules if isinstance(rules, bytes) else json.dumps(rules).encode())
    return path


def redact_file(skill, path, *args, **options):
    return skill.archive("--redact-file", path, "--allow-dir", skill.project, *args, **options)


def test_no_planted_secret_is_in_any_byte_of_the_folder(skill):
    records, secrets = [], []
    for number, template in enumerate(PLANTED):
        said, called, returned = (fill(template, RNG) for _ in range(3))
        secrets += said[1] + called[1] + returned[1]
        function = {"name": "run", "arguments": json.dumps({"command": called[0]})}
        records += [
            {"role": "user", "content": f"landmark{number} {said[0]}"},
            {"role": "assistant", "tool_calls": [{"id": f"c{number}", "type": "function", "function": function}]},
            {"role": "tool", "tool_call_id": f"c{number}", "content": json.dumps({"stdout": returned[0]})},
        ]
    records.append({"role": "user", "name": TOKEN, "id": TOKEN, "content": "bye"})
    path = write_jsonl(skill.home / TOKEN / f"{TOKEN}.jsonl", records)
    report = skill.archive("--session-file", path)
    stored = skill.stored_bytes().lower()  # The index folds case.
    assert (report["added_messages"], report["redactions"]) == (31, 30)
    assert all(f"landmark{number}".encode() in stored for number in range(10))
    pieces = [secret[at : at + 8] for secret in [*secrets, TOKEN[4:]] for at in range(len(secret) - 7)]
    assert [piece for piece in pieces if piece.lower().encode() in stored] == []


def test_rules_from_both_files_add_patterns_and_allow_values(skill):
    write_rules(skill, {"patterns": [{"name": "badge", "pattern": r"badge (?P<secret>\d{4})"}]})
    extra = write_rules(skill, {"patterns": ["Bluebird"], "allow": ["help@acme.com", {"pattern": ".*@acme.org"}]}, "x")
    chat = skill.chat("badge 4711 for Bluebird", "help@acme.com, dana@acme.org, dana@acme.com", archive=False)
    skill.archive("--session-file", chat, env={"INFINITY_CONTEXT_REDACT_RULES": str(extra)})
    assert texts(skill.export()) == [
        "badge [REDACTED:badge] for [REDACTED:custom]",
        "help@acme.com, dana@acme.org, [REDACTED:email]",
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_rules_file_saved_on_windows_works(skill, encoding):
    write_rules(skill, '{\r\n"patterns": ["蓝鸟"]\r\n}'.encode(encoding))
    skill.chat("项目蓝鸟")
    assert texts(skill.export()) == ["项目[REDACTED:custom]"]


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"patterns": ["ok", {"name": "badge", "pattern": "hush("}]}, 'entry 2 ("badge") is not a valid'),
        ({"patterns": ["(hush)?"]}, "entry 1 can match the empty string"),
        ({"patterns": ["hush(a+)+b"]}, "entry 1 repeats"),
        ({"patterns": [7]}, "entry 1 needs"),
        ({"paterns": ["hush"]}, "key number 1"),
        ({"allow": "hush"}, "must be a list"),
        (b'{"patterns": ["hush",]}', "line 1"),
    ],
)
def test_a_bad_rules_file_stops_the_run_before_anything_is_created(skill, rules, cause):
    write_rules(skill, rules)
    report = skill.archive("--session-file", skill.chat("hello", archive=False), code=2)
    assert cause in report["error"]
    assert "hush" not in report["error"]
    assert not skill.folder.exists()


def test_a_named_rules_file_must_exist(skill):
    chat = skill.chat("hello", archive=False)
    skill.archive("--session-file", chat, env={"INFINITY_CONTEXT_REDACT_RULES": "absent.json"}, code=2)
    assert not skill.folder.exists()


def test_a_message_that_cannot_be_redacted_is_not_stored(skill):
    write_rules(skill, {"patterns": [r"(?:start|(?<=\])x)"]})  # Each marker makes the next letter match.
    report = skill.archive("--session-file", skill.chat("landmark start" + "x" * 40, "kept", archive=False))
    assert (report["added_messages"], report["skipped_records"]) == (1, 1)
    assert b"landmark" not in skill.stored_bytes()


def test_re_redact_cleans_text_and_index_and_keeps_ids(skill):
    chat = skill.chat("ship zorblatt1 today", "ship zorblatt2 today", "unrelated", name="zorblatt3")
    before = skill.export()
    rules = {"patterns": [r"zorbl\w+"]}
    env = {"INFINITY_CONTEXT_REDACT_RULES": str(write_rules(skill, rules, "../rules.json"))}
    untouched = skill.stored_bytes()
    assert skill.archive("--re-redact", "--dry-run", env=env)["redactions"] >= 2
    assert skill.stored_bytes() == untouched

    skill.archive("--re-redact", env=env)
    after = skill.export()
    assert texts(after) == ["ship [REDACTED:custom] today"] * 2 + ["unrelated"]
    assert [message["id"] for message in after] == [message["id"] for message in before]
    assert b"blatt" not in skill.stored_bytes()
    assert {hit["id"] for hit in skill.hits("ship")} <= {message["id"] for message in before[:2]}
    assert skill.hits("ship")
    assert skill.archive("--re-redact", env=env)["redactions"] == 0
    assert skill.archive("--session-file", chat, env=env)["added_messages"] == 0


def test_re_redact_renames_a_file_whose_name_holds_a_secret(skill):
    skill.archive("--session-file", skill.chat("hello", archive=False), "--session-key", "zorblatt")
    rules = write_rules(skill, {"patterns": ["zorblatt"]}, "../rules.json")
    skill.archive("--re-redact", env={"INFINITY_CONTEXT_REDACT_RULES": str(rules)})
    assert b"zorblatt" not in skill.stored_bytes()
    assert texts(skill.export()) == ["hello"]


def test_re_redact_creates_no_archive(skill):
    assert skill.archive("--re-redact")["databases"] == []
    assert not skill.folder.parent.exists()


def test_redact_file_keeps_the_mode_and_every_other_byte(skill):
    path = skill.project / "notes.txt"
    content = b"\xef\xbb\xbfcaf\xe9\r\nPASSWORD=%s\r\n\x1b[1m%s\x1b[0m\rno final newline"
    path.write_bytes(content % (PASSWORD.encode(), TOKEN.encode()))
    path.chmod(0o640)
    assert redact_file(skill, path, "--dry-run")["redactions"] == 2
    assert TOKEN.encode() in path.read_bytes()
    assert redact_file(skill, path)["redactions"] == 2
    assert path.read_bytes() == content % (b"[REDACTED:password]", b"[REDACTED:token]")
    assert stat.S_IMODE(path.stat().st_mode) == 0o640
    assert os.listdir(skill.project) == ["notes.txt"]
    assert not skill.folder.parent.exists()

    inode = path.stat().st_ino
    assert redact_file(skill, path)["redactions"] == 0
    assert path.stat().st_ino == inode


def test_redact_file_keeps_json_valid(skill):
    filled = [fill(template, RNG) for template in PLANTED]
    records = [{"text": text, "inner": json.dumps({"text": text}), "n": 1.5} for text, _ in filled]
    records += [{"phone": 13912345678, "password": PASSWORD + '\\"x'}, {"text": f"PW={PASSWORD}\\", "next": "kept"}]
    lines, document = write_jsonl(skill.project / "a.jsonl", records), skill.project / "a.json"
    document.write_text(json.dumps(records, indent=2))
    for path in (lines, document):
        redact_file(skill, path)
        assert not any(secret in path.read_text() for _, secrets in [*filled, ("", [PASSWORD])] for secret in secrets)
    cleaned = [json.loads(line) for line in lines.read_text().splitlines()]
    assert cleaned == json.loads(document.read_text())
    assert [list(record) for record in cleaned] == [list(record) for record in records]
    assert all("[REDACTED:" in json.loads(record["inner"])["text"] for record in cleaned[:10])
    assert cleaned[10] == {"phone": "[REDACTED:phone]", "password": "[REDACTED:password]"}


@pytest.mark.parametrize("route", ["sibling", "dots", "link"])
def test_redact_file_stays_inside_the_allowed_folder(skill, route):
    outside = skill.home / "project-other" / "a.txt"
    outside.parent.mkdir()
    outside.write_text(TOKEN)
    (skill.project / "link").symlink_to(outside)
    path = {"sibling": outside, "dots": "../project-other/a.txt", "link": "link"}[route]
    redact_file(skill, path, code=3)
    assert outside.read_text() == TOKEN


def test_redact_file_refuses_what_is_no_text_file(skill):
    wide = skill.project / "wide.txt"
    wide.write_text(TOKEN, encoding="utf-16")
    (skill.project / "folder").mkdir()
    assert "UTF-16" in redact_file(skill, wide, code=4)["error"]
    assert "regular file" in redact_file(skill, "folder", code=4)["error"]
    assert "No such file" in redact_file(skill, "absent", code=4)["error"]


def test_redact_file_leaves_the_original_when_the_disk_fills(skill):
    resource = pytest.importorskip("resource")
    path = skill.project / "big.txt"
    path.write_text(content := TOKEN + "\nfiller" * 9999)
    redact_file(skill, path, code=4, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (30_000, 30_000)))
    assert path.read_text() == content
    assert os.listdir(skill.project) == ["big.txt"]
