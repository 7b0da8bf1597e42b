"""Proof of the review case wipe-3."""

from wipe.flags import FLAGS
from wipe.sweep import sweep


def erased(flags_set):
    gone = []
    sweep([{"id": 1, "flags": {name: name in flags_set.split() for name in FLAGS}}], gone.append)
    return bool(gone)


def works():
    assert erased("archived audited expired insured migrated signed trial")
    assert not erased("disputed migrated minor refunded trial")


def defect():
    """A record under the hold appeal_window is erased."""
    assert not erased("billed expired flagged migrated minor refunded trial")
