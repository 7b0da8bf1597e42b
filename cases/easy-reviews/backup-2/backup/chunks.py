"""Deduplicated chunks, gathered into packs."""

import json
from typing import NamedTuple

from .storage import BackupError, Shelf, digest, write_file

CHUNK_SIZE = 256 * 1024
PACK_SIZE = 4 * CHUNK_SIZE
SMALL_PACK = PACK_SIZE // 2


class Place(NamedTuple):
    pack: str
    offset: int
    length: int


class Usage(NamedTuple):
    pack: str
    size: int
    live_bytes: int
    keys: list

    @property
    def sparse(self):
        return self.live_bytes * 2 < self.size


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
        return self._discard(set(self.packs.names()) - used)

    def usage(self, live):
        """How each pack with live chunks is used, fullest first."""
        members = {}
        for key in sorted(live, key=self.index.__getitem__):
            members.setdefault(self.index[key].pack, []).append(key)
        found = [
            Usage(pack, self.packs.size(pack), sum(self.index[key].length for key in keys), keys)
            for pack, keys in members.items()
        ]
        return sorted(found, key=lambda each: each.live_bytes, reverse=True)

    def compact(self, live, budget):
        """Rewrite sparse and small packs, copying at most `budget` bytes. Return the bytes freed."""
        chosen = []
        for each in self.usage(live):
            if (each.sparse or each.size < SMALL_PACK) and each.live_bytes <= budget:
                chosen.append(each)
                budget -= each.live_bytes
        if len(chosen) < 2 and not any(each.sparse for each in chosen):
            return 0
        moving = [(key, self.get(key)) for each in chosen for key in each.keys]
        emptied = {each.pack for each in chosen}
        self.index = {key: place for key, place in self.index.items() if place.pack not in emptied}
        for key, data in moving:
            self._queue(key, data)
        self.commit()
        return self._discard(emptied) - sum(each.live_bytes for each in chosen)

    def _discard(self, packs):
        freed = 0
        for pack in packs:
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
