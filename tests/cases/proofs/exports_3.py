"""Proof for exports-3."""

from feeds.build import fields_of


def works():
    assert fields_of("freight.detail") == {"batch", "email", "fee", "sku", "stage", "tax"}
    assert fields_of("billing.terms") == {"qty", "stage", "tax", "tier", "weight"}
    assert fields_of("claims.terms") == {"brand", "lane", "mode", "price", "size", "stage"}


def defect():
    """The partner column claims.group carries the personal field address."""
    assert "address" not in fields_of("claims.group")
