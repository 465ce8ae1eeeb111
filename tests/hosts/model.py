"""A scripted model on loopback. It speaks the streaming forms of Anthropic's, OpenAI's and Google's APIs."""

import json
import re
import threading
import time
import uuid
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

SUMMARY = "The conversation so far was about setting up a service."
NEARLY_FULL = 990_000  # input tokens; a host that is told this compacts before its next request
_ASKS_FOR_SUMMARY = re.compile(
    "detailed summary of the conversation|context checkpoint|compaction engine|<conversation>", re.IGNORECASE
)


def strings(value):
    """Every text in a request, or in a part of one."""
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        return "\n".join(map(strings, value))
    return value if isinstance(value, str) else ""


def history(request):
    return request.get("messages") or request.get("contents") or request["input"]


def last_result(request):
    """The text of the newest tool result."""
    parts = []
    for item in history(request):
        parts += [item, *(item["content"] if isinstance(item.get("content"), list) else item.get("parts", ()))]
    return strings(list(filter(_is_result, parts))[-1])


def _is_result(part):
    is_typed = str(part.get("type")).endswith(("tool_result", "_output"))
    return is_typed or part.get("role") == "tool" or "functionResponse" in part


class Reply:
    """`call` is a tool's name and arguments. It comes after `seconds`. `overflow` refuses the request as too long."""

    def __init__(self, text="Done.", call=None, tokens=1000, overflow=False, seconds=0):
        self.seconds = seconds
        self.text, self.call, self.tokens, self.overflow = text, call, tokens, overflow


class Model(ThreadingHTTPServer):
    """Answers the agent's requests from `script`, then with "Done.". `requests` leaves out titles and summaries."""

    def __init__(self, log):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.script, self.requests, self.log = [], [], log
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def reply_to(self, request):
        with open(self.log, "a", encoding="utf-8") as file:
            print(json.dumps(request), file=file)
        prompts = [item for item in history(request) if item.get("role") == "user"]
        if _ASKS_FOR_SUMMARY.search(strings(prompts[-1:])):
            return Reply(SUMMARY)
        if "Pending tool call to classify" in strings(prompts[-1:]):  # Qwen Code has a model review each command
            return Reply(call=(request["tools"][0]["function"]["name"], {"shouldBlock": False}))
        if not request.get("tools") and "<state_snapshot>" in strings(request):
            return Reply(f"<state_snapshot>{SUMMARY}</state_snapshot>", tokens=NEARLY_FULL)  # Qwen Code subtracts these
        if not request.get("tools") and not any(item.get("tools") for item in history(request)):
            return Reply("A title")
        self.requests.append(request)
        return self.script.pop(0) if self.script else Reply()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        method = re.split("[/:]", self.path.partition("?")[0])[-1]
        if method not in ("messages", "responses", "completions", "generateContent", "streamGenerateContent"):
            return self.send_error(404)
        reply = self.server.reply_to(request)
        time.sleep(reply.seconds)
        if reply.overflow:
            error = {"type": "invalid_request_error", "message": "prompt is too long: 250000 tokens > 200000 maximum"}
            return self._send(400, "application/json", json.dumps({"type": "error", "error": error}))
        if method in ("messages", "responses"):
            stream = _messages(reply) if method == "messages" else _responses(reply)
            events = (f"event: {kind}\ndata: {json.dumps({'type': kind, **body})}\n\n" for kind, body in stream)
            return self._send(200, "text/event-stream", "".join(events))
        streams = bool(request.get("stream")) or method.startswith("stream")
        body = json.dumps(_completion(reply, streams) if method == "completions" else _generated(reply))
        if not streams:
            return self._send(200, "application/json", body)
        ending = "data: [DONE]\n\n" if method == "completions" else ""
        return self._send(200, "text/event-stream", f"data: {body}\n\n{ending}")

    def _send(self, status, kind, body):
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


def _new_id(prefix):
    return f"{prefix}_{uuid.uuid4().hex}"


def _messages(reply):
    usage = {"input_tokens": reply.tokens, "output_tokens": 10}
    message = {"id": _new_id("msg"), "type": "message", "role": "assistant", "model": "scripted", "content": []}
    yield "message_start", {"message": {**message, "usage": usage}}
    if reply.call:
        block = {"type": "tool_use", "id": _new_id("toolu"), "name": reply.call[0], "input": {}}
        delta = {"type": "input_json_delta", "partial_json": json.dumps(reply.call[1])}
    else:
        block, delta = {"type": "text", "text": ""}, {"type": "text_delta", "text": reply.text}
    yield "content_block_start", {"index": 0, "content_block": block}
    yield "content_block_delta", {"index": 0, "delta": delta}
    yield "content_block_stop", {"index": 0}
    yield "message_delta", {"delta": {"stop_reason": "tool_use" if reply.call else "end_turn"}, "usage": usage}
    yield "message_stop", {}


def _responses(reply):
    response = {"id": _new_id("resp")}
    yield "response.created", {"response": response}
    if reply.call:
        item = {"type": "custom_tool_call", "call_id": _new_id("call"), "name": reply.call[0], "input": reply.call[1]}
    else:
        item = {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": reply.text}]}
    yield "response.output_item.done", {"output_index": 0, "item": {"id": _new_id("msg"), **item}}
    usage = {"input_tokens": reply.tokens, "output_tokens": 10, "total_tokens": reply.tokens + 10}
    yield "response.completed", {"response": {**response, "usage": usage}}


def _completion(reply, streams):
    message = {"role": "assistant", "content": None if reply.call else reply.text}
    if reply.call:
        function = {"name": reply.call[0], "arguments": json.dumps(reply.call[1])}
        message["tool_calls"] = [{"index": 0, "id": _new_id("call"), "type": "function", "function": function}]
    choice = {"delta" if streams else "message": message, "finish_reason": "tool_calls" if reply.call else "stop"}
    return {
        "id": _new_id("chat"),
        "object": "chat.completion.chunk" if streams else "chat.completion",
        "created": 1,
        "model": "scripted",
        "choices": [{"index": 0, **choice}],
        "usage": {"prompt_tokens": reply.tokens, "completion_tokens": 10, "total_tokens": reply.tokens + 10},
    }


def _generated(reply):
    part = {"functionCall": {"name": reply.call[0], "args": reply.call[1]}} if reply.call else {"text": reply.text}
    usage = {"promptTokenCount": reply.tokens, "candidatesTokenCount": 10, "totalTokenCount": reply.tokens + 10}
    return {
        "candidates": [{"content": {"role": "model", "parts": [part]}, "finishReason": "STOP"}],
        "usageMetadata": usage,
    }
