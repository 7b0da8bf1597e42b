"""The year's expected cost under each contract, with the best policy for orders and storage."""

import csv
from functools import cache

STORE, LARGEST_ORDER = 6, 12
HOLDING = 20
KINDS = ("slow", "normal", "busy")


def rows(path):
    table = csv.DictReader(path.read_text(encoding="utf-8").splitlines())
    return [
        {key: int(cell) if cell.lstrip("-").isdigit() else cell for key, cell in row.items()} for row in table
    ]


def cheapest(months, contract):
    bills = [
        order * contract["tier_price" if order >= contract["tier_pallets"] else "list_price"]
        + (contract["delivery_fee"] if order else 0)
        for order in range(LARGEST_ORDER + 1)
    ]

    @cache
    def before(index, stock, owed):
        if index == len(months):
            return owed * contract["shortfall_fee"]
        return min(
            bill + after(index, stock + order, max(0, owed - order)) for order, bill in enumerate(bills)
        )

    @cache
    def after(index, stock, owed):
        later = [kept * HOLDING + before(index + 1, kept, owed) for kept in range(STORE + 1)]
        total = 0
        for kind in KINDS:
            short, price = months[index][f"{kind}_pallets"] - stock, months[index][f"{kind}_price"]
            total += min(max(0, short + kept) * price + cost for kept, cost in enumerate(later))
        return total / len(KINDS)

    return before(0, 0, contract["yearly_minimum"])


def solve(folder):
    months = rows(folder / "months.csv")
    return {row["contract"]: -cheapest(months, row) for row in rows(folder / "contracts.csv")}
