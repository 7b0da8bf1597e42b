"""Multi-buy promotions whose rate climbs with each group bought."""

from collections import Counter
from dataclasses import dataclass

from basket.model import dearest_first, to_cents


@dataclass(frozen=True)
class Promotion:
    """Units are grouped dearest first: `size` of them, or as many more as it takes to reach `spend`.

    If a group's first unit costs over `spread` times its last, that first unit is left out and the
    group is formed anew. A group's last `rewarded` units are reduced, last first, by `rate` percent
    plus `step` for each earlier group, up to `top`. A group saves at most `cap`, a basket `budget`.
    """

    skus: frozenset
    size: int
    rewarded: int
    spend: int
    spread: int
    rate: int
    step: int
    top: int
    cap: int
    budget: int

    def __post_init__(self):
        if not (1 <= self.rewarded <= self.size and 1 <= self.rate <= self.top <= 100):
            raise ValueError("bad reward")
        if min(self.spend, self.step) < 0 or min(self.spread, self.cap, self.budget) < 1:
            raise ValueError("bad limit")


def savings(lines, promotion):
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
