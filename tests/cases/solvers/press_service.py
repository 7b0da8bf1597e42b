"""Expected cost of each contract under its best replacement policy."""

import csv
from functools import cache
from itertools import product

MONTHS = 24
OLDEST = 3


def rows(path):
    table = csv.DictReader(path.read_text(encoding="utf-8").splitlines())
    return [
        {key: int(cell) if cell.lstrip("-").isdigit() else cell for key, cell in row.items()} for row in table
    ]


def choices(ages, waived):
    """Each set of parts that may be replaced, and whether the visit is charged."""
    return [(swap, any(swap) and not waived) for swap in product((False, True), repeat=len(ages))]


def cost(parts, contract):
    prices = [part["list_price"] * contract["parts_percent"] / 100 for part in parts]

    @cache
    def run(month, ages):
        total = 0
        for failures in product((False, True), repeat=len(parts)):
            chance, bill, after = 1, 0, []
            for part, price, age, fails in zip(parts, prices, ages, failures, strict=True):
                risk = part[f"age_{age}"] / 100
                chance *= risk if fails else 1 - risk
                bill += fails * (price + contract["failure_charge"])
                after.append(0 if fails else min(OLDEST, age + 1))
            total += chance * (bill + plan(month + 1, tuple(after), any(failures)))
        return total

    @cache
    def plan(month, ages, waived):
        if month == MONTHS:
            return 0
        return min(
            charged * contract["visit_charge"]
            + sum(price for price, new in zip(prices, swap, strict=True) if new)
            + run(month, tuple(0 if new else age for age, new in zip(ages, swap, strict=True)))
            for swap, charged in choices(ages, waived)
        )

    return MONTHS * contract["monthly_fee"] + plan(0, (0,) * len(parts), False)


def solve(folder):
    parts = rows(folder / "parts.csv")
    return {row["contract"]: -cost(parts, row) for row in rows(folder / "contracts.csv")}
