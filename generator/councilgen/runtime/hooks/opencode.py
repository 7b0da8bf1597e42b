"""The referee's side of OpenCode's tool. The plugin only starts seats, and brings back what they say.

A message is `{"call": ARGUMENTS}`, with the tool's arguments, or a seat's answer or failure. The state `routed`
asks the plugin to get leave for the courier, and to send the same call with `"courier": true`.
"""

from __future__ import annotations

from pathlib import Path
from typing import Any

from councilgen.runtime import library
from councilgen.runtime.briefing.report import report
from councilgen.runtime.errors import NeedsCourier, RequestError
from councilgen.runtime.programs.referee import give_up, plan_in_host, state_of
from councilgen.runtime.replay.step import Step, advance
from councilgen.runtime.store.codec import read_charter
from councilgen.runtime.store.folder import DECISION_FILE, RUNS, RunFolder, write_atomically
from councilgen.runtime.store.minutes import record_outcome
from councilgen.runtime.transports import needs_courier


def handle(message: dict[str, Any]) -> dict[str, Any]:
    return state_of(lambda: _act(message))


def _act(message: dict[str, Any]) -> dict[str, Any]:
    if "call" not in message:
        return _enter(RunFolder(Path(message["run"])), message)
    # Some models fill every argument that they have no use for with an empty value.
    call = {key: value for key, value in message["call"].items() if value}
    with_courier = message.get("courier", False)
    try:
        return _go_on(call, with_courier) if "run" in call else _open(call, with_courier)
    except NeedsCourier:
        return {"state": "routed"}


def _enter(folder: RunFolder, message: dict[str, Any]) -> dict[str, Any]:
    if "failure" in message:
        folder.drop(message["seat"], message["failure"])
    else:
        key = Path(message["packet"]).stem
        folder.deliver(key, message["answer"], via="opencode", model=message["model"])
    return {"state": "entered"}


def _open(call: dict[str, Any], with_courier: bool) -> dict[str, Any]:
    charter = read_charter(library.FOLDER)
    host_only = call.pop("host_only", False)
    request = {key: value for key, value in call.items() if key not in charter.council.settings}
    request.setdefault("settings", {key: call[key] for key in charter.council.settings if key in call})
    if host_only:
        request.pop("models", None)
    if with_courier:
        from councilgen.runtime.programs.courier import convene

        folder = convene(charter, request)
    else:
        plan = plan_in_host(charter, request)
        if any(map(needs_courier, charter.council.routes)) and not host_only:
            raise NeedsCourier
        folder = RunFolder.create(Path.cwd(), charter, plan)
    return _state(folder, *_step(folder, with_courier, list(folder.plan.notices)))


def _go_on(call: dict[str, Any], with_courier: bool) -> dict[str, Any]:
    folder = RunFolder(Path(str(call["run"])))
    if folder.path.parent != (Path.cwd() / RUNS).resolve():
        raise RequestError(f"`run` must be a folder in this project's {RUNS.as_posix()}")
    if not with_courier and any(needs_courier(route) for _, route in folder.plan.routes):
        raise NeedsCourier
    if "drop" in call:
        give_up(folder, [str(call["drop"])])
    if "note" in call and (pauses := sorted(folder.path.glob("marks/*.shown.json"))):
        _add_note(folder.note_path(pauses[-1].name.removesuffix(".shown.json")), str(call["note"]))
    step, notices = _step(folder, with_courier, [])
    if "decision" in call and step.result:
        write_atomically(folder.path / DECISION_FILE, str(call["decision"]))
        return {"state": "recorded", "file": str(record_outcome(folder, step.result))}
    return _state(folder, step, notices)


def _add_note(path: Path, note: str) -> None:
    before = path.read_text(encoding="utf-8") if path.exists() else ""
    write_atomically(path, before if note in before else f"{before}\n{note}")


def _step(folder: RunFolder, with_courier: bool, notices: list[str]) -> tuple[Step, list[str]]:
    if not with_courier:
        return advance(folder), notices
    from councilgen.runtime.programs.courier import carry_on

    step, losses = carry_on(folder)
    return step, notices + losses


def _state(folder: RunFolder, step: Step, notices: list[str]) -> dict[str, Any]:
    state = report(folder, step, notices)
    packets = {errand.seat: errand.packet for errand in step.errands}
    for task in state.get("tasks", ()):
        if "mcp" in task:  # the coordinator's, which may write only inside the project
            task["reply"] = str(folder.inbox_path(Path(task["packet"]).stem))
        else:
            task["prompt"] = packets[task["seat"]].whole()
    if step.result:
        state["verdict"] = (folder.path / "verdict.md").read_text(encoding="utf-8")
    return {key: value for key, value in state.items() if key not in ("note", "decision")}
