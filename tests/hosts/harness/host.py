"""Start a host in isolation: our own copy, an environment built from nothing, scratch folders."""

import contextlib
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar

from .messages import Request
from .script import Script
from .server import Model
from .wire import Wire

BINARIES = Path(__file__).resolve().parents[1] / "node_modules" / ".bin"
TIME_LIMIT = 90
NO_MODEL = "http://127.0.0.1:0"  # for commands that need none; nothing can listen on port 0


def write_files(root: Path, files: Mapping[str, str | bytes]) -> Path:
    for name, data in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return root


class Scratch:
    """A user's folders. Hosts that are given the same one share them."""

    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self.home, self.project, self.tmp, self.bin = (
            self.root / name for name in ("home", "project", "tmp", "bin")
        )
        for folder in (self.home, self.project, self.tmp, self.bin):
            folder.mkdir(parents=True)
        # Links keep whatever is installed beside these two, such as the user's own hosts, off the PATH.
        (self.bin / "python3").symlink_to(Path(sys.executable).resolve())
        if node := shutil.which("node"):
            (self.bin / "node").symlink_to(node)


@dataclass
class Run:
    """A finished process, and what it asked the model."""

    returncode: int
    stdout: str
    stderr: str
    requests: list[Request] = field(default_factory=list, repr=False)
    side_requests: list[Request] = field(default_factory=list, repr=False)

    @property
    def coordinator(self) -> list[Request]:
        return [request for request in self.requests if not request.is_seat]

    @property
    def seats(self) -> list[Request]:
        """The first request of each seat's conversation."""
        first: dict[str, Request] = {}
        for request in self.requests:
            if request.is_seat:
                first.setdefault(request.thread, request)
        return list(first.values())


class Host(ABC):
    name: ClassVar[str]
    wire: ClassVar[type[Wire]]
    grants: ClassVar[tuple[str, ...]] = ()  # arguments that let a headless run write files and use the shell

    def __init__(self, scratch: Scratch) -> None:
        self.binary = BINARIES / self.name
        assert self.binary.exists(), f"{self.binary} is missing: run `make test-hosts` to install the hosts."
        self.scratch = scratch
        self.home = scratch.home
        self.project = scratch.project
        self.env = {
            "HOME": str(scratch.home),
            "TMPDIR": str(scratch.tmp),
            "PATH": f"{scratch.bin}:/usr/bin:/bin",
            "LANG": "C.UTF-8",
            "SHELL": "/bin/bash",
        }
        self.set_up()

    @abstractmethod
    def set_up(self) -> None:
        """Write the host's settings, and add to `env`."""

    @abstractmethod
    def connect(self, url: str) -> dict[str, str]:
        """Point the host at a model. Gives the variables that this takes."""

    @abstractmethod
    def install(self, pack: Path, name: str) -> None:
        """Install a pack for the user with the host's own commands."""

    @abstractmethod
    def headless(self, text: str, args: Sequence[str]) -> tuple[list[str], str]:
        """The arguments and standard input that send one message."""

    def agent(self, council: str, seat: str) -> str:
        """The name that `Dispatch` takes for a seat."""
        return f"{council}-{seat}"

    def command(self, name: str, arguments: str, script: Script, mode: str | None = None, **how: Any) -> Run:
        """Type a council's command. Takes the keywords of `prompt`."""
        return self.prompt(f"/{name}{f':{mode}' if mode else ''} {arguments}".rstrip(), script, **how)

    def prompt(self, text: str, script: Script, *, args: Sequence[str] = (), **how: Any) -> Run:
        """Send one message, with extra arguments. Takes the keywords of `cli`."""
        argv, stdin = self.headless(text, args)
        run = self.cli(*argv, stdin=stdin, script=script, **how)
        assert run.requests or not how.get("check", True), f"{self.name} never called the model: {run}"
        return run

    def serve(self, script: Script) -> Model:
        """A scripted model that speaks this host's protocol, to open in a `with`."""
        return Model(self.wire(self.project), script)

    def cli(
        self,
        *args: str | Path,
        stdin: str = "",
        env: Mapping[str, str] | None = None,
        script: Script | None = None,
        check: bool = True,
        timeout: float = TIME_LIMIT,
    ) -> Run:
        """Run the host in the project. With `check`, it must exit 0, and not in the middle of the script."""
        with self.serve(script) if script else contextlib.nullcontext() as model:
            environment = {**self.env, **self.connect(model.url if model else NO_MODEL), **(env or {})}
            run = self.execute([self.binary, *args], stdin, environment, model, timeout)
        assert run.returncode == 0 or not check, f"{self.name} failed:\n{run.stdout}\n{run.stderr}"
        if model and check:
            assert not model.unanswered, f"{self.name} left without answering {model.unanswered}: {run}"
        return run

    def execute(
        self, argv: list[str | Path], stdin: str, env: dict[str, str], model: Model | None, timeout: float
    ) -> Run:
        # Files, not pipes: a child that outlives the host cannot hold up the test.
        with scratch_file() as source, scratch_file() as out, scratch_file() as err:
            source.write(stdin)
            source.seek(0)
            process = subprocess.Popen(
                argv, cwd=self.project, env=env, stdin=source, stdout=out, stderr=err, start_new_session=True
            )
            deadline = time.monotonic() + timeout
            try:
                while process.poll() is None and time.monotonic() < deadline and not (model and model.error):
                    time.sleep(0.02)
                finished = process.poll() is not None
            finally:
                with contextlib.suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
            out.seek(0)
            err.seek(0)
            run = Run(process.wait(), out.read(), err.read())
        if model:
            model.check()
            run.requests, run.side_requests = model.requests, model.side_requests
        assert finished, f"{self.name} ran past {timeout} s:\n{run.stdout}\n{run.stderr}"
        return run


def scratch_file() -> Any:
    return tempfile.TemporaryFile("w+", encoding="utf-8", errors="replace", newline="")
