"""Proofs for freight-1."""

from freight.pricing import quote


def works():
    assert quote("Killey", "Holham", 1) == 187
    assert quote("Ashford", "Holford", 2) == 396
    assert quote("Norwick", "Ashton", 3) == 273


def defect():
    """A pallet from Marford to Elmford costs 110 euros instead of 134."""
    assert quote("Marford", "Elmford", 1) == 134
