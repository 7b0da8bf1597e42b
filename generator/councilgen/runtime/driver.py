"""Open a run, advance it, drop a member and record the outcome: once, for the scripts, the hooks and `run`.

Most steps need neither a request nor a route, so what those take is imported where it is used.
"""

from __future__ import annotations

import math
import time
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from councilgen.runtime import project
from councilgen.runtime.catalogue import Phrase
from councilgen.runtime.charter import Charter
from councilgen.runtime.errors import NeedsCourier, RequestError
from councilgen.runtime.plan import Courier
from councilgen.runtime.replay.step import Step, next_step
from councilgen.runtime.spelling import suggest
from councilgen.runtime.store import locking
from councilgen.runtime.store.folder import DECISION_FILE, RunFolder
from councilgen.runtime.transports import needs_courier

if TYPE_CHECKING:
    from councilgen.runtime.metering import Meter
    from councilgen.runtime.sending import Watcher

LAST_START = 60.0  # seconds after which no further round is begun, since a host ends a command that runs long


class Driver(NamedTuple):
    """How runs are opened and advanced: by the referee, by the courier if it `sends`, or by `run` with no host."""

    sends: bool = False  # whether it calls routes itself
    hosted: bool = True  # whether a host is there, with its own model and a user who can be asked

    def open(self, charter: Charter, data: object, *, needs_own_routes: bool = False) -> RunFolder:
        """A run in the working folder, for a host's request in JSON data.

        With `needs_own_routes`, the council's routes are not left out for want of the courier.
        """
        from councilgen.runtime.request.planning import make_plan
        from councilgen.runtime.request.request import read_request

        root, courier = Path.cwd(), None
        if self.sends:
            from councilgen.runtime.transports.checks import survey

            courier = Courier(survey)
        request = read_request(data, root)
        if request.follow:
            from councilgen.runtime.request.following import earlier_run, follow_up

            charter, request = follow_up(
                charter, request, earlier_run(root, request.follow, charter.council.name)
            )
        plan = make_plan(charter.council, request, root, courier)
        if needs_own_routes and not self.sends and any(map(needs_courier, charter.council.routes)):
            raise NeedsCourier
        if plan.chair_model and not charter.starts_on_any_model:
            notice = Phrase("note.chair-model", model=plan.chair_model)
            plan = plan._replace(chair_model="", notices=(*plan.notices, notice))
        return (locking.open_once if self.sends else RunFolder.create)(root, charter, plan)

    def advance(self, folder: RunFolder, watcher: Watcher | None = None, meter: Meter | None = None) -> Step:
        """The next step that needs a host or a user, or else the end. A driver that sends makes the calls between."""
        if not self.sends:
            return next_step(folder)
        from councilgen.runtime.metering import Meter
        from councilgen.runtime.sending import Sender, Watcher

        watcher, routes = watcher or Watcher(), dict(folder.plan.routes)
        last_start = time.monotonic() + (LAST_START if self.hosted else math.inf)
        shown = []
        with locking.lock(folder):
            sender = Sender(folder, watcher, meter or Meter())
            while True:
                step = next_step(folder, pause=self.hosted)
                shown.append(step.show)
                watcher.shown(step.show)
                errands = [errand for errand in step.errands if needs_courier(routes.get(errand.seat))]
                if not errands or (shown[1:] and time.monotonic() > last_start):
                    break
                sender.send(errands, step.live)
        locking.close_opening(folder)
        show = "\n\n".join(filter(None, shown))
        return step._replace(
            errands=() if errands else step.errands, show=show, notices=tuple(sender.notices)
        )


def drop(folder: RunFolder, member: str, reason: str = "") -> None:
    members = (*folder.plan.seats, folder.charter.council.chair.id)
    if member not in members:
        raise RequestError(f"`{member}` is not in this sitting; {suggest(member, members)}")
    folder.drop(member, reason or Phrase("loss.coordinator"))


def record(folder: RunFolder) -> Path:
    """Add a finished run's outcome to the file that its council names, and give that file.

    The user's decision is added to the result, and to a verdict that nobody has edited.
    """
    from councilgen.runtime.result.verdict import write_verdict
    from councilgen.runtime.store.minutes import record_outcome

    result = folder.result()
    if result is None:
        raise RequestError("the sitting is not over, so there is nothing to record")
    if not (decision := folder.path / DECISION_FILE).exists():
        return record_outcome(folder, result)
    decided = result._replace(decision=project.decode(decision.read_bytes()).strip())
    path = record_outcome(folder, decided)
    if not folder.verdict_path.exists() or folder.verdict_path.read_bytes() == write_verdict(result).encode():
        folder.store_verdict(decided)
    folder.store_result(decided)
    return path
