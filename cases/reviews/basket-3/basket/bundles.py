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


def _fill(shelves, stock, slots):
    """Return one bundle as runs of (line, units), and how often it repeats: never if a slot stays short."""
    runs, used = [], Counter()
    for shelf, (_, need, most) in zip(shelves, slots, strict=True):
        while shelf and not stock[shelf[-1].sku]:
            shelf.pop()
        if len(shelf) <= (need - 1) // most:
            return [], 0
        for line in reversed(shelf):
            take = min(need, most, stock[line.sku] - used[line.sku])
            if take:
                runs.append((line, take))
                used[line.sku] += take
                need -= take
            if not need:
                break
        else:
            return [], 0
    return runs, min(stock[sku] // count for sku, count in used.items())


def _triangle(side):
    return side * (side + 1) // 2 if side > 1 else max(side, 0)


def _dealt(turns, odd, place, width):
    """Count the odd cents that the first `turns` bundles deal to the units before `place`."""
    laps, turns = divmod(turns, width)
    count = laps * odd * place
    reach = turns + odd - 1
    if not turns or not odd:
        return count
    if place >= reach:
        return count + turns * odd
    short, long = sorted((turns, odd))
    if place <= short:
        count += _triangle(place)
    elif place < long:
        count += short * place - _triangle(short - 1)
    else:
        count += turns * odd - _triangle(reach - place)
    if reach >= width:
        count += _triangle(reach - width) - _triangle(reach - width - place)
    return count


def _shares(runs, worth, saving, first, last):
    """Yield each run's SKU and its part of what bundles `first` to `last - 1` save."""
    width = sum(count for _, count in runs)
    floors = [saving * line.price // worth * count for line, count in runs]
    odd = saving - sum(floors)
    place = before = 0
    for (line, count), floor in zip(runs, floors, strict=True):
        place += count
        upto = _dealt(last, odd, place, width) - _dealt(first, odd, place, width)
        yield line.sku, floor * (last - first) + upto - before
        before = upto


def apply_bundle(lines, bundle):
    """Return the cents saved on each SKU that saves any, and the lines left outside bundles."""
    lines = dearest_first(lines)
    stock = {line.sku: line.qty for line in lines}
    shelves = [[line for line in reversed(lines) if line.sku in skus] for skus, _, _ in bundle.slots]
    saved = Counter()
    made = 0
    while made < bundle.limit:
        runs, repeats = _fill(shelves, stock, bundle.slots)
        worth = sum(line.price * count for line, count in runs)
        if worth <= bundle.price:
            break
        last = min(made + repeats, bundle.limit)
        for sku, share in _shares(runs, worth, worth - bundle.price, made, last):
            saved[sku] += share
        for line, count in runs:
            stock[line.sku] -= count * repeats if last < bundle.limit else count * (last - made)
        made += repeats
    return +saved, [Line(line.sku, line.price, stock[line.sku]) for line in lines if stock[line.sku]]
