"""Convene or reopen a sitting, and hold it to its end."""

import shlex
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from councilgen.hostless.progress import Progress, say
from councilgen.rendering.common import make_charter
from councilgen.rendering.jinja import Templates
from councilgen.runtime.errors import RequestError
from councilgen.runtime.model import Council
from councilgen.runtime.plan import Courier
from councilgen.runtime.programs.referee import give_up
from councilgen.runtime.replay.step import advance
from councilgen.runtime.request.convening import seating_table
from councilgen.runtime.request.models_file import with_limits
from councilgen.runtime.request.planning import make_plan
from councilgen.runtime.request.request import read_request
from councilgen.runtime.result.result import Result
from councilgen.runtime.sending import send
from councilgen.runtime.store.folder import RunFolder
from councilgen.runtime.store.locking import lock
from councilgen.runtime.transports import needs_courier
from councilgen.runtime.transports.checks import unavailable
from councilgen.runtime.transports.pool import Interrupted


def convene(council: Council, request: Mapping[str, Any]) -> RunFolder:
    plan = make_plan(
        council, read_request(request, Path.cwd()), Path.cwd(), Courier(unavailable, hosted=False)
    )
    return RunFolder.create(Path.cwd(), make_charter(council, Templates()), plan)


def reopen(run: Path, dropping: Sequence[str], limits: Mapping[str, Any]) -> RunFolder:
    """Routes are checked again, so that a key that this shell lacks costs no seat."""
    folder = RunFolder(run)
    plan = folder.plan
    folder.plan = with_limits(plan, limits["parallel"], limits["timeout"])
    if folder.result() is not None:
        return folder

    for member in dropping:
        give_up(folder, [member, "the user gave up on it"])
    routes = dict(plan.routes)
    members = [id for id in (*plan.seats, folder.charter.council.chair.id) if not folder.dropped(id)]
    if hosted := [id for id in members if not needs_courier(routes.get(id))]:
        raise RequestError(f"this run needs its host for {', '.join(hosted)}; go on with it there")
    down = unavailable(list(dict.fromkeys(routes[id] for id in members)), plan.known_routes)
    if down:
        reasons = (f"route `{id}` is unavailable: {reason}" for id, reason in down.items())
        flags = " ".join(f"--drop {id}" for id in members if routes[id].id in down)
        raise RequestError("\n".join([*reasons, f"Mend that and resume again, or go on with {flags}"]))
    return folder


def hold(folder: RunFolder) -> Result:
    """The result. An interrupt ends the process, with the command that resumes it."""
    say(f"{seating_table(folder.charter.council, folder.plan)}\nRun: {folder.path}")
    progress = Progress(folder)
    try:
        with lock(folder):
            while True:
                step = advance(folder, pause=False)
                if step.show:
                    say(f"\n{step.show}\n")
                if step.result is not None:
                    progress.sum_up(step.result.lost)
                    return step.result
                send(folder, step.errands, progress)
    except KeyboardInterrupt as stop:
        resume = shlex.join(["councilgen", "run", "--resume", str(folder.path)])
        say(f"Stopped. Every reply that had arrived is kept. Go on with:\n  {resume}")
        raise SystemExit(128 + (stop.signal if isinstance(stop, Interrupted) else 2)) from None
