"""Finding the models that are ready on this machine, with no call to any."""

from collections.abc import Sequence
from functools import partial

from councilgen.hostless import providers
from councilgen.hostless.progress import say
from councilgen.runtime.errors import RequestError
from councilgen.runtime.model import Route
from councilgen.runtime.plan import Survey
from councilgen.runtime.transports import checks, transport_of
from councilgen.runtime.transports.base import Deadline
from councilgen.runtime.transports.cli import CLIS
from councilgen.runtime.transports.errors import RouteError
from councilgen.runtime.transports.pool import run_all


class NothingReady(RequestError):
    """No model was found. `reasons` holds why, for each name that was tried."""

    def __init__(self, reasons: dict[str, str]) -> None:
        self.reasons = reasons


class Checker:
    """Checks routes as `checks.survey` does, but each only once."""

    def __init__(self) -> None:
        self._found: dict[Route, Survey] = {}

    def __call__(self, routes: Sequence[Route], known: Sequence[Route] = ()) -> Survey:
        if new := [route for route in routes if route not in self._found]:
            self._found |= dict.fromkeys(new, checks.survey(new, known))
        found = {route.id: self._found[route] for route in routes}
        return Survey(
            {id: survey.down[id] for id, survey in found.items() if id in survey.down},
            {id: survey.windows[id] for id, survey in found.items() if id in survey.windows},
        )


def first_cli(check: Checker) -> str:
    """The name of the first agent CLI that is ready, which is announced."""
    reasons: dict[str, str] = {}
    for route in providers.routes_named(CLIS):
        reasons |= check([route]).down
        if route.id not in reasons:
            say(f"Using the `{route.id}` CLI, with your own login. To choose, give --model or --models.")
            return route.id
    raise NothingReady(reasons)


def everything(check: Checker, named: Sequence[str] = ()) -> list[str]:
    """The names of every CLI that is ready, and of one model at each provider that is. They are announced.

    A CLI that is a last resort counts only if nothing else does, and the user has `named` no other model.
    """
    models, reasons = _usual_models()
    names = [*CLIS, *models]
    routes = providers.routes_named(names)
    down = check(routes).down
    reasons = {**{name: down[r.id] for name, r in zip(names, routes, strict=True) if r.id in down}, **reasons}
    spare = [name for name, cli in CLIS.items() if cli.is_last_resort and name not in (*reasons, *named)]
    if named or set(names) - {*reasons, *spare}:
        reasons |= {name: f"beside other models it must be named, as `--model {name}`" for name in spare}
    if not (ready := [name for name in names if name not in reasons]):
        raise NothingReady(reasons)
    say("\n".join([f"Ready: {', '.join(ready)}", *(f"  Not {name}: {why}" for name, why in reasons.items())]))
    return ready


def _usual_models() -> tuple[list[str], dict[str, str]]:
    """`PROVIDER/MODEL` for each provider that has its key and lists a usual model, and why not for the rest."""
    names = [
        name
        for name, one in providers.PROVIDERS.items()
        if providers.key_set_for(name) or not one.key_variables
    ]

    def listed(name: str) -> Sequence[str]:
        route = providers.service_of(name)
        return transport_of(route).models(route, Deadline(checks.SECONDS))

    lists: dict[str, Sequence[str] | RouteError] = {}
    run_all({name: partial(listed, name) for name in names}, lists.__setitem__, parallel=len(names))
    models, reasons = [], {}
    for name in names:
        if isinstance(found := lists[name], RouteError):
            reasons[name] = str(found)
        elif model := providers.usual_model(name, found):
            models.append(f"{name}/{model}")
        else:
            reasons[name] = f"it lists no model that `auto` would take; name one, as `--model {name}/MODEL`"
    return models, reasons
