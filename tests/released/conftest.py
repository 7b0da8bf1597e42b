"""What the release stored, unpacked. `pin.py` says what the archive holds."""

import shutil
import tarfile
import tempfile
from pathlib import Path

import pytest

ARCHIVE = Path(__file__).with_name("format-1.tar.xz")


@pytest.fixture(scope="session")
def released(tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    with tarfile.open(ARCHIVE) as archive:
        archive.extractall(folder, filter="data")
    return folder


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    """The working folder, beside a scratch home and a scratch temporary folder."""
    for folder in ("project", "home", "held"):
        (tmp_path / folder).mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "held"))
    monkeypatch.setattr("os.environ", {"HOME": str(tmp_path / "home"), "PATH": ""})
    monkeypatch.chdir(tmp_path / "project")
    return tmp_path / "project"


@pytest.fixture
def steps(released, project):
    """Copies a pinned run into the project, once for each of its steps. The last copy is finished."""

    def copy(name):
        stored = sorted((released / "runs" / name).iterdir(), key=lambda step: int(step.name))
        return [shutil.copytree(step, project / ".council/runs" / f"{name}-{step.name}") for step in stored]

    return copy
