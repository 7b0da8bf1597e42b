"""Proof of the review case admit-2."""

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
        ["cardiac_registrar", "burns_auditor", "chest_head", "chest_warden", "chest_auditor", "chest_nurse"]
    )
    assert not opens(["cardiac_registrar", "burns_auditor", "chest_head", "chest_warden", "chest_auditor"])


def defect():
    """One group of five holds every share, so it opens the archive without a quorum."""
    assert not opens(["cardiac_warden", "eye_manager", "renal_head", "skin_counsel", "sleep_manager"])
