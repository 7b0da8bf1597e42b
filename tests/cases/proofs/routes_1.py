"""Proof for routes-1."""

from gateway.access import checks_for


def works():
    assert checks_for("/quotes/sync") == {"admin", "fresh", "owner", "paid", "vpn"}
    assert checks_for("/claims/export") == {"admin", "device", "paid", "signed", "staff", "vpn"}
    assert checks_for("/orders/void") == {"fresh", "mfa", "paid", "region", "signed", "vpn"}


def defect():
    """/taxes/edit no longer runs the mfa check."""
    assert "mfa" in checks_for("/taxes/edit")
