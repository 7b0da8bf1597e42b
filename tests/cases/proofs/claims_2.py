"""Proofs for claims-2."""

from claims.workflow import payout, status


def works():
    assert status([]) == "open"
    assert payout(["amend", "query", "quote", "verify"], 900) == 900
    assert status(["quote", "assess", "quote"]) == "denied"


def defect():
    """A sequence of events that ended in a denial now ends in a payout."""
    events = ["quote", "amend", "query", "visit", "quote", "amend", "verify", "assess", "quote"]
    assert status(events) == "denied"
