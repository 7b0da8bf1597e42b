"""Compare basket-2 with the plain code that it replaces."""

import random
from itertools import permutations

from basket.coupons import Coupon, Terms, lowest_total


def reference(goods, coupons, terms):
    """Return the least to pay over all choices and orders of coupons, using at most one of a family."""
    best = terms.delivered(goods)
    for count in range(1, terms.slots + 1):
        for order in permutations(coupons, count):
            if len({coupon.family for coupon in order}) < count:
                continue
            total = goods
            for coupon in order:
                total -= coupon.off(total)
            best = min(best, terms.delivered(total))
    return best


def sample(rng):
    coupons = []
    for _ in range(rng.randint(2, 5)):
        value, per = rng.choice([(5, 0), (10, 0), (15, 0), (25, 0), (200, 2000), (500, 2500), (1000, 5000)])
        cap, minimum = rng.choice([300, 500, 1000, 1500, 2500]), rng.choice([0, 0, 2000, 4000, 5000, 7500])
        coupons.append(Coupon(rng.choice("abcd"), value, per, cap, minimum))
    terms = Terms(rng.randint(2, 3), rng.choice([395, 495, 795]), rng.choice([3500, 5000, 7500]))
    return rng.randint(1500, 14000), coupons, terms


def works():
    rng = random.Random(0)
    for _ in range(150):
        given = sample(rng)
        assert lowest_total(*given) == reference(*given)


def defect():
    """An order of coupons is skipped as a repeat of the reverse order, which saves less."""
    assert (
        lowest_total(
            8079,
            [
                Coupon("b", 500, 2500, 1500, 2000),
                Coupon("c", 15, 0, 300, 7500),
                Coupon("a", 500, 2500, 300, 0),
            ],
            Terms(3, 395, 3500),
        )
        == 5979
    )
