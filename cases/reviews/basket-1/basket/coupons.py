"""Coupons, which the shop promises to combine in the customer's best interest."""

from dataclasses import dataclass
from itertools import permutations

from basket.model import to_cents


@dataclass(frozen=True)
class Coupon:
    """Takes off `value` percent, or else `value` cents for each full `per` spent, up to `cap`.

    It sees the total left by earlier coupons, and does nothing if that is under `minimum`.
    """

    family: str
    value: int
    per: int
    cap: int
    minimum: int

    def __post_init__(self):
        if not 1 <= self.value <= (self.per or 100) or self.cap < 1 or self.minimum < 0:
            raise ValueError("bad coupon")

    def off(self, total):
        if total < self.minimum:
            return 0
        return min(self.cap, total // self.per * self.value if self.per else to_cents(total * self.value))


@dataclass(frozen=True)
class Terms:
    """Up to `slots` coupons may be used. Delivery costs `fee` if they leave less than `free_from`."""

    slots: int
    fee: int
    free_from: int

    def __post_init__(self):
        if not 0 <= self.slots <= 5 or min(self.fee, self.free_from) < 0:
            raise ValueError("bad terms")

    def delivered(self, total):
        return total + self.fee if total < self.free_from else total


def lowest_total(goods, coupons, terms):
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
