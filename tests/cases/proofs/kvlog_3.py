"""A tag keeps a moment readable across compaction and restarts."""

from tempfile import TemporaryDirectory

from kvlog.store import Store


def works():
    with TemporaryDirectory() as folder:
        store = Store(folder)
        store.put(b"a", b"1")
        store.tag("first")
        store.put(b"a", b"2")
        store.compact()
        store = Store(folder)
        with store.snapshot("first") as first:
            store.untag("first")
            store.compact()
            assert (first.get(b"a"), store.get(b"a"), store.tags()) == (b"1", b"2", [])


def defect():
    """After a last deletion is compacted away, a restart reuses sequence numbers, so writes alter a tag."""
    with TemporaryDirectory() as folder:
        store = Store(folder)
        store.write({b"a": b"1", b"scratch": b"x"})
        store.delete(b"scratch")
        store.tag("first")
        store.compact()
        store = Store(folder)
        store.put(b"a", b"2")
        with store.snapshot("first") as first:
            assert first.get(b"a") == b"1"
