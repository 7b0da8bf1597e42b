"""Holding a request against a council, to settle a sitting's plan."""

from __future__ import annotations

import os
from collections.abc import Mapping
from pathlib import Path

from councilgen.runtime import project
from councilgen.runtime.catalogue import Phrase
from councilgen.runtime.catalogue.detection import language_of
from councilgen.runtime.deliberation.rounds import least_seats
from councilgen.runtime.deliberation.subjects import subject_of
from councilgen.runtime.errors import RequestError
from councilgen.runtime.model import Council, Mode
from councilgen.runtime.plan import Courier, Plan
from councilgen.runtime.request import choosing
from councilgen.runtime.request.request import Request, known
from councilgen.runtime.thresholds import MOST_REPEATS


def make_plan(council: Council, request: Request, root: Path, courier: Courier | None = None) -> Plan:
    """The plan for a sitting in the project at `root`. With no courier, only the host's routes can be used.

    Raises Preview where the request ends in a table of routes.
    """
    mode = council.mode(known(request.mode or council.default_mode, (m.id for m in council.modes), "mode"))
    seats, why = _seats(council, mode, request)
    chair_seat = _chair_seat(council, request)
    seats = sorted(set(seats) - {chair_seat})
    check_size(mode, seats)
    expert = _expert(council, mode, seats, request.expert, request.question)
    why_expert = Phrase("note.choice.expert", seat=expert) if expert and not request.expert else ""
    language = request.language or council.language
    plan = Plan(
        question=request.question,
        mode=mode.id,
        seats=tuple(seats),
        decision=mode.decision,
        seed=request.seed or os.urandom(8).hex(),
        options=request.options,
        expert=expert,
        evidence=request.evidence,
        commit=project.commit(root) if council.evidence and council.evidence.frozen else "",
        no_pause=request.no_pause,
        chair_seat=chair_seat,
        chair_model="" if request.chairman in (chair_seat, council.chair.id, "host") else request.chairman,
        notices=tuple(filter(None, (why, why_expert))),
        language=language or language_of(request.question),
        is_language_set=bool(language),
        follows=request.earlier,
    )
    plan = _with_settings(council, mode, plan, request.settings)
    if not (courier or council.routes or request.models is not None or request.dry_route or request.cli):
        return plan
    from councilgen.runtime.request.convening import route_plan  # only sittings with routes pay for this

    routed = route_plan(council, plan, request, root, courier, least_seats(mode))
    return routed if routed.seats == plan.seats else _for_those_left(council, mode, routed)


def _for_those_left(council: Council, mode: Mode, plan: Plan) -> Plan:
    """Fit the expert and the dissent quota to a panel that has lost seats to their routes."""
    notices = list(plan.notices)
    if plan.expert and plan.expert not in plan.seats:
        expert = choosing.best_expert(council, plan.seats, plan.question)
        notices.append(
            Phrase("note.other-expert" if expert else "note.no-expert", seat=plan.expert, other=expert)
        )
        plan = plan._replace(expert=expert)
    if mode.rules.dissent > len(plan.seats):
        notices.append(Phrase("note.quota", before=mode.rules.dissent, after=len(plan.seats)))
    return plan._replace(notices=tuple(notices))


def _chair_seat(council: Council, request: Request) -> str:
    """The seat that the request names as its chair, unless a route has the same name."""
    in_file = (request.models or {}).get("routes")
    routes = [*(route.id for route in council.routes), *(in_file if isinstance(in_file, dict) else ())]
    is_seat = any(seat.id == request.chairman for seat in council.seats)
    return request.chairman if is_seat and request.chairman not in routes else ""


def check_size(mode: Mode, seats: list[str]) -> None:
    least = least_seats(mode)
    if len(seats) < least:
        raise RequestError(f"mode `{mode.id}` needs {least} seats or more, and only {len(seats)} would sit")


def _seats(council: Council, mode: Mode, request: Request) -> tuple[list[str], str]:
    """Who sits, and why if the request left that open."""
    if request.members:
        return [known(id, (seat.id for seat in council.seats), "seat") for id in request.members], ""
    if request.panel:
        panels = choosing.named_panels(council, mode)
        return list(panels[known(request.panel.lower(), panels, "panel")].seats), ""
    panel, why = choosing.best_bench(council, mode, request.question)
    return list(panel.seats), why


def _expert(council: Council, mode: Mode, seats: list[str], named: str, question: str) -> str:
    if not subject_of(mode).is_choice:
        return ""
    if named not in seats and any(seat.id == named for seat in council.seats):
        raise RequestError(f"the expert `{named}` is not a sitting seat; choose from {', '.join(seats)}")
    return known(named, seats, "sitting seat") if named else choosing.best_expert(council, seats, question)


def _with_settings(council: Council, mode: Mode, plan: Plan, settings: Mapping[str, object]) -> Plan:
    """The plan with the council's settings as the request has them. A value may be a flag's text."""
    for name, given in settings.items():
        known(name, council.settings, f"setting of {council.name} called")
        value = str(given).lower()
        if given is None:
            continue
        if name == "maxRounds":
            if value not in map(str, range(1, MOST_REPEATS + 1)):
                raise RequestError(f"`maxRounds` must be a whole number from 1 to {MOST_REPEATS}")
            plan = plan._replace(max_rounds=int(value))
        elif name == "consensusMode":
            decision = known(value, ("unanimous", "majority"), "`consensusMode`")
            plan = plan._replace(decision=decision) if mode.counted else plan
        else:
            plan = plan._replace(debug=known(value, ("true", "false"), "value of `debug` called") == "true")
    return plan
