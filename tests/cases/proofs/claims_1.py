"""Proofs for claims-1."""

from claims.workflow import payout, status


def works():
    assert status([]) == "open"
    assert payout(["amend", "appeal", "appeal", "refer", "assess"], 900) == 900
    assert status(["verify", "verify", "amend", "refer"]) == "denied"


def defect():
    """A sequence of events that ended in a denial now ends in a payout."""
    events = ["verify", "query", "refer", "assess", "amend", "visit", "quote", "review", "query", "audit"]
    assert status(events) == "denied"
