"""Panels and pairs that cannot be told apart, or kept apart."""

from collections.abc import Iterator

from councilgen.runtime.errors import RequestError
from councilgen.runtime.model import Pair
from councilgen.runtime.request.models_file import parse_models
from councilgen.runtime.request.routing import assign
from councilgen.spec.document import KeyPath
from councilgen.spec.phrases import shown
from councilgen.spec.warnings.check import Concern, ValidSpec


def same_panels(spec: ValidSpec) -> Iterator[Concern]:
    seen: dict[frozenset[str], str] = {}
    for panel in spec.council.panels:
        first = seen.setdefault(frozenset(panel.seats), panel.id)
        if first != panel.id:
            yield Concern(
                spec.blame(("panels", panel.id, "seats"), ("panels", first, "seats")),
                f"panels `{first}` and `{panel.id}` have the same seats",
                "change a seat, or keep one panel and join their `use_for`",
            )


def ambiguous_topics(spec: ValidSpec) -> Iterator[Concern]:
    seen: dict[str, Pair] = {}
    for n, pair in enumerate(spec.council.polarity):
        for i, topic in enumerate(pair.topics):
            first = seen.setdefault(" ".join(topic.casefold().split()), pair)
            if first != pair:
                yield Concern(
                    spec.blame(("polarity", n, "topics", i)),
                    f"the topic {shown(topic)} selects both {_named(first)} and {_named(pair)}",
                    "give it to one pair, or make it narrower in each",
                )


def inseparable_pairs(spec: ValidSpec) -> Iterator[Concern]:
    council = spec.council
    providers = {route.id: route.provider for route in council.routes}
    if not providers or not council.polarity:
        return
    if len(set(providers.values())) == 1:
        yield Concern(
            spec.blame(("routes",), ("polarity",)),
            f"every route leads to `{council.routes[0].provider}`, so opposed seats such as "
            f"{_named(council.polarity[0])} share a provider",
            "add a route to another provider",
        )
        return
    pinned = {seat.id: providers[seat.route] for seat in council.seats if seat.route}
    clashes = list(_pinned_together(spec, pinned))
    yield from clashes
    if clashes:
        return
    # If all seats can be placed then so can any panel, so one bounded search is enough.
    try:
        assign(council, [seat.id for seat in council.seats], parse_models({}, council), auto=True)
    except RequestError as error:
        yield Concern(
            spec.blame(("routes",), ("polarity",), *map(_pin, pinned)),
            f"when all seats sit: {error}",
            "a sitting that holds these seats is refused, unless a models file changes the routes",
        )


def _pinned_together(spec: ValidSpec, pinned: dict[str, str]) -> Iterator[Concern]:
    for n, pair in enumerate(spec.council.polarity):
        one, other = pair.seats
        if one in pinned and pinned[one] == pinned.get(other):
            yield Concern(
                spec.blame(("polarity", n, "seats"), _pin(other), _pin(one)),
                f"the opposed seats {_named(pair)} are both pinned to `{pinned[one]}`",
                "give one of them another provider's route, or none",
            )


def _pin(seat: str) -> KeyPath:
    return ("seats", seat, "route")


def _named(pair: Pair) -> str:
    return "/".join(pair.seats)
