import os
import shutil

import pytest

from tests.courier.conftest import isolated, serve  # noqa: F401
from tests.review.reviewers import Desk

GIT = shutil.which("git")


@pytest.fixture
def desk(tmp_path, serve, councils, monkeypatch):  # noqa: F811
    """A repository on a branch, with scripted reviewers."""
    return Desk(tmp_path, serve, councils, monkeypatch)


@pytest.fixture(autouse=True)
def git_alone(isolated, tmp_path_factory):  # noqa: F811
    """Git is the one program in reach."""
    folder = tmp_path_factory.mktemp("bin")
    (folder / "git").symlink_to(GIT)
    os.environ["PATH"] = str(folder)
