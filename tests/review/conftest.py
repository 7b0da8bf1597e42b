import os
import shutil

import pytest

from tests.courier.conftest import isolated, serve  # noqa: F401
from tests.review.reviewers import Desk

PATH, GIT = os.environ["PATH"], shutil.which("git")


@pytest.fixture(autouse=True)
def with_programs(isolated):  # noqa: F811
    os.environ["PATH"] = PATH


@pytest.fixture
def desk(tmp_path, with_programs, serve, councils, monkeypatch):  # noqa: F811
    """A repository on a branch, with scripted reviewers. Git is the one program in reach."""
    (tmp_path / "git").symlink_to(GIT)
    os.environ["PATH"] = str(tmp_path)
    return Desk(tmp_path, serve, councils, monkeypatch)
