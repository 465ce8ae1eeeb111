"""The rules, called directly."""

import base64
import json
import random
import re
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bench.redaction_cases import GROUPS, draw, field, fill, is_wrong
from lib.redaction import providers
from lib.redaction.engine import Redactor
from support import SCRIPTS, SHARED, needs_shared

CASES = list(draw(each=4))


def redact(text):
    return Redactor().redact(text)[0]


@pytest.mark.parametrize(
    ("before", "shape", "after", "kind"),
    [
        ("use ", "sk-ant-api03-⟨url93⟩", " now", "api_key"),
        ("帮我把", "ghp_⟨any36⟩", "写到配置里", "token"),
        ("\x1b[32m", "glpat-⟨any20⟩", "\x1b[0m", "token"),
        ("a\\n", "npm_⟨any36⟩", "\\nb", "token"),
        ("got ", "eyJ⟨any30⟩.eyJ⟨any40⟩.⟨any43⟩", ", expired", "jwt"),
    ],
)
def test_a_providers_key_goes_with_its_prefix(before, shape, after, kind):
    key = fill(shape, random.Random(1))[0]
    assert redact(before + key + after) == f"{before}[REDACTED:{kind}]{after}"


@pytest.mark.parametrize(
    ("template", "kind"),
    [
        ("MAPS_API_KEY=‹hex32›¶PORT=80", "api_key"),
        ("curl -H 'Authorization: Bearer ‹any40›' https://a.test/v1", "token"),
        ('{"out": "{\\"password\\": \\"‹any14›\\", \\"port\\": 5}"}', "password"),
        ("the password for db-2 is ‹any14›. Then restart it.", "password"),
        ("数据库密码是‹any14›，帮我连一下", "password"),
        ("PW=‹any14›¶so I tried ‹again› by hand", "password"),
        ("Server=db;Password=‹any14›;Encrypt=true", "password"),
        ("postgres://app:‹any14›@db.internal:5432/shop?sslmode=require", "connection_string"),
        ("Set-Cookie: sid=‹any32›; Path=/; HttpOnly", "cookie"),
        ("https://hooks.slack.com/services/T01/B02/‹any24› is the hook", "webhook"),
        ("-----BEGIN RSA ⟨PRIVATE⟩ KEY-----¶‹std64›¶... (cut off)", "private_key"),
        ("Author: Dana <‹email›>", "email"),
        ("ring me on ‹phone›, ok?", "phone"),
        ("Dana (‹phone›) is on call", "phone"),
        ("$ cat /run/secrets/db_password¶‹any14›¶$ ls", "password"),
        ("$ echo $SERVICE_API_KEY¶‹hex32›", "api_key"),
        ("$ cat ~/.pgpass¶10.0.4.17:5432:app:deploy:‹any14›", "password"),
        ("printf '%s' '‹any24›' | wrangler secret put API_TOKEN", "password"),
        ('variable "db_password" {¶  type    = string¶  default = "‹any14›"¶}', "password"),
        ("rabbitmqctl add_user worker '‹any14›'", "password"),
        ("mc alias set store http://db:9000 admin ‹any24›", "password"),
        ("xfreerdp /u:bob /p:‹any14› /v:db", "password"),
        ('expect "assword:"¶send "‹any14›\\r"', "password"),
        ("the bot's token is ‹hex32›", "token"),
        ("Here is the access key for the service, ‹hex32›, don't commit it", "api_key"),
        ("my sudo password? ‹any14›", "password"),
        ("面板的密码如下¶‹any14›", "password"),
        ("apiVersion: v1¶data:¶  dsn: ‹std40›¶  ca.crt: ⟨std40⟩¶kind: Secret¶metadata:¶  uid: ⟨any12⟩", "password"),
        ('<string name="maps_api_key" translatable="false">‹hex32›</string>', "api_key"),
        ("aws ssm put-parameter --name /db/password --type SecureString --value '‹any14›'", "password"),
        ("sudo -S apt-get update <<< '‹any14›'", "password"),
        ('new ethers.Wallet("‹hex64›", provider)', "private_key"),
        ("K3S_TOKEN=‹hex48› sh -", "token"),
        ("CHROMATIC_PROJECT_TOKEN=‹low24›", "token"),
        ("AZURE_STORAGE_KEY=‹any64›", "api_key"),
        ("MasterUserPassword:¶  Type: String¶  Default: ‹any14›", "password"),
        ("curl -su 'elastic:‹any14›' https://db:9200", "password"),
        ("new PDO('mysql:host=db;dbname=shop', 'shop', '‹any14›')", "password"),
        ("wandb login ‹hex40›", "api_key"),
        ("AZDO_PAT=‹low52›", "api_key"),
        ("https://mainnet.infura.io/v3/‹hex32›", "api_key"),
        ("try ‹any14›, that should be the sudo password", "password"),
    ],
)
def test_only_the_secret_part_is_replaced(template, kind):
    text, secrets = fill(template, random.Random(1))
    assert Redactor().redact(text) == (text.replace(secrets[0], f"[REDACTED:{kind}]"), len(secrets))


@pytest.mark.parametrize(
    "text",
    [
        "#define sk_X509_NAME_ENTRY_value(sk, idx)",
        "socks5://<user>:<password>@proxy-host:1080",
        "agent --session-key incident-42",
        "inet6 2001:db8:1234:a1:b2:c3d4",
        "Run `tool mcp login` and `tool mcp logout` again",
        "Sign in with `openai` auth and use `openai/gpt-6-astra`",
        "the key from `--api-key` or `PIXVERSE_API_KEY`",
        "type Code = 'NON_STRING_KEY' | 'RESOURCE_EXHAUSTION'",
        "import { X509Credential, X509WorkloadIdentity } from './x509'",
        "  x509Credential: X509Credential",
        "onExportCredential: this.#C.bind(this),",
        "const LEGAL_API_KEY = /^[\\x21-\\x7E]+$/;",
        'const TOKEN_STRINGS = "[A-Za-z0-9._~+/-]+=*";',
        "L=/_?(API_KEY|TOKEN|PASSWORD|PRIVATE_KEY|SECRET)$/i",
        "r={pass:3,warning:2,danger:1,unknown:0}[n];return",
        "expect(error.password?._errors).toEqual(undefined)",
        '"pbkdf2-password": "1.2.1",',
        "[guide](/gateway/1password#browser-sign-in-with-1password)",
        "[PromiseHooks]: https://docs.google.com/document/d/1⟨any43⟩/edit",
        "https://lore.kernel.org/git/20160419091055.GF2345@lists.test/",
        "group 120363403215116621@g.us",
        "System.Core, Culture=neutral, PublicKeyToken=⟨hex16⟩",
        "shape: (512, 768, 1024)¶256 512 1024",
        "restore-keys: cargo-macOS-⟨hex40⟩",
        "password: {{ .Values.auth.password | b64enc | quote }}",
        "apiVersion: v1¶kind: Secret¶---¶apiVersion: v1¶kind: ConfigMap¶data:¶  build: ⟨any12⟩",
        's3_key = "⟨any24⟩"',
        'password_confirmation: "Confirmation"',
        "修改密码失败，traceId 为 ⟨hex32⟩",
        "The commit that moved the secret to the vault is ⟨hex40⟩.",
        "registry-login   kubernetes.io/dockerconfigjson   1",
        'routing_key="orders.eu.created.v2"',
        'errors.password = "Must contain at least 1 digit";',
        "  FirebaseAuth: ⟨hex40⟩",
        "ASIAPACIFICREGIONCODE",
        "MyApp$Builder2 failed in Cart#addItem2",
        "echo Build2026 > version.txt",
        "<Buffer 01 02 03 04 05>",
        "1FD2; 1FD2; 0399 0308 0300;",
        "+861234567890-4s⟨low30⟩.apps.googleusercontent.com",
    ],
)
def test_code_and_names_that_resemble_secrets_stay(text):
    text = fill(text, random.Random(1))[0]
    assert redact(text) == text


@pytest.mark.parametrize("group", GROUPS)
def test_our_cases(group):
    cases = [case for case in CASES if case.group == group]
    wrong = [case.template for case in cases if is_wrong(case, redact(case.text))]
    assert len(wrong) <= len(cases) * {"generic": 0.025, "benign": 0.002}.get(group, 0.01), set(wrong)


def test_the_judge_of_our_cases_notices_leaks_and_damage():
    assert all(is_wrong(case, case.text if case.secrets else case.text + ".") for case in CASES)


@needs_shared
def test_the_shared_cases(monkeypatch):
    monkeypatch.syspath_prepend(SHARED / "redaction")
    import cases

    outputs = ((case, redact(case["text"])) for case in cases.generate(7, 3000))
    assert [case["kind"] for case, text in outputs if cases.leaked(case, text) or cases.damaged(case, text)] == []


@pytest.mark.parametrize("row", providers.API_KEYS + providers.TOKENS + providers.PRIVATE_KEYS, ids=lambda row: row[0])
def test_every_listed_prefix_is_caught_without_a_label(row):
    rng = random.Random(row[0])
    for prefix in row[1].split():
        body = field(f"any{max(row[2], 20)}", rng)
        assert redact(f"see id: {prefix}{body}").startswith("see id: [REDACTED:"), prefix


def test_every_password_of_a_long_list_is_followed_up():
    passwords = [field("any10", random.Random(number)) + "7!" for number in range(500)]
    text = "".join(f"PASSWORD={password}\n" for password in passwords) + " ".join(passwords)
    assert Redactor().redact(text)[1] == 1000


@pytest.mark.parametrize("text", ["ADMIN_PASSWORD=admin", "my password is gemini" + "1990", "see ghp_" + "A1" * 18])
def test_a_weak_secret_is_still_one(text):
    assert Redactor().redact(text)[1] == 1


def test_an_ordinary_word_is_not_followed_up():
    assert redact("DB_PASSWORD=postgres\nstart postgres") == "DB_PASSWORD=[REDACTED:password]\nstart postgres"


@pytest.mark.parametrize("name", ["PASS", "API_KEY", "BOT_TOKEN", "--password"])
def test_a_made_up_value_counts_where_it_cannot_be_a_variable(name):
    assert Redactor().redact(f"{name}={field('noun', random.Random(1))}soup7")[1] == 1


def test_numbers_side_by_side_are_told_apart():
    assert Redactor().redact("13800138000 13900139000, 415-555-0134 212-555-0199")[1] == 4


def test_a_marker_is_no_label():
    text = "[REDACTED:phone] 1234567 [REDACTED:password] is build42x"
    assert redact(text) == text


def test_encoded_data_is_left_alone():
    data = random.Random(1).randbytes(60_000)
    for text in (data.hex(), base64.b64encode(data).decode(), base64.encodebytes(data).decode()):
        assert Redactor().redact(text)[1] == 0


def test_redacting_twice_changes_nothing():
    for case in CASES:
        once = redact(case.text)
        assert Redactor().redact(once) == (once, 0)


CUTS = st.integers(0, 60)
PIECES = st.builds(
    lambda number, start, end: CASES[number].text[start:][:end], st.integers(0, len(CASES) - 1), CUTS, CUTS
)


@settings(max_examples=300)
@given(st.lists(PIECES | st.text(max_size=3) | st.sampled_from(["[REDACTED:token]", "\\", "\x1b["]), max_size=8))
def test_spliced_text_never_fails_and_settles(pieces):
    once = redact("".join(pieces))
    assert Redactor().redact(once) == (once, 0)


def test_a_result_does_not_depend_on_earlier_texts():
    """Scans wait for a trigger before they are compiled, so a missing trigger would only show in a new process."""
    program = """if True:
        import json, sys
        from lib.redaction import commands, labels, personal, view
        from lib.redaction.engine import Redactor
        members = [*labels.ANCHORS, *vars(commands).values(), *vars(personal).values()]
        scans = [scan for scan in members if isinstance(scan, view.Scan)]
        for text in json.load(sys.stdin):
            for scan in scans:
                scan.finditer = scan.wait_for_trigger
            print(json.dumps(Redactor().redact(text)[0]))
    """
    texts = [case.text for case in CASES[::3]]
    output = subprocess.check_output(
        [sys.executable, "-c", program], cwd=SCRIPTS, env={}, input=json.dumps(texts).encode()
    )
    assert [json.loads(line) for line in output.splitlines()] == [redact(text) for text in texts]


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("a <private>b\nc</private> d <PRIVATE>e</PRIVATE>", "a <private>□</private> d <PRIVATE>□</PRIVATE>"),
        ("a <private>b <private>c</private> d</private> e", "a <private>□</private> e"),
        ("a <private>never closed\nb", "a <private>□"),
        ("wrap it in `<private>` tags", "wrap it in `<private>` tags"),
        ("2026-03-01 10:11:12.345 tccd: user <private> ok", "2026-03-01 10:11:12.345 tccd: user <private> ok"),
    ],
)
def test_what_is_marked_private_goes(text, kept):
    assert redact(text) == redact(redact(text)) == kept.replace("□", "[REDACTED:private]")


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("password: □ please", "ЛунаЧайник2027"),
        ("DB_PASSWORD=□", "солнышко"),
        ("DB_PASSWORD=□", "芝麻开门"),
        ('{"password": "□"}', "Größe#Straße7"),
        ("密码是□，别告诉别人", "月亮茶壶2027"),
        ("密码是「□」", "芝麻开门"),
        ("пароль: □", "ЛунаЧайник"),
        ("DB_PASSWORD=□", "päss€wörd9"),
        ("password: □", "月亮Tea2027"),
        ("echo '□' > secrets/db_password.txt", "Lantern7Moss42"),
        ("Write\nfile_path: /srv/db_password.txt\ncontent: □", "Lantern7Moss42"),
        ("vault kv put kv/shop value=□", "Lantern7Moss42"),
        ("./login.sh bob □", "Zq8!mw2Lk0p"),
        ("my password is □", "sunshine"),
        ("grafana: admin / □", "Lantern7Moss42"),
        ("we use the same password as before, □", "Lantern7Moss42"),
        ("pay with □ today", "4539 1488 " + "0343 6467"),
    ],
)
def test_a_value_in_any_script_or_wording_goes_whole(text, value):
    assert re.sub(r"\[REDACTED:\w+\]", "□", redact(text.replace("□", value))) == text


@pytest.mark.parametrize("domain", ["example.com", "mail.EXAMPLE.org", "shop.test", "a.invalid", "corp.example"])
def test_an_address_at_a_reserved_domain_stays(domain):
    assert Redactor().redact(f"email: dana.lee@{domain}, dana.lee@notexample.com")[1] == 1
