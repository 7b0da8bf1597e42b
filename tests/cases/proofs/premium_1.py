"""Proof of the review case premium-1."""

from premium.quotes import Quotes
from premium.tags import MODULUS, TAGS


def rate(risks):
    return 30_000 + sum(100 * (list(TAGS).index(risk) + 1) ** 2 for risk in risks)


def check(*mixes):
    assert Quotes(rate).bill(dict(enumerate(mixes))) == dict(enumerate(map(rate, mixes)))


def works():
    assert MODULUS < 2**40
    check([], ["boiler_misuse"], ["stairs_storm", "cellar_damp"], ["cellar_damp", "roof_age", "porch_fire"])


def defect():
    """Two mixes of risks share a key, so the later is charged the price of the earlier."""
    check(["boiler_decay", "stairs_misuse", "wiring_storm"], ["porch_misuse", "roof_age", "stairs_fire"])
