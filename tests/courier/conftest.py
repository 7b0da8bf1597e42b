import json
import os
import socket
import tempfile
from pathlib import Path
from unittest import mock

import pytest
from click.testing import CliRunner

import councilgen
from councilgen.cli import main
from councilgen.runtime.programs import referee
from councilgen.runtime.transports import processes, service
from tests.courier.sittings import charter_of
from tests.courier.support import Service
from tests.systems import IS_WINDOWS, SYSTEM_VARIABLES, home_at, temporary_at


@pytest.fixture(autouse=True)
def isolated(tmp_path, tmp_path_factory, monkeypatch):
    """No real CLI, service, key or proxy is in reach, and waits are short."""
    monkeypatch.setattr(service, "FIRST_PAUSE", 0.001)
    if not IS_WINDOWS:
        monkeypatch.setattr("councilgen.runtime.transports.processes.posix.GRACE", 0.05)
    monkeypatch.setattr(processes, "TICK", 0.002)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path_factory.getbasetemp()))
    variables = {
        **SYSTEM_VARIABLES,
        "PATH": str(tmp_path),
        **home_at(tmp_path),
        **temporary_at(tempfile.tempdir),
    }
    with socket.socket() as closed, mock.patch.dict(os.environ, variables, clear=True):
        closed.bind(("127.0.0.1", 0))
        os.environ["OLLAMA_HOST"] = f"127.0.0.1:{closed.getsockname()[1]}"
        yield


@pytest.fixture
def project(tmp_path, monkeypatch):
    (tmp_path / "project").mkdir()
    monkeypatch.chdir(tmp_path / "project")
    return tmp_path / "project"


@pytest.fixture
def run(project, councils, monkeypatch):
    """`councilgen run`, in this process."""
    load = councilgen.load
    monkeypatch.setattr(councilgen, "load", lambda spec: councils.get(spec) or load(spec), raising=False)
    return lambda *arguments, input=None: CliRunner().invoke(
        main, ["run", *arguments], input=input, catch_exceptions=False
    )


@pytest.fixture
def serve():
    services = []

    def start(*script):
        services.append(Service(*script))
        return services[-1]

    yield start
    for started in services:
        started.close()


@pytest.fixture
def script(project, monkeypatch, capfd):
    """Calls a script of `council`, or of the council given to `open`. A map is written as the request."""

    def call(program, verb, argument, *rest, council="council"):
        monkeypatch.setattr(referee, "read_charter", lambda folder: charter_of(council))
        if isinstance(argument, dict):
            Path("request.json").write_text(json.dumps({"question": "Ship?", **argument}), encoding="utf-8")
            argument = "request.json"
        status = program.main([verb, argument, *rest])
        state = json.loads(capfd.readouterr().out)
        assert status == (state["state"] == "error")
        return state

    return call
