"""Expected profit of each ordering rule, over every state of the shelf."""

import csv
from functools import cache

DAYS, LIFE = 28, 4
PRICE, COST, DELIVERY = 30, 21, 6
WEEK = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
AGES_COUNTED = {"yesterday": 1, "recent": 2, "all": 3}


def rows(path):
    table = csv.DictReader(path.read_text(encoding="utf-8").splitlines())
    return [
        {key: int(cell) if cell.lstrip("-").isdigit() else cell for key, cell in row.items()} for row in table
    ]


@cache
def serve(shelf, customers):
    """The trays sold, and tomorrow's shelf from freshest to oldest; the oldest are thrown away."""
    left, waiting = [], customers
    for trays in shelf:
        left.append(max(0, trays - waiting))
        waiting = max(0, waiting - trays)
    return customers - waiting, tuple(left[:-1])


def profit(demand, rule):
    @cache
    def rest(day, shelf):
        if day == DAYS:
            return 0
        counted = sum(shelf[: AGES_COUNTED[rule["counts"]]])
        fresh = min(rule["largest_order"], max(0, rule["target"] - counted))
        value = -COST * fresh - (DELIVERY if fresh else 0)
        for row in demand:
            sold, left = serve((fresh, *shelf), row["customers"])
            value += row[WEEK[day % 7]] / 100 * (PRICE * sold + rest(day + 1, left))
        return value

    return rest(0, (0,) * (LIFE - 1))


def solve(folder):
    demand = rows(folder / "demand.csv")
    return {rule["rule"]: profit(demand, rule) for rule in rows(folder / "rules.csv")}
