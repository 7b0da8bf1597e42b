from tests.referee.conftest import board, charters, court, custom, project
from tests.released.conftest import released

__all__ = ["board", "charters", "court", "custom", "project", "released"]
