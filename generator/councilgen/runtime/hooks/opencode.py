"""The referee's side of OpenCode's tool. The plugin only starts seats, and brings back what they say.

A message is `{"call": ARGUMENTS}`, with the tool's arguments, or a seat's answer or failure. The state `routed`
asks the plugin to get leave for the courier, and to send the same call with `"courier": true`.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from councilgen.runtime import LIBRARY
from councilgen.runtime.briefing import State, brief, state_of
from councilgen.runtime.catalogue import Phrase
from councilgen.runtime.driver import Driver, drop, record
from councilgen.runtime.errors import NeedsCourier, RequestError
from councilgen.runtime.hooks.tickets import seat_of
from councilgen.runtime.replay.step import Step
from councilgen.runtime.store import ledger
from councilgen.runtime.store.codec import read_charter
from councilgen.runtime.store.folder import DECISION_FILE, RUNS, RunFolder, write_atomically
from councilgen.runtime.store.ledger import Charge
from councilgen.runtime.transports import needs_courier
from councilgen.runtime.transports.base import Usage, dig


def handle(message: dict[str, Any]) -> State:
    return state_of(lambda: _act(message) if "call" in message else _enter(message))


def _act(message: dict[str, Any]) -> State:
    # Some models fill every argument that they have no use for with an empty value.
    call = {key: value for key, value in message["call"].items() if value}
    driver = Driver(sends=message.get("courier", False))
    try:
        return _go_on(driver, call) if "run" in call else _open(driver, call)
    except NeedsCourier:
        return {"state": "routed"}


def _enter(message: dict[str, Any]) -> State:
    folder = RunFolder(Path(message["run"]))
    key = Path(message["packet"]).stem
    charges = [_charge(key, attempt) for attempt in message.get("spent", ())]
    for charge in charges:  # a try that failed before any model read it is no call
        if charge.input_tokens or ("answer" in message and charge is charges[-1]):
            ledger.enter(folder, charge)
    if "failure" in message:
        drop(folder, message["seat"], Phrase("loss.agent", error=message["failure"]))
    else:
        folder.deliver(key, message["answer"], via="opencode", model=message["model"])
    return {"state": "entered"}


def _charge(key: str, attempt: dict[str, Any]) -> Charge:
    """One try at a task, over all of its agent's steps. OpenCode gives a cost of 0 for a model with no price."""
    steps = attempt["steps"]
    paths = (["input"], ["cache", "write"], ["cache", "read"], ["output"], ["reasoning"])
    fresh, stored, hits, said, thought = (
        [dig(step, "tokens", *path) or 0 for step in steps] for path in paths
    )
    usage = Usage.summed(fresh + stored + hits, said + thought, hits).of_answer()
    cost = sum(dig(step, "cost") or 0 for step in steps)
    return Charge(
        member=seat_of(key),
        task=key,
        model=attempt["model"],
        input_tokens=usage.input_tokens,
        output_tokens=usage.output_tokens,
        cached_tokens=usage.cached_tokens,
        seconds=attempt["seconds"],
        cost=cost or None,
        cost_from="service" if cost else "",
    )


def _open(driver: Driver, call: dict[str, Any]) -> State:
    charter = read_charter(LIBRARY)
    host_only = call.pop("host_only", False)
    settings = {key: call.pop(key) for key in charter.council.settings if key in call}
    request = {"settings": settings, **call, **({"models": None} if host_only else {})}
    folder = driver.open(charter, request, needs_own_routes=not host_only)
    return _state(folder, driver.advance(folder), folder.plan.notices)


def _go_on(driver: Driver, call: dict[str, Any]) -> State:
    folder = RunFolder(Path(str(call["run"])))
    if folder.path.parent != (Path.cwd() / RUNS).resolve():
        raise RequestError(f"`run` must be a folder in this project's {RUNS.as_posix()}")
    if not driver.sends and any(needs_courier(route) for _, route in folder.plan.routes):
        raise NeedsCourier
    if "drop" in call:
        drop(folder, str(call["drop"]))
    if "note" in call and (pauses := sorted(folder.path.glob("marks/*.shown.json"))):
        _add_note(folder.note_path(pauses[-1].name.removesuffix(".shown.json")), str(call["note"]))
    step = driver.advance(folder)
    if "decision" in call and step.result:
        write_atomically(folder.path / DECISION_FILE, str(call["decision"]))
        return {"state": "recorded", "file": str(record(folder))}
    return _state(folder, step)


def _add_note(path: Path, note: str) -> None:
    before = path.read_text(encoding="utf-8") if path.exists() else ""
    write_atomically(path, before if note in before else f"{before}\n{note}")


def _state(folder: RunFolder, step: Step, notices: Sequence[str] = ()) -> State:
    """The step for the plugin, which is given texts where a coordinator is given paths."""
    state = brief(folder, step, notices)
    for task, errand in zip(state.get("tasks", ()), step.errands):
        if "mcp" in task:  # the coordinator's, which may write only inside the project
            task["reply"] = str(folder.inbox_path(errand.key))
        else:
            task["prompt"] = errand.packet.whole()
    if step.result:
        state["verdict"] = folder.verdict_path.read_text(encoding="utf-8")
    return {key: value for key, value in state.items() if key not in ("note", "decision")}
