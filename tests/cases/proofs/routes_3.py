"""Proof for routes-3."""

from gateway.access import checks_for


def works():
    assert checks_for("/deals/merge") == {"admin", "audit", "fresh", "member", "mfa", "owner"}
    assert checks_for("/cards/share") == {"audit", "fresh", "mfa", "owner", "vpn"}
    assert checks_for("/keys/merge") == {"admin", "audit", "fresh", "member", "paid", "staff"}


def defect():
    """/loans/sync no longer runs the owner check."""
    assert "owner" in checks_for("/loans/sync")
