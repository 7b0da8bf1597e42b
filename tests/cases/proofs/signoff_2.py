"""Proof of the review case signoff-2."""

from contextlib import suppress

from signoff.mandate import APPROVERS, QUORUM
from signoff.payments import HOLDERS, NotApprovedError, release


def released(signers):
    sent = []
    with suppress(NotApprovedError):
        release("payment", set(signers), sent.append)
    return bool(sent)


def works():
    assert min(map(len, HOLDERS)) == 12
    assert released(range(11, APPROVERS))
    assert not released(range(QUORUM - 1))


def defect():
    """One team of 7, which is short of the quorum, holds every key."""
    assert not released([2, 7, 9, 17, 18, 27, 43])
