"""Pruning rewrites sparse and small packs."""

import itertools
import random
import tempfile
from pathlib import Path

from backup.repository import Repository
from backup.retention import Policy


def grown(top, sizes):
    """A repository with one backup after each new file."""
    (top / "data").mkdir()
    repository = Repository(top / "repository", itertools.count().__next__)
    for number, size in enumerate(sizes):
        (top / "data" / f"file-{number}").write_bytes(random.Random(number).randbytes(size))
        repository.backup("data", top / "data")
    return repository


def works():
    with tempfile.TemporaryDirectory() as name:
        top = Path(name)
        repository = grown(top, [9000, 2000, 1000])
        assert repository.prune(Policy(1, 0, 0)) == 0
        assert repository.space() == {"packs": 1, "stored": 12000, "needed": 12000}
        (top / "data/file-0").unlink()
        repository.backup("data", top / "data")
        assert repository.prune(Policy(1, 0, 0)) == 9000
        assert repository.space() == {"packs": 1, "stored": 3000, "needed": 3000}
        assert repository.check() == []


def defect():
    """A small pack that is rewritten alone after a seal gets its old name back, and is then deleted."""
    with tempfile.TemporaryDirectory() as name:
        repository = grown(Path(name), [450_000, 400_000, 250_000, 50_000])
        repository.prune(Policy())
        assert repository.check() == []
