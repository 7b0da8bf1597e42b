"""Who sits on which model, once the request's routes are known and checked."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from councilgen.runtime.errors import NeedsCourier, RequestError
from councilgen.runtime.model import Council, Route
from councilgen.runtime.plan import Courier, Plan, Preview, needs_courier
from councilgen.runtime.request.models_file import HOST, Models, parse_models, with_limits
from councilgen.runtime.request.routing import Assignment, assign, route_table
from councilgen.runtime.spelling import suggest


class _Wanted(NamedTuple):
    """What a request asks for, before any route is checked."""

    council: Council
    seats: Sequence[str]
    least: int  # seats, for the mode to be held
    auto: bool
    hosted: bool


def route_plan(
    council: Council, plan: Plan, fields: Mapping[str, Any], root: Path, courier: Courier | None, least: int
) -> Plan:
    """The plan with its routes, less the seats that cannot sit. `fields["models"]` is a models file's data."""
    models = with_limits(parse_models(fields.get("models", {}), council), fields)
    wanted = _Wanted(
        council, plan.seats, least, not fields.get("no_auto_route"), not courier or courier.hosted
    )
    plan, models = _with_chair(wanted, plan, models, fields.get("chairman", ""))
    if fields.get("dry_route"):
        raise Preview("dry", _preview(wanted, plan, models))

    notices = list(plan.notices)
    if courier is None and any(map(needs_courier, models.routes)):
        models = _without_courier(council, models, fields, notices)
    if "models" in fields and not fields.get("approved") and _project_names_models(council, root):
        raise Preview(
            "confirm",
            f"This project's `.{council.name}.yaml` names a models file. The question, the evidence and any key "
            f"named here would go to these routes. Nothing has been sent.\n\n{_preview(wanted, plan, models)}",
        )

    down = courier.check(_candidates(wanted, models), models.routes) if courier else {}
    assignment = _assign(wanted, models, down)
    members = {**assignment.seats, council.chair.id: assignment.chair}
    return plan._replace(
        seats=tuple(assignment.seats),
        routes=tuple((member, route) for member, route in members.items() if route),
        absent=tuple(assignment.absent.items()),
        known_routes=models.routes,
        parallel=models.parallel,
        timeout=models.timeout,
        notices=(*notices, *assignment.notes),
    )


def seating_table(council: Council, plan: Plan) -> str:
    """The routes of a sitting that is open, then its notices."""
    routes = dict(plan.routes)
    seats = {seat: routes.get(seat) for seat in plan.seats}
    return route_table(council, Assignment(seats, routes.get(council.chair.id), {}, plan.notices))


def _with_chair(wanted: _Wanted, plan: Plan, models: Models, chairman: str) -> tuple[Plan, Models]:
    """`chairman` is a route, else a seat, which brings its pin along, else a model of the host."""
    routes: dict[str, Route | None] = {HOST: None, **{route.id: route for route in models.routes}}
    if chairman in routes:
        route, plan = routes[chairman], plan._replace(chair_model="")
    elif plan.chair_seat in models.pins:
        route = models.pins[plan.chair_seat]
    elif not plan.chair_model:
        return plan, models
    elif wanted.hosted:
        route = None
    else:
        names = [*(route.id for route in models.routes), *(seat.id for seat in wanted.council.seats)]
        raise RequestError(
            f"there is no route or seat `{chairman[:60]}` to chair; {suggest(chairman, names)}"
        )
    return plan, models._replace(pins={**models.pins, wanted.council.chair.id: route})


def _without_courier(
    council: Council, models: Models, fields: Mapping[str, Any], notices: list[str]
) -> Models:
    """The spec's own routes give way to the host's model. Those that the user asked for never do."""
    carried = [route for route in models.routes if needs_courier(route)]
    file = fields.get("models", {})
    asked = {*(file.get("routes") or ()), *(file.get("seats") or {}).values(), fields.get("chairman")}
    if named := [route.id for route in carried if route.id in asked]:
        raise NeedsCourier(
            f"the referee calls no model, so it cannot use `{'`, `'.join(named)}`; open this request with "
            "courier.py, which is beside referee.py, as routes.md says"
        )
    notices.append(
        f"the routes `{'`, `'.join(route.id for route in carried)}` were not used, since the sitting was opened "
        "without the courier; their seats sit on the host's model"
    )
    return models._replace(
        routes=tuple(route for route in models.routes if route not in carried),
        pins={member: None if pin in carried else pin for member, pin in models.pins.items()},
    )


def _project_names_models(council: Council, root: Path) -> bool:
    """A pack has no YAML reader, so the word is enough, as is an escape that could spell it."""
    defaults = root / f".{council.name}.yaml"
    if not defaults.is_file():
        return False
    text = defaults.read_bytes().replace(b"\0", b"")
    return bool(re.search(rb"models|mcp.route|\\", re.sub(rb"(?m)^\s*#.*", b"", text)))


def _candidates(wanted: _Wanted, models: Models) -> list[Route]:
    """The routes that somebody could sit on. No other is sent a key."""
    members = [*wanted.seats, wanted.council.chair.id]
    spreads = wanted.auto and any(seat not in models.pins for seat in wanted.seats)
    if spreads or not wanted.hosted:
        return list(models.routes)
    return [route for route in models.routes if route in map(models.pins.get, members)]


def _assign(wanted: _Wanted, models: Models, down: Mapping[str, str]) -> Assignment:
    def attempt(models: Models) -> Assignment:
        return assign(
            wanted.council, wanted.seats, models, auto=wanted.auto, hosted=wanted.hosted, unavailable=down
        )

    assignment = attempt(models)
    if len(assignment.seats) >= wanted.least:
        stranded = wanted.auto and down and not any(assignment.seats.values())
        note = ("every seat sits on the host's model",) if stranded else ()
        return assignment._replace(notes=(*assignment.notes, *note))
    shortfall = f"only {len(assignment.seats)} of the {wanted.least} seats needed could sit"
    if not wanted.hosted:
        raise RequestError("; ".join([shortfall, *assignment.notes]))
    note = (f"{shortfall}, so the host's model stands in for `{'`, `'.join(assignment.absent)}`",)
    assignment = attempt(models._replace(pins={**models.pins, **dict.fromkeys(assignment.absent)}))
    return assignment._replace(notes=(*assignment.notes, *note))


def _preview(wanted: _Wanted, plan: Plan, models: Models) -> str:
    """The table, with every route that a check or a stand-in could reach, and the key that each would get."""
    assignment = _assign(wanted, models, {})
    notes = [*plan.notices, *assignment.notes]
    if plan.chair_seat:
        notes.append(f"`{plan.chair_seat}` acts as the chair, and leaves the panel")
    if plan.chair_model:
        notes.append(f"the chair runs on the host's `{plan.chair_model}`")
    used = {*assignment.seats.values(), assignment.chair}
    for route in _candidates(wanted, models):
        if route not in used:
            notes.append(f"route `{route.id}` ({route.url or route.cli or route.mcp}) is a spare")
        if route.key_env:
            notes.append(f"route `{route.id}` would be sent the key in {route.key_env}")
    return route_table(wanted.council, assignment._replace(notes=tuple(notes)))
