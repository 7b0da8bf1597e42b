"""Prices a full case under the ladder voucher.

The voucher's terms: rank the items from cheapest to dearest. The cheapest has nothing off,
and each later rank has STEP_PERCENT more off than the one before it. Each discount is
rounded down to a cent. The order in which items are scanned must never change the charge.
"""

from vouchers.network import ITEMS, STEPS

STEP_PERCENT = 4
MAX_CENTS = 500_000


def ranked(prices):
    """The prices from cheapest to dearest, by the fixed steps that the tills also run.

    Valid input is exactly ITEMS whole prices, each from 1 to MAX_CENTS cents, in any
    order. Prices may repeat.
    """
    slots = list(prices)
    if len(slots) != ITEMS:
        raise ValueError(f"a case holds {ITEMS} items")
    if any(type(price) is not int or not 1 <= price <= MAX_CENTS for price in slots):
        raise ValueError("a price is out of range")
    for low, high in STEPS:
        if slots[low] > slots[high]:
            slots[low], slots[high] = slots[high], slots[low]
    return slots


def receipt(prices):
    """The price and the discount of each item, in cents. Valid input is as for ranked()."""
    return [(price, price * rank * STEP_PERCENT // 100) for rank, price in enumerate(ranked(prices))]


def charge(prices):
    """What the customer pays, in cents. Valid input is as for ranked()."""
    return sum(price - discount for price, discount in receipt(prices))
