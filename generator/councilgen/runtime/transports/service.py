"""What the transports for HTTP services share: their route keys, the key, and waiting to try again."""

from __future__ import annotations

import json
import os
import random
import re
import time
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeVar
from urllib.parse import urlsplit

from councilgen.runtime.model import Route
from councilgen.runtime.transports.base import Answer, Call, Deadline, Form, Range, Transport
from councilgen.runtime.transports.errors import (
    RetryableError,
    RouteDown,
    RouteError,
    TimedOut,
    quote,
    without_keys,
)
from councilgen.runtime.transports.failures import EmptyAnswer, Failure, Throttled, failure_in, meaning

if TYPE_CHECKING:
    from councilgen.runtime.transports.http import Response

Value = TypeVar("Value")

TRIES = 4
FIRST_PAUSE = 1.0  # seconds; doubled after each try, unless the service names a wait
_MOST_DOUBLINGS = 5

KEY_HINT = "put the key in an environment variable, and that variable's name in `key_env`"
URL = Form(r"https?://[^\s@?#]+", f"write an http or https address with no password or query; {KEY_HINT}")
KEY_ENV = Form(r"[A-Z_][A-Z0-9_]*", "write the variable's name, such as OPENROUTER_API_KEY, never the key")
FORMS: dict[str, Form | Range] = {  # of the keys that every service's route may have
    "key_env": KEY_ENV,
    "max_tokens": Range(1, 10_000_000, is_whole=True),
    "temperature": Range(0, 2, is_whole=False),
}

_LAST_ANSWER: dict[str, float] = {}  # by host and port: when a model there last answered this process


def bearer(key: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {key}"} if key else {}


class Service:
    """A route's service, for one call or check.

    `address_key` is the route key that holds its address, and `base` is what paths are added to. `sign` gives
    the headers for a key, which may be empty.
    """

    def __init__(
        self,
        route: Route,
        deadline: Deadline,
        address_key: str,
        base: str,
        sign: Callable[[str], Mapping[str, str]] = bearer,
    ) -> None:
        self.route, self.base, self._deadline, self.address_key = route, base, deadline, address_key
        self._key = _read_key(route.key_env)
        self._headers = sign(self._key)
        self._host, self._counted_from = urlsplit(base).netloc, time.monotonic()

    def send(self, path: str, data: object = None) -> tuple[Response, Failure | None]:
        """POST the data as JSON, or GET without any."""
        from councilgen.runtime.transports.http import exchange  # only a call pays for this import

        body = None if data is None else json.dumps(data).encode()
        response = exchange(self.base + path, self._headers, body, self._left, self._key)
        return response, failure_in(response, self._key)

    def accept(self, response: Response, failure: Failure | None) -> dict[str, Any]:
        """The body of a model's answer. Raises what any other response means."""
        if failure:
            raise self.error(failure)
        if not isinstance(response.data, dict):
            start = self.quote(response.text) or "it is empty"
            raise RetryableError(
                f"the response is not a chat completion: {start}; check the route's `{self.address_key}`"
            )
        _LAST_ANSWER[self._host] = self._counted_from = time.monotonic()
        return response.data

    def look_up(self, path: str, data: object = None) -> tuple[Any, Failure | None]:
        """What the service tells for free, or else its failure. Raises only if no call could work either."""
        for tries in range(1, TRIES + 1):
            response, failure = self.send(path, data)
            if not failure:
                return response.data, None
            # A key may be allowed to chat and yet not to list models; OpenAI then speaks of scopes.
            if failure.refuses_key() and not failure.says("scope"):
                raise self.error(failure)
            if failure.status not in (503, 529) or isinstance(self.error(failure), Throttled):
                return None, failure
            if tries < TRIES:
                self._deadline.pause(_backoff(tries))
        raise RouteDown(f"{failure and failure.reason} (tried {TRIES} times); try again later")

    def persist(self, attempt: Callable[[], Value]) -> Value:
        """The result of the first attempt that raises no RetryableError.

        A rate limit is waited out until the time-out. Any other fault gets TRIES tries.
        """
        faults, waits, waited = 0, 0, 0.0
        limit: Throttled | None = None
        while True:
            try:
                return attempt()
            except Throttled as error:
                limit, waits = error, waits + 1
                pause = _backoff(waits) if error.retry_after is None else error.retry_after
                if waits >= TRIES:  # the waits that it names are not enough
                    pause = max(pause, _backoff(waits - TRIES + 1))
                if pause >= self._left():
                    raise _outlasted(error, pause) from None
                waited = self._deadline.spent() + pause
            except RetryableError as error:
                faults += 1
                if faults == TRIES:
                    raise _lasting(error, f"tried {TRIES} times") from None
                pause = _backoff(faults) if error.retry_after is None else error.retry_after
                if pause >= self._left():
                    raise _lasting(
                        error, f"a wait of {pause:.0f} s to try again would pass the time-out"
                    ) from None
            except TimedOut:
                if limit and waited > self._deadline.spent() / 2:  # the limit left the model too little time
                    raise _outlasted(limit, waited) from None
                raise
            self._deadline.pause(pause)

    def error(self, failure: Failure) -> RouteError:
        return meaning(failure, self.route, self.address_key)

    def quote(self, words: object) -> str:
        """The service's words, made safe to show."""
        return quote(str(words), [self._key])

    def without_key(self, answer: str) -> str:
        return without_keys(answer, [self._key])

    def _left(self) -> float:
        """The seconds that remain, not counting those in which the server answered other calls.

        A server may take one call at a time. One that hangs answers none, so the time-out still comes.
        """
        if (queued := _LAST_ANSWER.get(self._host, 0) - self._counted_from) > 0:
            self._deadline.extend(queued)
            self._counted_from += queued
        return self._deadline.left()


def http_transport(
    *,
    title: str,
    key: str,
    example: str,
    check: Callable[[Route, frozenset[str], Deadline], int],
    call: Callable[[Call], Answer],
    models: Callable[[Route, Deadline], Sequence[str]],
    url: Form = URL,
) -> Transport:
    """The transport of a service whose URL is under the route key `key`. `example` is a usable one, for a hint."""
    return Transport(
        title=title,
        key=key,
        forms={key: url, **FORMS},
        needs_model=True,
        unusable=lambda route: _unusable_url(key, getattr(route, key), example),
        caller="courier",
        has_tools=False,
        through=lambda route: getattr(route, key),
        via=lambda route: "http",
        key_variables=lambda route: [route.key_env],
        check=check,
        call=call,
        models=models,
    )


def _unusable_url(key: str, url: str, example: str) -> dict[str, str]:
    """A hint under this route key, if its URL has no host or an impossible port."""
    try:
        is_usable = urlsplit(url).hostname and urlsplit(url).port != 0
    except ValueError:
        is_usable = False
    return {} if is_usable else {key: f"check the host and port, as in {example}"}


def _backoff(tries: int) -> float:
    """The pause after so many tries, varied so that seats do not retry as one."""
    return FIRST_PAUSE * (1 << min(tries - 1, _MOST_DOUBLINGS)) * random.uniform(0.75, 1.25)


def _lasting(error: RetryableError, why: str) -> RouteError:
    return (RouteError if isinstance(error, EmptyAnswer) else RouteDown)(f"{error} ({why})")


def _outlasted(limit: Throttled, seconds: float) -> RouteError:
    remedy = "; try later, or lower `parallel` or raise `timeout`" if limit.lasting is RouteDown else ""
    return limit.lasting(f"{limit} (a wait of {seconds:.0f} s to try again would pass the time-out){remedy}")


def _read_key(variable: str) -> str:
    key = os.environ.get(variable, "").strip()
    if variable and not key:
        # Some keys are all capitals and digits, and would pass for a variable's name.
        name = "that `key_env` names" if re.search(r"[A-Z0-9]{16}", variable) else variable
        raise RouteDown(f"the variable {name} is not set; put the key in it")
    if not re.fullmatch(r"[!-~]*", key):
        raise RouteDown(f"{variable} holds a space or a character that no key has; copy the key again")
    return key
