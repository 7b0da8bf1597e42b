"""The transport for Anthropic's Messages API, and for services that copy it."""

from __future__ import annotations

import re
from typing import Any

from councilgen.runtime.model import Route
from councilgen.runtime.transports import accounts, listing
from councilgen.runtime.transports.base import Deadline, dig
from councilgen.runtime.transports.chat import Chat, Said, stated
from councilgen.runtime.transports.errors import BadAnswer, RouteError
from councilgen.runtime.transports.failures import EmptyAnswer, FormatRefused
from councilgen.runtime.transports.formats import LOOSE_SCHEMA, Fields, without_bounds
from councilgen.runtime.transports.service import Service, bearer, http_transport

_VERSION = "2023-06-01"  # the one that copies of the API know, and the last with `temperature`
_CAP = 16_000  # the API needs one. This has room for thinking, and is not too long to wait for in one piece
_LOW_CAP = 4_096  # for a model or window that refuses the other
_MODELS = "/models?limit=1000"


class _Message(Chat):
    usage_in = staticmethod(accounts.of_message)

    def ways(self, schema: dict[str, Any]) -> dict[int, Fields]:
        shape = {"type": "json_schema", "schema": without_bounds(schema)}  # it refuses most bounds
        return {LOOSE_SCHEMA: {"output_config": {"format": shape}}}

    def send(self, prompt: str, format: Fields) -> Said:
        cap = self.route.max_tokens or (_LOW_CAP if self.learned.is_cap_refused else _CAP)
        body = {
            "model": self.route.model,
            **({"system": self.call.system} if self.call.system else {}),
            "messages": [{"role": "user", "content": self.marked(prompt, format)}],
            **stated(max_tokens=cap, temperature=self.route.temperature),
        }
        response, failure = self.service.send("/messages", {**body, **format})
        is_ours = not self.route.max_tokens and cap == _CAP
        if is_ours and failure and failure.status == 400 and failure.says("max_(completion_)?tokens"):
            self.learned.is_cap_refused = True
            return self.send(prompt, format)

        data = self.accept(response, failure)
        blocks = data["content"] if isinstance(data.get("content"), list) else []
        text, thinking = (
            "".join(str(dig(block, kind) or "") for block in blocks if dig(block, "type") == kind)
            for kind in ("text", "thinking")
        )
        return self.said(data, text, thinking, self._fault(data))

    def _fault(self, data: dict[str, Any]) -> RouteError | None:
        stop = data.get("stop_reason")
        if stop == "refusal":
            return self.declined(dig(data, "stop_details", "explanation"))
        if stop == "model_context_window_exceeded":
            return BadAnswer(f"the answer was cut off where the model's window ends; {self.size_remedy()}")
        if stop == "schema_enforcement_failed":
            return FormatRefused("the answer did not fit its schema")
        if stop in ("pause_turn", "tool_use"):
            return EmptyAnswer("the model stopped before its answer")
        return self.cut_off() if stop == "max_tokens" else None


def _sign(key: str) -> dict[str, str]:
    """The headers of a request. Anthropic takes the key in either of two, and some gateways in only one."""
    return {"anthropic-version": _VERSION, **({"x-api-key": key} if key else {}), **bearer(key)}


def _service(route: Route, deadline: Deadline) -> Service:
    base = re.sub(r"(/v1(/messages)?)?/*$", "", route.anthropic)
    return Service(route, deadline, "anthropic", f"{base}/v1", _sign)


def _check(route: Route, key_variables: frozenset[str], deadline: Deadline) -> int:
    service = _service(route, deadline)
    return listing.window_of(service, listing.entries(service, _MODELS))


TRANSPORT = http_transport(
    title="Anthropic's Messages API",
    key="anthropic",
    example="https://api.anthropic.com",
    check=_check,
    call=lambda call: _Message(call, _service(call.route, call.deadline)).answer(),
    models=lambda route, deadline: listing.newest_first(listing.entries(_service(route, deadline), _MODELS)),
)
