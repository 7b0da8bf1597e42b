import os

import pytest

from tests.courier.conftest import project  # noqa: F401
from tests.evaluation.support import Exam
from tests.review.conftest import isolated, serve, with_programs  # noqa: F401


@pytest.fixture
def exam(tmp_path, project, with_programs, serve):  # noqa: F811
    """A working folder with a spec, and scripted models. The only programs in reach are those in `tmp_path`."""
    os.environ["PATH"] = str(tmp_path)
    return Exam(serve)
