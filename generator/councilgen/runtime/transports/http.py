"""One HTTP exchange, within a deadline and a size, that follows no redirect."""

from __future__ import annotations

import re
import threading
from concurrent.futures import Future, wait
from email.message import Message
from http.client import HTTPException, HTTPResponse, IncompleteRead
from ssl import SSLCertVerificationError
from typing import NamedTuple
from urllib import request
from urllib.error import URLError
from urllib.parse import urlsplit

from councilgen.runtime.transports.deadline import TICK, Deadline
from councilgen.runtime.transports.errors import RouteError, quote

MOST_BYTES = 8_000_000


class Response(NamedTuple):
    status: int
    headers: Message
    body: bytes


class RetryableError(RouteError):
    """A fault that may be gone at the next try."""

    def __init__(self, reason: str, retry_after: float | None = None) -> None:
        super().__init__(reason)
        self.retry_after = retry_after


def exchange(url: str, key: str, body: bytes | None, deadline: Deadline) -> Response:
    """POST the body, or GET without one."""
    outcome: Future[Response] = Future()

    def send() -> None:
        try:
            outcome.set_result(_send(url, key, body, deadline))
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


def _send(url: str, key: str, body: bytes | None, deadline: Deadline) -> Response:
    headers = {"Content-Type": "application/json", "Accept": "application/json", "User-Agent": "councilgen"}
    if key:
        headers["Authorization"] = f"Bearer {key}"
    with _opener(url).open(request.Request(url, body, headers), timeout=deadline.left()) as response:
        return Response(response.status, response.headers, _read(response, deadline))


def _opener(url: str) -> request.OpenerDirector:
    """With no handler for redirects or errors, every status comes back as it is."""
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
