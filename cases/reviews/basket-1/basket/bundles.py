"""Bundles: a fixed price for a choice of units from each of several slots."""

from collections import Counter
from dataclasses import dataclass

from basket.model import Line, dearest_first


@dataclass(frozen=True)
class Bundle:
    """Each slot is (SKUs, units needed, most units of one SKU), and takes the dearest units left.

    Bundles are made while they save money, up to `limit`. A saving is shared by price, rounding down.
    The odd cents go to successive units, starting one unit further round with each bundle.
    """

    slots: tuple
    price: int
    limit: int

    def __post_init__(self):
        if not self.slots or any(min(need, most) < 1 for _, need, most in self.slots):
            raise ValueError("bad slots")
        if self.price < 1 or self.limit < 0:
            raise ValueError("bad price or limit")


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


def apply_bundle(lines, bundle):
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
