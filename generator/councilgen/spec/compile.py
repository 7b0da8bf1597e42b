"""From a spec's checked data to the model."""

import textwrap
from typing import Any

from councilgen.runtime.model import Council, Engine, Gathering, Pair, Panel, Route, Seat
from councilgen.spec import defaults
from councilgen.spec.modes import compile_mode, mode_ids, title_of

_SUMMARY_WIDTH = 40


def compile_council(data: dict[str, Any]) -> Council:
    modes = tuple(compile_mode(data, id) for id in mode_ids(data))
    evidence = data.get("evidence")
    return Council(
        name=data["name"],
        description=_one_line(data["description"]),
        version=data.get("version", defaults.VERSION),
        author=_one_line(data.get("author", data["name"])),
        not_for=data.get("not_for", defaults.NOT_FOR).strip(),
        seats=tuple(_seat(id, seat) for id, seat in data["seats"].items()),
        chair=_chair(data.get("chair", {})),
        modes=modes,
        default_mode=data.get("default_mode", modes[0].id),
        polarity=tuple(
            Pair(tuple(pair["seats"]), pair.get("axis", "").strip(), tuple(pair.get("topics", ())))
            for pair in data.get("polarity", ())
        ),
        panels=tuple(
            Panel(id, tuple(panel["seats"]), panel.get("use_for", "").strip())
            for id, panel in data.get("panels", {}).items()
        ),
        routes=tuple(_route(id, fields) for id, fields in data.get("routes", {}).items()),
        settings=tuple(data.get("settings", ())),
        credit=data.get("credit", "").strip(),
        invocation=data.get("invocation", "auto"),
        shared_agent=data.get("agents") == "shared",
        referee=data.get("referee", True),
        coordinator=_engine(data.get("coordinator", {})),
        evidence=Gathering(evidence["ask"].strip(), evidence.get("frozen", False)) if evidence else None,
        providers=data.get("providers", 1),
        language=data.get("language", ""),
        context=data.get("context", "").strip(),
        targets=tuple(data.get("targets", ())),
    )


def _seat(id: str, seat: dict[str, Any]) -> Seat:
    method = seat.get("method", ())
    return Seat(
        id=id,
        title=_one_line(seat.get("title", title_of(id))),
        summary=_one_line(seat.get("summary") or _opening(seat["lens"])),
        lens=seat["lens"].strip(),
        method=tuple(step.strip() for step in ([method] if isinstance(method, str) else method)),
        limits=seat.get("limits", "").strip(),
        accepts=seat.get("accepts", "").strip(),
        topics=tuple(seat.get("topics", ())),
        tools=seat.get("tools", "read"),
        engine=_engine(seat),
        route=seat.get("route", ""),
        label=_one_line(seat.get("label", "")),
    )


def _chair(chair: dict[str, Any]) -> Seat:
    return _seat(
        chair.get("id", "chair"), {**chair, "lens": chair.get("brief", ""), "summary": "writes the verdict"}
    )


def _engine(member: dict[str, Any]) -> Engine:
    return Engine(member.get("tier", ""), member.get("effort", ""), tuple(member.get("model", {}).items()))


def _opening(lens: str) -> str:
    text = _one_line(lens)
    if len(text) <= _SUMMARY_WIDTH:
        return text
    return textwrap.wrap(text[: 2 * _SUMMARY_WIDTH], _SUMMARY_WIDTH - 1)[0] + "…"


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _route(id: str, fields: dict[str, Any]) -> Route:
    from councilgen.runtime.transports.validation import make_route  # most specs have no routes

    return make_route(id, fields)
