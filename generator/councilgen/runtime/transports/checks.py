"""Finding out, before a sitting, which routes are unavailable."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from councilgen.runtime.model import Route
from councilgen.runtime.transports import key_variables, transport_of
from councilgen.runtime.transports.deadline import Deadline
from councilgen.runtime.transports.errors import RouteError
from councilgen.runtime.transports.pool import run_all
from councilgen.runtime.transports.sandbox import require_network

_SECONDS = 20.0
_AT_ONCE = 16


def unavailable(routes: Sequence[Route], known: Sequence[Route] = ()) -> dict[str, str]:
    """The reason for each route that fails its check, by id. No program sees the keys of other `known` routes."""
    require_network(routes)
    variables = key_variables([*routes, *known])

    def check(route: Route) -> None:
        transport_of(route).check(route, variables, Deadline(_SECONDS))

    errors: dict[Route, RouteError | None] = {}
    run_all({route: partial(check, route) for route in routes}, errors.__setitem__, parallel=_AT_ONCE)
    return {route.id: str(errors[route]) for route in routes if errors[route]}
