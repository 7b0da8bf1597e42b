"""A small MCP server on standard input and output, with a scripted model behind it.

python mcp_model.py LOG
"""

import json
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "referee"))

from scripted import filled, schema_of

TEXT = {"type": "string"}
TOOLS = {"ask": {"prompt": TEXT, "model": TEXT}, "reply": {"prompt": TEXT, "thread": TEXT}}


def call(name, arguments):
    with Path(sys.argv[1]).open("a", encoding="utf-8") as log:
        print(json.dumps({"tool": name, **arguments}), file=log)
    packet = arguments["prompt"].rstrip() + "\n"
    answer = json.dumps(filled(schema_of(packet), packet))
    return {"content": [{"type": "text", "text": f"thread=t-1 answer={answer} end"}]}


def result(method, params):
    if method == "initialize":
        about = {"name": "peer", "version": "1"}
        return {
            "protocolVersion": params["protocolVersion"],
            "capabilities": {"tools": {}},
            "serverInfo": about,
        }
    if method == "tools/list":
        shapes = {name: {"type": "object", "properties": fields} for name, fields in TOOLS.items()}
        return {
            "tools": [{"name": n, "description": "Ask a model.", "inputSchema": s} for n, s in shapes.items()]
        }
    return call(params["name"], params["arguments"]) if method == "tools/call" else None


for message in map(json.loads, sys.stdin):
    if "id" in message:
        found = result(message["method"], message.get("params"))
        outcome = {"result": found} if found else {"error": {"code": -32601, "message": "No such method"}}
        print(json.dumps({"jsonrpc": "2.0", "id": message["id"], **outcome}), flush=True)
