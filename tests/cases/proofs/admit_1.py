"""Proof of the review case admit-1."""

from admit.gate import admitted


def works():
    assert admitted(["staff", "owner", "mfa", "vpn", "managed", "write", "abroad", "sealed"])
    assert admitted(["mfa", "oncall", "ticket", "abroad"])
    assert not admitted(["owner", "mfa", "write", "night", "script"])


def defect():
    """One clause admits a request that a deny rule used to stop."""
    assert not admitted(["owner", "vpn", "write", "sealed"])
