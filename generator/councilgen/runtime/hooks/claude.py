"""Claude Code's hooks: they give seats their packets, store and bill the answers, and approve the referee's calls."""

from __future__ import annotations

import json
import os
import time
from pathlib import Path
from typing import TYPE_CHECKING, Any

from councilgen.runtime import LIBRARY
from councilgen.runtime.hooks import running
from councilgen.runtime.hooks.approving import calls_the_referee, is_for_the_referee
from councilgen.runtime.hooks.commands import script_call, shortened
from councilgen.runtime.hooks.dispatch import find_dispatch
from councilgen.runtime.hooks.inlining import hand_out, shorten

if TYPE_CHECKING:
    from councilgen.runtime.hooks.transcripts import Transcript
    from councilgen.runtime.store.folder import RunFolder

__all__ = ["catch_up", "hand_out", "handle", "shorten"]

LONGEST_WAIT = 50.0  # seconds. After 60, a seat's notification sends the command to the background
_LONGEST_FLUSH = 1.0  # seconds for the host to write an agent's last message to its transcript
_REFEREE = LIBRARY / "referee.py"
_IN_PLAN_MODE = (
    "The council cannot sit in plan mode, since it writes its run to .council/. Start no seat, and do not follow "
    "the mode's text instead. Tell the user to leave plan mode (Shift+Tab) and ask again; an open run goes on."
)


def handle(event: dict[str, Any]) -> dict[str, Any] | None:
    if event["hook_event_name"] in ("SubagentStop", "StopFailure"):
        _end(event)
        return None
    if event["hook_event_name"] == "PostToolUse":
        _note_launch(event)
        return None
    if event["tool_name"] == "Agent":
        decision = _give_packet(event)
    else:
        decision = _refusal(event) if event.get("permission_mode") == "plan" else _approval(event)
    return {"hookSpecificOutput": {"hookEventName": "PreToolUse", **decision}} if decision else None


def catch_up(folder: RunFolder, wait: bool) -> list[str]:
    """The tasks whose agents still run in the background, as all do in the terminal."""
    return running.wait_for(folder, LONGEST_WAIT * wait, _is_alive)


def _is_alive(start: dict[str, str]) -> bool:
    """Whether a background agent still runs. No hook reports one that the user stops, or whose host has quit."""
    if start["host"] != os.environ.get("CLAUDE_PID", ""):
        return False
    try:
        return not json.loads(Path(start["agent"]).with_suffix(".meta.json").read_bytes()).get("finished")
    except (OSError, ValueError):  # it is written a moment after the launch
        return True


def _give_packet(event: dict[str, Any]) -> dict[str, Any] | None:
    call = event["tool_input"]
    dispatch = find_dispatch(event["cwd"], call.get("subagent_type", ""), call["prompt"], by_ticket=True)
    packet = dispatch and dispatch.withheld_packet()
    return {"updatedInput": {**call, "prompt": packet}} if packet else None


def _note_launch(event: dict[str, Any]) -> None:
    call, launch = event["tool_input"], event["tool_response"]
    if launch.get("isAsync") and (
        dispatch := find_dispatch(event["cwd"], call.get("subagent_type", ""), call["prompt"])
    ):
        dispatch.start(
            host=os.environ.get("CLAUDE_PID", ""), agent=str(_transcript_path(event, launch["agentId"]))
        )


def _end(event: dict[str, Any]) -> None:
    """Take in a try that has ended. After an API error, the last message is the error."""
    if "agent_type" not in event:  # the error was the coordinator's
        return
    path = Path(event.get("agent_transcript_path") or _transcript_path(event, event["agent_id"]))
    with path.open("rb") as transcript:
        prompt = str(json.loads(transcript.readline())["message"]["content"])
    if dispatch := find_dispatch(event["cwd"], event["agent_type"], prompt):
        has_failed = event["hook_event_name"] == "StopFailure"
        answer = None if has_failed else event.get("last_assistant_message") or ""
        dispatch.end(answer, lambda: _transcript(path))


def _transcript_path(event: dict[str, Any], agent: str) -> Path:
    return Path(event["transcript_path"]).with_suffix("") / "subagents" / f"agent-{agent}.jsonl"


def _transcript(path: Path) -> Transcript:
    """The agent's transcript, once its last message is there. If that never comes, its tokens are unknown."""
    from councilgen.runtime.hooks import transcripts

    deadline = time.monotonic() + _LONGEST_FLUSH
    while True:
        *_, last = (
            entry for entry in transcripts.entries(path) if entry.get("type") in ("user", "assistant")
        )
        if last["type"] == "assistant" and last["message"].get("stop_reason") not in (None, "tool_use"):
            return transcripts.of_claude(path)
        if time.monotonic() > deadline:
            return transcripts.of_claude(path)._replace(messages={})
        time.sleep(0.05)


def _refusal(event: dict[str, Any]) -> dict[str, Any] | None:
    """In plan mode, say why a step of a sitting is refused. Claude Code's own reason names no remedy."""
    call = event["tool_input"]
    is_ours = (
        _approval(event)
        or Path(call.get("file_path") or ".").match(".council/request-*.json")
        or script_call(Path(event["cwd"]), call.get("command", ""), _REFEREE)
    )
    return {"permissionDecision": "deny", "permissionDecisionReason": _IN_PLAN_MODE} if is_ours else None


def _approval(event: dict[str, Any]) -> dict[str, Any] | None:
    cwd, call = Path(event["cwd"]), event["tool_input"]
    allow = {"permissionDecision": "allow", "permissionDecisionReason": "The council's referee needs this."}
    if event["tool_name"] != "Write":  # Bash, or PowerShell
        is_ours = not call.get("dangerouslyDisableSandbox") and calls_the_referee(
            cwd, call["command"], _REFEREE
        )
        return {**allow, "updatedInput": {**call, "command": shortened(call["command"])}} if is_ours else None
    return allow if is_for_the_referee(cwd, (cwd / call["file_path"]).resolve()) else None
