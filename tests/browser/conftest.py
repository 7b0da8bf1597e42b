import pytest

from tests.browser.chromium import chromium
from tests.reports.conftest import charters, court, project, released

__all__ = ["charters", "court", "project", "released"]


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser
