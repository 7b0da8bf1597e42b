"""Gemini CLI's hooks around `invoke_agent`: they give a seat with no tools its packet, and store answers."""

from __future__ import annotations

from typing import Any

from councilgen.runtime.hooks.dispatch import find_dispatch


def handle(event: dict[str, Any]) -> dict[str, Any] | None:
    call = event["tool_input"]
    dispatch = find_dispatch(event["cwd"], call.get("agent_name", ""), call.get("prompt", ""))
    if dispatch is None:
        return None
    if event["hook_event_name"] == "BeforeTool":
        packet = dispatch.withheld_packet()
        return {"hookSpecificOutput": {"tool_input": {**call, "prompt": packet}}} if packet else None
    ending = event["tool_response"].get("returnDisplay")
    if isinstance(ending, dict) and ending.get("terminateReason") == "GOAL":
        dispatch.deliver(ending["result"])
    return None
