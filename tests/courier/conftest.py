import os
import tempfile
from unittest import mock

import pytest

from councilgen.runtime.transports import processes, service
from tests.courier.support import Service


@pytest.fixture(autouse=True)
def isolated(tmp_path, tmp_path_factory, monkeypatch):
    """No real CLI, key or proxy is in reach, and waits are short."""
    monkeypatch.setattr(service, "FIRST_PAUSE", 0.001)
    monkeypatch.setattr(processes, "GRACE", 0.05)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path_factory.getbasetemp()))
    variables = {"PATH": str(tmp_path), "HOME": str(tmp_path), "TMPDIR": tempfile.gettempdir()}
    with mock.patch.dict(os.environ, variables, clear=True):
        yield


@pytest.fixture
def project(tmp_path, monkeypatch):
    (tmp_path / "project").mkdir()
    monkeypatch.chdir(tmp_path / "project")
    return tmp_path / "project"


@pytest.fixture
def serve():
    services = []

    def start(*script):
        services.append(Service(*script))
        return services[-1]

    yield start
    for started in services:
        started.close()
