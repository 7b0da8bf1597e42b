"""Coupons, which the shop promises to combine in the customer's best interest."""

from dataclasses import dataclass
from typing import NamedTuple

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


class _Offer(NamedTuple):
    off: int
    rank: int
    steady: int
    coupon: Coupon


def _steady_from(coupon):
    """Return a total from which the coupon is worth its cap."""
    if coupon.per:
        return max(coupon.minimum, ((coupon.cap - 1) // coupon.value + 1) * coupon.per)
    return max(coupon.minimum, (coupon.cap * 100 - 50) // coupon.value + 1)


def _leaders(amounts, slots):
    """Return the largest of some (family, cents) pairs, one to a family."""
    tops = {}
    for family, cents in amounts:
        tops[family] = max(cents, tops.get(family, 0))
    return sorted(tops.values(), reverse=True)[:slots]


def _floor(total, offers, slots):
    """Bound from below the total that these offers can leave."""
    second = total - offers[-1].off
    later, bonus, lowest = [], 0, total
    for off, _, steady, coupon in offers:
        rest = off if second >= steady else coupon.off(second)
        later.append((coupon.family, rest))
        bonus = max(bonus, off - rest)
        lowest = min(lowest, coupon.minimum - off)
    return max(0, lowest, total - bonus - sum(_leaders(later, slots)))


def _least_due(floor, total, terms):
    """Bound from below what is due for goods between `floor` and `total`."""
    if floor >= terms.free_from:
        return floor
    if total > terms.free_from:
        return min(floor + terms.fee, terms.free_from)
    return floor + terms.fee


def _commutes(total, previous, offer):
    """Tell whether the offer could as well have come before the previous one."""
    return total >= max(previous.steady, offer.steady)


def _search(total, offers, slots, previous, best, terms):
    """Improve on `best` with up to `slots` further coupons."""
    best = min(best, terms.delivered(total))
    if not slots:
        return best
    priced = (_Offer(coupon.off(total), rank, steady, coupon) for _, rank, steady, coupon in offers)
    offers = sorted((offer for offer in priced if offer.off), reverse=True)
    if not offers:
        return best
    tops = _leaders(((offer.coupon.family, offer.off) for offer in offers), slots)
    greedy = total - sum(tops)
    if len(tops) == 1 or greedy + tops[0] >= max(offer.steady for offer in offers):
        best = min(best, terms.delivered(greedy))
        if greedy >= terms.free_from or total - offers[-1].off < terms.free_from:
            return best
    floor = max(greedy, _floor(total, offers, slots))
    for offer in offers:
        left = total - offer.off
        if _least_due(floor, total, terms) >= best:
            break
        if previous and offer.rank < previous.rank and _commutes(total, previous, offer):
            continue
        reach = max(floor, left - sum(tops[: slots - 1]))
        if left >= terms.free_from > reach:
            reach = min(reach, terms.free_from - terms.fee)
        if reach + (terms.fee if left < terms.free_from else 0) >= best:
            continue
        others = [other for other in offers if other.coupon.family != offer.coupon.family]
        best = _search(left, others, slots - 1, offer, best, terms)
    return best


def lowest_total(goods, coupons, terms):
    """Return the least to pay over all choices and orders of coupons, using at most one of a family."""
    offers = [_Offer(0, rank, _steady_from(coupon), coupon) for rank, coupon in enumerate(coupons)]
    return _search(goods, offers, terms.slots, None, terms.delivered(goods), terms)
