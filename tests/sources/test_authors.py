"""`user` is what the user typed, and all of it; `assistant` is what the model said. In every source."""

import json

import pytest
from passes import messages, said

import dsh_records as dsh
import openclaw_records as pi
import writers
from host_records import copilot, dsh_file, gemini, qwen
from lib.core.message import HOST
from opencode_records import message as opencode_message
from opencode_records import store as opencode_store
from support import write_jsonl
from writers import START, archived, gemini_message, text, write_json

LEFT_OUT = (HOST, ...)
SHELL = "I ran the following shell command:\n```sh\nls\n```\n\nThis produced the following result:\n```\na.txt\n```"
RAN = [("tool_call", "run_shell_command\ncommand: ls"), ("tool_result", "a.txt")]


def hermes(skill, *rows):
    rows = [{"timestamp": START + n, **row} for n, row in enumerate(rows)]
    about = {"id": "h", "parent_session_id": None, "started_at": START}
    return write_jsonl(skill.home / "hermes.jsonl", [{**about, "messages": rows}])


def pi_file(skill, *entries, cwd="/work"):
    return write_jsonl(skill.home / "pi.jsonl", [pi.header(pi.ONE, cwd), *pi.chained(*entries)])


def openclaw(skill, *entries):
    return pi_file(skill, *entries, cwd="/home/a/.openclaw/workspace")


def function_response(tool, **response):
    return {"functionResponse": {"id": "c", "name": tool, "response": response}}


def gemini_result(skill, tool, **response):
    call = {"id": "c", "name": tool, "result": [function_response(tool, **response)]}
    return gemini(skill, gemini_message(1, "gemini", "", toolCalls=[call]), gemini_message(2, "user", call["result"]))


def qwen_result(skill, tool, shown=None, **response):
    return qwen(
        skill, ("tool_result", [function_response(tool, **response)], {"toolCallResult": {"resultDisplay": shown}})
    )


def copilot_result(skill, tool, *between, **result):
    asked = ("assistant.message", {"content": "", "toolRequests": [{"toolCallId": "c", "name": tool}]})
    return copilot(skill, asked, *between, ("tool.execution_complete", {"toolCallId": "c", **result}))


def opencode_result(skill, tool, **state):
    part = {"type": "tool", "tool": tool, "callID": "c", "state": {"status": "completed", **state}}
    return opencode_store(skill, opencode_message(1, "assistant", part))


def hermes_result(skill, tool, fields, after=""):
    return hermes(skill, {"role": "tool", "tool_name": tool, "content": json.dumps(fields) + after})


def dsh_result(skill, tool, output, error=False):
    asked = dsh.reply([{"type": "tool-call", "id": "c1", "name": tool, "arguments": "{}"}])
    return dsh_file(skill, asked, dsh.result(output, error=error))


def pi_result(skill, output, **fields):
    return pi_file(skill, pi.said("toolResult", [text(output)], toolName="bash", **fields))


@pytest.mark.parametrize(
    ("content", "shown", "expected"),
    [
        ("<hook_context>rules</hook_context>\n\nfix it", None, [("user", "fix it")]),
        (
            "<hook_context>a</hook_context>\n\nwhy <hook_context>b</hook_context>",
            None,
            [("user", "why <hook_context>b</hook_context>")],
        ),
        ("Here is the user's editor context as a JSON object. This is…", None, [LEFT_OUT]),
        ("System: Potential loop detected. Details: …", "fix it", [LEFT_OUT]),
        ("Please continue.", "fix it", [LEFT_OUT]),
        ("Please continue.", None, [("user", "Please continue.")]),
        ("User steering update:\n<user_input>\nuse tabs\n</user_input>\nInternal…", None, [("user", "use tabs")]),
        (SHELL, None, RAN),
    ],
)
def test_a_gemini_prompt(skill, content, shown, expected):
    assert said(gemini(skill, gemini_message(1, "user", [{"text": content}], displayContent=shown))) == expected


def test_geminis_stock_reply_and_a_steer_beside_a_result(skill):
    stock = gemini_message(1, "gemini", [{"text": "[The previous response was interrupted before it completed.]"}])
    steer = {"text": "User steering update:\n<user_input>\nuse tabs\n</user_input>\nInternal…"}
    found = said(gemini(skill, stock, gemini_message(2, "user", [steer, function_response("ls", output="a")])))
    assert found == [LEFT_OUT, ("tool_result", "a"), ("user", "use tabs")]


def command(typed):
    return "system", [], {"subtype": "slash_command", "systemPayload": {"phase": "invocation", "rawCommand": typed}}


def test_qwens_prompts(skill):
    hook = {"text": "<qwen:user-prompt-submit-context>\nrules\n</qwen:user-prompt-submit-context>"}
    records = [
        ("user", [{"text": "go"}, hook], {}),
        *map(command, ["/goal ship it", "/goal pause", "/model fast"]),
        ("user", [{"text": "check the build"}], {"subtype": "cron", "provenance": "system"}),
        ("user", [{"text": "from a mod"}], {"provenance": "mod_prompt"}),
        ("user", [{"text": SHELL}], {}),
    ]
    expected = [("user", "go"), ("user", "/goal ship it"), ("task", "check the build"), LEFT_OUT, *RAN]
    assert said(qwen(skill, *records)) == expected


def test_a_qwen_command_stands_for_its_template(skill):
    *_, typed = command("/review main")
    typed["systemPayload"]["sentToModel"] = True
    prompts = [("user", [{"text": said}], {"promptId": name}) for name, said in (("1", "You review"), ("2", "go"))]
    path = qwen(skill, ("system", [], {**typed, "promptId": "1"}), *prompts)
    assert said(path) == [("user", "/review main"), LEFT_OUT, ("user", "go")]


def test_gemini_keeps_each_of_many_results_once(skill):
    calls = [{"id": str(n), "name": "ls", "result": [writers.response(str(n), "ok")]} for n in range(200)]
    again = gemini_message(2, "user", [call["result"][0] for call in calls])
    assert len(messages(gemini(skill, gemini_message(1, "gemini", "", toolCalls=calls), again), "tool_result")) == 200


def test_copilots_prompts(skill):
    prompts = [{"isAutopilotContinuation": True}, {"source": "automation-1"}, {"source": "user"}]
    path = copilot(skill, *(("user.message", {"content": "go", **about}) for about in prompts))
    assert said(path) == [LEFT_OUT, ("task", "go"), ("user", "go")]


def test_opencodes_replayed_prompt_and_a_commands_subtask(skill):
    path = opencode_store(
        skill,
        opencode_message(1, "user", text("go")),
        opencode_message(2, "user", {"type": "compaction", "overflow": True}),
        opencode_message(3, "assistant", text("so far"), summary=True),
        opencode_message(4, "user", text("go")),
        opencode_message(5, "user", text("go")),
        opencode_message(6, "user", {"type": "subtask", "prompt": "You are a reviewer"}),
    )
    expected = [("user", "go"), ("summary", "so far"), LEFT_OUT, ("user", "go"), ("task", "You are a reviewer")]
    assert said(path) == expected


SKILL = '[IMPORTANT: The user has invoked the "pdf" skill. The full skill content is loaded below.]\n\nbody'
INSTRUCTION = "\n\nThe user has provided the following instruction alongside the skill invocation: merge them"


@pytest.mark.parametrize(
    ("role", "content", "expected"),
    [
        ("user", "[System: Your previous response was truncated]", LEFT_OUT),
        ("user", "[Continuing toward your standing goal]\nGoal: ship", LEFT_OUT),
        ("user", "[IMPORTANT: Background process 1 ended]", ("tool_result", "[IMPORTANT: Background process 1 ended]")),
        ("user", "[Note: model was just switched from a to b.]\n\ngo", ("user", "go")),
        ("user", '[Replying to: "earlier"]\n\ngo', ("user", "go")),
        ("user", "[The user sent an image~ Here's what I can see:\na cat]\n\nwho?", ("user", "who?\n[attachment]")),
        ("user", "read it\n\n--- Attached Context ---\n\nthe file", ("user", "read it")),
        ("user", SKILL, ("user", "/pdf")),
        ("user", SKILL + INSTRUCTION + "\n\n[Runtime note: x]", ("user", "/pdf merge them")),
        ("user", "[draft] a title", ("user", "[draft] a title")),
        ("assistant", "Operation interrupted.", LEFT_OUT),
    ],
)
def test_a_hermes_row(skill, role, content, expected):
    assert said(hermes(skill, {"role": role, "content": content})) == [expected]


@pytest.mark.parametrize(
    ("content", "typed"),
    [
        ('<skill name="pdf" location="/s/SKILL.md">\nbody\n</skill>\n\nmerge them', "/skill:pdf merge them"),
        ('<file name="/a.txt">\nline\n</file>\n<file name="/b.png"></file>\nwhy?', "why?\n[/a.txt]\n[/b.png]"),
        ("<file> is an element", "<file> is an element"),
    ],
)
def test_a_pi_prompt(skill, content, typed):
    assert said(pi_file(skill, pi.said("user", content))) == [("user", typed)]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("<system-reminder>mode</system-reminder>\n\ngo", ("user", "go")),
        ('<skill_content name="pdf">\nbody\n</skill_content>\n\nmerge them', ("user", "/pdf merge them")),
        ("<task-notification>done</task-notification>", ("tool_result", "<task-notification>done</task-notification>")),
    ],
)
def test_a_letta_prompt(skill, content, expected):
    path = writers.letta_messages(skill.home, skill.project, [(1, {"role": "user", "content": content})])
    assert said(path) == [expected]


@pytest.mark.parametrize(
    ("asked", "answered", "model", "expected"),
    [
        ("[OpenClaw heartbeat poll]", "HEARTBEAT_OK", "m", [LEFT_OUT, LEFT_OUT]),
        (
            "Read HEARTBEAT.md if it exists (workspace context).",
            "All quiet. **HEARTBEAT_OK**",
            "m",
            [LEFT_OUT, LEFT_OUT],
        ),
        ("Pre-compaction memory flush. Store…", "NO_REPLY", "m", [LEFT_OUT, LEFT_OUT]),
        ("[OpenClaw heartbeat poll]", "The disk is full.", "m", [LEFT_OUT, ("assistant", "The disk is full.")]),
        ("which token?", "It is HEARTBEAT_OK", "m", [("user", "which token?"), ("assistant", "It is HEARTBEAT_OK")]),
        (
            "System: [2026-03-01 10:00:00 UTC] Exec ended\n\ngo",
            "Model set",
            "gateway-injected",
            [("user", "go"), LEFT_OUT],
        ),
        ("[cron:1 news] read it", "copy", "delivery-mirror", [("task", "[cron:1 news] read it"), LEFT_OUT]),
    ],
)
def test_an_openclaw_turn(skill, asked, answered, model, expected):
    assert (
        said(openclaw(skill, pi.said("user", asked), pi.said("assistant", [text(answered)], model=model))) == expected
    )


def test_a_prompt_that_cursor_simulates_is_not_typed(skill):
    bubbles = [{"type": 1, "text": "go"}, {"type": 1, "text": "Implement the plan", "isSimulatedMsg": True}]
    assert said(writers.cursor_bubbles(skill.home, bubbles)) == [("user", "go"), LEFT_OUT]


def test_dshs_commands(skill):
    typed = [("permission", " read-only"), ("goal", " pause"), ("plan", " off"), ("goal", " ship it")]
    path = dsh_file(skill, *(dsh.event("command/run", {"name": name, "args": args}) for name, args in typed))
    assert said(path) == [LEFT_OUT, LEFT_OUT, LEFT_OUT, ("user", "/goal ship it")]


def test_a_block_that_claude_ai_injects_is_not_typed(skill):
    blocks = [{"type": "injected_prompt_block", "prompt": "Saved memory"}, text("why?")]
    chats = [{"uuid": "c", "chat_messages": [{"uuid": "1", "sender": "human", "content": blocks}]}]
    assert said(write_json(skill.home / "conversations.json", chats)) == [("user", "why?")]


def test_a_research_report_is_the_models_and_is_kept_once(skill):
    report = {"id": "r", "content": {"content_type": "text", "parts": ["# Findings"]}}
    about = {"chatgpt_sdk": {"widget_state": json.dumps({"report_message": report})}}
    mapping = {name: writers.chatgpt_node(parent, "tool", "", metadata=about) for name, parent in ("a-", "ba")}
    path = write_json(skill.home / "conversations.json", [{"id": "c", "mapping": mapping}])
    assert archived(skill, path) == [("assistant", "# Findings")]


ANSWERS = json.dumps({"answers": {"0": "use tabs"}})
FEEDBACK = "Plan rejected. User feedback: use tabs\n\nThe plan is stored at: p.md"
QWEN_ANSWERS = {"type": "ask_user_question_answers", "answers": [{"question": "Which?", "answer": "use tabs"}]}
COPILOT_REFUSAL = "The user rejected this tool call. User feedback: use tabs"
COPILOT_ANSWER = {"content": "User responded: use tabs"}
OPENCODE_REFUSAL = "The user rejected permission to use this specific tool call with the following feedback: use tabs"
HERMES_REFUSAL = 'BLOCKED: Command denied by user. Reason given by the user: "use tabs". Do not retry.'
STEER = (
    "\n\n[OUT-OF-BAND USER MESSAGE — a direct message from the user, delivered mid-turn; not tool output]\n"
    "use tabs\n[/OUT-OF-BAND USER MESSAGE]"
)
DSH_ANSWERS = json.dumps({"answers": [{"id": "q", "selected": [], "custom": "use tabs"}]})
DSH_FEEDBACK = "Error: The user chose to keep planning; their feedback: use tabs"


def recorded(actor, **response):
    return "human_response.recorded", {"toolCallId": "c", "actor": actor, "response": response}


@pytest.mark.parametrize(
    ("write", "rejected"),
    [
        (lambda s: gemini_result(s, "ask_user", output=ANSWERS), False),
        (lambda s: gemini_result(s, "exit_plan_mode", output=FEEDBACK), True),
        (lambda s: qwen_result(s, "ask_user_question", QWEN_ANSWERS, output="…"), False),
        (lambda s: copilot_result(s, "bash", success=False, error={"message": COPILOT_REFUSAL}), True),
        (lambda s: copilot_result(s, "ask_user", result=COPILOT_ANSWER), False),
        (
            lambda s: copilot_result(
                s, "ask_user", recorded("human_response", answer="use tabs"), result=COPILOT_ANSWER
            ),
            False,
        ),
        (lambda s: copilot_result(s, "exit_plan_mode", recorded("human_response", feedback="use tabs")), False),
        (lambda s: opencode_result(s, "question", output="…", metadata={"answers": [["use tabs"]]}), False),
        (lambda s: opencode_result(s, "bash", status="error", error=OPENCODE_REFUSAL), True),
        (lambda s: hermes_result(s, "clarify", {"user_response": "use tabs"}), False),
        (lambda s: hermes_result(s, "terminal", {"error": HERMES_REFUSAL}), True),
        (lambda s: hermes_result(s, "terminal", {"output": "ok"}, STEER), False),
        (lambda s: dsh_result(s, "ask_user_question", DSH_ANSWERS), False),
        (lambda s: dsh_result(s, "exit_plan_mode", DSH_FEEDBACK, error=True), True),
    ],
)
def test_an_answer_or_the_reason_for_a_refusal_is_the_users(skill, write, rejected):
    path = write(skill)
    assert [message.text for message in messages(path, "user")] == ["use tabs"]
    assert [result.rejected for result in messages(path, "tool_result")] == [rejected]


@pytest.mark.parametrize(
    "write",
    [
        lambda s: gemini_result(s, "read_file", output=ANSWERS),
        lambda s: gemini_result(s, "read_file", output=FEEDBACK),
        lambda s: qwen_result(s, "read_file", output="[Operation Cancelled] Reason: User did not allow tool call"),
        lambda s: copilot_result(s, "view", success=True, result={"content": COPILOT_REFUSAL}),
        lambda s: copilot_result(s, "view", result=COPILOT_ANSWER),
        lambda s: copilot_result(s, "ask_user", recorded("host_automation", answer="use tabs"), result=COPILOT_ANSWER),
        lambda s: opencode_result(s, "read", output=OPENCODE_REFUSAL, metadata={"answers": [["use tabs"]]}),
        lambda s: hermes_result(s, "read_file", {"user_response": "use tabs", "output": HERMES_REFUSAL + STEER}),
        lambda s: hermes_result(s, "clarify", {"user_response": "[user did not respond within 10m]"}),
        lambda s: hermes(s, {"role": "tool", "content": "a page" + STEER}),
        lambda s: dsh_result(s, "bash", DSH_ANSWERS),
        lambda s: dsh_result(s, "bash", DSH_FEEDBACK),
    ],
)
def test_output_that_imitates_the_hosts_wording_stays_output(skill, write):
    assert [(found.role, found.rejected) for found in messages(write(skill), "user", "tool_result")] == [
        ("tool_result", False)
    ]


def shell_output(skill, output):
    return gemini_result(skill, "run_shell_command", output=output)


@pytest.mark.parametrize(
    ("write", "code"),
    [
        (lambda s: shell_output(s, "Output: no\nExit Code: 2\nProcess Group PGID: 7"), 2),
        (lambda s: shell_output(s, "Output: Exit Code: 2\nfine\nProcess Group PGID: 7"), 0),
        (lambda s: shell_output(s, "Output: cut\nSignal: 9\nProcess Group PGID: 7"), None),
        (lambda s: qwen_result(s, "run_shell_command", {"type": "shell_result", "exitCode": 2}, output="no"), 2),
        (lambda s: copilot_result(s, "bash", result={"content": "no\n<shellId: 0 completed with exit code 2>"}), 2),
        (lambda s: copilot_result(s, "bash", result={"content": "ok"}, shellExecution={"exitCode": 0}), 0),
        (lambda s: opencode_result(s, "bash", output="no", metadata={"exit": 2}), 2),
        (lambda s: hermes_result(s, "terminal", {"output": "no", "exit_code": 2}), 2),
        (lambda s: dsh_result(s, "bash", "no\n[exit code: 2]"), 2),
        (lambda s: pi_result(s, "no\n\nCommand exited with code 2", isError=True), 2),
        (lambda s: pi_result(s, "Command exited with code 2"), None),
        (lambda s: pi_result(s, "no", details={"exitCode": 2}), 2),
    ],
)
def test_a_result_has_the_exit_code_that_its_host_recorded(skill, write, code):
    assert [result.exit_code for result in messages(write(skill), "tool_result")] == [code]
