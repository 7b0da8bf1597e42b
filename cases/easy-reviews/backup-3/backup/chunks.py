"""Deduplicated chunks, gathered into packs."""

import json
from typing import NamedTuple

from .storage import BackupError, Shelf, digest, write_file

CHUNK_SIZE = 256 * 1024
PACK_SIZE = 4 * CHUNK_SIZE


class Place(NamedTuple):
    pack: str
    offset: int
    length: int


class ChunkStore:
    """The chunks as one operation sees them. What it adds lasts only once it is committed."""

    def __init__(self, root):
        self.packs = Shelf(root / "packs")
        self._path = root / "index.json"
        saved = json.loads(self._path.read_bytes()) if self._path.exists() else {}
        self.index = {key: Place(*place) for key, place in saved.items()}
        self._pending = {}

    def put(self, data):
        """Return the chunk's key, storing the chunk if it is new."""
        key = digest(data)
        if key not in self.index:
            self._queue(key, data)
        return key

    def get(self, key):
        if key not in self.index:
            raise BackupError(f"chunk {key} is missing")
        pack, offset, length = self.index[key]
        data = self.packs.read(pack)[offset : offset + length]
        if digest(data) != key:
            raise BackupError(f"chunk {key} is damaged")
        return data

    def commit(self):
        self._seal()
        write_file(self._path, json.dumps(self.index).encode())

    def sweep(self, live):
        """Delete the packs that hold none of the live chunks. Return the bytes freed."""
        used = {self.index[key].pack for key in live}
        self.index = {key: place for key, place in self.index.items() if place.pack in used}
        self.commit()
        freed = 0
        for pack in self.packs.names():
            if pack not in used:
                freed += self.packs.size(pack)
                self.packs.remove(pack)
        return freed

    def _queue(self, key, data):
        self._pending[key] = data
        if sum(map(len, self._pending.values())) >= PACK_SIZE:
            self._seal()

    def _seal(self):
        if not self._pending:
            return
        pack = self.packs.add(b"".join(self._pending.values()))
        offset = 0
        for key, data in self._pending.items():
            self.index[key] = Place(pack, offset, len(data))
            offset += len(data)
        self._pending = {}
