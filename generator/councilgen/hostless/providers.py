"""What a name given to `--model` stands for: an agent CLI, one of its models, or a model at a provider."""

import hashlib
import os
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from councilgen.runtime.errors import RequestError
from councilgen.runtime.model import Route
from councilgen.runtime.spelling import suggest
from councilgen.runtime.transports.cli import CLIS
from councilgen.runtime.transports.validation import make_route, route_problems

AUTO = "auto"

_VENDORS = {"claude": "anthropic", "codex": "openai", "gemini": "google"}  # where it is not the name itself
_LONGEST_ID = 32
_OLLAMA_PORT = 11434


class Provider(NamedTuple):
    """A service that `PROVIDER/MODEL` can name."""

    transport: str  # the route key that holds its address
    address: str
    address_variable: str  # its own tools take another address from this
    key_variables: tuple[str, ...]
    usual: str  # a pattern for the model that `auto` takes from its list
    path: str = ""  # after the address


PROVIDERS = {
    "anthropic": Provider(
        "anthropic",
        "https://api.anthropic.com",
        "ANTHROPIC_BASE_URL",
        ("ANTHROPIC_API_KEY",),
        r"claude-sonnet-.*",
    ),
    "openai": Provider(
        "url", "https://api.openai.com/v1", "OPENAI_BASE_URL", ("OPENAI_API_KEY",), r"gpt-[0-9.]+"
    ),
    "gemini": Provider(
        "url",
        "https://generativelanguage.googleapis.com",
        "GOOGLE_GEMINI_BASE_URL",
        ("GEMINI_API_KEY", "GOOGLE_API_KEY"),
        r"gemini-flash-latest",
        "/v1beta/openai",
    ),
    "openrouter": Provider(
        "url",
        "https://openrouter.ai/api/v1",
        "OPENROUTER_BASE_URL",
        ("OPENROUTER_API_KEY",),
        r"openrouter/auto",
    ),
    "ollama": Provider("ollama", "127.0.0.1", "OLLAMA_HOST", (), r".*(?<![:-]cloud)"),
}


def routes_named(names: Iterable[str]) -> list[Route]:
    """A route for each name, once each."""
    routes: dict[str, Route] = {}
    for name in dict.fromkeys(name.strip() for name in names):
        id = re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-")
        if len(id) > _LONGEST_ID or id in routes:
            id = f"{id[: _LONGEST_ID - 5].rstrip('-')}-{hashlib.sha256(ascii(name).encode()).hexdigest()[:4]}"
        fields = _fields(name, id)
        for problem in route_problems(id, fields):
            provider = PROVIDERS.get(name.partition("/")[0])
            what = (
                provider.address_variable
                if provider and problem.key == provider.transport
                else "a model's id in `--model`"
            )
            raise RequestError(f"{what} cannot be used: {problem.hint}")
        routes[id] = make_route(id, fields)
    return list(routes.values())


def service_of(name: str) -> Route:
    """A provider's service, with no model yet."""
    return make_route(name, _service(name))


def key_set_for(name: str) -> str:
    """The first of a provider's key variables that holds something."""
    return next(
        (variable for variable in PROVIDERS[name].key_variables if os.environ.get(variable, "").strip()), ""
    )


def usual_model(name: str, listed: Sequence[str]) -> str:
    """The model that `auto` takes of those that a provider lists, or none. A list of one leaves no choice."""
    provider = PROVIDERS[name]
    only = listed[0] if len(listed) == 1 and provider.key_variables else ""
    return next((model for model in listed if re.fullmatch(provider.usual, model)), only)


def _fields(name: str, id: str) -> dict[str, str]:
    cli, colon, model = name.partition(":")
    if cli in CLIS:
        if colon and not model:
            raise RequestError(f"name a model too, as in `--model {cli}:MODEL`")
        return {"cli": cli, "provider": _cli_vendor(cli, model), **({"model": model} if model else {})}
    provider, _, model = name.partition("/")
    if provider not in PROVIDERS:
        forms = f"{', '.join(CLIS)}, CLI:MODEL, {AUTO}, or PROVIDER/MODEL with one of {', '.join(PROVIDERS)}"
        hint = (
            f"for a model of that CLI, write `{provider}:MODEL`"
            if provider in CLIS
            else suggest(provider.partition(":")[0], [*CLIS, *PROVIDERS, AUTO])
        )
        raise RequestError(f"`--model` takes {forms}; {hint}")
    if not model:
        raise RequestError(f"name a model too, as in `--model {provider}/MODEL`")
    # Whose model it is: OpenRouter's ids begin with that, and each model on an Ollama counts as its own.
    maker = _first_part(model)
    vendor = {"openrouter": maker or id, "ollama": id}.get(provider) or _VENDORS.get(provider, provider)
    return {**_service(provider), "model": model, "provider": vendor}


def _cli_vendor(cli: str, model: str) -> str:
    """Whose model a CLI's route reaches: the provider in `PROVIDER/MODEL`, or else the CLI's own vendor."""
    return ("/" in model and _first_part(model.removeprefix("openrouter/"))) or _VENDORS.get(cli, cli)


def _first_part(model: str) -> str:
    """What stands before the first slash of a model's id, as an id."""
    return re.sub(r"[^a-z0-9]+", "-", model.partition("/")[0].lower())[:_LONGEST_ID].strip("-")


def _service(name: str) -> dict[str, str]:
    provider = PROVIDERS[name]
    own = os.environ.get(provider.address_variable, "").strip().rstrip("/")
    address = (own or provider.address).removesuffix(provider.path) + provider.path
    if name == "ollama" and "://" not in address:  # its own tools take a bare host, or `:PORT`
        address = f"http://{'127.0.0.1' * address.startswith(':')}{address}"
        address += "" if re.search(r":\d+$", address) else f":{_OLLAMA_PORT}"
    # A service at another address may need no key.
    key = key_set_for(name) or ("" if own else next(iter(provider.key_variables), ""))
    return {provider.transport: address, **({"key_env": key} if key else {})}
