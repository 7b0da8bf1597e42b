"""The year's profit under each plan, when the manager times the deals for the most pay."""

import csv
from collections import defaultdict
from itertools import product

MONTHS = 12
TENTHS_KEPT = {-1: 8, 0: 10, 1: 9}  # of the price, by the months that a deal moves


def rows(path):
    table = csv.DictReader(path.read_text(encoding="utf-8").splitlines())
    return [
        {key: int(cell) if cell.lstrip("-").isdigit() else cell for key, cell in row.items()} for row in table
    ]


def pay(plan, revenue):
    """A month's pay in dollars, from its revenue in hundreds of dollars."""
    quota = 10 * plan["quota"]
    if revenue < quota:
        return revenue * plan["base_percent"]
    return quota * plan["base_percent"] + (revenue - quota) * plan["above_percent"] + 1000 * plan["bonus"]


def splits(deals, month):
    """Each way to time a month's deals: the revenue that closes early, on time and late."""
    prices = [deal["price"] for deal in deals if deal["month"] == month]
    moves = [move for move in TENTHS_KEPT if 1 <= month + move <= MONTHS]
    return {
        tuple(
            kept * sum(price for price, chosen in zip(prices, timing, strict=True) if chosen == move)
            for move, kept in TENTHS_KEPT.items()
        )
        for timing in product(moves, repeat=len(prices))
    }


def best_year(plan, timings):
    """The most pay and, at that pay, the most revenue, settling each month once the next is timed."""
    states = {0: {0: (0, 0)}}  # by the revenue put off to the next month, then by that of the open month
    for index, ways in enumerate([*timings, {(0, 0, 0)}]):
        following = defaultdict(dict)
        for put_off, opens in states.items():
            settled = {
                early: max(
                    (paid + (pay(plan, booked + early) if index else 0), revenue + booked + early)
                    for booked, (paid, revenue) in opens.items()
                )
                for early in {way[0] for way in ways}
            }
            for early, usual, late in ways:
                known = following[late].get(put_off + usual, (0, 0))
                following[late][put_off + usual] = max(known, settled[early])
        states = following
    return states[0][0]


def solve(folder):
    deals = rows(folder / "deals.csv")
    timings = [splits(deals, month) for month in range(1, MONTHS + 1)]
    costs = sum(deal["delivery_cost"] for deal in deals)
    values = {}
    for plan in rows(folder / "plans.csv"):
        paid, revenue = best_year(plan, timings)
        values[plan["plan"]] = revenue / 10 - paid / 1000 - costs
    return values
