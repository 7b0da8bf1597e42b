"""The transport for Ollama's own API, the only one of its three in which a request can set the window."""

from __future__ import annotations

import re
from contextlib import suppress
from typing import Any

from councilgen.runtime.model import Route
from councilgen.runtime.transports import accounts, listing
from councilgen.runtime.transports.base import Answer, Call, Deadline, dig
from councilgen.runtime.transports.chat import Chat, PromptCut, Said, stated
from councilgen.runtime.transports.errors import BadAnswer, RouteDown, RouteError
from councilgen.runtime.transports.failures import TooLarge
from councilgen.runtime.transports.formats import ANY_JSON, LOOSE_SCHEMA, SCHEMA, Fields, without_bounds
from councilgen.runtime.transports.learned import learned_of
from councilgen.runtime.transports.service import Service, http_transport
from councilgen.runtime.transports.sizes import tokens

# Ollama reloads a model for each new size of window, so sizes double from this one, and never shrink.
_SMALLEST = 8_192
_MARGIN = 1.3  # for tokenizers that need more than the estimate
_ANSWER = 4_096  # tokens for thinking and the answer, where the route has no `max_tokens`


class _WindowFull(BadAnswer):
    """The answer ran to the end of the window."""


class _Chat(Chat):
    usage_in = staticmethod(accounts.of_ollama)

    def __init__(self, call: Call, service: Service) -> None:
        super().__init__(call, service)
        self.cut_remedy = self.size_remedy()
        self.stable = 0  # its cache needs no marker, and its `format` is no part of the prompt

    def ways(self, schema: dict[str, Any]) -> dict[int, Fields]:
        ways = {SCHEMA: schema, LOOSE_SCHEMA: without_bounds(schema), ANY_JSON: "json"}
        return {format: {"format": way} for format, way in ways.items()}

    def attempt(self, format: Fields) -> Answer:
        """Ask in a window that should fit, and once more in one of twice that size if it does not."""
        needed = round(_MARGIN * tokens(self.whole)) + (self.route.max_tokens or _ANSWER)
        self._choose_window(needed)
        try:
            return super().attempt(format)
        except (TooLarge, PromptCut, _WindowFull):
            tried = self.window
            self._choose_window(2 * _size_for(needed))
            if self.window <= tried:
                raise
        return super().attempt(format)

    def send(self, prompt: str, format: Fields) -> Said:
        route = self.route
        options = stated(
            num_ctx=self.window, num_predict=route.max_tokens or None, temperature=route.temperature
        )
        body = {"model": route.model, "messages": self.messages(prompt), "stream": False, "options": options}
        # With either of these on, Ollama drops a part of the prompt when the window is full.
        whole = {"truncate": False, "shift": False}
        data = self.accept(*self.service.send("/chat", {**body, **whole, **format}))
        message = data.get("message")
        return self.said(data, dig(message, "content"), dig(message, "thinking"), self._fault(data))

    def size_remedy(self) -> str:
        if 0 < self.route.context < (self.learned.largest or float("inf")):
            return "raise or remove the route's `context`, or give less evidence"
        return "give less evidence, or use a model with a larger window"

    def _fault(self, data: dict[str, Any]) -> RouteError | None:
        if data.get("done") is False:
            return BadAnswer(
                "Ollama ended the answer early, as it does when a model repeats itself; use another model"
            )
        if data.get("done_reason") != "length":
            return None
        usage = self.usage_in(data)
        if (usage.input_tokens or 0) + (usage.output_tokens or 0) < self.window:
            return self.cut_off()
        return _WindowFull(
            f"the answer was cut off where the window of {self.window:,} tokens ends; {self.size_remedy()}"
        )

    def _choose_window(self, needed: int) -> None:
        learned = self.learned
        if self.route.context:
            self.window = min(self.route.context, learned.largest or self.route.context)
            return
        if learned.largest is None:
            learned.largest = _largest(self.service.send("/show", {"model": self.route.model})[0].data)
        loaded = learned.window or _loaded(self.service)
        with learned.lock:
            window = max(learned.window, loaded)
            window = window if window >= needed else _size_for(needed)
            self.window = learned.window = min(window, learned.largest or window)


def _size_for(needed: int) -> int:
    return max(_SMALLEST, 1 << (needed - 1).bit_length())


def _fact(shown: Any, name: str) -> Any:
    """A fact from a model's description, where each is named after the architecture."""
    return dig(shown, "model_info", f"{dig(shown, 'model_info', 'general.architecture')}.{name}")


def _largest(shown: Any) -> int:
    size = _fact(shown, "context_length")
    return size if type(size) is int and size > 0 else 0


def _loaded(service: Service) -> int:
    """The window that the route's model is loaded with, or 0."""
    name = service.route.model.lower()
    for entry in _named(service.send("/ps")[0].data):
        if (
            entry["name"].lower() in (name, f"{name}:latest")
            and type(size := entry.get("context_length")) is int
        ):
            return size
    return 0


def _named(data: Any) -> list[dict[str, Any]]:
    found = dig(data, "models")
    return (
        [entry for entry in found if isinstance(dig(entry, "name"), str)] if isinstance(found, list) else []
    )


def _can_chat(shown: Any) -> bool:
    """Whether a model writes text. An Ollama that lists no capabilities still shows how embeddings are pooled."""
    if isinstance(able := dig(shown, "capabilities"), list) and able:
        return "completion" in able
    return _fact(shown, "pooling_type") is None


def _service(route: Route, deadline: Deadline) -> Service:
    base = re.sub(r"(/v1|/api(/chat)?)?/*$", "", route.ollama)
    return Service(route, deadline, "ollama", f"{base}/api")


def _check(route: Route, key_variables: frozenset[str], deadline: Deadline) -> int:
    service = _service(route, deadline)
    shown, failure = service.look_up("/show", {"model": route.model})
    if failure and failure.lacks_model():
        names = []
        with suppress(RouteError):
            names = [entry["name"] for entry in _named(service.look_up("/tags")[0])]
        raise RouteDown(listing.missing(route, names, service))
    if not _can_chat(shown):
        raise RouteDown(f"`{route.model}` cannot chat; give the route a `model` that writes text")
    largest = learned_of(service).largest = _largest(shown)
    return largest


def _models(route: Route, deadline: Deadline) -> list[str]:
    service = _service(route, deadline)
    names = [entry["name"] for entry in _named(service.look_up("/tags")[0])]  # it lists the newest first
    return [name for name in names if _can_chat(service.look_up("/show", {"model": name})[0])]


TRANSPORT = http_transport(
    title="Ollama",
    key="ollama",
    example="http://127.0.0.1:11434",
    check=_check,
    call=lambda call: _Chat(call, _service(call.route, call.deadline)).answer(),
    models=_models,
)
