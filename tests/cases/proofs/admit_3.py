"""Proof of the review case admit-3."""

from admit.gate import admitted


def works():
    assert admitted(["owner", "managed", "oncall", "trained", "ticket", "write", "night", "script"])
    assert admitted(["owner", "managed", "oncall", "trained", "write", "bulk", "night"])
    assert not admitted(["staff", "vpn", "managed", "trained", "ticket", "write", "bulk", "sealed", "script"])


def defect():
    """One clause admits a request that a deny rule used to stop."""
    assert not admitted(["staff", "owner", "managed", "export", "bulk", "abroad", "script"])
