"""A step as the JSON object that a coordinator reads. It is data only."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from councilgen.runtime.briefing.mcp import mcp_call
from councilgen.runtime.briefing.reach import Reach
from councilgen.runtime.errors import NeedsCourier
from councilgen.runtime.replay.step import Errand, Step
from councilgen.runtime.store.folder import DECISION_FILE, HOOKED, RESULT_FILE, RunFolder, write_atomically
from councilgen.runtime.transports import needs_courier


def report(folder: RunFolder, step: Step, notices: Sequence[str] = ()) -> dict[str, Any]:
    reach = Reach(folder)
    state: dict[str, Any] = {"run": str(folder.path), "state": step.state}
    if notices:
        state["notices"] = list(notices)
    if step.show:
        state["show"] = step.show
    if step.state == "waiting":
        state["tasks"] = [_task(folder, reach, errand) for errand in step.errands]
    elif step.state == "ask":
        state["note"] = str(folder.note_path(step.pause))
    else:
        verdict = folder.path / "verdict.md"
        if reach.is_a_copy:
            reach.offer({reach.place(verdict): verdict.read_text(encoding="utf-8")})
        state.update(result=str(folder.path / RESULT_FILE), verdict=str(reach.place(verdict)))
        if folder.charter.council.mode(folder.plan.mode).output.record:
            state["decision"] = str(folder.path / DECISION_FILE)
    return state


def _task(folder: RunFolder, reach: Reach, errand: Errand) -> dict[str, Any]:
    packet = reach.place(folder.packet_path(errand.key))
    if reach.is_a_copy:
        reach.offer(errand.packet.files(packet))
    task = {"seat": errand.seat, "packet": str(packet), "reply": str(reach.reply(errand.key))}
    route = dict(folder.plan.routes).get(errand.seat)
    if route is None:
        return {**task, **_start(folder, errand, packet)}
    if needs_courier(route):  # no agent of the host's may answer for it
        raise NeedsCourier(f"`{errand.seat}` is on the route `{route.id}`; go on with courier.py next RUN")
    return {**task, "mcp": mcp_call(folder, errand, route, packet)}


def _start(folder: RunFolder, errand: Errand, packet: Path) -> dict[str, str]:
    """How the host starts the member."""
    council, posting = folder.charter.council, folder.charter.postings[errand.actor]
    is_chair = errand.seat == council.chair.id
    start = {
        "agent": posting.agent,
        "prompt": _prompt(folder, errand, packet),
        # A registered agent has its model already.
        "model": (is_chair and folder.plan.chair_model) or ("" if posting.agent else posting.model),
        "effort": "" if posting.agent else council.member(errand.actor).engine.effort,
    }
    return {key: value for key, value in start.items() if value}


def _prompt(folder: RunFolder, errand: Errand, packet: Path) -> str:
    """What to tell the member: where its packet is, or the packet itself if it has no tools."""
    charter = folder.charter
    if charter.postings[errand.actor].reads_lens:
        return f"Read {errand.write_brief(packet)}, which is your seat. Then read {packet} and do its task."
    if charter.council.member(errand.actor).tools == "none":
        whole = f"This is the whole of {packet}\n\n{errand.packet.whole()}"
        if not folder.mark(HOOKED):
            return whole
        write_atomically(folder.withheld_path(errand.key), whole)
    return f"Read {packet} and do its task."
