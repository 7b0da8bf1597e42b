"""Compare basket-3 with the plain code that it replaces."""

import random
from collections import Counter

from basket.bundles import Bundle, apply_bundle
from basket.model import Line, dearest_first


def _fill(lines, stock, slots):
    """Return the units of one bundle, or none if a slot stays short."""
    units = []
    for skus, need, most in slots:
        slot = []
        for line in lines:
            while line.sku in skus and len(slot) < need and slot.count(line) < most:
                if units.count(line) + slot.count(line) == stock[line.sku]:
                    break
                slot.append(line)
        if len(slot) < need:
            return []
        units += slot
    return units


def reference(lines, bundle):
    """Return the cents saved on each SKU that saves any, and the lines left outside bundles."""
    lines = dearest_first(lines)
    stock = {line.sku: line.qty for line in lines}
    saved = Counter()
    for made in range(bundle.limit):
        units = _fill(lines, stock, bundle.slots)
        worth = sum(unit.price for unit in units)
        if worth <= bundle.price:
            break
        shares = [(worth - bundle.price) * unit.price // worth for unit in units]
        for cent in range(worth - bundle.price - sum(shares)):
            shares[(made + cent) % len(units)] += 1
        for unit, share in zip(units, shares, strict=True):
            saved[unit.sku] += share
            stock[unit.sku] -= 1
    return +saved, [Line(line.sku, line.price, stock[line.sku]) for line in lines if stock[line.sku]]


def sample(rng):
    prices = [99, 150, 199, 250, 299, 349, 400, 499, 500, 750, 999, 1000, 1250, 1999]
    skus = "abcdef"[: rng.randint(1, 6)]
    lines = [Line(sku, rng.choice(prices), rng.choice([1, 1, 2, 2, 3, 4, 6, 12, 24])) for sku in skus]
    slots = tuple(
        (frozenset(rng.sample("abcdef", 4)), rng.randint(1, 5), rng.randint(1, 4))
        for _ in range(rng.randint(1, 3))
    )
    return lines, Bundle(slots, rng.randint(1, 2500), rng.randint(0, 20))


def works():
    rng = random.Random(0)
    for _ in range(150):
        given = sample(rng)
        assert apply_bundle(*given) == reference(*given)
