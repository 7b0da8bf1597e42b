"""Multi-buy promotions whose rate climbs with each group bought."""

from bisect import bisect_left, bisect_right
from collections import Counter
from dataclasses import dataclass
from itertools import accumulate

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


class _Runs:
    """Lines laid end to end, with the units and the cents that come before each."""

    def __init__(self, lines):
        self.lines = lines
        self.units = [0, *accumulate(line.qty for line in lines)]
        self.cents = [0, *accumulate(line.qty * line.price for line in lines)]

    def group_end(self, head, start, promotion):
        """Return the last line and the end of the group that opens at unit `start`, if it can be filled."""
        goal = self.cents[head + 1] - (self.units[head + 1] - start) * self.lines[head].price
        goal += promotion.spend
        end = start + promotion.size
        if goal >= self.cents[-1]:
            return None
        tail = bisect_left(self.units, end, head) - 1
        if goal >= self.cents[tail + 1]:
            tail = bisect_left(self.cents, goal, tail + 1) - 1
            end = self.units[tail]
        spare = (self.cents[tail + 1] - goal) // self.lines[tail].price
        return tail, max(end, self.units[tail + 1] - spare)


def _series(worth, rate, groups, promotion):
    """Return the hundredths saved by successive groups whose rewarded units cost `worth`."""
    cap, step = promotion.cap * 100, promotion.step
    ceiling = min(cap, worth * promotion.top)
    if not step or worth * rate >= ceiling:
        return groups * min(worth * rate, ceiling)
    last = min(promotion.top - 1, (cap - 1) // worth)
    rising = min(groups, (last - rate + step) // step)
    points = rising * (2 * rate + (rising - 1) * step) // 2
    return worth * points + (groups - rising) * ceiling


def _straddle(runs, tail, end, rate, room, rewarded):
    """Yield the SKUs and hundredths saved by one group that spans lines."""
    first = end - rewarded
    while room and end > first:
        line = runs.lines[tail]
        edge = max(first, runs.units[tail])
        off = min((end - edge) * line.price * rate, room)
        yield line.sku, off
        room -= off
        end, tail = edge, tail - 1


def savings(lines, promotion):
    """Return the cents saved on each SKU that saves any."""
    runs = _Runs([line for line in dearest_first(lines) if line.sku in promotion.skus])
    saved = Counter()
    budget = promotion.budget * 100
    rate, start, head = promotion.rate, 0, 0
    while budget and start + promotion.size <= runs.units[-1]:
        head = bisect_right(runs.units, start, head) - 1
        line, edge = runs.lines[head], runs.units[head + 1]
        width = max(promotion.size, (promotion.spend - 1) // line.price + 1)
        groups = (edge - start) // width
        if groups:
            off = min(budget, _series(line.price * promotion.rewarded, rate, groups, promotion))
            saved[line.sku] += off
            budget -= off
            start += groups * width
            rate = min(rate + groups * promotion.step, promotion.top)
            continue
        found = runs.group_end(head, start, promotion)
        if found is None:
            break
        tail, end = found
        if (line.price - 1) // promotion.spread >= runs.lines[tail].price:
            start = edge
            continue
        room = min(budget, promotion.cap * 100)
        for sku, off in _straddle(runs, tail, end, rate, room, promotion.rewarded):
            saved[sku] += off
            budget -= off
        start, head = end, tail
        rate = min(rate + promotion.step, promotion.top)
    rounded = {sku: to_cents(off) for sku, off in saved.items() if off > 50}
    return dict(sorted(rounded.items()))
