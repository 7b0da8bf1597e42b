"""The year's cost under each contract, with the cheapest plan of orders and storage."""

import csv
from functools import cache

STORE = 5
HOLDING = 20


def rows(path):
    table = csv.DictReader(path.read_text(encoding="utf-8").splitlines())
    return [
        {key: int(cell) if cell.lstrip("-").isdigit() else cell for key, cell in row.items()} for row in table
    ]


def cheapest(months, contract):
    @cache
    def rest(index, stock, owed):
        if index == len(months):
            return float("inf") if stock else owed * contract["shortfall_fee"]
        month = months[index]
        best = float("inf")
        for kept in range(STORE + 1):
            bought = month["pallets"] + kept - stock
            for order in range(bought + 1):
                price = contract["tier_price" if order >= contract["tier_pallets"] else "list_price"]
                cost = order * price + (contract["delivery_fee"] if order else 0)
                cost += (bought - order) * month["market_price"] + kept * HOLDING
                best = min(best, cost + rest(index + 1, kept, max(0, owed - order)))
        return best

    return rest(0, 0, contract["yearly_minimum"])


def solve(folder):
    months = rows(folder / "months.csv")
    return {row["contract"]: -cheapest(months, row) for row in rows(folder / "contracts.csv")}
