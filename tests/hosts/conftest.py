"""The real hosts, each in a scratch home. Hosts of one test share that home and the project."""

import pytest

from tests.courier.sittings import member
from tests.courier.support import Service
from tests.hosts.harness import HOSTS, Claude, Codex, Copilot, Gemini, OpenCode, Scratch


@pytest.fixture
def scratch(tmp_path):
    return Scratch(tmp_path / "user")


@pytest.fixture
def claude(scratch):
    return Claude(scratch)


@pytest.fixture
def gemini(scratch):
    return Gemini(scratch)


@pytest.fixture
def codex(scratch):
    return Codex(scratch)


@pytest.fixture
def codex_v1(codex):
    """Codex on a model that is given the older subagent tools."""
    codex.model = Codex.V1_MODEL
    return codex


@pytest.fixture
def opencode(scratch):
    return OpenCode(scratch)


@pytest.fixture
def copilot(scratch):
    return Copilot(scratch)


@pytest.fixture
def service():
    """A scripted OpenAI-compatible service, for routes."""
    service = Service(member())
    yield service
    service.close()


@pytest.fixture(params=list(HOSTS))
def host(request):
    return request.getfixturevalue(request.param)
