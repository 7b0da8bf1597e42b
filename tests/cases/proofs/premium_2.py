"""Proof of the review case premium-2."""

from premium.quotes import quote


def works():
    assert quote(age=21, car_age=1, miles=2, value=67, power=189, zone=1) == 31000
    assert quote(age=21, car_age=1, miles=2, value=10, power=250, zone=1) == 42500
    assert quote(age=21, car_age=1, miles=2, value=10, power=59, zone=1) == 56000
    assert quote(age=21, car_age=1, miles=5, value=10, power=59, zone=1) == 74500
    assert quote(age=21, car_age=1, miles=2, value=24, power=109, zone=1) == 98000
    assert quote(age=29, car_age=1, miles=2, value=10, power=250, zone=10) == 131000


def defect():
    """One branch of the graph leads a few risks to the wrong price band."""
    assert quote(age=37, car_age=6, miles=13, value=32, power=250, zone=18) == 74500
