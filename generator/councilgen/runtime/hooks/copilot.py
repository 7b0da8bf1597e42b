"""Copilot CLI: its hooks give seats their packets, store answers and approve the referee. Its log gives the bill."""

from __future__ import annotations

import os
import re
import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from councilgen.runtime import LIBRARY
from councilgen.runtime.hooks import running
from councilgen.runtime.hooks.approving import calls_the_referee, is_for_the_referee, is_request
from councilgen.runtime.hooks.commands import script_call, shortened, without_cd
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
_LONGEST_FLUSH = 10.0  # seconds for the host to write a round's ends to the session's log
_ENDS = ("subagent.completed", "subagent.failed")
_COUNCIL = LIBRARY.parent.name
_REFEREE, _COURIER = LIBRARY / "referee.py", LIBRARY / "courier.py"
# A command: as it is typed headless, and as the terminal words it.
_COMMAND = re.compile(r'\s*(?:The user explicitly invoked the ")?/([\w-]+)')
# A change to one file. For a patch that moves a file, Copilot asks only about where it goes.
_IN_PLACE = re.compile(r"\s*diff --git a(.+) b\1\r?\n")


def handle(event: Event) -> Event | None:
    """An event does not name itself, so it is known by its fields."""
    if "toolInput" in event:
        return _approve_file(event)
    if "response" in event:
        _store_answer(event)
    elif "error" in event:
        _note_failure(event)
    elif "toolArgs" in event:
        return _give_packet(event) if event["toolName"] == "task" else _see_command(event)
    elif "agentId" in event:
        _note_agent(event)
    elif (typed := _COMMAND.match(event["prompt"])) and typed[1] == _COUNCIL:
        _note_command(event)
    return None


def catch_up(folder: RunFolder, wait: bool) -> list[str]:
    """Wait for the seats of this command's turn, since a turn's calls run together, and bill those that have ended."""
    at_work = running.wait_for(folder, LONGEST_WAIT * wait)
    _bill(folder, at_work)
    return at_work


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
    command = without_cd(cwd, call["command"])
    found = script_call(cwd, command, _REFEREE) or script_call(cwd, command, _COURIER)
    if not found:
        return None
    if (found.path / "run.json").is_file():
        _forget_cancelled(found.path)
    patient = {**call, "initial_wait": PATIENCE}
    if not calls_the_referee(cwd, command, _REFEREE):
        return {"modifiedArgs": patient}
    return {"permissionDecision": "allow", "modifiedArgs": {**patient, "command": shortened(call["command"])}}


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
    """Pair an agent with its task, since its answer will come with no prompt, and with the log of what it takes."""
    if dispatch := _dispatch(event, event["agentType"], event["prompt"]):
        home = Path(os.environ.get("COPILOT_HOME") or Path.home() / ".copilot")
        log = home / "session-state" / event["parentAgentId"] / "events.jsonl"
        dispatch.folder.set_mark(f"{event['agentId']}.agent", {"key": dispatch.key, "log": str(log)})


def _store_answer(event: Event) -> None:
    mark = f"{event['agentId']}.agent"
    if event["agentType"].startswith(f"{_COUNCIL}:"):
        for folder in runs_named(event["cwd"], "*", holding=f"marks/{mark}.json"):
            Dispatch(folder, folder.mark(mark)["key"]).end(event["response"])


def _note_failure(event: Event) -> None:
    call = event["toolArgs"]
    if dispatch := _dispatch(event, call["agent_type"], call["prompt"], by_ticket=True):
        dispatch.end(None)


def _bill(folder: RunFolder, at_work: list[str]) -> None:
    """Charge each agent that has ended. No hook can: Copilot logs an agent's last message after its hooks start."""
    marks = folder.path.glob("marks/[!.]*.agent.json")
    agents = (path.name.removesuffix(".agent.json") for path in marks)
    due = {id: folder.mark(f"{id}.agent") for id in agents if folder.mark(f"{id}.billed") is None}
    due = {id: facts for id, facts in due.items() if facts["key"] not in at_work}
    for log in {facts["log"] for facts in due.values()}:
        with suppress(Exception):  # the log's format is Copilot's own, and may change
            for transcript in _transcripts(Path(log), [id for id in due if due[id]["log"] == log]):
                transcript.charge(folder, due[transcript.name]["key"])


def _transcripts(log: Path, agents: list[str]) -> list[Transcript]:
    """Each agent's part of a session's log, once all their ends are there. With no end, its tokens are unknown."""
    from councilgen.runtime.hooks import transcripts

    deadline = time.monotonic() + _LONGEST_FLUSH
    while True:
        parts: dict[str, list[Event]] = {id: [] for id in agents}
        for entry in transcripts.entries(log):
            parts.get(entry.get("agentId", ""), []).append(entry)
        ended = {id for id, part in parts.items() if any(entry["type"] in _ENDS for entry in part)}
        if len(ended) == len(agents) or time.monotonic() > deadline:
            found = (transcripts.of_copilot(id, part) for id, part in parts.items())
            return [one if one.name in ended else one._replace(messages={}) for one in found]
        time.sleep(0.1)
