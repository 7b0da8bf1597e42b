"""What callers use. Operations on a repository run one at a time, across processes too."""

import fcntl
import time
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from . import retention, tree
from .catalog import Catalog, Snapshot, compare
from .chunks import ChunkStore
from .storage import BackupError


class Repository:
    def __init__(self, root, clock=time.time):
        self.root = Path(root)
        self.root.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.catalog = Catalog(self.root)
        self.clock = clock

    @contextmanager
    def _open(self):
        with (self.root / "lock").open("ab") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            yield ChunkStore(self.root)

    def backup(self, source, folder, until=None):
        """Back the folder up under the source's name, and return the snapshot's id.

        `until` asks for a one-off copy, such as before an upgrade, to be kept until then.
        """
        with self._open() as store:
            now = self.clock()
            parent = self.catalog.latest(source)
            entries = tree.capture(Path(folder), store, parent.entries if parent else [])
            store.commit()
            if parent and until is None and not compare(parent.entries, entries):
                snapshot = replace(parent, entries=entries, repeats=[*parent.repeats, now])
            else:
                snapshot = Snapshot(source, now, entries, until)
            self.catalog.save(snapshot)
            return snapshot.id

    def find(self, source, when):
        with self._open():
            return self.catalog.as_of(source, when).id

    def changes(self, old_id, new_id):
        with self._open():
            return compare(self.catalog.load(old_id).entries, self.catalog.load(new_id).entries)

    def log(self, source):
        """The (time, snapshot id, changes since the one before) of each backup, oldest first."""
        rows = []
        previous = []
        with self._open():
            for when, snapshot in self.catalog.timeline(source):
                rows.append((when, snapshot.id, compare(previous, snapshot.entries)))
                previous = snapshot.entries
        return rows

    def restore(self, snapshot_id, target):
        with self._open() as store:
            tree.extract(self.catalog.load(snapshot_id).entries, store, Path(target))

    def prune(self, policy):
        """Drop the snapshots that are no longer wanted, and return the bytes freed."""
        with self._open() as store:
            snapshots = self.catalog.history()
            keep = retention.survivors(snapshots, policy, self.clock())
            live = set()
            for snapshot in snapshots:
                if snapshot.id in keep:
                    live.update(key for entry in snapshot.entries for key in entry.chunks)
                else:
                    self.catalog.remove(snapshot.id)
            return store.sweep(live)

    def check(self):
        """The (snapshot id, path) of every file that could not be restored."""
        broken = []
        with self._open() as store:
            for snapshot in self.catalog.history():
                for entry in snapshot.entries:
                    try:
                        for key in entry.chunks:
                            store.get(key)
                    except BackupError:
                        broken.append((snapshot.id, entry.path))
        return broken
