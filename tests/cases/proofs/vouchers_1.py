"""Proof of the review case vouchers-1."""

from vouchers import till


def works():
    assert till.charge({"boots": 1, "gloves": 1, "shorts": 4, "vest": 1}) == 29800
    assert till.charge({"boots": 1, "scarf": 4, "shirt": 4, "vest": 4}) == 58700
    assert till.charge({"boots": 3, "scarf": 1, "shirt": 4, "shorts": 4}) == 55700


def defect():
    """A basket is charged more than its best use of the vouchers costs."""
    assert till.charge({"boots": 4, "gloves": 3, "scarf": 2, "shirt": 3, "vest": 2}) == 60800
