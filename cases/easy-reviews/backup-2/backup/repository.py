"""What callers use. Operations on a repository run one at a time, across processes too."""

import fcntl
import time
from contextlib import contextmanager
from pathlib import Path

from . import retention, tree
from .catalog import Catalog, Snapshot
from .chunks import ChunkStore
from .storage import BackupError

COPY_BUDGET = 64 * 1024 * 1024


def _chunks_of(snapshots):
    return {key for snapshot in snapshots for entry in snapshot.entries for key in entry.chunks}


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
            snapshot = Snapshot(source, now, entries, until)
            self.catalog.save(snapshot)
            return snapshot.id

    def find(self, source, when):
        with self._open():
            return self.catalog.as_of(source, when).id

    def restore(self, snapshot_id, target):
        with self._open() as store:
            tree.extract(self.catalog.load(snapshot_id).entries, store, Path(target))

    def prune(self, policy, budget=COPY_BUDGET):
        """Drop the snapshots that are no longer wanted, and return the bytes freed.

        Up to `budget` bytes are copied to tidy the packs that remain.
        """
        with self._open() as store:
            snapshots = self.catalog.history()
            keep = retention.survivors(snapshots, policy, self.clock())
            for snapshot in snapshots:
                if snapshot.id not in keep:
                    self.catalog.remove(snapshot.id)
            live = _chunks_of(each for each in snapshots if each.id in keep)
            freed = store.sweep(live)
            return freed + store.compact(live, budget)

    def space(self):
        """The number of packs in use, their size, and how much of that the snapshots need."""
        with self._open() as store:
            packs = store.usage(_chunks_of(self.catalog.history()))
        return {
            "packs": len(packs),
            "stored": sum(each.size for each in packs),
            "needed": sum(each.live_bytes for each in packs),
        }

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
