"""A small council, a scripted HTTP service and fake CLIs."""

import json
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from councilgen.runtime.model import Council, Pair, Route, Seat
from councilgen.runtime.transports import key_variables, learned, transport_of
from councilgen.runtime.transports.base import Call, Deadline
from councilgen.runtime.transports.checks import survey
from tests.systems import IS_WINDOWS, write_program


def council(seats="abc", pairs=(), chair="chair", pins=None, **more):
    def member(id):
        return Seat(id, id, "", "a lens", route=(pins or {}).get(id, ""))

    polarity = tuple(Pair(tuple(pair)) for pair in pairs)
    return Council(
        "test", "", "1", "", "", tuple(map(member, seats)), member(chair), (), "", polarity, **more
    )


def call(route, system, prompt, schema, *, tools, project, timeout, routes=(), **more):
    variables, deadline = key_variables(routes), Deadline(timeout)
    made = Call(route, system, prompt, schema, tools, project, variables, deadline, **more)
    return transport_of(route).call(made)


def check(route):
    return survey([route]).down.get(route.id)


def completion(content, finish="stop", **message):
    return {"choices": [{"message": {"content": content, **message}, "finish_reason": finish}]}


class Service(ThreadingHTTPServer):
    """Plays `script` in order, and repeats its last step: (status, body[, headers]), or a function."""

    request_queue_size = 64

    def __init__(self, *script):
        super().__init__(("127.0.0.1", 0), _Handler)
        learned.BY_MODEL.clear()  # an earlier service may have had this port
        self.script = list(script)
        self.requests = []
        self.tls = None  # an SSLContext, to speak HTTPS
        self.closing = threading.Event()
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        threading.Thread(target=self.serve_forever, args=(0.005,), daemon=True).start()

    def get_request(self):
        connection, address = super().get_request()
        return self.tls.wrap_socket(connection, server_side=True) if self.tls else connection, address

    def route(self, transport="url", **fields):
        return Route("r", "r", **{transport: self.url, "model": "m", **fields})

    def close(self):
        self.closing.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "0")
        self.server.requests.append({"path": self.path, "headers": self.headers, "body": self.body})
        script = self.server.script
        step = script.pop(0) if len(script) > 1 else script[0]
        with suppress(ConnectionError):
            step(self) if callable(step) else self.reply(*step)

    do_GET = do_POST

    def reply(self, status, body, headers=None):
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.send_response(status)
        for name, value in {"Content-Length": len(data), **(headers or {})}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass


_PRELUDE = """
import json, os, sys
sys.stderr.reconfigure(encoding="utf-8", newline="\\n")  # as the real ones write, on any system
# What a CLI is asked beside a call. A file NAME.logged-out beside the program changes the answers.
out = os.path.exists(sys.argv[0] + ".logged-out")
queries = {
    "mcp list": ('[{"name": "files"}]', 0),
    "--help": ("Commands:\\n  auth  Log in\\n--available-tools --usage-output-file", 0),
    "--help --offline": ("pi auth --no-mcp --no-approve --no-context-files", 0),
    "auth check": (json.dumps({"provider": "mock", "reason": "credentials_not_configured" * out}), out),
    "auth status": (json.dumps({"loggedIn": not out}), out),
    "login status": ("Not logged in" * out, out),
    "debug config": ("{}", 0),
    "models --pure": ("" if out else "mock/main\\nopenrouter/a/b\\nollama/m", 0),
}
if query := queries.get(" ".join(sys.argv[1:3])):
    print(query[0])
    sys.exit(query[1])
if "--list-models" in sys.argv:
    print("No models available." if out else "mock main")
    sys.exit()
if "--policy" in sys.argv and not os.fstat(0).st_size:
    sys.exit(41 if out else 42)
prompt = sys.stdin.buffer.read().decode()
with open(sys.argv[0] + ".json", "w") as seen:
    json.dump({"argv": sys.argv[1:], "stdin": prompt, "env": dict(os.environ), "cwd": os.getcwd()}, seen)

def answer(text):
    shapes = {"claude": {"result": text}, "gemini": {"response": text},
              "opencode": {"type": "text", "part": {"text": text}},
              "copilot": {"type": "assistant.message", "data": {"content": text}},
              "pi": {"type": "message_end", "message": {"role": "assistant", "content": [{"text": text}]}},
              "codex": {"type": "item.completed", "item": {"type": "agent_message", "text": text}}}
    name = os.path.basename(sys.argv[0])
    sys.stdout.buffer.write((json.dumps(shapes[name]) if name in shapes else text).encode())
"""

# councilgen, which heeds Ctrl-C even if the tests were started in the background, where it is ignored.
# No process can send Ctrl-C to one other on Windows, so there it waits for a file and raises its own.
_INTERRUPTIBLE = """
import os, signal, sys, threading, time
from councilgen.cli import main

def watch():
    while not os.path.exists("ctrl-c"):
        time.sleep(0.05)
    signal.raise_signal(signal.SIGINT)

signal.signal(signal.SIGINT, signal.default_int_handler)
if sys.platform == "win32":
    threading.Thread(target=watch, daemon=True).start()
main()
"""
INTERRUPTIBLE = [sys.executable, "-c", _INTERRUPTIBLE]


def interrupt(process):
    Path("ctrl-c").touch() if IS_WINDOWS else process.send_signal(signal.SIGINT)


# It ignores SIGTERM, as does its child, and says when both are up.
STUBBORN = """
import signal, subprocess, time
signal.signal(signal.SIGTERM, signal.SIG_IGN)
child = subprocess.Popen([sys.executable, "-ISc", "import time; time.sleep(60)"])
with open(sys.argv[0] + ".new", "w") as pids:
    pids.write(f"{os.getpid()} {child.pid}")
os.rename(sys.argv[0] + ".new", sys.argv[0] + ".pids")
time.sleep(60)
"""


def fake_cli(folder, name, body="answer('fine')", logged_in=True):
    """Write the program, and return a function that tells how it was last started."""
    path = Path(folder, name)
    path.with_suffix(".logged-out").unlink(missing_ok=True)
    if not logged_in:
        path.with_suffix(".logged-out").touch()
    if name == "copilot":  # it is not asked about its login; HOME is this folder
        state = {"loggedInUsers": [{"login": "me"}] * logged_in}
        Path(folder, ".copilot").mkdir(exist_ok=True)
        Path(folder, ".copilot/config.json").write_text(json.dumps(state), encoding="utf-8")
    write_program(path, f"{_PRELUDE}\n{body}")
    return lambda: json.loads(path.with_suffix(".json").read_bytes())


def eventually(condition, seconds=10):
    end = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < end
        time.sleep(0.01)


def ended(pid):
    if IS_WINDOWS:
        import _winapi

        try:
            handle = _winapi.OpenProcess(_winapi.SYNCHRONIZE, False, int(pid))
        except OSError:
            return True
        state = _winapi.WaitForSingleObject(handle, 0)
        _winapi.CloseHandle(handle)
        return state == _winapi.WAIT_OBJECT_0
    state = subprocess.run(["/bin/ps", "-o", "stat=", "-p", pid], capture_output=True, text=True).stdout
    return state.strip()[:1] in ("", "Z")


def enter_codex_sandbox(monkeypatch):
    def refuse(address):
        raise PermissionError

    monkeypatch.setenv("CODEX_SANDBOX_NETWORK_DISABLED", "1")
    monkeypatch.setattr("socket.create_server", refuse)
