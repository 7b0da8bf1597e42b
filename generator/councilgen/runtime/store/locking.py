"""One courier at a time for a run, and none starts a sitting twice."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from councilgen.runtime.charter import Charter
from councilgen.runtime.errors import RequestError
from councilgen.runtime.plan import Plan
from councilgen.runtime.store.codec import CHARTER_FILE
from councilgen.runtime.store.folder import RUNS, RunFolder, write_atomically

_UNNAMED = "unnamed"


@contextmanager
def lock(folder: RunFolder) -> Iterator[None]:
    """Wait for any other courier of this run, whose calls would otherwise be paid for twice."""
    with (folder.path / CHARTER_FILE).open("rb") as file:
        if sys.platform != "win32":
            import fcntl

            with suppress(OSError):  # a file system with no locks
                fcntl.flock(file, fcntl.LOCK_EX)
        yield


def open_once(root: Path, charter: Charter, plan: Plan) -> RunFolder:
    """A new run, or the same sitting's if the courier that opened it was killed before it could name it."""
    for mark in sorted((root / RUNS).glob(f"*/marks/{_UNNAMED}")):
        with suppress(RequestError):
            folder = RunFolder(mark.parents[1])
            if folder.plan._replace(seed=plan.seed) == plan and folder.charter == charter:
                return folder
    folder = RunFolder.create(root, charter, plan)
    write_atomically(folder.path / "marks" / _UNNAMED, "")
    return folder


def close_opening(folder: RunFolder) -> None:
    """Remove the marker that lets a repeated `open` resume this run."""
    (folder.path / "marks" / _UNNAMED).unlink(missing_ok=True)
