"""Requests, responses and routes."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass, field


class HttpError(Exception):
    def __init__(self, status, message):
        super().__init__(message)
        self.status = status


@dataclass(frozen=True)
class Request:
    method: str
    path: str
    token: str = ""
    query: dict = field(default_factory=dict)
    body: dict = field(default_factory=dict)


@dataclass(frozen=True)
class Response:
    status: int
    text: str

    @classmethod
    def of(cls, status, data):
        return cls(status, json.dumps(data))

    def json(self):
        return json.loads(self.text)


@dataclass(frozen=True)
class Route:
    """`{name}` in a pattern stands for a number, which the handler gets as a keyword argument."""

    method: str
    pattern: str
    handler: Callable
    role: int
    cost: dict
    cached: bool = False


class Router:
    def __init__(self):
        self._routes = []

    def route(self, method, pattern, role, cost=None, **options):
        def add(handler):
            regex = re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[0-9]{1,9})", pattern) + "/?")
            route = Route(method, pattern, handler, role, {"calls": 1, **(cost or {})}, **options)
            self._routes.append((regex, route))
            return handler

        return add

    def match(self, request):
        for regex, route in self._routes:
            if route.method == request.method and (found := regex.fullmatch(request.path)):
                return route, {name: int(digits) for name, digits in found.groupdict().items()}
        raise HttpError(404, "no such route")


def required(body, name, kind):
    if type(body.get(name)) is not kind:
        raise HttpError(400, f"{name} must be of type {kind.__name__}")
    return body[name]
