"""From a request to a plan."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from councilgen.runtime import project
from councilgen.runtime.errors import RequestError
from councilgen.runtime.model import MOST_REPEATS, Council, Mode
from councilgen.runtime.plan import Courier, Evidence, Plan
from councilgen.runtime.request import choosing
from councilgen.runtime.spelling import suggest

MOST_OPTIONS = 26
LONGEST_QUESTION = 100_000
_LARGEST_REQUEST = 4_000_000

_TYPES: dict[str, type] = {
    "question": str,
    "options": list,
    "mode": str,
    "panel": str,
    "members": list,
    "expert": str,
    "evidence": list,
    "settings": dict,
    "chairman": str,
    "no_pause": bool,
    "seed": str,
    "models": dict,  # given as a file's path, or as its data
    "approved": bool,
    "no_auto_route": bool,
    "dry_route": bool,
    "parallel": object,  # these two are checked as a models file's are
    "timeout": object,
}
_TYPE_NAMES = {str: "text", list: "a list", dict: "a map", bool: "true or false"}


def read_json(path: str) -> Any:
    """A JSON file's data. `-` is standard input."""
    with sys.stdin.buffer if path == "-" else Path(path).open("rb") as file:
        data = file.read(_LARGEST_REQUEST + 1)
    if len(data) > _LARGEST_REQUEST:
        raise RequestError(f"{path} is over {_LARGEST_REQUEST:,} bytes")
    try:
        return json.loads(data, strict=False)
    except UnicodeDecodeError:
        raise RequestError(f"{path} is not UTF-8; save it as UTF-8") from None
    except (ValueError, RecursionError) as error:
        raise RequestError(f"{path} is not JSON: {error}") from None


def make_plan(council: Council, request: object, root: Path, courier: Courier | None = None) -> Plan:
    """`root` is the project's folder. With no courier, only MCP routes can be used. May raise Preview."""
    fields = _fields(request, root)
    unasked = fields.get("dry_route") and "question" not in fields
    question = "" if unasked else _text(fields.get("question", ""), "`question`")
    if len(question) > LONGEST_QUESTION:
        raise RequestError(f"the question is over {LONGEST_QUESTION:,} characters; give the bulk as evidence")
    mode = council.mode(
        _known(fields.get("mode", council.default_mode), (m.id for m in council.modes), "mode")
    )
    seats, why = _seats(council, mode, fields, question)
    chairman = fields.get("chairman", "")
    is_seat = any(seat.id == chairman for seat in council.seats)
    chair_seat = chairman if is_seat and chairman not in _route_ids(council, fields) else ""
    seats = sorted(set(seats) - {chair_seat})
    check_size(mode, seats)
    expert = _expert(council, mode, seats, fields.get("expert", ""), question)
    why_expert = (
        f"`{expert}` breaks a tie, as its topics fit best" if expert and "expert" not in fields else ""
    )
    plan = Plan(
        question=question,
        mode=mode.id,
        seats=tuple(seats),
        decision=mode.decision,
        seed=_text(fields.get("seed", os.urandom(8).hex()), "`seed`"),
        options=_options(fields.get("options", [])),
        expert=expert,
        evidence=_evidence(root, fields.get("evidence", [])),
        commit=project.commit(root) if council.evidence and council.evidence.frozen else "",
        no_pause=fields.get("no_pause", False),
        chair_seat=chair_seat,
        chair_model="" if chair_seat or chairman in (council.chair.id, "host") else chairman,
        notices=tuple(filter(None, (why, why_expert))),
    )
    plan = _with_settings(council, mode, plan, fields.get("settings", {}))
    if not (courier or council.routes or "models" in fields or fields.get("dry_route")):
        return plan
    from councilgen.runtime.request.convening import (
        route_plan,  # only sittings with routes pay for this import
    )

    routed = route_plan(council, plan, fields, root, courier, _least_seats(mode))
    return routed if routed.seats == plan.seats else _for_those_left(council, mode, routed)


def _least_seats(mode: Mode) -> int:
    return 3 if "rank" in mode.kinds else 2


def _for_those_left(council: Council, mode: Mode, plan: Plan) -> Plan:
    """Fit the expert and the dissent quota to a panel that has lost seats to their routes."""
    notices = list(plan.notices)
    if plan.expert and plan.expert not in plan.seats:
        expert = choosing.best_expert(council, plan.seats, plan.question)
        outcome = f"`{expert}` is the expert instead" if expert else "no seat breaks a tie"
        notices.append(f"the expert `{plan.expert}` is not convened, so {outcome}")
        plan = plan._replace(expert=expert)
    if mode.rules.dissent > len(plan.seats):
        notices.append(f"the dissent quota falls from {mode.rules.dissent} to {len(plan.seats)}, one a seat")
    return plan._replace(notices=tuple(notices))


def _route_ids(council: Council, fields: dict[str, Any]) -> list[str]:
    given = fields.get("models", {}).get("routes")
    return [*(route.id for route in council.routes), *(given if isinstance(given, dict) else ())]


def _read_models(root: Path, name: str) -> Any:
    path = root / os.path.expanduser(name)  # noqa: PTH111 - pathlib's raises for an unknown user
    if "\0" in name or not path.is_file():
        raise RequestError(f"there is no models file {path}")
    try:
        return read_json(str(path))
    except RequestError as error:
        if path.suffix.lower() not in (".yaml", ".yml"):
            raise
        raise RequestError(
            f"{name} is YAML, and a pack reads only JSON; give the same data as a map in the request's `models`"
        ) from error


def check_size(mode: Mode, seats: list[str]) -> None:
    least = _least_seats(mode)
    if len(seats) < least:
        raise RequestError(f"mode `{mode.id}` needs {least} seats or more, and only {len(seats)} would sit")


def _fields(request: object, root: Path) -> dict[str, Any]:
    if not isinstance(request, dict):
        raise RequestError('the request must be a JSON object, such as {"question": "..."}')
    fields = {key: value for key, value in request.items() if value not in (None, "")}
    if isinstance(fields.get("members"), str):
        fields["members"] = fields["members"].replace(",", " ").split()
    if isinstance(fields.get("evidence"), str):
        fields["evidence"] = [fields["evidence"]]
    if isinstance(fields.get("models"), str):
        fields["models"] = _read_models(root, fields["models"])
    for key in ("parallel", "timeout"):
        if isinstance(fields.get(key), str) and fields[key].isdecimal():
            fields[key] = int(fields[key][:9])
    for key, value in fields.items():
        kind = _TYPES[_known(key, _TYPES, "key of a request")]
        if not isinstance(value, kind):
            raise RequestError(f"`{key}` must be {_TYPE_NAMES[kind]}")
    return fields


def _known(name: object, names: Iterable[str], noun: str) -> str:
    known = list(names)
    if name not in known:
        raise RequestError(f"there is no {noun} `{str(name)[:60]}`; {suggest(str(name), known)}")
    return str(name)


def _text(value: object, what: str) -> str:
    if not isinstance(value, str) or not value.strip():
        raise RequestError(f"{what} must be text that is not empty")
    return value.strip().encode("utf-8", "replace").decode("utf-8")  # JSON allows lone surrogates


def _seats(council: Council, mode: Mode, fields: dict[str, Any], question: str) -> tuple[list[str], str]:
    everyone = [seat.id for seat in council.seats]
    if fields.get("members"):
        return [_known(str(seat).strip().lower(), everyone, "seat") for seat in fields["members"]], ""
    if "panel" in fields:
        panels = choosing.named_panels(council, mode)
        return list(panels[_known(fields["panel"].lower(), panels, "panel")].seats), ""
    panel, why = choosing.best_bench(council, mode, question)
    return list(panel.seats), why


def _expert(council: Council, mode: Mode, seats: list[str], named: str, question: str) -> str:
    if mode.items != "options":
        return ""
    if named not in seats and any(seat.id == named for seat in council.seats):
        raise RequestError(f"the expert `{named}` is not a sitting seat; choose from {', '.join(seats)}")
    return _known(named, seats, "sitting seat") if named else choosing.best_expert(council, seats, question)


def _options(given: list[Any]) -> tuple[str, ...]:
    options = tuple(_text(option, "each option") for option in given)
    if len(options) > MOST_OPTIONS:
        raise RequestError(f"there are over {MOST_OPTIONS} options; give the serious ones")
    if len({option.casefold() for option in options}) < len(options):
        raise RequestError("an option is given twice, which would split its votes")
    return options


def _evidence(root: Path, given: list[Any]) -> tuple[Evidence, ...]:
    evidence = tuple(
        part if isinstance(part, Evidence) else project.evidence(root, _text(part, "each piece of evidence"))
        for part in given
    )
    if sum(len(piece.text.encode()) for piece in evidence) > project.MOST_EVIDENCE:
        raise RequestError(
            f"the evidence is over {project.MOST_EVIDENCE:,} bytes; give the part that matters"
        )
    return evidence


def _with_settings(council: Council, mode: Mode, plan: Plan, settings: dict[str, Any]) -> Plan:
    """A value may be text, as it is when it comes from a flag."""
    for name, given in settings.items():
        _known(name, council.settings, f"setting of {council.name} called")
        value = str(given).lower()
        if given is None:
            continue
        if name == "maxRounds":
            if value not in map(str, range(1, MOST_REPEATS + 1)):
                raise RequestError(f"`maxRounds` must be a whole number from 1 to {MOST_REPEATS}")
            plan = plan._replace(max_rounds=int(value))
        elif name == "consensusMode":
            decision = _known(value, ("unanimous", "majority"), "`consensusMode`")
            plan = plan._replace(decision=decision) if mode.counted else plan
        else:
            plan = plan._replace(debug=_known(value, ("true", "false"), "value of `debug` called") == "true")
    return plan
