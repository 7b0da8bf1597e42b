"""Carry a run's tasks to their routes, and enter what comes back."""

from __future__ import annotations

import time
from collections.abc import Sequence
from functools import partial

from councilgen.runtime.plan import needs_courier
from councilgen.runtime.replay.step import Errand
from councilgen.runtime.store.folder import RunFolder
from councilgen.runtime.transports import calls
from councilgen.runtime.transports.errors import RouteError
from councilgen.runtime.transports.pool import run_all

_NO_TOOLS = "In this sitting you have no tools and cannot open the project: judge by what your task holds."


class Watcher:
    """Is told of each call, from any thread. This one does nothing with it."""

    def asked(self, errand: Errand) -> None:
        pass

    def answered(self, errand: Errand, seconds: float) -> None:
        pass

    def lost(self, errand: Errand, reason: str) -> None:
        pass


def carried(folder: RunFolder, errands: Sequence[Errand]) -> list[Errand]:
    routes = dict(folder.plan.routes)
    return [errand for errand in errands if needs_courier(routes.get(errand.seat))]


def carry(folder: RunFolder, errands: Sequence[Errand], watcher: Watcher) -> None:
    """Each reply is stored as it arrives. A call that fails loses its seat; one that is interrupted does not."""
    calls.require_network(dict(folder.plan.routes).values())
    by_key = {errand.key: errand for errand in errands}

    def enter(key: str, outcome: tuple[str, float] | RouteError) -> None:
        errand = by_key[key]
        route = dict(folder.plan.routes)[errand.seat]
        if isinstance(outcome, RouteError):
            reason = f"its route `{route.id}` failed: {outcome}"
            folder.drop(errand.seat, reason)
            watcher.lost(errand, reason)
        else:
            folder.deliver(key, outcome[0], via=route.cli or "http", model=route.model)
            watcher.answered(errand, outcome[1])

    jobs = {key: partial(_ask, folder, errand, watcher) for key, errand in by_key.items()}
    run_all(jobs, enter, parallel=folder.plan.parallel)


def _ask(folder: RunFolder, errand: Errand, watcher: Watcher) -> tuple[str, float]:
    """The answer, and the seconds that it took."""
    plan, charter = folder.plan, folder.charter
    route = dict(plan.routes)[errand.seat]
    tools = charter.council.member(errand.actor).tools
    watcher.asked(errand)
    start = time.monotonic()
    answer = calls.call(
        route,
        f"{errand.brief}\n{_NO_TOOLS}" if route.url and tools != "none" else errand.brief,
        errand.packet.whole(),
        errand.shape,
        tools=tools,
        project=folder.project,
        timeout=plan.timeout,
        routes=plan.known_routes,
    )
    return answer, time.monotonic() - start
