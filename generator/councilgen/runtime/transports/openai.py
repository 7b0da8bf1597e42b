"""The transport for an OpenAI-compatible service, such as OpenAI, OpenRouter, Gemini or vLLM."""

from __future__ import annotations

import re
from contextlib import suppress
from typing import Any

from councilgen.runtime.model import Route
from councilgen.runtime.transports import accounts, caches, listing
from councilgen.runtime.transports.base import Call, Deadline, dig
from councilgen.runtime.transports.chat import Chat, Said, stated
from councilgen.runtime.transports.errors import BadAnswer, RouteError
from councilgen.runtime.transports.formats import ANY_JSON, LOOSE_SCHEMA, SCHEMA, Fields, without_bounds
from councilgen.runtime.transports.service import URL, Service, bearer, http_transport

_AZURE_HINT = "for Azure, use the address that ends in /openai/v1/, which needs no api-version"
_WANTS_OTHER_CAP = (
    r"use .?max_completion_tokens|max_tokens.{0,20}(not |un)supported|unsupported parameter.{0,5}max_tokens"
)
# Models that cache only up to a marker: Claude, and GPT from 5.6.
_NEEDS_MARKER = r"claude|gpt-(5\.([6-9]|[1-9][0-9])|[6-9]|[12][0-9])\b"
# How OpenRouter's names for them begin. It takes Anthropic's marker for both.
_OPENROUTERS = r"~?(anthropic|openai)/"


class _Completion(Chat):
    usage_in = staticmethod(accounts.of_completion)

    def __init__(self, call: Call) -> None:
        session = caches.name_of_start(call) if call.stable else ""
        super().__init__(call, _service(call.route, call.deadline, session))
        self._needs_marker = bool(re.search(_NEEDS_MARKER, self.route.model))
        self._marker = caches.ANTHROPIC if re.match(_OPENROUTERS, self.route.model) else caches.OPENAI
        if "claude" in self.route.model and self._marker is caches.OPENAI:  # no marker is known to reach it
            self.stable = 0

    def ways(self, schema: dict[str, Any]) -> dict[int, Fields]:
        def strict(shape: dict[str, Any]) -> Fields:
            return {"type": "json_schema", "json_schema": {"name": "reply", "strict": True, "schema": shape}}

        ways = {
            SCHEMA: strict(schema),
            LOOSE_SCHEMA: strict(without_bounds(schema)),
            ANY_JSON: {"type": "json_object"},
        }
        return {format: {"response_format": way} for format, way in ways.items()}

    def send(self, prompt: str, format: Fields) -> Said:
        # Many servers ignore the newer name in silence, whereas a model that needs it says so.
        cap = "max_completion_tokens" if self.learned.is_cap_refused else "max_tokens"
        settings = stated(temperature=self.route.temperature, **{cap: self.route.max_tokens or None})
        content = self.marked(prompt, format, self._marker) if self._needs_marker else prompt
        body = {"model": self.route.model, "messages": self.messages(content), "stream": False}
        response, failure = self.service.send("/chat/completions", {**body, **settings, **format})
        if failure and "max_tokens" in settings and failure.says(_WANTS_OTHER_CAP):
            self.learned.is_cap_refused = True
            return self.send(prompt, format)

        data = self.accept(response, failure)
        choice = dig(data, "choices", 0)
        text = dig(choice, "message", "content")
        if isinstance(text, list):
            text = "".join(str(dig(part, "text") or "") for part in text if dig(part, "type") == "text")
        reasoning = dig(choice, "message", "reasoning_content") or dig(choice, "message", "reasoning")
        return self.said(data, text, reasoning, self._fault(choice))

    def _fault(self, choice: Any) -> RouteError | None:
        finish = dig(choice, "finish_reason")
        if refusal := dig(choice, "message", "refusal"):
            return self.declined(refusal)
        if str(finish).startswith("content_filter"):  # Gemini adds its reason
            return BadAnswer(
                "the service's content filter stopped the answer; reword the question, or use another model"
            )
        return self.cut_off() if finish in ("length", "model_length") else None


def _service(route: Route, deadline: Deadline, session: str = "") -> Service:
    """The route's service. OpenRouter sends the calls of one `session` to one provider, and so to one cache."""
    base = route.url.rstrip("/").removesuffix("/chat/completions")
    named = {"X-Session-Id": session} if session else {}
    return Service(route, deadline, "url", base, lambda key: {**bearer(key), **named})


def _check(route: Route, key_variables: frozenset[str], deadline: Deadline) -> int:
    service = _service(route, deadline)
    listed = listing.entries(service, "/models")
    # OpenRouter shows its list to anyone, and tells of a key elsewhere.
    if listed and (service.base.endswith("/api/v1") or {"top_provider", "canonical_slug"} & listed[0].keys()):
        failure = None
        with suppress(RouteError):
            _, failure = service.send("/key")
        if failure and failure.status == 401:
            raise service.error(failure)
    return listing.window_of(service, listed)


TRANSPORT = http_transport(
    title="an OpenAI-compatible service",
    key="url",
    example="http://127.0.0.1:11434/v1",
    url=URL._replace(hint=f"{URL.hint}; {_AZURE_HINT}"),
    check=_check,
    call=lambda call: _Completion(call).answer(),
    models=lambda route, deadline: listing.newest_first(
        listing.entries(_service(route, deadline), "/models")
    ),
)
