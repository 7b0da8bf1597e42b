"""The request's `cli`: a host with no subagents seats its members as processes of an agent CLI."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from councilgen.runtime.errors import RequestError
from councilgen.runtime.model import Route
from councilgen.runtime.request.routing import Assignment
from councilgen.runtime.transports.validation import make_route, route_problems


class OwnCli(NamedTuple):
    """The routes of those who would sit on the host's own model."""

    seats: Route
    chair: Route

    @classmethod
    def of(cls, text: str, chair_model: str, others: Sequence[Route]) -> OwnCli:
        """The routes for `NAME` or `NAME:MODEL`. They take no id that one of the `others` has."""
        name, _, model = text.strip().partition(":")
        taken = {route.id for route in others}

        def route(id: str, model: str, key: str) -> Route:
            fields = {"cli": name, **({"model": model} if model else {})}
            for problem in route_problems("own", fields):
                raise RequestError(f"`{key}` cannot be used: {problem.hint}")
            while id in taken:
                id += "-own"
            return make_route(id, {**fields, "provider": name})

        seats = route(name, model, "cli")
        return cls(seats, route(f"{name}-chair", chair_model, "chairman") if chair_model else seats)

    def seat(self, assignment: Assignment, down: Mapping[str, str] = {}) -> Assignment:
        """The assignment with nobody left to the host. Refuses if one of them would sit on a route that is down."""
        seats = {seat: route or self.seats for seat, route in assignment.seats.items()}
        chair = assignment.chair or self.chair
        for route in self:
            if route.id in down and route in (*seats.values(), chair):
                raise RequestError(
                    f"no seat was started, since `{route.cli}` is unavailable: {down[route.id]}"
                )
        return assignment._replace(seats=seats, chair=chair)
