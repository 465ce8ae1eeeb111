"""What an MCP client sends."""

META = "io.modelcontextprotocol/"
CURRENT = {f"{META}protocolVersion": "2026-07-28", f"{META}clientCapabilities": {}}


def request(method, id=1, **params):
    return {"jsonrpc": "2.0", "id": id, "method": method, "params": params}


def call(tool, **arguments):
    return request("tools/call", name=tool, arguments=arguments, _meta=CURRENT)
