"""Named groups of keys within one store."""

from collections.abc import Mapping

from kvlog.store import Snapshot, Store


class Bucket:
    """The keys that begin with a name and a slash, seen without that prefix."""

    def __init__(self, store: Store, name: bytes) -> None:
        if not name or b"/" in name:
            raise ValueError("a bucket's name must not be empty or hold a slash")
        self._store, self._prefix = store, name + b"/"

    def get(self, key: bytes) -> bytes | None:
        return self._store.get(self._prefix + key)

    def scan(self, prefix: bytes = b"") -> list[tuple[bytes, bytes]]:
        return self._stripped(self._store.scan(self._prefix + prefix))

    def count(self) -> int:
        return len(self._store.keys_under(self._prefix))

    def put(self, key: bytes, value: bytes) -> None:
        self.write({key: value})

    def delete(self, key: bytes) -> None:
        self.write({key: None})

    def write(self, changes: Mapping[bytes, bytes | None]) -> None:
        self._store.write({self._prefix + key: value for key, value in changes.items()})

    def clear(self) -> None:
        self.load({})

    def load(self, items: Mapping[bytes, bytes]) -> None:
        """Make `items` the bucket's whole content, atomically."""
        self._store.replace(self._prefix, items)

    def restore(self, snapshot: Snapshot) -> None:
        """Put back what the bucket held when the snapshot was taken."""
        self.load(dict(self._stripped(snapshot.scan(self._prefix))))

    def _stripped(self, items: list[tuple[bytes, bytes]]) -> list[tuple[bytes, bytes]]:
        return [(key.removeprefix(self._prefix), value) for key, value in items]


def bucket_names(store: Store) -> list[bytes]:
    """List the buckets that hold at least one key."""
    parts = (key.partition(b"/") for key in store.keys_under(b""))
    return sorted({name for name, slash, _ in parts if name and slash})
