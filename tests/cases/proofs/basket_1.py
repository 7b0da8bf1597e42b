"""Compare basket-1 with the plain code that it replaces."""

import random
from collections import Counter

from basket.model import Line, dearest_first, to_cents
from basket.promotions import Promotion, savings


def reference(lines, promotion):
    """Return the cents saved on each SKU that saves any."""
    units = [line for line in dearest_first(lines) if line.sku in promotion.skus for _ in range(line.qty)]
    saved = Counter()
    budget = promotion.budget * 100
    rate = promotion.rate
    while True:
        group = []
        for unit in units:
            group.append(unit)
            if len(group) >= promotion.size and sum(each.price for each in group) >= promotion.spend:
                break
        else:
            break
        if group[0].price > promotion.spread * group[-1].price:
            del units[0]
            continue
        room = promotion.cap * 100
        for unit in reversed(group[-promotion.rewarded :]):
            off = min(unit.price * rate, room, budget)
            saved[unit.sku] += off
            room -= off
            budget -= off
        del units[: len(group)]
        rate = min(rate + promotion.step, promotion.top)
    return {sku: to_cents(off) for sku, off in sorted(saved.items()) if to_cents(off)}


def sample(rng):
    prices = [99, 150, 199, 250, 299, 349, 400, 499, 500, 750, 999, 1000, 1250, 1999]
    skus = "abcdef"[: rng.randint(1, 6)]
    lines = [Line(sku, rng.choice(prices), rng.choice([1, 1, 2, 2, 3, 4, 6, 12, 24])) for sku in skus]
    size = rng.randint(2, 5)
    group = size, rng.randint(1, size - 1), rng.choice([0, 1000, 1500, 2000, 3000]), rng.choice([2, 3, 5])
    rates = rng.choice([10, 15, 20, 25]), rng.choice([0, 2, 5, 10]), rng.choice([25, 40, 50, 100])
    limits = rng.choice([200, 300, 500, 1000]), rng.choice([1000, 2500, 10000])
    return lines, Promotion(frozenset("abcde"), *group, *rates, *limits)


def works():
    rng = random.Random(0)
    for _ in range(150):
        given = sample(rng)
        assert savings(*given) == reference(*given)


def defect():
    """A last group that spans lines and meets the spend exactly saves nothing."""
    promotion = Promotion(frozenset("ab"), 2, 1, 2000, 3, 50, 0, 50, 1000, 10000)
    assert savings([Line("a", 1250, 1), Line("b", 750, 1)], promotion) == {"b": 375}
