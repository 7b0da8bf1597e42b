"""Proof of the review case holds-2."""

from holds.sweeper import Record, sweep


def deleted(events):
    return sweep({"record": Record(0, tuple(events.split()))}, 1000) == ["record"]


def works():
    assert not deleted("claim share copy close")
    assert not deleted("transfer close dispute share copy")
    assert not deleted("transfer refund share flag")
    assert deleted("claim share copy")


def defect():
    """One transition forgets progress through a pattern, so a record on hold is deleted."""
    assert not deleted("claim copy dispute claim share flag close copy transfer claim copy dispute")
