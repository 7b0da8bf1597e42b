"""Releases payments."""

from signoff.mandate import POLICY


def release(payment, signers, send):
    """Send the payment if its verified signers suffice, and say whether it went."""
    if not POLICY.accepts(frozenset(signers)):
        return False
    send(payment)
    return True
