"""The year's profit under each plan, when the manager times the deals for the most pay."""

import csv
from itertools import product

TENTHS_KEPT = {-1: 8, 0: 10, 1: 9}  # of the price, by the quarters that a deal moves


def rows(path):
    table = csv.DictReader(path.read_text(encoding="utf-8").splitlines())
    return [
        {key: int(cell) if cell.lstrip("-").isdigit() else cell for key, cell in row.items()} for row in table
    ]


def pay(plan, revenue):
    """A quarter's pay in dollars, from its revenue in hundreds of dollars."""
    quota = 10 * plan["quota"]
    if revenue < quota:
        return revenue * plan["base_percent"]
    return quota * plan["base_percent"] + (revenue - quota) * plan["above_percent"] + 1000 * plan["bonus"]


def solve(folder):
    deals = rows(folder / "deals.csv")
    ways = [
        [
            (deal["quarter"] + move, deal["price"] * kept)
            for move, kept in TENTHS_KEPT.items()
            if 1 <= deal["quarter"] + move <= 4
        ]
        for deal in deals
    ]
    years = []
    for timing in product(*ways):
        year = [0] * 4
        for quarter, revenue in timing:
            year[quarter - 1] += revenue
        years.append(year)
    costs = sum(deal["delivery_cost"] for deal in deals)
    values = {}
    for plan in rows(folder / "plans.csv"):
        paid, revenue = max((sum(pay(plan, quarter) for quarter in year), sum(year)) for year in years)
        values[plan["plan"]] = revenue / 10 - paid / 1000 - costs
    return values
