"""Noticing that a host's sandbox would make calls fail, so that no seat is lost or moved for it."""

import os
import socket
import sys
from collections.abc import Iterable
from pathlib import Path

from councilgen.runtime.errors import RequestError
from councilgen.runtime.model import Route
from councilgen.runtime.system import PYTHONS
from councilgen.runtime.transports import needs_courier, transport_of

_PATIENCE = 60.0  # seconds, in which Claude Code may be asking the user about a host


def require_network(routes: Iterable[Route]) -> None:
    """Refuse inside a sandbox of Codex or Claude Code that keeps the courier from one of these routes."""
    called = list(filter(needs_courier, routes))
    if called and os.environ.get("CODEX_SANDBOX_NETWORK_DISABLED") == "1":
        try:  # Codex sets the variable even for a command that an allow rule lets out
            socket.create_server(("127.0.0.1", 0)).close()
        except OSError:
            raise RequestError(
                "Codex's sandbox blocks the network, so nothing was sent; run the same command with escalated "
                "permissions, or allow it by a rule in ~/.codex/rules"
            ) from None
    for address in dict.fromkeys(transport_of(route).address(route) for route in called):
        require_reachable(address)


def in_claude_sandbox() -> bool:
    return os.environ.get("SANDBOX_RUNTIME") == "1"


def claude_refusal(cause: str) -> RequestError:
    """The error for something that Claude Code's sandbox does, with the ways out of it."""
    script, name = Path(sys.argv[0]), Path(sys.executable).name
    python = name if name in PYTHONS else PYTHONS[0]
    command = f'{python} "{script}" *' if script.name == "courier.py" else "councilgen run *"
    return RequestError(
        f"Claude Code's sandbox {cause}. No seat is lost: run the same command with dangerouslyDisableSandbox, "
        f"which the user must approve, or ask them to add `{command}` to `sandbox.excludedCommands` in their "
        "settings"
    )


def require_reachable(address: str) -> None:
    """Refuse if this is a URL that Claude Code's sandbox blocks. It lets some hosts through a proxy."""
    if in_claude_sandbox() and "://" in address and (host := _blocked_host(address)):
        raise claude_refusal(f"blocks {host}")


def _blocked_host(address: str) -> str:
    """Open a connection as a call would, and send nothing on it. Empty if that works, or tells nothing."""
    from base64 import b64encode  # only a sandboxed courier pays for these imports
    from http.client import HTTPConnection, HTTPException
    from urllib.parse import unquote, urlsplit
    from urllib.request import getproxies, proxy_bypass

    url = urlsplit(address)
    host, port = url.hostname or "", url.port or (443 if url.scheme == "https" else 80)
    proxy = urlsplit("" if proxy_bypass(host) else getproxies().get(url.scheme, ""))
    if proxy.hostname:
        connection = HTTPConnection(proxy.hostname, proxy.port, timeout=_PATIENCE)
        login = b64encode(unquote(f"{proxy.username}:{proxy.password}").encode()).decode()
        connection.set_tunnel(host, port, {"Proxy-Authorization": f"Basic {login}"} if proxy.username else {})
    else:
        connection = HTTPConnection(host, port, timeout=_PATIENCE)
    try:
        connection.connect()
    except (OSError, HTTPException) as error:
        return f"{host}:{port}" if not proxy.hostname or "failed: 403" in str(error) else ""
    finally:
        connection.close()
    return ""
