"""Works out what the vouchers take off a basket.

A basket holds 0 to MOST_OF_EACH of each product. A voucher may be used any number of
times, and each item counts towards one use at most. The terms of sale promise the largest
saving that the vouchers allow, on every such basket: anything less is an overcharge.
"""

from collections import Counter
from dataclasses import dataclass, field

from vouchers.catalogue import MOST_OF_EACH, PRICES, VOUCHERS


@dataclass(frozen=True)
class Step:
    """A voucher to use if its items are left, and what is left is within these bounds."""

    code: str
    least: dict = field(default_factory=dict)
    most: dict = field(default_factory=dict)

    def applies(self, left):
        return (
            Counter(VOUCHERS[self.code][1]) <= left
            and all(left[name] >= count for name, count in self.least.items())
            and all(left[name] <= count for name, count in self.most.items())
        )


def in_order(steps, left):
    """Use the first step that applies, then start again from the top, until none does."""
    saved = 0
    while step := next((step for step in steps if step.applies(left)), None):
        cents, items = VOUCHERS[step.code]
        saved += cents
        left = left - Counter(items)
    return saved


def total(basket, saving):
    """The cents to charge for a basket, given the function that finds its saving."""
    if any(name not in PRICES or count not in range(MOST_OF_EACH + 1) for name, count in basket.items()):
        raise ValueError("the shop does not sell this basket")
    return sum(PRICES[name] * count for name, count in basket.items()) - saving(Counter(basket))
