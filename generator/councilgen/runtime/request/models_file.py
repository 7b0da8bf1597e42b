"""A models file: the user's routes and pins, laid over the spec's."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple
from urllib.parse import urlsplit

from councilgen.runtime.errors import RequestError
from councilgen.runtime.model import Council, Route
from councilgen.runtime.plan import PARALLEL, TIMEOUT
from councilgen.runtime.spelling import suggest

FORMAT = 1
HOST = "host"  # in `seats`, the host's own model
MOST_ROUTES = 500
MOST_PARALLEL = 64
LONGEST_TIMEOUT = 86_400

_KEYS = ("format", "routes", "seats", "parallel", "timeout")
_KINDS = ("cli", "url", "mcp")
_BELONGS_TO = {"key_env": "url", "mcp_reply": "mcp"}
_ID = r"(?=.{1,32}\Z)[a-z0-9]+(-[a-z0-9]+)*"
_ID_RULE = "use up to 32 lower-case letters and digits, with single hyphens between words"
_TOOL = (r"[A-Za-z0-9_.-]+", "write the tool's name, with no spaces")
_KEY_RULE = "put the key in an environment variable, and that variable's name in `key_env`"

# Each key of a route, with the form of its value and what to say otherwise.
ROUTE_KEYS = {
    "cli": (r"claude|codex|gemini|opencode", "choose from claude, codex, gemini, opencode"),
    "url": (r"https?://[^\s@?#]+", f"write an http or https address with no password or query; {_KEY_RULE}"),
    "mcp": _TOOL,
    "mcp_reply": _TOOL,
    "model": (r"[A-Za-z0-9][A-Za-z0-9._:/@+~\[\]-]{0,199}", "write the model's id, with no spaces"),
    "key_env": (r"[A-Z_][A-Z0-9_]*", "write the variable's name, such as OPENROUTER_API_KEY, never the key"),
    "provider": (_ID, _ID_RULE),
}


class Models(NamedTuple):
    routes: tuple[Route, ...]
    pins: Mapping[str, Route | None]  # by member id; None is the host's own model
    parallel: int = PARALLEL
    timeout: float = TIMEOUT


def parse_models(data: object, council: Council) -> Models:
    """Check a models file's parsed data, and lay it over the spec. `{}` gives the spec's routes alone."""
    file = _as_map(data, "the top level")
    if (format := file.get("format", FORMAT)) != FORMAT:
        is_later = isinstance(format, int) and format > FORMAT
        remedy = "upgrade councilgen" if is_later else "write that number, with no quotes or point"
        raise _refusal("`format`", f"this version reads format {FORMAT} only; {remedy}")
    _check_keys(file, _KEYS, "the top level")

    routes = {route.id: route for route in council.routes}
    given = _as_map(_optional(file, "routes"), "`routes`")
    if len(given) > MOST_ROUTES:
        raise _refusal("`routes`", f"there are over {MOST_ROUTES}; keep the ones that you use")
    routes.update((id, _route(id, fields)) for id, fields in given.items())

    pins: dict[str, Route | None] = {m.id: routes[m.route] for m in council.members if m.route}
    pins.update(_pins(_as_map(_optional(file, "seats"), "`seats`"), routes, council))
    try:
        return with_limits(Models(tuple(routes.values()), pins), file)
    except RequestError as error:
        raise RequestError(f"models file, {error}") from None


def _route(id: str, data: object) -> Route:
    if not re.fullmatch(_ID, id):
        raise _refusal(f"route {_quoted(id)}", _ID_RULE)
    where = f"route `{id}`"
    if id == HOST:
        raise _refusal(where, "that name stands for the host's own model; choose another")
    given = _as_map(data, where)
    _check_keys(given, ROUTE_KEYS, where)

    fields = {"provider": id}
    for key, value in given.items():
        pattern, rule = ROUTE_KEYS[key]
        if not isinstance(value, str):
            raise _refusal(f"`{key}` of {where}", f"it must be text, in quotes if need be; {rule}")
        if not re.fullmatch(pattern, value):
            raise _refusal(f"`{key}` of {where}", rule)
        fields[key] = value

    if sum(kind in fields for kind in _KINDS) != 1:
        raise _refusal(where, "give exactly one of `cli`, `url` and `mcp`")
    for key, kind in _BELONGS_TO.items():
        if key in fields and kind not in fields:
            raise _refusal(where, f"`{key}` goes only with `{kind}`; remove it")
    route = Route(id, **fields)
    if route.url and not route.model:
        raise _refusal(where, "a `url` route needs a `model`; add the id that the service uses")
    if route.url and not _has_host(route.url):
        raise _refusal(f"`url` of {where}", "check the host and port, as in http://127.0.0.1:11434/v1")
    if route.cli == "opencode" and route.model and "/" not in route.model:
        raise _refusal(f"`model` of {where}", "OpenCode needs provider/model, such as ollama/llama3.1")
    return route


def _has_host(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False


def _pins(seats: dict[str, object], routes: dict[str, Route], council: Council) -> dict[str, Route | None]:
    members = {"chair": council.chair.id, **{member.id: member.id for member in council.members}}
    choices: dict[str, Route | None] = {**routes, HOST: None}
    pins: dict[str, Route | None] = {}
    for name, choice in seats.items():
        if name not in members:
            raise _refusal("`seats`", f"{council.name} has no seat {_quoted(name)}; {suggest(name, members)}")
        where = f"seat `{name}`"
        if members[name] in pins:
            raise _refusal("`seats`", f"`chair` and `{council.chair.id}` are one member; keep one of them")
        if not isinstance(choice, str):
            raise _refusal(where, f"give a route's id as text, or `{HOST}`; define routes under `routes`")
        if choice not in choices:
            raise _refusal(where, f"there is no route {_quoted(choice)}; {suggest(choice, choices)}")
        pins[members[name]] = choices[choice]
    return pins


def with_limits(models: Models, given: Mapping[str, object]) -> Models:
    """`given` is a models file or a request."""
    parallel = given.get("parallel", models.parallel)
    if isinstance(parallel, bool) or not isinstance(parallel, int) or not 1 <= parallel <= MOST_PARALLEL:
        raise RequestError(f"`parallel`: give a whole number of calls, from 1 to {MOST_PARALLEL}")
    timeout = given.get("timeout", models.timeout)
    if (
        isinstance(timeout, bool)
        or not isinstance(timeout, (int, float))
        or not 0 < timeout <= LONGEST_TIMEOUT
    ):
        raise RequestError(f"`timeout`: give a number of seconds, above 0 and at most {LONGEST_TIMEOUT}")
    return models._replace(parallel=parallel, timeout=float(timeout))


def _optional(file: dict[str, object], key: str) -> object:
    """YAML reads a heading with nothing under it as null."""
    return {} if file.get(key) is None else file[key]


def _as_map(data: object, where: str) -> dict[str, object]:
    if not isinstance(data, dict):
        raise _refusal(where, 'it must be a map, written {"name": ...}')
    if not all(isinstance(key, str) for key in data):
        raise _refusal(where, "a name such as `no`, `on` or `1` was not read as text; put it in quotes")
    return data


def _check_keys(data: dict[str, object], known: Iterable[str], where: str) -> None:
    for key in data:
        if key not in known:
            holds_key = re.fullmatch(r"(api[_-]?)?(key|token|secret)", key.lower())
            hint = _KEY_RULE if holds_key else suggest(key, known)
            raise _refusal(where, f"unknown key {_quoted(key)}; {hint}")


def _quoted(name: str) -> str:
    """A name to show, unless it could be a key that was pasted in the wrong place."""
    plain = re.fullmatch(r"[\w .-]{1,24}", name) and not re.search(r"^sk-|[A-Za-z0-9]{16}", name)
    return f"`{name}`" if plain else "(name not shown, in case it is a key)"


def _refusal(where: str, problem: str) -> RequestError:
    return RequestError(f"models file, {where}: {problem}")
