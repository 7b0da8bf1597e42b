"""Which model each member of a sitting runs on."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from councilgen.runtime.errors import RequestError
from councilgen.runtime.model import Council, Route
from councilgen.runtime.request.models_file import HOST, Models
from councilgen.runtime.request.spread import Impossible, TooTangled, spread

_MOST_PAIRS_NAMED = 40


class Assignment(NamedTuple):
    """A route of None is the host's own model."""

    seats: Mapping[str, Route | None]  # those convened, in the panel's order
    chair: Route | None
    absent: Mapping[str, str]  # seats that are not convened, and why
    notes: tuple[str, ...]  # all that the user should hear before the sitting, absences included


def assign(
    council: Council,
    seat_ids: Sequence[str],
    models: Models,
    *,
    auto: bool,
    hosted: bool = True,
    unavailable: Collection[str] = (),
) -> Assignment:
    """Give each seat and the chair a route.

    `unavailable` holds ids of routes; as a mapping, its values are the reasons. The host's own model is no
    provider: opposed seats may share it, as they do when there are no routes.
    """
    down = _down(models, unavailable, hosted)
    routes = [route for route in models.routes if route.id not in down]
    absent = {
        seat: f"its route `{pin.id}` is unavailable"
        for seat in seat_ids
        if (pin := models.pins.get(seat)) and pin.id in down
    }
    convened = [seat for seat in seat_ids if seat not in absent]
    seats = {seat: models.pins.get(seat) for seat in convened}
    free = [seat for seat in convened if seat not in models.pins] if auto else []

    if routes:
        used = Counter(route for route in seats.values() if route)
        for seat, provider in _providers(council, seats, free, routes, down).items():
            route = min((route for route in routes if route.provider == provider), key=used.__getitem__)
            seats[seat] = route
            used[route] += 1

    notes = list(down.values())
    notes += [f"`{seat}` is not convened: {why}" for seat, why in absent.items()]
    chair = models.pins.get(council.chair.id)
    chair_pinned = council.chair.id in models.pins
    if chair and chair.id in down:
        notes.append(f"the chair cannot use its route `{chair.id}`, and runs on another model")
        chair, chair_pinned = None, False
    if not hosted:
        if routes and not chair_pinned:
            chair = _least_used(routes, seats)
        _require_routes({**seats, council.chair.id: chair}, models, down, bool(routes))

    spanned = len({route.provider if route else None for route in seats.values()})
    if 0 < spanned < council.providers:
        notes.append(f"{council.name} is meant for {council.providers} providers, and sits on {spanned}")
    return Assignment(seats, chair, absent, tuple(notes))


def route_table(council: Council, assignment: Assignment) -> str:
    """What `--dry-route` prints: a Markdown table that also reads well in a terminal, then the notes."""
    chair = "chair" if council.chair.id == "chair" else f"{council.chair.id} (chair)"
    rows = [("Seat", "Route", "Provider", "Model", "Through")]
    rows += [_row(seat, route) for seat, route in assignment.seats.items()]
    rows.append(_row(chair, assignment.chair))
    widths = [max(map(len, column)) for column in zip(*rows)]
    lines = [[cell.ljust(width) for cell, width in zip(row, widths)] for row in rows]
    lines.insert(1, ["-" * width for width in widths])
    table = "".join(f"| {' | '.join(line)} |\n" for line in lines)
    notes = "".join(f"- {note}\n" for note in assignment.notes)
    return f"{table}\n{notes}" if notes else table


def _row(member: str, route: Route | None) -> tuple[str, str, str, str, str]:
    if route is None:
        return member, HOST, "-", "the host's own", "the host"
    through = route.url.replace("|", "%7C") or (f"{route.cli} CLI" if route.cli else f"MCP tool {route.mcp}")
    return member, route.id, route.provider, route.model or "its default", through


def _down(models: Models, unavailable: Collection[str], hosted: bool) -> dict[str, str]:
    """An announcement for each route that cannot be used."""
    down = {}
    for route in models.routes:
        notice = f"route `{route.id}` is unavailable"
        if route.id in unavailable:
            down[route.id] = (
                f"{notice}: {unavailable[route.id]}" if isinstance(unavailable, Mapping) else notice
            )
        elif route.mcp and not hosted:
            down[route.id] = f"{notice}: only a host can call an MCP tool"
    return down


def _providers(
    council: Council,
    seats: Mapping[str, Route | None],
    free: Sequence[str],
    routes: Sequence[Route],
    down: Mapping[str, str],
) -> dict[str, str]:
    """A provider for each free seat. The seats that have a route already are the pinned ones."""
    providers = list(dict.fromkeys(route.provider for route in routes))
    if len(providers) == 1:
        return dict.fromkeys(free, providers[0])
    pinned = {seat: route.provider for seat, route in seats.items() if route}
    names = [seat for seat in seats if seat in pinned or seat in free]
    number = {seat: at for at, seat in enumerate(names)}
    opposed = (sorted(number[s] for s in pair.seats if s in number) for pair in council.polarity)
    pairs = sorted({(pair[0], pair[1]) for pair in opposed if len(pair) == 2})
    pins = {number[seat]: providers.index(provider) for seat, provider in pinned.items()}
    try:
        placed = spread(len(names), len(providers), pairs, pins)
    except Impossible as conflict:
        named = [(names[a], names[b]) for a, b in conflict.pairs]
        raise RequestError("; ".join([_conflict(named, pinned, providers), *down.values()])) from None
    except TooTangled:
        raise RequestError(
            f"found no way to keep {len(pairs)} opposed pairs apart on {len(providers)} providers within the "
            "search's limit; add a provider, pin some seats or convene fewer"
        ) from None
    return {seat: providers[placed[number[seat]]] for seat in free}


def _conflict(pairs: Sequence[tuple[str, str]], pinned: Mapping[str, str], providers: Sequence[str]) -> str:
    if len(pairs) == 1:
        a, b = pairs[0]
        return (
            f"opposed seats may not share a provider, but {a}/{b} are both pinned to `{pinned[a]}`; "
            "pin one of them elsewhere, or remove its pin"
        )
    shown = pairs[:_MOST_PAIRS_NAMED]
    listed = ", ".join(f"{a}/{b}" for a, b in shown)
    if len(pairs) > len(shown):
        listed += f" and {len(pairs) - len(shown)} more"
    involved = {seat for pair in shown for seat in pair}
    pins = ", ".join(
        f"{seat} pinned to `{provider}`" for seat, provider in pinned.items() if seat in involved
    )
    return (
        f"opposed seats may not share a provider, and {len(providers)} providers cannot keep these pairs "
        f"apart: {listed}"
        + (f", with {pins}; change a pin, " if pins else "; ")
        + "add a provider or leave out one of these seats"
    )


def _least_used(routes: Sequence[Route], seats: Mapping[str, Route | None]) -> Route:
    by_route = Counter(seats.values())
    by_provider = Counter(route.provider for route in seats.values() if route)
    return min(routes, key=lambda route: (by_route[route], by_provider[route.provider]))


def _require_routes(
    members: Mapping[str, Route | None], models: Models, down: Mapping[str, str], any_route: bool
) -> None:
    """With no host, nobody can stay on the host's model."""
    if not any_route:
        causes = "; ".join(down.values()) or "name at least one under `routes` in a models file"
        raise RequestError(f"a sitting with no host needs a route that works: {causes}")
    for member, route in members.items():
        if route is None:
            cause = (
                f"is pinned to `{HOST}`" if member in models.pins else "has no pin, and auto-routing is off"
            )
            raise RequestError(
                f"`{member}` {cause}, but this sitting has no host; give it a route under `seats` in the "
                "models file"
            )
