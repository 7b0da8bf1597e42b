"""The ways to reach a model: the only code in a pack that starts one or uses the network."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from councilgen.runtime.model import Route

if TYPE_CHECKING:
    from councilgen.runtime.transports.base import Transport


def transport_of(route: Route) -> Transport:
    from councilgen.runtime.transports.table import TRANSPORTS  # only sittings with routes pay for this

    return next(transport for transport in TRANSPORTS if transport.address(route))


def needs_courier(route: Route | None) -> bool:
    """Whether the courier calls a member on this route. None is the host's own model."""
    return route is not None and transport_of(route).caller == "courier"


def key_variables(routes: Iterable[Route]) -> frozenset[str]:
    """The environment variables that hold these routes' keys."""
    return frozenset(name for route in routes for name in transport_of(route).key_variables(route))
