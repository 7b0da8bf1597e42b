"""The scripted model: an HTTP server on loopback."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Self

from .messages import Call, Request
from .script import Script, converse
from .wire import Exchange, Turn, Wire

MOST_REQUESTS = 1000


class Outage(Exception):
    """The service refuses a request, as the script's `is_down` asks."""


class Model(ThreadingHTTPServer):
    """Serves one script while it is open as a context manager, and records what it is asked."""

    request_queue_size = 128

    def __init__(self, wire: Wire, script: Script) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.wire = wire
        self.script = script
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.is_down = getattr(script, "is_down", lambda request: False)  # whether to refuse a request
        self.requests: list[Request] = []
        self.side_requests: list[Request] = []
        self.conversations: dict[str, Exchange[None]] = {}
        self.unanswered: list[Call] = []  # the coordinator's calls that still await their results
        self.error: BaseException | None = None
        self.headers: list[dict[str, str]] = []  # of every request

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()

    def answer(self, request: Request) -> Turn:
        if request.is_side:
            self.side_requests.append(request)
            return self.wire.aside(request)
        self.requests.append(request)
        assert len(self.requests) <= MOST_REQUESTS, "The script does not come to an end"
        if self.is_down(request):
            raise Outage
        if request.thread in self.conversations:
            turn = self.conversations[request.thread].send(request)
        else:
            self.conversations[request.thread] = converse(self.wire, self.script, request)
            turn = next(self.conversations[request.thread])
        if not request.is_seat:
            self.unanswered = [] if isinstance(turn, str) else list(turn.values())
        return turn

    def check(self) -> None:
        """Raise, in the test's own thread, the first exception that the script raised."""
        if self.error:
            raise self.error


class Handler(BaseHTTPRequestHandler):
    server: Model

    def do_POST(self) -> None:
        model = self.server
        data = self.rfile.read(int(self.headers["Content-Length"]))
        headers = {name.lower(): value for name, value in self.headers.items()}
        model.headers.append(headers)
        try:
            request = model.wire.parse(self.path.partition("?")[0], headers, json.loads(data))
            events = model.wire.stream(model.answer(request)) if request else None
        except Outage:
            self.respond(400, "text/plain", "The service is down.")
            return
        except BaseException as error:  # pytest.fail raises no ordinary Exception
            model.error = model.error or error
            self.respond(400, "text/plain", "The script failed.")
            return
        if events is None:
            self.respond(404, "text/plain", "Not the model's endpoint.")
        else:
            self.respond(200, "text/event-stream", events)

    def respond(self, status: int, kind: str, text: str) -> None:
        data = text.encode()
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, format: str, *args: Any) -> None:
        """Stay quiet: the requests are recorded."""
