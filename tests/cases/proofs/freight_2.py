"""Proofs for freight-2."""

from freight.pricing import quote


def works():
    assert quote("Fenley", "Redton", 1) == 190
    assert quote("Belton", "Norton", 2) == 184
    assert quote("Hayby", "Redton", 3) == 540


def defect():
    """A pallet from Belton to Burwick costs 147 euros instead of 111."""
    assert quote("Belton", "Burwick", 1) == 111
