"""Snapshots: what each source held when it was backed up. Times are seconds since the epoch."""

import json
import uuid
from dataclasses import asdict, dataclass, field

from .storage import BackupError, sync_folder, write_file


@dataclass
class Entry:
    path: str
    mode: int
    mtime_ns: int
    stamp: list
    chunks: list

    def restored(self):
        """Everything that a restore reproduces."""
        return self.mode, self.mtime_ns, self.chunks


@dataclass(frozen=True)
class Changes:
    added: list
    removed: list
    altered: list

    def __bool__(self):
        return bool(self.added or self.removed or self.altered)


def compare(old_entries, new_entries):
    old = {entry.path: entry.restored() for entry in old_entries}
    new = {entry.path: entry.restored() for entry in new_entries}
    return Changes(
        added=sorted(new.keys() - old.keys()),
        removed=sorted(old.keys() - new.keys()),
        altered=sorted(path for path in old.keys() & new.keys() if old[path] != new[path]),
    )


@dataclass
class Snapshot:
    source: str
    taken: float
    entries: list
    until: float | None = None
    id: str = field(default_factory=lambda: uuid.uuid4().hex)
    repeats: list = field(default_factory=list)

    def times(self):
        """When each backup that found these contents ran."""
        return [self.taken, *self.repeats]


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

    def timeline(self, source):
        """The (time, snapshot) of each of the source's backups, oldest first."""
        backups = [(when, each) for each in self.history(source) for when in each.times()]
        return sorted(backups, key=lambda backup: backup[0])

    def latest(self, source):
        timeline = self.timeline(source)
        return timeline[-1][1] if timeline else None

    def as_of(self, source, when):
        """The snapshot from the last surviving backup at or before that time."""
        earlier = [each for ran, each in self.timeline(source) if ran <= when]
        if not earlier:
            raise BackupError(f"no backup of {source} is that old")
        return earlier[-1]
