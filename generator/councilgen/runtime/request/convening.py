"""Adding routes to a plan: which are asked for, whether they may be used, and which of them work."""

from __future__ import annotations

import re
from functools import partial
from pathlib import Path

from councilgen.runtime.catalogue import Phrase
from councilgen.runtime.errors import NeedsCourier, RequestError
from councilgen.runtime.model import Council, Route
from councilgen.runtime.plan import Courier, Plan, Preview, Survey
from councilgen.runtime.request.models_file import Models, parse_models, with_limits
from councilgen.runtime.request.own_cli import OwnCli
from councilgen.runtime.request.request import Request
from councilgen.runtime.request.routing import Assignment, assign, route_table
from councilgen.runtime.spelling import suggest
from councilgen.runtime.transports import needs_courier, transport_of
from councilgen.runtime.transports.errors import RouteError
from councilgen.runtime.transports.sizes import require_fit
from councilgen.runtime.transports.validation import HOST

_USE_COURIER = "open this request with courier.py, which is beside referee.py"


def route_plan(
    council: Council, plan: Plan, request: Request, root: Path, courier: Courier | None, least: int
) -> Plan:
    """The plan with its routes, less the seats that cannot sit. The mode needs `least` seats."""
    auto, hosted = not request.no_auto_route, not courier or courier.hosted
    models = parse_models(request.models or {}, council)
    plan = plan._replace(parallel=models.parallel, timeout=models.timeout)
    plan = with_limits(plan, request.parallel, request.timeout)
    plan, models = _with_chair(council, plan, models, request.chairman, hosted)
    own = OwnCli.of(request.cli, plan.chair_model, models.routes) if request.cli else None
    plan = plan._replace(chair_model="") if own else plan
    shown = plan  # a preview comes before the sitting, so it has no notice of how that was opened
    if not (courier or request.dry_route):
        if own:
            raise NeedsCourier(f"the referee starts no process, so it cannot use `cli`; {_USE_COURIER}")
        plan, models = _without_courier(plan, models, request.chairman)

    # Only the routes that somebody could sit on are checked, so that no other is sent a key.
    pins = [models.pins.get(member) for member in (*plan.seats, council.chair.id)]
    spreads = not hosted or (auto and any(id not in models.pins for id in plan.seats))
    candidates = [route for route in models.routes if spreads or route in pins]

    assigned = partial(
        assign,
        council,
        plan.seats,
        models,
        auto=auto,
        hosted=hosted,
        least=least,
        keeps_apart=not courier or courier.keeps_apart,
    )
    unapproved = request.models is not None and not request.approved
    if request.dry_route or (unapproved and _project_names_models(council, root)):
        table = _preview(council, shown, own.seat(assigned()) if own else assigned(), candidates)
        if request.dry_route:
            raise Preview("dry", table)
        raise Preview(
            "confirm",
            f"This project's `.{council.name}.yaml` names a models file. The question, the evidence and any key "
            f"named here would go to these routes. Nothing has been sent.\n\n{table}",
        )

    stand_ins = tuple(dict.fromkeys(own or ()))
    found = courier.check([*candidates, *stand_ins], models.routes) if courier else Survey()
    down = {**_too_small(plan, candidates, found, pins[:-1]), **found.down}
    assignment = assigned(unavailable=down)
    if own:
        assignment = own.seat(assignment, down)
    members = {**assignment.seats, council.chair.id: assignment.chair}
    fixed = {id for id, route in members.items() if route in (models.pins.get(id), *stand_ins)}
    return plan._replace(
        seats=tuple(assignment.seats),
        routes=tuple((member, route) for member, route in members.items() if route),
        absent=tuple(assignment.absent.items()),
        known_routes=(*models.routes, *stand_ins),
        movable=tuple(id for id, route in members.items() if needs_courier(route) and id not in fixed),
        spares=tuple(route.id for route in candidates if needs_courier(route)),
        down=down,
        windows=found.windows,
        notices=(*plan.notices, *assignment.notes),
    )


def seating_table(council: Council, plan: Plan) -> str:
    """The routes of a sitting that is open, then its notices."""
    routes = dict(plan.routes)
    seats = {seat: routes.get(seat) for seat in plan.seats}
    return route_table(council, Assignment(seats, routes.get(council.chair.id), {}, plan.notices))


def _too_small(plan: Plan, routes: list[Route], found: Survey, pins: list[Route | None]) -> dict[str, str]:
    """The reason for each route that cannot hold the question and the evidence. A seat's pin to one is refused."""
    text = "\n".join([plan.question, *(piece.text for piece in plan.evidence)])
    reasons = {}
    for route in routes:
        try:
            require_fit(route, found.windows.get(route.id, 0), text)
        except RouteError as error:
            if route in pins:
                raise RequestError(
                    f"nothing was sent, since a seat is pinned to `{route.id}`, where {error}"
                ) from None
            reasons[route.id] = str(error)
    return reasons


def _with_chair(
    council: Council, plan: Plan, models: Models, chairman: str, hosted: bool
) -> tuple[Plan, Models]:
    """Pin the chair as `chairman` says. A seat that chairs brings its pin along."""
    routes: dict[str, Route | None] = {HOST: None, **{route.id: route for route in models.routes}}
    if chairman in routes:
        route, plan = routes[chairman], plan._replace(chair_model="")
    elif plan.chair_seat in models.pins:
        route = models.pins[plan.chair_seat]
    elif not plan.chair_model:
        return plan, models
    elif hosted:
        route = None
    else:
        hint = suggest(
            chairman, [*(route.id for route in models.routes), *(seat.id for seat in council.seats)]
        )
        raise RequestError(f"there is no route or seat `{chairman[:60]}` to chair; {hint}")
    return plan, models._replace(pins={**models.pins, council.chair.id: route})


def _without_courier(plan: Plan, models: Models, chairman: str) -> tuple[Plan, Models]:
    """Leave out the spec's routes that need the courier. One that the user asked for is refused instead."""
    ids = [route.id for route in models.routes if needs_courier(route)]
    if asked := [id for id in ids if id in models.named or id == chairman]:
        raise NeedsCourier(
            f"the referee calls no model, so it cannot use `{'`, `'.join(asked)}`; {_USE_COURIER}, "
            "as routes.md says"
        )
    if not ids:
        return plan, models
    notice = Phrase("note.no-courier", routes=f"`{'`, `'.join(ids)}`")
    return plan._replace(notices=(*plan.notices, notice)), models._replace(
        routes=tuple(route for route in models.routes if not needs_courier(route)),
        pins={member: None if needs_courier(pin) else pin for member, pin in models.pins.items()},
    )


def _project_names_models(council: Council, root: Path) -> bool:
    """Whether the project's defaults may name a models file, which needs the user's consent.

    A pack cannot parse YAML, so this errs towards yes: the word is enough, as is an escape that could spell it.
    """
    defaults = root / f".{council.name}.yaml"
    text = defaults.read_bytes().replace(b"\0", b"") if defaults.is_file() else b""
    return bool(re.search(rb"models|mcp.route|\\", re.sub(rb"(?m)^\s*#.*", b"", text)))


def _preview(council: Council, plan: Plan, assignment: Assignment, candidates: list[Route]) -> str:
    """The route table, with every route that a check or a stand-in could reach, and the key that each would get."""
    notes = [*plan.notices, *assignment.notes]
    if plan.chair_seat:
        notes.append(f"`{plan.chair_seat}` acts as the chair, and leaves the panel")
    if plan.chair_model:
        notes.append(f"the chair runs on the host's `{plan.chair_model}`")
    for route in candidates:
        if route not in (*assignment.seats.values(), assignment.chair):
            notes.append(f"route `{route.id}` ({transport_of(route).address(route)}) is a spare")
        if route.key_env:
            notes.append(f"route `{route.id}` would be sent the key in {route.key_env}")
    return route_table(council, assignment._replace(notes=tuple(notes)))
