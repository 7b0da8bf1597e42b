"""Which models a sitting with no host uses: those named, else the user's file, else the spec's, else one CLI."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import click

from councilgen.hostless import inputs, providers, ready
from councilgen.hostless.progress import say
from councilgen.runtime.errors import RequestError
from councilgen.runtime.model import Council, Route, Seat
from councilgen.runtime.request.models_file import parse_models

_DEFAULT_FILES = ("models.yaml", "models.yml", "models.json")


class Choice(NamedTuple):
    """A council with the routes that it may use, and the data of the models file to lay over them."""

    council: Council
    file: Any
    keeps_apart: bool  # as in Courier. Whoever only names models has no pins to mend


def choose(council: Council, names: Sequence[str], file: Path | None, check: ready.Checker | None) -> Choice:
    """The models for a new sitting, from `--model` and `--models`. Raises NothingReady if there are none.

    With no `check`, no CLI is looked for unasked, and there may be no routes.
    """
    if names:
        return Choice(
            _only_on(council, _routes(names, check or ready.Checker())),
            file and inputs.models_file(file),
            keeps_apart=False,
        )
    if file:
        return Choice(council, inputs.models_file(file), keeps_apart=True)
    data, spec_routes = _default_data(council), council.routes
    if check and not (spec_routes or (data and parse_models(data, council).routes)):
        council = _only_on(council, providers.routes_named([ready.first_cli(check)]))
    return Choice(council, data, keeps_apart=bool(spec_routes) and not data)


def further_routes(
    council: Council, names: Sequence[str], file: Path | None, check: ready.Checker
) -> list[Route]:
    """The routes that `--model` and `--models` give to a run that is resumed."""
    models = parse_models((file and inputs.models_file(file)) or {}, council)
    return [*_routes(names, check), *(route for route in models.routes if route.id in models.named)]


def ways_to_start(reasons: dict[str, str]) -> str:
    """What to tell someone who has no model ready."""
    lines = [
        "no model is ready.",
        *(f"  {name}: {why}" for name, why in reasons.items()),
        "",
        "Ways to start:",
    ]
    lines.append("  Install one of the CLIs above, and log in to it.")
    for name, provider in providers.PROVIDERS.items():
        key = providers.key_set_for(name)
        how = f"Set {provider.key_variables[0]}, and" if provider.key_variables else "Start Ollama, and"
        lines.append(f"  {f'{key} is set, so' if key else how} give --model {name}/MODEL")
    default = _config_folder() / _DEFAULT_FILES[0]
    return "\n".join([*lines, f"  Write a models file: give it as --models FILE, or save it as {default}"])


def _routes(names: Sequence[str], check: ready.Checker) -> list[Route]:
    named = [name for name in names if name != providers.AUTO]
    routes = providers.routes_named(named)  # a mistake in a name comes before any search
    if providers.AUTO not in names:
        return routes
    try:
        return providers.routes_named([*named, *ready.everything(check, named)])
    except ready.NothingReady:
        if not routes:
            raise
        return routes


def _only_on(council: Council, routes: Sequence[Route]) -> Council:
    """The council with these routes in place of its own. A pin holds if one of them has the same provider."""
    by_provider = {route.provider: route.id for route in reversed(routes)}
    kept = {route.id: by_provider.get(route.provider, "") for route in council.routes}

    def repinned(member: Seat) -> Seat:
        return member._replace(route=kept.get(member.route, ""))

    return council._replace(
        routes=tuple(routes), seats=tuple(map(repinned, council.seats)), chair=repinned(council.chair)
    )


def _config_folder() -> Path:
    return Path(click.get_app_dir("councilgen"))


def _default_data(council: Council) -> Any:
    """The data of the user's own file, if there is one. It serves every council, so other seats' pins are left out."""
    found = [path for name in _DEFAULT_FILES if (path := _config_folder() / name).is_file()]
    if not found:
        return None
    if found[1:]:
        raise RequestError(f"both {found[0]} and {found[1].name} could be your models file; keep one of them")
    say(f"Using the models file {found[0]}")
    data = inputs.models_file(found[0])
    if isinstance(data, dict) and isinstance(data.get("seats"), dict):
        members = {"chair", *(member.id for member in council.members)}
        if others := [str(seat) for seat in data["seats"] if seat not in members]:
            say(f"  Its pins for {', '.join(others)} are not used: {council.name} has no such seat")
        return {**data, "seats": {seat: route for seat, route in data["seats"].items() if seat in members}}
    return data
