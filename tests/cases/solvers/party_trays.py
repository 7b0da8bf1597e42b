"""Expected profit of each ordering rule, over every state of the shelf."""

import csv
from functools import cache

DAYS = 28
PRICE, COST, DELIVERY = 30, 18, 6


def rows(path):
    table = csv.DictReader(path.read_text(encoding="utf-8").splitlines())
    return [
        {key: int(cell) if cell.lstrip("-").isdigit() else cell for key, cell in row.items()} for row in table
    ]


def carried(fresh, middle, old, customers):
    """Tomorrow's one-day-old and two-day-old trays; the oldest are thrown away."""
    return max(0, fresh - customers), max(0, middle - max(0, customers - fresh))


def profit(demand, rule):
    @cache
    def rest(day, middle, old):
        if day == DAYS:
            return 0
        counted = {"all": middle + old, "yesterday": middle, "none": 0}[rule["counts"]]
        fresh = min(rule["largest_order"], max(0, rule["target"] - counted))
        value = -COST * fresh - (DELIVERY if fresh else 0)
        for row in demand:
            chance = row["weekend_percent" if day % 7 >= 5 else "weekday_percent"] / 100
            sold = min(row["customers"], fresh + middle + old)
            value += chance * (PRICE * sold + rest(day + 1, *carried(fresh, middle, old, sold)))
        return value

    return rest(0, 0, 0)


def solve(folder):
    demand = rows(folder / "demand.csv")
    return {rule["rule"]: profit(demand, rule) for rule in rows(folder / "rules.csv")}
