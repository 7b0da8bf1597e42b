"""Open a sitting that has no host, or make a run ready to go on."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from councilgen.hostless import alone, following, models, panel
from councilgen.hostless.ready import Checker
from councilgen.rendering.common import make_charter
from councilgen.rendering.jinja import Templates
from councilgen.runtime.catalogue import Phrase
from councilgen.runtime.charter import Charter
from councilgen.runtime.driver import drop
from councilgen.runtime.errors import RequestError
from councilgen.runtime.metering import Meter
from councilgen.runtime.model import Council, Route
from councilgen.runtime.plan import Courier, Plan, Preview
from councilgen.runtime.request.following import earlier_run, follow_up
from councilgen.runtime.request.models_file import with_limits
from councilgen.runtime.request.planning import make_plan
from councilgen.runtime.request.request import Request, read_request
from councilgen.runtime.seating import start_afresh
from councilgen.runtime.store.folder import RESULT_FILE, RunFolder
from councilgen.runtime.store.history import find_run
from councilgen.runtime.transports import needs_courier


def convene(
    council: Council | None,
    templates: Templates,
    data: Mapping[str, object],
    names: Sequence[str],
    file: Path | None,
    meter: Meter,
) -> RunFolder:
    """A new run in the working folder, for a request's data. `names` and `file` are `--model` and `--models`.

    A follow-up may have no `council`, and then has its sitting's.
    """
    root, check = Path.cwd(), Checker()
    earlier = (
        earlier_run(root, str(data["follow"]), council.name if council else "")
        if data.get("follow")
        else None
    )
    stored = earlier.charter if earlier and not council else None
    council = council or (stored and stored.council)
    assert council
    if earlier and not (names or file) and (as_before := following.on_same_routes(council, earlier.plan)):
        council, file_data, keeps_apart = as_before, None, False
        data = {
            **data,
            **{key: data.get(key) or getattr(earlier.plan, key) for key in ("parallel", "timeout")},
        }
    else:
        council, file_data, keeps_apart = models.choose(council, names, file, check)
    request = read_request({**data, "models": file_data, "approved": True, "no_pause": True}, root)
    seats, mode = (earlier.plan.seats, earlier.plan.mode) if earlier else (request.members, request.mode)
    charter = (
        following.charter_of(stored, council, templates)
        if stored
        else charter_for(council, seats, mode, templates)
    )
    if earlier:
        charter, request = follow_up(charter, request, earlier)
    courier = Courier(check, hosted=False, keeps_apart=keeps_apart)
    return RunFolder.create(root, charter, _plan(charter.council, request, courier, meter, templates))


def charter_for(council: Council, seats: Sequence[str], mode: str, templates: Templates) -> Charter:
    """The charter of a new sitting, with its mode cut down if one seat is named."""
    return make_charter(alone.for_one_seat(council, mode) if len(set(seats)) == 1 else council, templates)


def _plan(council: Council, request: Request, courier: Courier, meter: Meter, templates: Templates) -> Plan:
    """The sitting's plan. It is made once before any call, so that a request that is refused costs nothing."""

    def plan_for(request: Request) -> Plan:
        plan = make_plan(council, request, Path.cwd(), courier)
        meter.require_prices(plan.usable_routes)
        return plan

    if not (choices := panel.choices(council, request)):
        return plan_for(request)
    try:
        chosen = panel.by_meaning(council, plan_for(request._replace(expert="")), choices, meter, templates)
    except Preview as preview:
        preview.show += "- in a sitting, a model would choose the panel by what the question means\n"
        raise
    if chosen is None:
        return plan_for(request)
    plan = plan_for(request._replace(members=chosen.seats))
    why = Phrase("note.choice.meaning", panel=chosen.id, members=", ".join(chosen.seats))
    return plan._replace(notices=(why, *plan.notices))


def reopen(
    run: Path,
    dropping: Sequence[str],
    names: Sequence[str],
    file: Path | None,
    parallel: int | None,
    timeout: float | None,
) -> RunFolder:
    """A run that is ready to go on. Its routes are checked again, so that a key that is missing here costs no seat."""
    if not run.exists():
        run = find_run(Path.cwd(), str(run), lambda found: not (found / RESULT_FILE).exists(), "unfinished")
    folder, check = RunFolder(run), Checker()
    council, plan = folder.charter.council, with_limits(folder.plan, parallel, timeout)
    if folder.result() is not None:
        return folder
    for member in dropping:
        drop(folder, member, Phrase("loss.user"))
    if names or file:
        plan = _with_routes(plan, models.further_routes(council, names, file, check))
    routes = dict(plan.routes)
    members = [id for id in (*plan.seats, council.chair.id) if not folder.dropped(id)]
    if hosted := [id for id in members if not needs_courier(routes.get(id))]:
        raise RequestError(f"this run needs its host for {', '.join(hosted)}; go on with it there")

    spares = [route for route in plan.known_routes if route.id in plan.spares]
    down, windows = check(list(dict.fromkeys([*(routes[id] for id in members), *spares])), plan.known_routes)
    movable = plan.movable if any(route.id not in down for route in spares) else ()
    if stuck := [id for id in members if routes[id].id in down and id not in movable]:
        reasons = (f"route `{id}` is unavailable: {reason}" for id, reason in down.items())
        flags = " ".join(f"--drop {id}" for id in stuck)
        other = "--model M" if set(stuck) <= set(plan.movable) else flags
        raise RequestError("\n".join([*reasons, f"Mend that and resume again, or go on with {other}"]))
    folder.store_plan(plan._replace(down=down, windows=windows))
    start_afresh(folder, down)
    return folder


def _with_routes(plan: Plan, routes: Sequence[Route]) -> Plan:
    """The plan with these routes as spares. One that has the id of an old route takes its place."""
    new = {route.id: route for route in routes if needs_courier(route)}
    return plan._replace(
        routes=tuple((member, new.get(route.id, route)) for member, route in plan.routes),
        known_routes=tuple(({route.id: route for route in plan.known_routes} | new).values()),
        spares=tuple(dict.fromkeys([*plan.spares, *new])),
    )
