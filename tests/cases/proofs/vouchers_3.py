"""Proof of the review case vouchers-3."""

from vouchers import till
from vouchers.catalogue import MOST_OF_EACH, PRICES, VOUCHERS


def baskets(items, least, most):
    """The baskets that hold the items and keep the bounds, as rising numbers with a digit for each product."""
    numbers = [0]
    for name in PRICES:
        counts = range(max(items.get(name, 0), least.get(name, 0)), most.get(name, MOST_OF_EACH) + 1)
        numbers = [number * (MOST_OF_EACH + 1) + count for number in numbers for count in counts]
    return numbers


def works():
    assert till.charge({"shorts": 2, "socks": 4, "vest": 4}) == 47600
    assert till.charge({"belt": 2, "boots": 1, "socks": 3, "vest": 2}) == 33900
    assert till.charge({"belt": 3, "boots": 4, "coat": 4, "socks": 2}) == 61800
    best = dict.fromkeys(baskets({}, {}, {}), 0)
    for cents, items in VOUCHERS.values():
        holding = baskets(items, {}, {})
        for basket in holding:
            best[basket] = max(best[basket], cents + best[basket - holding[0]])
    first = {}
    for step in reversed(till.STEPS):
        cents, items = VOUCHERS[step.code]
        use = cents, baskets(items, {}, {})[0]
        first.update(dict.fromkeys(baskets(items, step.least, step.most), use))
    for basket, saving in best.items():
        cents, taken = first.get(basket, (0, basket))
        assert saving == cents + best[basket - taken]
