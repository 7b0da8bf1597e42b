"""Proof of the review case premium-3."""

from itertools import combinations

from premium.quotes import MOST_RISKS, Quotes, key
from premium.tags import MODULUS, TAGS


def rate(risks):
    return 30_000 + sum(100 * (list(TAGS).index(risk) + 1) ** 2 for risk in risks)


def check(*mixes):
    assert Quotes(rate).bill(dict(enumerate(mixes))) == dict(enumerate(map(rate, mixes)))


def works():
    assert MODULUS < 2**40
    check([], ["kitchen_fire"], ["shed_age", "kitchen_storm"], ["fence_fire", "cellar_wear", "fence_damp"])
    keys = [key(mix) for size in range(MOST_RISKS + 1) for mix in combinations(TAGS, size)]
    assert len(set(keys)) == len(keys)
