"""The public interface. One thread of one process uses a folder at a time."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from kvlog.cache import ValueCache
from kvlog.compaction import compact
from kvlog.frames import Record
from kvlog.index import Index
from kvlog.log import Log


class ClosedError(Exception):
    """The snapshot was released, or the store must be opened again after a failed write."""


class Snapshot:
    """The store as it was at one moment, whatever is written or compacted later."""

    def __init__(self, store: "Store", seq: int) -> None:
        self._store, self._seq, self._held = store, seq, True
        store._pins[seq] += 1

    def __enter__(self) -> "Snapshot":
        return self

    def __exit__(self, *exception: object) -> None:
        self.release()

    def get(self, key: bytes) -> bytes | None:
        return self._store._get(key, self._moment())

    def scan(self, prefix: bytes = b"") -> list[tuple[bytes, bytes]]:
        return self._store._scan(prefix, self._moment())

    def release(self) -> None:
        if self._held:
            self._held = False
            self._store._pins -= Counter([self._seq])

    def _moment(self) -> int:
        if not self._held:
            raise ClosedError("the snapshot was released")
        return self._seq


class Store:
    """Every write is atomic, and durable when it returns. No file stays open between calls."""

    def __init__(self, folder: str | Path, segment_size: int = 4 << 20, cache_size: int = 8 << 20) -> None:
        self._log = Log(Path(folder), segment_size)
        self._cache = ValueCache(self._log, cache_size)
        self._index = Index()
        self._pins: Counter[int] = Counter()
        self._failed = False
        for segment in self._log.segments:
            self._index.add(self._log.versions(segment))
        self._seq = self._index.last_seq()

    def get(self, key: bytes) -> bytes | None:
        return self._get(key, self._seq)

    def scan(self, prefix: bytes = b"") -> list[tuple[bytes, bytes]]:
        return self._scan(prefix, self._seq)

    def put(self, key: bytes, value: bytes) -> None:
        self.write({key: value})

    def delete(self, key: bytes) -> None:
        self.write({key: None})

    def write(self, changes: Mapping[bytes, bytes | None]) -> None:
        """Apply all the changes or none. A value of None deletes its key."""
        self._commit(changes.items())

    def snapshot(self) -> Snapshot:
        return Snapshot(self, self._seq)

    def compact(self, min_waste: float = 0.0) -> None:
        """Reclaim space. No reader sees any difference.

        At least `min_waste` of the records in the segments that are replaced are unneeded.
        """
        if not 0 <= min_waste <= 1:
            raise ValueError("min_waste must be from 0 to 1")
        with self._writing():
            compact(self._log, self._index, sorted(self._pins), min_waste)

    def _commit(self, changes: Iterable[tuple[bytes, bytes | None]]) -> None:
        records = [Record(self._seq + 1, key, value) for key, value in changes]
        for record in records:
            if not isinstance(record.key, bytes) or not isinstance(record.value, bytes | None):
                raise TypeError("keys and values must be bytes")
        if records:
            with self._writing():
                self._index.add(self._log.append(records))
                self._seq += 1

    @contextmanager
    def _writing(self) -> Iterator[None]:
        if self._failed:
            raise ClosedError("an earlier write failed")
        self._failed = True
        yield
        self._failed = False

    def _get(self, key: bytes, seq: int) -> bytes | None:
        version = self._index.find(key, seq)
        return None if version is None else self._cache.value(version)

    def _scan(self, prefix: bytes, seq: int) -> list[tuple[bytes, bytes]]:
        return [(version.key, self._cache.value(version)) for version in self._index.under(prefix, seq)]
