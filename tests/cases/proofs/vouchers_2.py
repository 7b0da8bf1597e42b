"""Proof of the review case vouchers-2."""

from vouchers import till


def works():
    assert till.charge({"belt": 4, "coat": 4, "jeans": 3, "shirt": 1, "shorts": 4}) == 56700
    assert till.charge({"belt": 4, "coat": 3, "jeans": 1, "shirt": 2, "vest": 1}) == 38600
    assert till.charge({"belt": 4, "jeans": 4, "shirt": 2, "shorts": 3, "vest": 2}) == 62300


def defect():
    """A basket is charged more than its best use of the vouchers costs."""
    assert till.charge({"belt": 4, "coat": 4, "jeans": 3, "shirt": 4, "shorts": 3, "vest": 2}) == 68800
