"""Finding out, before anything is sent, which routes are unavailable."""

import os
import socket
from collections.abc import Iterable, Sequence
from functools import partial

from councilgen.runtime.errors import RequestError
from councilgen.runtime.model import Route
from councilgen.runtime.transports import key_variables, needs_courier, transport_of
from councilgen.runtime.transports.base import Deadline
from councilgen.runtime.transports.errors import RouteError
from councilgen.runtime.transports.pool import run_all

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


def require_network(routes: Iterable[Route]) -> None:
    """Refuse inside Codex's sandbox, where every call would fail and cost its seat its place."""
    if os.environ.get("CODEX_SANDBOX_NETWORK_DISABLED") == "1" and any(map(needs_courier, routes)):
        try:  # Codex sets the variable even for a command that an allow rule lets out
            socket.create_server(("127.0.0.1", 0)).close()
        except OSError:
            raise RequestError(
                "Codex's sandbox blocks the network, so nothing was sent; run the same command with escalated "
                "permissions, or allow it by a rule in ~/.codex/rules"
            ) from None
