"""A route to an OpenAI-compatible service, such as OpenRouter or Ollama."""

from __future__ import annotations

import json
import os
import random
import re
from typing import Any

from councilgen.runtime.model import Route
from councilgen.runtime.transports.completion import FormatRefused, answer, fault, prompt_tokens
from councilgen.runtime.transports.deadline import Deadline
from councilgen.runtime.transports.errors import RouteError, without_keys
from councilgen.runtime.transports.http import RetryableError, exchange
from councilgen.runtime.transports.truncation import require_whole

TRIES = 4
FIRST_PAUSE = 1.0  # seconds; doubled after each try, unless the service names a wait

# Vendors' strict modes each refuse some of these.
_BOUNDS = ("minItems", "maxItems", "uniqueItems", "minimum", "maximum", "minLength", "maxLength")


def probe(route: Route, deadline: Deadline) -> None:
    """Raise if the service cannot be reached or refuses the key. It need not have a list of models."""
    key = _key(route)
    response = exchange(f"{_base(route)}/models", key, None, deadline)
    # A key may be allowed to chat and yet not to list models; OpenAI then speaks of scopes.
    if response.status == 401 and b"scope" not in response.body:
        raise fault(response, route, key)


def ask(route: Route, system: str, prompt: str, schema: dict[str, Any] | None, deadline: Deadline) -> str:
    key = _key(route)
    messages = [{"role": "system", "content": system}] if system else []
    request = {
        "model": route.model,
        "messages": [*messages, {"role": "user", "content": prompt}],
        "stream": False,
    }
    formats = _formats(schema)
    tries = 0
    while True:
        body = json.dumps({**request, **formats[0]}).encode()
        try:
            response = exchange(f"{_base(route)}/chat/completions", key, body, deadline)
            text = answer(response, route, key)
            require_whole(f"{system}\n{prompt}", prompt_tokens(response))
            return without_keys(text, [key])
        except FormatRefused:
            del formats[0]
            if not formats:
                raise
        except RetryableError as error:
            tries += 1
            _wait_to_retry(error, tries, deadline)


def _wait_to_retry(error: RetryableError, tries: int, deadline: Deadline) -> None:
    if tries == TRIES:
        raise RouteError(f"{error} (tried {TRIES} times)") from None
    pause = error.retry_after
    if pause is None:
        pause = (
            FIRST_PAUSE * 2 ** (tries - 1) * random.uniform(0.75, 1.25)
        )  # so that seats do not retry as one
    if pause >= deadline.left():
        raise RouteError(f"{error} (a wait of {pause:.0f} s to try again would pass the time-out)") from None
    deadline.pause(pause)


def _base(route: Route) -> str:
    return route.url.rstrip("/").removesuffix("/chat/completions")


def _key(route: Route) -> str:
    if not route.key_env:
        return ""
    key = os.environ.get(route.key_env, "").strip()
    if not key:
        # Some keys are all capitals and digits, and would pass for a variable's name.
        name = "that `key_env` names" if re.search(r"[A-Z0-9]{16}", route.key_env) else route.key_env
        raise RouteError(f"the variable {name} is not set; put the key in it")
    if not re.fullmatch(r"[!-~]+", key):
        raise RouteError(f"{route.key_env} holds a space or a character that no key has; copy the key again")
    return key


def _formats(schema: dict[str, Any] | None) -> list[dict[str, Any]]:
    """Ways to ask for the reply's shape, the most binding first. The prompt itself always states it."""
    if schema is None:
        return [{}]
    plain = _without_bounds(schema)
    strict = [
        {"type": "json_schema", "json_schema": {"name": "reply", "strict": True, "schema": shape}}
        for shape in ([schema] if plain == schema else [schema, plain])
    ]
    return [*({"response_format": way} for way in (*strict, {"type": "json_object"})), {}]


def _without_bounds(schema: dict[str, Any]) -> dict[str, Any]:
    plain = {key: value for key, value in schema.items() if key not in _BOUNDS}
    if "items" in plain:
        plain["items"] = _without_bounds(plain["items"])
    if "properties" in plain:
        plain["properties"] = {name: _without_bounds(part) for name, part in plain["properties"].items()}
    return plain
