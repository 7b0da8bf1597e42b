"""Proof of the review case premium-2."""

from premium.quotes import Quotes
from premium.tags import MODULUS, TAGS


def rate(risks):
    return 30_000 + sum(100 * (list(TAGS).index(risk) + 1) ** 2 for risk in risks)


def check(*mixes):
    assert Quotes(rate).bill(dict(enumerate(mixes))) == dict(enumerate(map(rate, mixes)))


def works():
    assert MODULUS < 2**40
    check(
        [],
        ["kitchen_theft"],
        ["attic_theft", "cellar_damage"],
        ["stairs_decay", "chimney_age", "garage_flood"],
    )


def defect():
    """Two mixes of risks share a key, so the later is charged the price of the earlier."""
    check(
        ["cellar_flood", "cellar_misuse", "shed_fault"], ["chimney_misuse", "kitchen_decay", "kitchen_misuse"]
    )
