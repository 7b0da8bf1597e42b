"""Snapshots: what each source held when it was backed up. Times are seconds since the epoch."""

import json
import uuid
from bisect import bisect_left
from dataclasses import asdict, dataclass, field
from operator import attrgetter
from pathlib import PurePosixPath

from .storage import BackupError, sync_folder, write_file


@dataclass
class Entry:
    path: str
    mode: int
    mtime_ns: int
    stamp: list
    chunks: list


@dataclass
class Snapshot:
    source: str
    taken: float
    entries: list
    until: float | None = None
    id: str = field(default_factory=lambda: uuid.uuid4().hex)

    def _between(self, low, high):
        start = bisect_left(self.entries, low, key=attrgetter("path"))
        end = bisect_left(self.entries, high, start, key=attrgetter("path"))
        return self.entries[start:end]

    def select(self, paths):
        """The entries for these files and folders, which are relative to the source's top."""
        chosen = {}
        for path in paths:
            name = PurePosixPath(path).as_posix()
            if name == ".":
                found = self.entries
            else:
                found = self._between(name, name + "\0") or self._between(name + "/", name + "0")
            if not found:
                raise BackupError(f"snapshot {self.id} has nothing at {path}")
            chosen.update((entry.path, entry) for entry in found)
        return list(chosen.values())


class Catalog:
    def __init__(self, root):
        self.folder = root / "snapshots"
        self.folder.mkdir(exist_ok=True)

    def save(self, snapshot):
        record = asdict(snapshot)
        record["entries"] = {entry.pop("path"): entry for entry in record["entries"]}
        write_file(self.folder / f"{snapshot.id}.json", json.dumps(record, sort_keys=True).encode())

    def load(self, snapshot_id):
        try:
            record = json.loads((self.folder / f"{snapshot_id}.json").read_bytes())
        except FileNotFoundError:
            raise BackupError(f"no snapshot {snapshot_id}") from None
        record["entries"] = [Entry(path, **rest) for path, rest in record["entries"].items()]
        return Snapshot(**record)

    def remove(self, snapshot_id):
        (self.folder / f"{snapshot_id}.json").unlink()
        sync_folder(self.folder)

    def history(self, source=None):
        """The snapshots of one source, or of all, oldest first."""
        found = [self.load(path.stem) for path in self.folder.glob("*.json")]
        return sorted((each for each in found if source in (None, each.source)), key=lambda each: each.taken)

    def latest(self, source):
        history = self.history(source)
        return history[-1] if history else None

    def as_of(self, source, when):
        """The snapshot from the last surviving backup at or before that time."""
        earlier = [each for each in self.history(source) if each.taken <= when]
        if not earlier:
            raise BackupError(f"no backup of {source} is that old")
        return earlier[-1]
