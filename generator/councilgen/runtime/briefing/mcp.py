"""A task on an MCP route, which the coordinator calls itself."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from councilgen.runtime import project
from councilgen.runtime.model import Route
from councilgen.runtime.replay.step import Errand
from councilgen.runtime.store.folder import RunFolder


def mcp_call(folder: RunFolder, errand: Errand, route: Route, packet: Path) -> dict[str, Any]:
    """The tool to call, and the files whose text to send it. A thread has been given the lens already."""
    send = list(errand.packet.files(packet))
    note = folder.path / f"{errand.seat}.thread.txt"
    keeps_thread = route.mcp_reply and not errand.is_check  # a check is made afresh
    thread = project.decode(note.read_bytes()).strip() if keeps_thread and note.is_file() else ""
    if not thread:
        send.insert(0, errand.write_brief(packet))
    call = {
        "tool": route.mcp_reply if thread else route.mcp,
        "model": route.model,
        "thread": thread,
        "thread_file": str(note) if keeps_thread and not thread else "",
        "send": [str(path) for path in send],
    }
    return {key: value for key, value in call.items() if value}
