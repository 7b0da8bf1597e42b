"""One HTTP exchange, within a deadline and a size, that follows no redirect."""

from __future__ import annotations

import json
import re
import threading
import time
from collections.abc import Mapping
from concurrent.futures import Future, wait
from email.utils import mktime_tz, parsedate_tz
from http.client import HTTPException, HTTPResponse, IncompleteRead
from ssl import SSLCertVerificationError
from typing import Any, NamedTuple
from urllib import request
from urllib.error import URLError
from urllib.parse import urlsplit

from councilgen.runtime.transports.base import TICK, Deadline
from councilgen.runtime.transports.errors import RetryableError, RouteError, quote

MOST_BYTES = 8_000_000

_HEADERS = {"Content-Type": "application/json", "Accept": "application/json", "User-Agent": "councilgen"}


class Response(NamedTuple):
    status: int
    text: str
    data: Any  # the body as JSON, or None
    location: str
    retry_after: float | None  # seconds


def exchange(
    url: str, headers: Mapping[str, str], body: bytes | None, deadline: Deadline, key: str
) -> Response:
    """POST the body, or GET without one. `key` is only kept out of errors: the headers send it."""
    outcome: Future[Response] = Future()

    def send() -> None:
        try:
            outcome.set_result(_send(request.Request(url, body, {**_HEADERS, **headers}), deadline))
        except Exception as error:
            outcome.set_exception(error)

    # A socket's own time-out covers neither a name look-up nor a server that trickles its headers.
    threading.Thread(target=send, daemon=True).start()
    while not wait([outcome], TICK).done:
        deadline.left()
    try:
        return outcome.result()
    except (OSError, HTTPException, ValueError) as error:
        deadline.left()
        raise _failure(urlsplit(url).netloc, error, key) from None


def _send(message: request.Request, deadline: Deadline) -> Response:
    with _opener(message.full_url).open(message, timeout=deadline.left()) as response:
        body = _read(response, deadline)
    try:
        data = json.loads(body)
    except (ValueError, RecursionError):
        data = None
    location = response.headers.get("Location", "another address")
    retry_after = _seconds(response.headers.get("Retry-After", ""))
    return Response(response.status, body.decode("utf-8", "replace"), data, location, retry_after)


def _opener(url: str) -> request.OpenerDirector:
    """An opener that gives back every status as it is, and takes no proxy to a local service."""
    local = re.fullmatch(r"localhost|127(\.\d+){3}|::1", urlsplit(url).hostname or "")
    proxies = request.ProxyHandler({} if local else None)
    opener = request.OpenerDirector()
    for handler in (proxies, request.HTTPHandler(), request.HTTPSHandler(), request.UnknownHandler()):
        opener.add_handler(handler)
    return opener


def _read(response: HTTPResponse, deadline: Deadline) -> bytes:
    body = bytearray()
    while chunk := response.read1(65_536):
        body += chunk
        if len(body) > MOST_BYTES:
            raise RouteError(f"the response is over {MOST_BYTES:,} bytes")
        if response.length != 0:
            deadline.left()
    if response.length:
        raise IncompleteRead(b"")
    return bytes(body)


def _seconds(retry_after: str) -> float | None:
    """The wait that a Retry-After header names, as a number or as a date."""
    if re.fullmatch(r"[0-9]+(\.[0-9]+)?", retry_after.strip()):
        return float(retry_after)
    try:
        date = parsedate_tz(retry_after)
        return max(0.0, mktime_tz(date) - time.time()) if date else None
    except (ValueError, OverflowError):
        return None


def _failure(host: str, error: Exception, key: str) -> RouteError:
    cause = error.reason if isinstance(error, URLError) else error
    if isinstance(cause, SSLCertVerificationError):
        return RouteError(f"the certificate of {host} is not trusted: {cause.verify_message}")
    if isinstance(cause, (IncompleteRead, ConnectionResetError, BrokenPipeError)):
        return RetryableError(f"{host} closed the connection before its response was whole")
    said = quote(str(getattr(cause, "strerror", None) or cause), [key])
    if isinstance(cause, ValueError):
        return RouteError(f"the route's `url` cannot be used: {said}")
    return RetryableError(f"{host} is not answering: {said}")
