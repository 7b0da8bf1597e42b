"""Read an OpenAI-compatible service's response: the answer, or what kind of fault it is."""

from __future__ import annotations

import json
import re
import time
from email.utils import mktime_tz, parsedate_tz
from typing import Any

from councilgen.runtime.model import Route
from councilgen.runtime.transports.errors import RouteError, quote
from councilgen.runtime.transports.http import Response, RetryableError

_ABOUT_FORMAT = re.compile(r"response.?format|schema|json.?(object|mode)|structured|grammar", re.IGNORECASE)


class FormatRefused(RouteError):
    """A fault that the request's `response_format` may have caused."""


def answer(response: Response, route: Route, key: str) -> str:
    if not 200 <= response.status < 300:
        raise fault(response, route, key)
    data = _parsed(response)
    choice = _dig(data, "choices", 0)
    finish = _dig(choice, "finish_reason")
    if _error(data) or finish == "error":
        raise fault(response, route, key)
    if not isinstance(data, dict):
        start = quote(response.body.decode("utf-8", "replace"), [key])
        raise RetryableError(f"the response is not a chat completion: {start or 'it is empty'}")
    if refusal := _dig(choice, "message", "refusal"):
        raise RouteError(f"the model declined: {quote(str(refusal), [key])}")
    if finish == "content_filter":
        raise RouteError("the service's content filter stopped the answer")

    text = _text(_dig(choice, "message", "content"))
    if finish == "length":
        raise RouteError(
            "the answer was cut off at the model's token limit; ask for less, or use a larger model"
        )
    if not text:
        raise RetryableError("the answer was empty")
    return text


def prompt_tokens(response: Response) -> int:
    """How many the service says that it read, or 0. Some count those from their cache apart."""
    usage = _dig(_parsed(response), "usage")
    keys = ("prompt_tokens", "cache_read_input_tokens", "cache_creation_input_tokens")
    return sum(count for count in (_dig(usage, key) for key in keys) if isinstance(count, int))


def fault(response: Response, route: Route, key: str) -> RouteError:
    """What a response with no answer means. An error inside a 200 counts as the status that it names."""
    status = response.status
    if 300 <= status < 400:
        target = quote(response.headers.get("Location", "another address").partition("?")[0], [key])
        return RouteError(
            f"HTTP {status} redirects to {target}, which is not followed; correct the route's `url`"
        )

    error = _error(_parsed(response))
    code = _dig(error, "code")
    label = f"HTTP {status}"
    if status < 300:
        named = re.fullmatch(r"[45][0-9][0-9]", str(code))
        status = int(named[0]) if named else 502
        label = f"error {status} inside {label}" if named else f"an error inside {label}"
    said = _said(error) or response.body.decode("utf-8", "replace")
    reason = f"{label}: {quote(said, [key]) or 'no reason given'}"
    retry_after = _retry_after(response.headers.get("Retry-After", ""))

    if status == 401:
        remedy = (
            f"check the key in {route.key_env}" if key else "name the key's variable in the route's `key_env`"
        )
        return RouteError(f"{reason}; {remedy}")
    if "insufficient_quota" in (code, _dig(error, "type")):
        return RouteError(reason)  # OpenAI's 429 for an account with no credit
    if status in (408, 429) or (status == 402 and retry_after is not None):
        return RetryableError(reason, retry_after)
    if status in (400, 422, 501) or (status >= 404 and _ABOUT_FORMAT.search(said)):
        return FormatRefused(reason)
    if status >= 500:
        return RetryableError(reason, retry_after)
    if status == 404:
        return RouteError(f"{reason}; check the route's `model`, and its `url`, which often ends in /v1")
    return RouteError(reason)


def _parsed(response: Response) -> Any:
    try:
        return json.loads(response.body)
    except (ValueError, RecursionError):
        return None


def _dig(data: Any, *path: str | int) -> Any:
    try:
        for step in path:
            data = data[step]
    except (LookupError, TypeError):
        return None
    return data


def _error(data: Any) -> Any:
    return _dig(data, "error") or _dig(data, "choices", 0, "error") or _dig(data, 0, "error")


def _said(error: Any) -> str:
    """Ollama's error may be plain text. OpenRouter keeps the upstream provider's words in `metadata.raw`."""
    if isinstance(error, str):
        return error
    return ": ".join(str(part) for part in (_dig(error, "message"), _dig(error, "metadata", "raw")) if part)


def _text(content: Any) -> str:
    """The message's text, without the reasoning that some local models put in front."""
    if isinstance(content, list):
        content = "".join(str(_dig(part, "text") or "") for part in content if _dig(part, "type") == "text")
    if not isinstance(content, str):
        return ""
    return re.sub(r"\A\s*<think>.*?</think>", "", content, flags=re.DOTALL).strip()


def _retry_after(header: str) -> float | None:
    """Seconds to wait, from a number of them or a date."""
    if re.fullmatch(r"[0-9]+(\.[0-9]+)?", header.strip()):
        return float(header)
    try:
        date = parsedate_tz(header)
        return max(0.0, mktime_tz(date) - time.time()) if date else None
    except (ValueError, OverflowError):
        return None
