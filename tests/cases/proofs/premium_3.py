"""Proof of the review case premium-3."""

from premium.quotes import quote


def works():
    assert quote(age=26, car_age=2, miles=2, value=27, power=49, zone=9) == 31000
    assert quote(age=26, car_age=2, miles=2, value=5, power=49, zone=4) == 42500
    assert quote(age=37, car_age=2, miles=2, value=5, power=240, zone=9) == 74500
    assert quote(age=26, car_age=2, miles=2, value=5, power=79, zone=4) == 131000


def defect():
    """One branch of the graph leads a few risks to the wrong price band."""
    assert quote(age=37, car_age=22, miles=2, value=5, power=169, zone=4) == 42500
