"""Proof of the review case admit-1."""

from admit.gate import Refused, deal, unlock
from admit.shares import SHARES


def opens(group):
    try:
        unlock(group, *deal([3**share for share in range(SHARES)]))
    except Refused:
        return False
    return True


def works():
    assert opens(
        ["burns_clerk", "burns_auditor", "burns_counsel", "burns_deputy", "renal_manager", "stroke_counsel"]
    )
    assert not opens(["burns_clerk", "burns_auditor", "burns_counsel", "burns_deputy", "renal_manager"])


def defect():
    """One group of five holds every share, so it opens the archive without a quorum."""
    assert not opens(["eye_deputy", "renal_deputy", "skin_auditor", "sleep_auditor", "stroke_registrar"])
