"""Proof for exports-2."""

from feeds.build import fields_of


def works():
    assert fields_of("market.lead") == {"brand", "carton", "email", "price", "qty", "tax"}
    assert fields_of("customs.group") == {"brand", "carton", "fee", "mode", "price", "shelf"}
    assert fields_of("freight.detail") == {"carton", "depot", "fee", "mode", "tax", "tier"}


def defect():
    """The partner column supply.ref carries the personal field name."""
    assert "name" not in fields_of("supply.ref")
