"""Which commands, files and tools print a secret with no name beside it. cues.py explains the tags."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from lib.redaction import names, values
from lib.redaction.view import any_of, pattern, word_set

VALUE = "lines words hex only"
STORE = "lines fields words hex only"
SETTINGS = "lines fields"
GUESS = "lines"
TAGS = ("lines", "fields", "words", "hex", "only")
LONGEST_STAGE = 600  # What follows is data, such as a message or a script.

STORES = pattern(
    r"(?i)(?<![\w.-])"
    + any_of(
        r"op (?:read|item get|get item|inject)|(?:bw|bws secret|rbw) (?:get|list|unlock|generate)|lpass show",
        r"(?:go)?pass (?:show|otp|generate|[\w.-]+/)|keepassxc-cli show|secret-tool lookup|keyring get",
        r"security find-\w+-password|get-\w*secret\b|systemd-creds (?:cat|decrypt)",
        r"(?:vault|bao) (?:kv get|read|print|unwrap|token create|login|operator init|write \S*(?:-f|login|secret-id))",
        r"get-(?:secret-value|\w+-password|password-data|\w+-token)|generate-db-auth-token|kms decrypt",  # AWS
        r"ssm get-param.*--with-decr|apigateway get-api-key.*--include-value",
        r"secrets versions access|print-\w+-token|api-keys get-key-string",  # Google
        r"keyvault secret show|(?:keys|credential) (?:list|show|renew|reset)|list-keys|create-for-rbac",  # Azure
        r"(?:kubectl|oc|k) .*\bget secrets?\b.* (?:-o|--output|--template)|view-secret|create token|oc whoami -t",
        r"auth[ :]token|tokens? (?:create|generate)|(?:create|generate)-[\w-]*token|swarm join-token|wg gen(?:key|psk)",
        r"(?:doppler|infisical) (?:secrets|export)|chamber (?:read|export)|secrets? (?:get|show|reveal|access|view)",
        r"sops (?:-d|--decrypt|decrypt)|(?:gpg2?|age) .*(?<= )(?:-q?d|--decrypt)|ansible-vault view|credentials:show",
        r"pulumi .*--show-secrets",
    )
    + r"(?![\w-]*-(?:help|id))"
)
ABOUT_A_SECRET = pattern(
    r"""op://\S+/(?:user(?:name)?|url|host|port)\b|bw get (?:username|uri)|-o[ =]?(?:name|wide)\b"""
)
GENERATORS = pattern(
    r"openssl rand|\bpwgen\b|secrets\.token_|randomBytes\(|get_random_secret|generate_key\(|key:generate|/dev/urandom"
    r"|rails secret$"
)
ENVIRONMENTS = pattern(
    any_of(
        r"(?:^| )(?:env|printenv|export -p)$|/environ\b|(?i:env:)$",
        r"compose config|\.Env\b|(?:terraform|tofu) (?:output -json|show|state|console)",
        r"heroku config\b|railway variables|secrets list|env:? ?list|appsettings list|get-function-configuration",
    )
)
# What is chosen from a larger answer: --query SecretString, -field=password, -o jsonpath={.data.token}
SELECTOR = pattern(
    r"""(?:--query|--?fields?|--template|--extract|--format(?=.{1,2}(?:value|\{))|(?:jsonpath|go-template|columns)="""
    r"""|\b[jy]q(?: -[\w-]+)*|(?i:\bselect(?:-object -expand\w*)?))[ =]?('[^']*'|"[^"]*"|\S+)"""
)
NO_NAMES = word_set("base64decode base64d index text tsv json label r e")
VARIABLE = pattern(r"(?:\$\{?(?i:env:)?|%)([A-Za-z_]\w*)(?!\w|:?\+|: ?-?\d)")  # Not ${KEY:+set} or ${KEY:0:4}.
ECHO = pattern(r"(?i)(?:^| )(?:echo|printf|write-(?:output|host))\b(.*)|^(\$env:\w+)$")
JUST_A_VARIABLE = pattern(r"""(?: -\w+| ["']%s\S*)* ?["']?[$%][\w{}:%]+["']?$""")
GETTER = pattern(
    r"(?i)\b(?:printenv|get|hget|getenv|get-?value|getenvironmentvariable|output|read|show|print|puts|log|config|view)\b(.*)"
)
EXACT_GETTERS = ("printenv", "output", "get ", "config")  # They print the value and nothing else.
GIVEN = pattern(r"\$\{?\w+|[\w-]+=\S|(?i:authorization|x-[\w-]+|[\w-]*(?:key|token)):|--[\w-]+ (?!-)|secret create.*")
READER = pattern(
    r"(?i)(?:^| )(?:cat|bat|head|tail|less|more|type|nl|get-content|gc|base64|sed|tr|cut|awk|[jy]q|strings) (.*)"
)
SEARCH = pattern(r"(?:^| )(?:e?grep|rg|awk|sed) (.*)")
FILTERS = word_set(
    "base64 jq yq tr cut awk sed grep rg head tail cat tee xargs sort uniq fold rev xxd column select-object"
)
SILENT = word_set("cd export source . set unset sleep true then fi do done else if for [ [[ test mkdir chmod eval")
HASHES = pattern(r"\b(?:git|\w*sum|uuidgen|dgst|docker (?:run|create|build|ps|images))\b")

QUOTED = r"""'[^']*'|"(?:[^"\\]|\\.)*\""""
PIPELINE = pattern(rf"(?s)(?:{QUOTED}|\$\([^()]*\)|\\.|[<>]&|&>|\|(?!\|)(?<!\|\|)\s*|[^;&|\n])+")
STAGE = pattern(rf"(?s)(?:{QUOTED}|\$\([^()]*\)|[^|])+")
# bash -c '…', ssh host "…"
NESTED = pattern(rf"(?is)(?:sh(?:\.exe)? (?:-\w+ )*-(?:l?c|command)|\bssh [^'\"]*) ({QUOTED})")
CAPTURED = pattern(r"""^(?:export |local )?\w+=["']?\$\(.*\)["']?$|(?<![2<=-])>>? ?[\w/~.$"][^'"]*"?$""")
FLAG = pattern(r" -[\w-]+")
NAME = pattern(r"[A-Za-z_][\w-]*")
PATH = pattern(r"""[^\s'"<]+""")

SECRET_FOLDERS = ("secrets", ".secrets", "secret", "credentials", ".credentials", ".keys", ".tokens")
PLAIN_ENDINGS = ("", "txt", "key", "secret", "token", "pass", "password", "pw", "cookie", "jwt", "b64")
SETTINGS_ENDINGS = ("json", "yaml", "yml", "toml", "ini", "conf", "cfg", "properties", "env")
SETTINGS_FILES = pattern(r"\.env(?:rc|\.(?!example|sample|template)[\w.]+)?$|\.tfvars$|^\.dev\.vars$|^userlist\.txt$")


def of_command(command: str, relayed: str = "") -> str:
    """`relayed` is the cue of a background command whose output file this one names."""
    cues, others = [], []
    for pipeline in map(str.strip, PIPELINE.findall(command)):
        if cue := (relayed if ".output" in pipeline else "") or of_pipeline(pipeline):
            cues.append(cue)
        elif pipeline and pipeline.split()[0] not in SILENT and not CAPTURED.search(pipeline[-300:]):
            others.append(pipeline)
    if not cues:
        return ""
    tags = {tag for cue in cues for tag in cue.split()}
    if others or not all("only" in cue for cue in cues):
        tags.discard("only")
    if any(map(HASHES.search, others)):
        tags.discard("hex")
    return " ".join([cues[0].split()[0], *(tag for tag in TAGS if tag in tags)])


def of_pipeline(pipeline: str) -> str:
    if CAPTURED.search(pipeline[-300:]):
        return ""
    cue = ""
    for stage in map(str.strip, STAGE.findall(pipeline)):
        if nested := NESTED.search(stage, 0, 10 * LONGEST_STAGE):
            cue = of_command(nested[1][1:-1].replace("\\$", "$").replace('\\"', '"'))
            continue
        stage = stage[:LONGEST_STAGE]
        selector = SELECTOR.search(stage)
        chosen = [name for name in NAME.findall(selector[1]) if name not in NO_NAMES][-1:] if selector else []
        if chosen and chosen[0] in ("auth", "secret_id"):  # Docker's login, and Vault's name for a role's password.
            cue = f"password {VALUE}"
        elif chosen and (cue_of_name := named(chosen[0], VALUE)):
            cue = cue_of_name
        elif selector and chosen and (names.is_harmless(chosen[0]) or "metadata" in selector[1]):
            cue = ""
        else:
            is_filter = stage.partition(" ")[0].lower() in FILTERS
            cue = (cue if is_filter and cue.endswith("only") else "") or of_stage(stage) or (cue if is_filter else "")
    return cue


@lru_cache(maxsize=1024)
def of_stage(stage: str) -> str:
    if stage.endswith(("--help", " -h")):
        return ""
    if echo := ECHO.search(stage):
        printed = echo[1] or echo[2] or ""
        tags = VALUE if JUST_A_VARIABLE.match(printed) else "lines fields words hex"
        cue = first_named(VARIABLE.findall(printed), tags)
        return cue or (of_command(printed.partition("$(")[2].rpartition(")")[0]) if "$(" in printed else "")
    if STORES.search(stage):
        if ABOUT_A_SECRET.search(stage):
            return ""
        sort = next(filter(None, map(names.meaning, reversed(NAME.findall(stage)))), "password")
        return f"{names.STORED_AS.get(sort, sort)} {STORE}"
    if GENERATORS.search(stage):
        return f"api_key {VALUE}"
    if ENVIRONMENTS.search(stage) and "config:get" not in stage:
        return f"api_key {SETTINGS}"
    files = READER.search(stage)
    cue = of_files(PATH.findall(files[1])) if files else ""
    if "only" not in cue and (search := SEARCH.search(stage)):  # It may print the value alone, or some source code.
        return first_named(NAME.findall(search[1]), "lines hex") or cue
    if cue or stage.startswith("git ") and " config " not in stage:
        return cue
    getter = GETTER.search(stage)
    asked = [name for name in NAME.findall(FLAG.sub("", getter[1])) if name != "get"] if getter else []
    is_exact = getter and getter[0].lower().startswith(EXACT_GETTERS) and "kubectl" not in stage
    cue = first_named(asked[-1:] + [name for name in asked if name.isupper()], VALUE if is_exact else "lines hex")
    # Whatever the program is, a lone random word is a secret if the command speaks of one that it is not given.
    return cue or first_named(NAME.findall(GIVEN.sub(" ", stage)), GUESS)


def named(name: str, tags: str) -> str:
    sort = names.meaning(name)
    if not sort or sort in ("login", "phrase") or name in ("PWD", "key", "Key"):
        return ""
    return f"{names.STORED_AS.get(sort, sort)} {tags.removesuffix(' only') if sort == 'key' else tags}"


def first_named(candidates: Sequence[str], tags: str) -> str:
    return next(filter(None, (named(name, tags) for name in candidates)), "")


def of_files(paths: Sequence[str]) -> str:
    cues = [of_file(path.replace("\\", "/")) for path in paths if len(path) > 2 and path[0] not in "-2"]
    cue = next(filter(None, cues), "")
    return cue if all(cues) else cue.removesuffix(" only")


def of_file(path: str) -> str:
    *folders, name = path.removesuffix("_FILE").removesuffix("_PATH").split("/")  # cat $API_KEY_FILE
    if SETTINGS_FILES.search(name):
        return f"api_key {SETTINGS}"
    stem, _, ending = name.lstrip(".").rpartition(".") if "." in name[1:] else (name, "", "")
    in_store = any(folder.lower() in SECRET_FOLDERS for folder in folders[-3:])
    if ending in SETTINGS_ENDINGS:
        return f"api_key {SETTINGS}" if in_store or stem in SECRET_FOLDERS or named(stem, SETTINGS) else ""
    if path == "/etc/passwd" or ending not in PLAIN_ENDINGS or names.is_harmless(stem) and ending in ("", "txt"):
        return ""
    cue = named(f"{stem}_{ending}", VALUE) or named(stem, VALUE)
    is_key_file = in_store or values.words_of(stem) == ["key"]
    return cue or ("password lines fields hex" if is_key_file else "")


def of_tool(tool: str, request: str) -> str:
    """For a tool that runs no command and reads no file, such as a secret manager's MCP server."""
    words = values.words_of(tool)
    if {"list", "search", "delete", "grep", "glob", "todo", "task", "agent"}.intersection(words):
        return ""
    if {"secret", "secrets", "password", "credential", "credentials", "vault", "keychain"}.intersection(words):
        return "password lines fields words" + (" hex" if {"get", "read", "reveal"}.intersection(words) else "")
    return first_named(NAME.findall(request), "lines hex" if "getItem(" in request else GUESS)
