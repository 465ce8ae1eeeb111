import asyncio
import json
import shlex
import subprocess

import pytest
from mcp_messages import CURRENT, META, call, request

from claude_session import ClaudeSession


def exchange(skill, *messages, args=(), env=None, script="search"):
    lines = [message if isinstance(message, bytes) else json.dumps(message).encode() for message in messages]
    command = skill.command(script, "--mcp", *args)
    environment = {**skill.env, **(env or {})}
    done = subprocess.run(command, input=b"\n".join(lines), env=environment, cwd=skill.project, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    return [json.loads(line) for line in done.stdout.splitlines()]


def text(reply):
    return reply["result"]["content"][0]["text"]


def archived(session):
    session.skill.archive("--session-file", session.path)
    return session


@pytest.fixture
def ours(skill):
    return archived(ClaudeSession(skill).user("The staging port is 7431 端口").reply("Noted."))


@pytest.mark.parametrize(("mode", "revision"), [("auto", "2026-07-28"), ("legacy", "2025-11-25")])
@pytest.mark.parametrize("script", ["search", "session_to_sqlite"])
def test_the_official_client_gets_what_the_command_line_prints(skill, ours, mode, revision, script):
    mcp = pytest.importorskip("mcp")
    skill.archive("--note", "Release with make ship", "--type", "preference", "--status", "active")
    found = skill.hits("staging")[0]["id"]
    calls = {
        "search": ({"query": "staging", "role": "user", "exact": True}, ["staging", "--role", "user", "--exact"]),
        "show": ({"id": found, "around": 1}, ["--show", found, "--around", 1]),
        "brief": ({}, ["--brief"]),
        "sessions": ({"limit": 5}, ["--sessions", "--limit", 5]),
        "outline": ({"query": ["staging", "port"]}, ["--outline", "--query", "staging", "--query", "port"]),
        "fixes": ({"error": "no such port"}, ["--fixes", "no such port"]),
        "notes": ({"status": "active"}, ["--notes", "--status", "active"]),
    }
    command, *args = skill.command(script, "--mcp")
    server = mcp.StdioServerParameters(command=command, args=args, env=skill.env, cwd=skill.project)

    async def talk():
        async with mcp.Client(server, mode=mode) as client:
            results = {name: await client.call_tool(name, arguments) for name, (arguments, _) in calls.items()}
            for each in (await client.list_resources()).resources:
                resources[each.name] = (await client.read_resource(each.uri)).contents[0].text
            for each in (await client.list_prompts()).prompts:
                given = {argument.name: "staging" for argument in each.arguments}
                prompts[each.name] = (await client.get_prompt(each.name, given)).messages[0].content.text
            assert not (await client.list_resource_templates()).resource_templates
            return client.protocol_version, (await client.list_tools()).tools, results

    resources, prompts = {}, {}
    before = skill.stored_bytes()
    agreed, tools, results = asyncio.run(talk())
    assert agreed == revision and skill.stored_bytes() == before
    assert [tool.name for tool in tools if tool.annotations.read_only_hint] == list(calls)
    assert [tool.name for tool in tools[len(calls) :]] == ([] if script == "search" else ["note"])
    assert resources == {name: results[name].content[0].text for name in ("brief", "notes")}
    assert list(prompts) == ["start_task", "end_task", "review_notes"]
    assert resources["brief"] in prompts["start_task"] and f"[{found[:8]}" in prompts["start_task"]
    assert "make ship" in prompts["end_task"] and "0 candidate(s)" in prompts["review_notes"]
    for name, (_, flags) in calls.items():
        printed = results[name].content[0].text
        assert not results[name].is_error and {"notes": "make ship", "fixes": "none"}.get(name, "7431 端口") in printed
        assert printed + "\n" == skill.run("search", *flags).stdout


@pytest.mark.parametrize("asked", ["2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05", "1999-01-01"])
def test_older_revisions_begin_with_a_handshake(skill, asked):
    notice = {"jsonrpc": "2.0", "method": "notifications/initialized"}
    batch = [request("ping", "a"), notice]
    hello, listed, batched = exchange(
        skill, request("initialize", protocolVersion=asked), notice, request("tools/list", 0), batch
    )
    assert hello["result"]["protocolVersion"] == ("2025-11-25" if asked == "1999-01-01" else asked)
    assert listed["id"] == 0 and list(listed["result"]) == ["tools"]
    if asked == "2025-03-26":
        assert batched == [{"jsonrpc": "2.0", "id": "a", "result": {}}]
    else:
        assert batched["error"]["code"] == -32600


def test_the_current_revision_has_no_handshake(skill):
    later = {**CURRENT, f"{META}protocolVersion": "2099-01-01"}
    found, listed, refused = exchange(
        skill,
        request("server/discover", _meta=CURRENT),
        request("tools/list", _meta=CURRENT),
        request("tools/list", _meta=later),
    )
    for reply in (found, listed):
        assert reply["result"]["resultType"] == "complete" and {"ttlMs", "cacheScope"} <= set(reply["result"])
    assert refused["error"]["code"] == -32022
    assert refused["error"]["data"] == {"supported": found["result"]["supportedVersions"], "requested": "2099-01-01"}


def test_a_malformed_request_gets_an_error_and_the_server_goes_on(skill, ours):
    cases = [
        (b"{not json", -32700),
        (b'"\xff"', -32700),
        (b"[" * 500_000, -32700),
        (b"x" * 3_000_000, -32600),
        (b"null", -32600),
        (b"[]", -32600),
        ({"id": 1, "method": "ping"}, -32600),
        ({"jsonrpc": "2.0", "id": 1}, -32600),
        (request("ping", id=[1]), -32600),
        (request(7), -32600),
        (request("logging/setLevel", _meta=CURRENT), -32601),
        (request("resources/read", uri="file:///etc/passwd", _meta=CURRENT), -32602),
        (request("prompts/get", name=["start_task"], _meta=CURRENT), -32602),
        (request("prompts/get", name="start_task", arguments={"task": 5}, _meta=CURRENT), -32602),
        (call("note", text="The read server has no such tool."), -32602),
        (request("ping", _meta=CURRENT), -32601),
        ({**request("tools/list"), "params": [1]}, -32602),
        (request("tools/list"), -32602),
        (request("tools/list", _meta={f"{META}protocolVersion": "2026-07-28"}), -32602),
        (request("tools/list", _meta="x"), -32602),
        (call("forget"), -32602),
        (call(["search"]), -32602),
        (request("tools/call", name="search", arguments="x", _meta=CURRENT), -32602),
    ]
    silent = [b"", {"jsonrpc": "2.0", "method": "unknown"}, {"jsonrpc": "2.0", "id": 5, "result": {}}]
    *errors, last = exchange(skill, *(message for message, _ in cases), *silent, call("search", query="staging"))
    assert [reply["error"]["code"] for reply in errors] == [code for _, code in cases]
    assert "7431" in text(last)


def test_a_bad_argument_is_a_result_that_the_model_can_read(skill, ours):
    bad = [
        call("search"),
        call("search", query=""),
        call("search", query=5),
        call("search", query="a", limit=-1),
        call("search", query="a", limit=True),
        call("search", query="a", limit=10**30),
        call("search", query="a", since="soon"),
        call("show", id="zz"),
        call("notes", status="best"),
    ]
    replies = exchange(skill, *bad)
    assert [reply["result"]["isError"] for reply in replies] == [True] * len(bad)
    assert not [reply for reply in replies if "Unexpected" in text(reply)]


def test_any_text_is_a_query(skill, ours):
    queries = ["--help", "--", "--query", '"open', "\ud83d", "a\0b", "-x y"]
    replies = exchange(skill, *(call("search", query=query) for query in queries))
    assert [reply["result"]["isError"] for reply in replies] == [False] * len(queries)


def test_no_argument_widens_the_scope(skill, ours):
    folder = skill.home / "other"
    stored = archived(ClaudeSession(skill, folder, 2).user("The zebra contract"))
    live = ClaudeSession(skill, folder, 3).user("The zebra contract again")
    replies = exchange(
        skill,
        call("show", id=skill.hits("zebra", "--all-projects")[0]["id"]),
        call("search", query="zebra", project=str(folder)),
        call("search", query="zebra", all_projects=True),
        call("search", query="zebra", session="--all-projects"),
        call("search", query="zebra --all-projects"),
        *(call("search", query="zebra", session=session.id) for session in (stored, live)),
        *(call("brief", session=session.id) for session in (stored, live)),
    )
    assert len(replies) == 9 and "contract" not in json.dumps(replies)
    assert "contract" in text(exchange(skill, call("search", query="zebra"), args=["--all-projects"])[0])


def test_keeps_the_session_and_budget_that_it_was_started_with(skill, ours):
    long = archived(ClaudeSession(skill, number=2).user("staging " * 2000))
    found = skill.hits("staging", "--session", long.id)[0]["id"]
    calls = call("show", id=found), call("search", query="staging"), call("search", query="staging", session=ours.id)
    shown, searched, other = exchange(skill, *calls, args=["--session", long.id, "--max-chars", 900])
    assert 700 < len(text(shown)) <= 900 and "7431" not in text(searched) and other["result"]["isError"]
    assert "--mcp" in skill.run("search", "--mcp", "--role", "user", code=2).stderr


def test_each_call_sees_what_is_new_but_the_project_stays(skill):
    current = ClaudeSession(skill, skill.home / "other", 2)
    env = {**skill.env, "CLAUDE_CODE_SESSION_ID": current.id}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(skill.command("search", "--mcp"), env=env, cwd=skill.project, **pipes) as server:

        def ask():
            print(json.dumps(call("search", query="zebra")), file=server.stdin, flush=True)
            return text(json.loads(server.stdout.readline()))

        assert "crossing" not in ask()
        archived(ClaudeSession(skill, number=3).user("A zebra crossing"))
        archived(current.user("A zebra contract"))
        answer = ask()
    assert "crossing" in answer and "contract" not in answer


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_the_official_client_proposes_a_note_and_the_user_approves_it(skill, ours, mode):
    mcp = pytest.importorskip("mcp")
    command, *args = skill.command("session_to_sqlite", "--mcp", "--project", skill.project)
    server = mcp.StdioServerParameters(command=command, args=args, env=skill.env, cwd=skill.home)
    given = {"text": "Staging is on 7431", "type": "decision", "cites": skill.hits("staging")[0]["id"]}

    async def talk():
        async with mcp.Client(server, mode=mode) as client:
            return await client.call_tool("note", given), await client.get_prompt("review_notes")

    saved, review = asyncio.run(talk())
    [note] = skill.search("--notes")["notes"]
    assert note.items() >= {**given, "status": "pending"}.items() and given["text"] in review.messages[0].content.text
    skill.archive(*shlex.split(saved.content[0].text.partition("approve it with:")[2])[2:], cwd=skill.home)
    assert skill.search("--notes")["notes"][0]["status"] == "active"


def test_no_call_approves_a_note_or_stores_a_secret(skill):
    refused = [{"status": "active"}, {"when": "*"}, {"global": True}, {"type": ["note"]}, {"text": 5}, {"text": " "}]
    refused.append({"text": "ghp" + "_" + "a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8"})
    calls = [call("note", **{"text": "a", **each}) for each in (*refused, {"text": "-"}, {"text": "-"})]
    replies = exchange(skill, *calls, script="session_to_sqlite")
    assert [reply["result"]["isError"] for reply in replies] == [True] * len(refused) + [False, False]
    assert [(note["text"], note["status"]) for note in skill.search("--notes")["notes"]] == [("-", "pending")]


def test_a_note_follows_the_servers_scope_and_the_off_switch(skill):
    def propose(*args, env=None):
        return exchange(skill, call("note", text="a"), script="session_to_sqlite", args=args, env=env)[0]["result"]

    assert propose(env={"INFINITY_CONTEXT_NO_ARCHIVE": "1"})["isError"]
    for scope in ("--all-projects", "--project=unfiled"):
        assert not propose(scope, "--output-dir", skill.home / scope)["isError"]
        assert skill.search("--notes", "--archive-dir", skill.home / scope)["notes"][0]["global"]
    assert not skill.folder.exists()
    for wrong in (["--db", "a.db"], ["--note", "a"]):
        assert not skill.run("session_to_sqlite", "--mcp", *wrong, code=2).stdout


def test_a_whole_float_is_an_integer(skill, ours):
    whole, broken = exchange(skill, {**call("sessions", limit=5.0), "id": 5.0}, call("sessions", limit=5.5))
    assert (whole["id"], whole["result"]["isError"], broken["result"]["isError"]) == (5, False, True)


@pytest.mark.parametrize(("revision", "has_id"), [(None, False), ("2025-11-25", False), ("2025-06-18", True)])
def test_an_unknown_id_is_null_only_in_the_revisions_that_need_one(skill, revision, has_id):
    hello = [request("initialize", protocolVersion=revision)] if revision else []
    missing = request("resources/read", uri="x", _meta={} if revision else CURRENT)
    *_, unreadable, not_found = exchange(skill, *hello, b"{", missing)
    assert ("id" in unreadable) is has_id and not_found["error"]["code"] == (-32002 if revision else -32602)
