"""Chosen paths are restored exactly, whatever their neighbours are called and across prunes."""

import itertools
import tempfile
from pathlib import Path

from backup.chunks import CHUNK_SIZE
from backup.repository import Repository
from backup.retention import Policy


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def works():
    files = {
        "docs/a": b"start" * 9,
        "docs/deep/b": bytes(CHUNK_SIZE) + b"tail",
        "docs.txt": b"x" * CHUNK_SIZE + bytes(CHUNK_SIZE),
        "docs-old/c": bytes(7),
        "docs0": b"",
    }
    with tempfile.TemporaryDirectory() as name:
        top = Path(name)
        for path, data in files.items():
            (top / "data" / path).parent.mkdir(parents=True, exist_ok=True)
            (top / "data" / path).write_bytes(data)
        repository = Repository(top / "repository", itertools.count().__next__)
        first = repository.backup("data", top / "data")
        assert repository.restore(first, top / "some", ["docs/", "docs/a", "docs.txt"]) == 3
        assert contents(top / "some") == {path: files[path] for path in ("docs/a", "docs/deep/b", "docs.txt")}
        files["docs/a"] = b"later"
        (top / "data/docs/a").write_bytes(b"later")
        second = repository.backup("data", top / "data")
        repository.prune(Policy(1, 0, 0))
        repository.restore(second, top / "all")
        assert contents(top / "all") == files
