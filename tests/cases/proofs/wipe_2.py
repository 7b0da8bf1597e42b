"""Proof of the review case wipe-2."""

from wipe.flags import FLAGS
from wipe.sweep import sweep


def erased(flags_set):
    gone = []
    sweep([{"id": 1, "flags": {name: name in flags_set.split() for name in FLAGS}}], gone.append)
    return bool(gone)


def works():
    assert erased("insured merged refunded verified")
    assert not erased("audited billed consented disputed expired insured signed verified")


def defect():
    """A record under the hold safety_recall is erased."""
    assert not erased("archived billed disputed dormant exported refunded signed")
