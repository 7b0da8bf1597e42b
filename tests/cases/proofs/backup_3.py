"""A backup that finds no change is recorded on the snapshot before it."""

import tempfile
from pathlib import Path

from backup.repository import Repository
from backup.retention import Policy

DAY = 86400


def start(top):
    (top / "data").mkdir()
    (top / "data/notes").write_bytes(b"draft")
    return Repository(top / "repository", lambda: 0), top / "data"


def on_day(repository, day):
    repository.clock = lambda: day * DAY
    return repository


def works():
    with tempfile.TemporaryDirectory() as name:
        repository, data = start(Path(name))
        first = repository.backup("data", data)
        assert on_day(repository, 40).backup("data", data) == first
        (data / "notes").write_bytes(b"finished text")
        second = on_day(repository, 41).backup("data", data)
        assert on_day(repository, 42).backup("data", data, until=50 * DAY) != second
        repository.prune(Policy(1, 2, 0))
        assert repository.find("data", 40 * DAY) == first
        assert repository.changes(first, second).altered == ["notes"]
        assert [bool(changes) for _, _, changes in repository.log("data")] == [True, False, True, False]


def defect():
    """Regular backups are folded into a one-off snapshot, and are all pruned when its time is up."""
    with tempfile.TemporaryDirectory() as name:
        top = Path(name)
        repository, data = start(top)
        repository.backup("data", data)
        (data / "notes").write_bytes(b"finished text")
        on_day(repository, 1).backup("data", data, until=4 * DAY)
        for day in range(2, 6):
            on_day(repository, day).backup("data", data)
        repository.prune(Policy())
        repository.restore(repository.find("data", 5 * DAY), top / "out")
        assert (top / "out/notes").read_bytes() == b"finished text"
