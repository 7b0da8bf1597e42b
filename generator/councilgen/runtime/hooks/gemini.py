"""Gemini CLI: its hooks around `invoke_agent` give packets and store answers, and its agents keep to the project."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

from councilgen.runtime.errors import RequestError
from councilgen.runtime.hooks.dispatch import find_dispatch

if TYPE_CHECKING:
    from councilgen.runtime.store.folder import RunFolder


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


def confine(folder: RunFolder) -> Path | None:
    """The folder from which Gemini's agents can read the run, or None outside Gemini.

    They refuse whatever git ignores. They can also read Gemini's own folder for the project, so such a run goes there.
    """
    if os.environ.get("GEMINI_CLI") != "1":
        return None
    if not folder.fact("ignored", lambda: _is_ignored(folder)):
        return folder.path
    home = Path(os.environ.get("GEMINI_CLI_HOME") or Path.home())
    for marker in home.glob(".gemini/tmp/*/.project_root"):
        if Path(marker.read_text(encoding="utf-8").strip()).resolve() == folder.project:
            copy = marker.parent.joinpath(*folder.path.parts[-3:])
            copy.mkdir(parents=True, exist_ok=True)
            return copy
    raise RequestError(
        "git ignores .council/, so Gemini's seats cannot read their tasks; ask the user to add the lines "
        "!.council/ and !.council/** to .geminiignore in the project's root, and to start Gemini again"
    )


def _is_ignored(folder: RunFolder) -> bool:
    import subprocess  # only a run's first step pays for this import

    own_rules = f"core.excludesFile={folder.project / '.geminiignore'}"
    command = ["git", "-c", own_rules, "check-ignore", "-q", str(folder.packet_path("any"))]
    try:
        return subprocess.run(command, cwd=folder.project, capture_output=True, check=False).returncode == 0
    except FileNotFoundError:
        return False
