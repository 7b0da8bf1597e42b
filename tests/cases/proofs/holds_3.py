"""Proof of the review case holds-3."""

from holds.sweeper import Record, sweep


def deleted(events):
    return sweep({"record": Record(0, tuple(events.split()))}, 1000) == ["record"]


def works():
    assert not deleted("dispute invoice copy refund")
    assert not deleted("reopen dispute copy close")
    assert not deleted("reopen refund flag invoice review")
    assert deleted("dispute invoice copy")


def defect():
    """One transition forgets progress through a pattern, so a record on hold is deleted."""
    assert not deleted("dispute invoice copy reopen dispute reopen flag refund flag invoice review")
