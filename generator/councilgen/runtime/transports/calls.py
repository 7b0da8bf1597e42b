"""Check a route, and call it."""

from __future__ import annotations

import os
import socket
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from councilgen.runtime.errors import RequestError
from councilgen.runtime.model import Route, Tools
from councilgen.runtime.plan import needs_courier
from councilgen.runtime.transports import clis, endpoint
from councilgen.runtime.transports.deadline import Deadline
from councilgen.runtime.transports.errors import RouteError
from councilgen.runtime.transports.pool import run_all

CHECK_SECONDS = 20.0
_CHECKS_AT_ONCE = 16

SANDBOXED = (
    "Codex's sandbox blocks the network, so nothing was sent; run the same command with escalated "
    "permissions, or allow it by a rule in ~/.codex/rules"
)


def check(route: Route, *, routes: Iterable[Route] = ()) -> str | None:
    """Why the route is unavailable, or None. It calls no model. Only the host can judge an MCP route."""
    if route.mcp:
        return None
    try:
        _refuse_in_sandbox()
        if route.cli:
            clis.probe(route, routes, Deadline(CHECK_SECONDS))
        else:
            endpoint.probe(route, Deadline(CHECK_SECONDS))
    except RouteError as error:
        return str(error)
    return None


def check_all(routes: Iterable[Route], known: Iterable[Route] = ()) -> dict[str, str]:
    """The ids of the unavailable routes, each with its reason, as `assign` takes them."""
    routes = tuple(routes)
    known = (*routes, *known)
    reasons: dict[str, str | RouteError | None] = {}
    jobs = {route.id: partial(check, route, routes=known) for route in routes}
    run_all(jobs, reasons.__setitem__, parallel=_CHECKS_AT_ONCE)
    return {route.id: str(reasons[route.id]) for route in routes if reasons[route.id]}


def check_before_convening(routes: Sequence[Route], known: Sequence[Route]) -> dict[str, str]:
    require_network(routes)
    return check_all(routes, known)


def require_network(routes: Iterable[Route]) -> None:
    """A sandbox is no fault of a route's, and must cost no seat its place."""
    if _sandboxed() and any(map(needs_courier, routes)):
        raise RequestError(SANDBOXED)


def call(
    route: Route,
    system: str,
    prompt: str,
    schema: dict[str, Any] | None,
    *,
    tools: Tools,
    project: Path,
    timeout: float,
    routes: Iterable[Route] = (),
) -> str:
    """The model's answer, or a RouteError. `timeout` covers the whole call, retries included.

    The prompt must state the schema, and the caller must check the answer against it: only some endpoints
    enforce it. An endpoint has no tools. `routes` are all the sitting's, whose keys a CLI must not see.
    """
    if route.mcp:
        raise RouteError(f"`{route.mcp}` is an MCP tool, which only the host can call")
    _refuse_in_sandbox()
    deadline = Deadline(timeout)
    if route.cli:
        return clis.ask(route, system, prompt, tools=tools, project=project, routes=routes, deadline=deadline)
    return endpoint.ask(route, system, prompt, schema, deadline)


def _sandboxed() -> bool:
    """Codex sets the variable even for a command that an allow rule lets out of the sandbox."""
    if os.environ.get("CODEX_SANDBOX_NETWORK_DISABLED") != "1":
        return False
    try:
        socket.create_server(("127.0.0.1", 0)).close()
    except OSError:
        return True
    return False


def _refuse_in_sandbox() -> None:
    if _sandboxed():
        raise RouteError(SANDBOXED)
