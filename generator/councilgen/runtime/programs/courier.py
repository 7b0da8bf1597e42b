"""The courier is the referee for a sitting with routes. It calls the seats on CLIs and HTTP services itself.

    courier.py open REQUEST.json          check the routes and open a sitting (- reads standard input)
    courier.py next RUN                   take in the replies, and go on
    courier.py drop RUN SEAT [REASON]     give up on a seat
    courier.py record RUN                 add the outcome to the file that the council names

Each call prints the referee's JSON object, with only the host's tasks in it. If there are none, run `next`.
A call that was killed has lost no reply: run it again. Exit status: as the referee's, or 128 plus a signal.
"""

from __future__ import annotations

import sys
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from councilgen.runtime import library
from councilgen.runtime.briefing.report import report
from councilgen.runtime.charter import Charter
from councilgen.runtime.plan import Courier
from councilgen.runtime.programs import referee
from councilgen.runtime.replay.step import Errand, Step, advance
from councilgen.runtime.request.request import read_json
from councilgen.runtime.sending import Watcher, send, sendable
from councilgen.runtime.store.codec import read_charter
from councilgen.runtime.store.folder import RunFolder
from councilgen.runtime.store.locking import lock, named, open_once
from councilgen.runtime.transports.checks import unavailable
from councilgen.runtime.transports.pool import Interrupted

# Hosts end a command that runs long, or is long silent. Both are in seconds.
LAST_START = 60.0  # after this no further round is begun, so that each has most of the host's limit
HEARTBEAT = 60.0


def main(arguments: Sequence[str]) -> int:
    verb, *rest = referee.checked(arguments, __doc__)
    if verb == "record":
        return referee.main(arguments)
    try:
        with _heartbeat():
            return referee.respond(lambda: _open(rest[0]) if verb == "open" else _go_on(rest[0], rest[1:]))
    except KeyboardInterrupt as stop:
        message = "the courier was stopped, and kept every reply that had arrived; run the same command again"
        referee.respond(lambda: {"state": "error", "message": message})
        return 128 + (stop.signal if isinstance(stop, Interrupted) else 2)


def _open(name: str) -> dict[str, Any]:
    folder = convene(read_charter(library.FOLDER), read_json(name))
    step, losses = carry_on(folder)
    return report(folder, step, [*folder.plan.notices, *losses])


def _go_on(run: str, dropping: Sequence[str]) -> dict[str, Any]:
    folder = RunFolder(Path(run))
    if dropping:
        referee.give_up(folder, dropping)
    return report(folder, *carry_on(folder))


def convene(charter: Charter, request: object) -> RunFolder:
    plan = referee.plan_in_host(charter, request, Courier(unavailable))
    return open_once(Path.cwd(), charter, plan)


class _Losses(Watcher):
    def __init__(self) -> None:
        self.notices: list[str] = []

    def lost(self, errand: Errand, reason: str) -> None:
        self.notices.append(f"`{errand.seat}` is lost: {reason}")


def carry_on(folder: RunFolder) -> tuple[Step, list[str]]:
    """The next step that needs the host, and a notice for each seat that was lost on the way."""
    losses = _Losses()
    with lock(folder):
        step = _until_the_host_is_needed(folder, losses)
    named(folder)
    return step, losses.notices


def _until_the_host_is_needed(folder: RunFolder, watcher: Watcher) -> Step:
    start = time.monotonic()
    steps = [advance(folder)]
    while errands := sendable(folder, steps[-1].errands):
        if len(steps) > 1 and time.monotonic() - start > LAST_START:
            steps[-1] = steps[-1]._replace(errands=())
            break
        send(folder, errands, watcher)
        steps.append(advance(folder))
    return steps[-1]._replace(show="\n\n".join(step.show for step in steps if step.show))


@contextmanager
def _heartbeat() -> Iterator[None]:
    over = threading.Event()

    def beat() -> None:
        while not over.wait(HEARTBEAT):
            print("The courier is still waiting for replies.", file=sys.stderr, flush=True)

    threading.Thread(target=beat, daemon=True).start()
    try:
        yield
    finally:
        over.set()
