"""Copilot CLI's hooks: they give seats their packets, store and bill the answers, and approve the referee's calls."""

from __future__ import annotations

import os
import re
import time
from pathlib import Path
from typing import TYPE_CHECKING, Any

from councilgen.runtime import LIBRARY
from councilgen.runtime.hooks import running
from councilgen.runtime.hooks.approving import calls_the_referee, is_for_the_referee, is_request
from councilgen.runtime.hooks.commands import script_call, shortened
from councilgen.runtime.hooks.dispatch import Dispatch, find_dispatch, runs_named
from councilgen.runtime.hooks.inlining import hand_out, shorten

if TYPE_CHECKING:
    from councilgen.runtime.hooks.transcripts import Transcript
    from councilgen.runtime.store.folder import RunFolder

__all__ = ["catch_up", "hand_out", "handle", "shorten"]

Event = dict[str, Any]

LONGEST_WAIT = 540.0  # seconds
PATIENCE = 600  # seconds that the shell's tool waits for a command, at the most. By default it waits 30
_ONE_TURN = 10.0  # seconds from the hook of a turn's last seat to that of its command
_LONGEST_FLUSH = 1.0  # seconds for the host to write an agent's end to the session's log
_COUNCIL = LIBRARY.name.removesuffix("_runtime")
_SCRIPTS = LIBRARY.with_name(_COUNCIL) / "scripts"
# The council's command: as it is typed headless, and as the terminal words it.
_COMMAND = re.compile(rf'\s*(?:The user explicitly invoked the ")?/{re.escape(_COUNCIL)}(?![\w-])')
# A change to one file. For a patch that moves a file, Copilot asks only about where it goes.
_IN_PLACE = re.compile(r"\s*diff --git a(.+) b\1\r?\n")


def handle(event: Event) -> Event | None:
    """An event does not name itself, so it is known by its fields."""
    if "toolInput" in event:
        return _approve_file(event)
    if "response" in event:
        _store_answer(event)
    elif "error" in event:
        _bill_failure(event)
    elif "toolArgs" in event:
        return _give_packet(event) if event["toolName"] == "task" else _see_command(event)
    elif "agentId" in event:
        _note_agent(event)
    elif _COMMAND.match(event["prompt"]):
        _note_command(event)
    return None


def catch_up(folder: RunFolder, wait: bool) -> list[str]:
    """The tasks that were started in the same turn as this command, since a turn's calls run together."""
    return running.wait_for(folder, LONGEST_WAIT * wait)


def _note_command(event: Event) -> None:
    """The user has called the council, so this session may write a request. `create` makes no folder for one."""
    _call_mark(event).touch()
    Path(event["cwd"], ".council").mkdir(exist_ok=True)


def _call_mark(event: Event) -> Path:
    """The empty file that says that the user has called the council in this session."""
    import tempfile  # most events do not pay for this import

    return Path(tempfile.gettempdir(), f"council-call-{_COUNCIL}-{event['sessionId']}")


def _approve_file(event: Event) -> Event | None:
    cwd, change = Path(event["cwd"]), event["toolInput"]
    if event["toolName"] != "edit" or "agentId" in event or not _IN_PLACE.match(change["diff"]):
        return None
    path = (cwd / change["file_path"]).resolve()
    is_ours = is_for_the_referee(cwd, path) or (is_request(cwd, path) and _call_mark(event).exists())
    return {"behavior": "allow"} if is_ours else None


def _see_command(event: Event) -> Event | None:
    """Give the pack's scripts time to finish, and approve the referee. The courier is for the user to approve."""
    cwd, call = Path(event["cwd"]), event["toolArgs"]
    command = call["command"]
    found = script_call(cwd, command, _SCRIPTS / "referee.py") or script_call(
        cwd, command, _SCRIPTS / "courier.py"
    )
    if not found:
        return None
    if (found.path / "run.json").is_file():
        _forget_cancelled(found.path)
    patient = {**call, "initial_wait": PATIENCE}
    if not calls_the_referee(cwd, command, _SCRIPTS / "referee.py"):
        return {"modifiedArgs": patient}
    return {"permissionDecision": "allow", "modifiedArgs": {**patient, "command": shortened(command)}}


def _forget_cancelled(run: Path) -> None:
    """Forget the starts of an earlier turn: no hook reports a seat that the user has stopped."""
    from councilgen.runtime.store.folder import RunFolder

    folder = RunFolder(run)
    starts = running.started(folder)
    if all(time.time() - float(start["at"]) > _ONE_TURN for start in starts.values()):
        for key in starts:
            folder.remove_mark(f"{key}.started")


def _dispatch(event: Event, agent: str, prompt: str, *, by_ticket: bool = False) -> Dispatch | None:
    """The task, if the agent is this council's. Every council's hooks see every agent."""
    is_ours = agent.startswith(f"{_COUNCIL}:")
    return find_dispatch(event["cwd"], agent, prompt, by_ticket=by_ticket) if is_ours else None


def _give_packet(event: Event) -> Event | None:
    """Exchange a ticket for its packet. The seat is waited for, so that a turn ends only when its seats have."""
    call = event["toolArgs"]
    dispatch = _dispatch(event, call["agent_type"], call["prompt"], by_ticket=True)
    if dispatch is None:
        return None
    dispatch.start(at=str(time.time()))
    return {"modifiedArgs": {**call, "prompt": dispatch.withheld_packet() or call["prompt"], "mode": "sync"}}


def _note_agent(event: Event) -> None:
    """Pair an agent with its task. Its answer will come with no prompt, and its failure with no id."""
    if dispatch := _dispatch(event, event["agentType"], event["prompt"]):
        dispatch.folder.set_mark(f"{event['agentId']}.task", dispatch.key)
        dispatch.start(at=str(time.time()), agent=event["agentId"])


def _store_answer(event: Event) -> None:
    agent = event["agentId"]
    if not event["agentType"].startswith(f"{_COUNCIL}:"):
        return
    for folder in runs_named(event["cwd"], "*", holding=f"marks/{agent}.task.json"):
        Dispatch(folder, folder.mark(f"{agent}.task")).end(
            event["response"], lambda: _transcript(event, agent)
        )


def _bill_failure(event: Event) -> None:
    call = event["toolArgs"]
    if dispatch := _dispatch(event, call["agent_type"], call["prompt"], by_ticket=True):
        start = dispatch.folder.mark(f"{dispatch.key}.started")
        dispatch.end(None, lambda: _transcript(event, start["agent"]))


def _transcript(event: Event, agent: str) -> Transcript:
    """The agent's part of the session's log, once its end is there. If that never comes, its tokens are unknown."""
    from councilgen.runtime.hooks import transcripts

    home = Path(os.environ.get("COPILOT_HOME") or Path.home() / ".copilot")
    log = Path(event.get("transcriptPath") or home / "session-state" / event["sessionId"] / "events.jsonl")
    deadline = time.monotonic() + _LONGEST_FLUSH
    while True:
        own = [entry for entry in transcripts.entries(log, agent) if entry.get("agentId") == agent]
        if any(map(_is_end, own)):
            return transcripts.of_copilot(agent, own)
        if time.monotonic() > deadline:
            return transcripts.of_copilot(agent, own)._replace(messages={})
        time.sleep(0.05)


def _is_end(entry: Event) -> bool:
    is_answer = entry["type"] == "assistant.message" and not entry["data"].get("toolRequests")
    return is_answer or entry["type"] in ("session.error", "subagent.failed")
