"""Which model each member of a sitting runs on."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from councilgen.runtime.catalogue import Phrase
from councilgen.runtime.errors import NeedsHost, RequestError
from councilgen.runtime.model import Council, Route
from councilgen.runtime.request.models_file import Models
from councilgen.runtime.request.spread import Pairs, Search
from councilgen.runtime.result.markdown import table
from councilgen.runtime.transports import needs_courier, transport_of
from councilgen.runtime.transports.validation import HOST

_MOST_PAIRS_NAMED = 40


class Assignment(NamedTuple):
    """Who sits on which route. None is the host's own model."""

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
    least: int = 0,
    unavailable: Mapping[str, str] = {},
    keeps_apart: bool = True,
) -> Assignment:
    """Give each seat and the chair a route. `unavailable` holds the reason for each route that is, by id.

    If fewer than `least` seats could sit, the host's model stands in for the absent ones. That model is no
    provider: opposed seats may share it, as they do when there are no routes. Opposed seats that must share one
    of several providers are refused if it `keeps_apart`, unless a route is unavailable.
    """
    down: dict[Route, str] = {}
    for route in models.routes:
        if route.id in unavailable or not (hosted or needs_courier(route)):
            why = unavailable.get(route.id, f"only a host can call {transport_of(route).title}")
            down[route] = Phrase("note.route-down", route=route.id, why=why)
    routes = [route for route in models.routes if route not in down]
    pins = {seat: models.pins.get(seat) for seat in seat_ids}
    absent = {
        seat: f"its route `{pin.id}` is unavailable" for seat, pin in pins.items() if pin and pin in down
    }
    seats = {seat: pin for seat, pin in pins.items() if seat not in absent}
    shortfall = f"only {len(seats)} of the {least} seats needed could sit" if len(seats) < least else ""
    if shortfall and hosted:
        shortfall = Phrase("note.stand-in", could=len(seats), least=least, members=f"`{'`, `'.join(absent)}`")
        seats, absent = {**pins, **dict.fromkeys(absent)}, {}

    free = [seat for seat in seats if seat not in models.pins] if auto and routes else []
    seats |= share_out(council, seats, free, routes, keeps_apart=keeps_apart and not down)

    notes = [
        *down.values(),
        *(Phrase("note.absent", seat=seat, route=pin.id) for seat in absent if (pin := pins[seat])),
    ]
    if unavailable and free:
        notes.append(Phrase("note.routes-left"))
    if (unavailable or len({route.provider for route in routes}) > 1) and (pairs := council.sharing(seats)):
        notes.append(Phrase("note.sharing", pairs=", ".join(pairs)))
    chair, is_pinned = models.pins.get(council.chair.id), council.chair.id in models.pins
    if chair and chair in down:
        notes.append(Phrase("note.chair-route", route=chair.id))
        chair, is_pinned = None, False
    if not hosted:
        if not routes:
            causes = "; ".join(down.values()) or "name at least one under `routes` in a models file"
            raise NeedsHost(f"a sitting with no host needs a route that works: {causes}")
        chair = chair if is_pinned else _least_used(routes, seats)
        _require_routes({**seats, council.chair.id: chair}, models)

    spanned = len({route.provider if route else None for route in seats.values()})
    if 0 < spanned < council.providers:
        notes.append(Phrase("note.providers", council=council.name, meant=council.providers, spanned=spanned))
    if shortfall and not hosted:
        raise NeedsHost("; ".join([shortfall, *notes, "`--model` seats them all on models that you name"]))
    if shortfall or (auto and unavailable and not any(seats.values())):
        notes.append(shortfall or Phrase("note.all-hosted"))
    return Assignment(seats, chair, absent, tuple(notes))


def share_out(
    council: Council,
    seats: Mapping[str, Route | None],
    free: Sequence[str],
    routes: Sequence[Route],
    *,
    keeps_apart: bool = False,
) -> dict[str, Route]:
    """One of these routes for each `free` member. The other `seats` stay where they are."""
    staying = {seat: None if seat in free else route for seat, route in seats.items()}
    providers = _providers(council, staying, [id for id in free if id in seats], routes, keeps_apart)
    given: dict[str, Route] = {}
    for id in sorted(free, key=lambda id: id not in seats):  # the chair goes last, to any provider
        choices = [route for route in routes if providers.get(id) in (None, route.provider)]
        given[id] = _least_used(choices, {**staying, **given})
    return given


def route_table(council: Council, assignment: Assignment) -> str:
    """What `--dry-route` prints: a Markdown table that also reads well in a terminal, then the notes."""
    chair = "chair" if council.chair.id == "chair" else f"{council.chair.id} (chair)"
    rows = []
    for member, route in (*assignment.seats.items(), (chair, assignment.chair)):
        if route:
            through = transport_of(route).through(route).replace("|", "%7C")
            rows.append((member, route.id, route.provider, route.model or "its default", through))
        else:
            rows.append((member, HOST, "-", "the host's own", "the host"))
    text = table(("Seat", "Route", "Provider", "Model", "Through"), rows, aligned=True) + "\n"
    return text + "\n" * bool(assignment.notes) + "".join(f"- {note}\n" for note in assignment.notes)


def _providers(
    council: Council,
    seats: Mapping[str, Route | None],
    free: Sequence[str],
    routes: Sequence[Route],
    keeps_apart: bool,
) -> Mapping[str, str]:
    """A provider for each free seat. The seats that have a route already are the pinned ones."""
    providers = list(dict.fromkeys(route.provider for route in routes))
    if len(providers) < 2:
        return dict.fromkeys(free, providers[0]) if providers else {}
    pinned = {seat: route.provider for seat, route in seats.items() if route}
    opposed = {frozenset(pair.seats) for pair in council.polarity}
    sharing = [seat for seat in seats if seat in pinned or seat in free]
    pairs = [pair for pair in combinations(sharing, 2) if frozenset(pair) in opposed]
    search = Search(free, providers, pinned)
    if not keeps_apart:
        return search.most_apart(pairs)
    for a, b in pairs:
        if a in pinned and pinned[a] == pinned.get(b):
            raise RequestError(
                f"opposed seats may not share a provider, but {a}/{b} are both pinned to `{pinned[a]}`; "
                "pin one of them elsewhere, or remove its pin"
            )
    if (seating := search.evenest(pairs)) is not None:
        return seating
    if search.gave_up:
        raise RequestError(
            f"found no way to keep {len(pairs)} opposed pairs apart on {len(providers)} providers within the "
            "search's limit; add a provider, pin some seats or convene fewer"
        )
    raise RequestError(_conflict(search.conflict(pairs), pinned, len(providers)))


def _conflict(pairs: Pairs, pinned: Mapping[str, str], providers: int) -> str:
    """The refusal for pairs that cannot all be kept apart."""
    shown = pairs[:_MOST_PAIRS_NAMED]
    more = f" and {len(pairs) - len(shown)} more" if len(pairs) > len(shown) else ""
    pins = [f"{seat} pinned to `{to}`" for seat, to in pinned.items() if any(seat in pair for pair in shown)]
    remedy = f", with {', '.join(pins)}; change a pin," if pins else ";"
    return (
        f"opposed seats may not share a provider, and {providers} providers cannot keep these pairs apart: "
        f"{', '.join(map('/'.join, shown))}{more}{remedy} add a provider or leave out one of these seats"
    )


def _least_used(routes: Sequence[Route], seats: Mapping[str, Route | None]) -> Route:
    by_route = Counter(seats.values())
    by_provider = Counter(route.provider for route in seats.values() if route)
    return min(routes, key=lambda route: (by_route[route], by_provider[route.provider]))


def _require_routes(members: Mapping[str, Route | None], models: Models) -> None:
    """Refuse a sitting with no host in which a member would stay on the host's model."""
    for member, route in members.items():
        if route is None:
            cause = (
                f"is pinned to `{HOST}`" if member in models.pins else "has no pin, and auto-routing is off"
            )
            raise NeedsHost(
                f"`{member}` {cause}, but this sitting has no host; give it a route under `seats` in the "
                "models file"
            )
