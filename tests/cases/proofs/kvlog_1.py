"""Partial compaction and the value cache change nothing that a reader sees."""

from pathlib import Path
from tempfile import TemporaryDirectory

from kvlog.store import Store


def works():
    with TemporaryDirectory() as folder:
        store = Store(folder, segment_size=1)
        store.write({b"a": b"1", b"b": b"1", b"c": b"1"})
        store.delete(b"a")
        assert store.get(b"b") == b"1"
        store.write({b"b": b"2", b"d": b"2", b"e": b"2", b"f": b"2"})
        last = max(Path(folder).glob("*.seg"))
        expected = store.scan()
        store.compact(min_waste=0.7)
        assert last.exists()
        assert len(list(Path(folder).glob("*.seg"))) == 2
        assert store.scan() == Store(folder).scan() == expected
        assert (store.get(b"a"), store.get(b"b")) == (None, b"2")
        for segment in Path(folder).glob("*.seg"):
            segment.unlink()
        assert store.get(b"b") == b"2"
