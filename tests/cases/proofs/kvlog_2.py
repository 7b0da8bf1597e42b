"""A bucket's content can be replaced or restored in one commit."""

from tempfile import TemporaryDirectory

from kvlog.buckets import Bucket, bucket_names
from kvlog.store import Store


def works():
    with TemporaryDirectory() as folder:
        store = Store(folder)
        prices, stock = Bucket(store, b"prices"), Bucket(store, b"stock")
        stock.put(b"a", b"9")
        prices.load({b"a": b"1", b"b": b"2"})
        with store.snapshot() as before:
            prices.load({b"b": b"3", b"c": b"4"})
            assert prices.scan() == [(b"b", b"3"), (b"c", b"4")]
            prices.restore(before)
        assert Bucket(Store(folder), b"prices").scan() == [(b"a", b"1"), (b"b", b"2")]
        prices.clear()
        assert (bucket_names(store), stock.count()) == ([b"stock"], 1)


def defect():
    """A reloaded key has a deletion and a value under one sequence number, and compaction keeps the deletion."""
    with TemporaryDirectory() as folder:
        store = Store(folder)
        prices = Bucket(store, b"prices")
        prices.load({b"a": b"1"})
        prices.load({b"a": b"2"})
        store.compact()
        assert prices.get(b"a") == b"2"
