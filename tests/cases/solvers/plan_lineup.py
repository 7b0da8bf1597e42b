"""Monthly profit at the best prices for the three plans that remain."""

import csv
from itertools import product

PRICES = range(20, 241, 20)


def rows(path):
    table = csv.DictReader(path.read_text(encoding="utf-8").splitlines())
    return [
        {key: int(cell) if cell.lstrip("-").isdigit() else cell for key, cell in row.items()} for row in table
    ]


def profit(segments, offers):
    total = 0
    for segment in segments:
        best, margin = 0, 0
        for plan, price in offers:
            surplus = segment[plan["plan"]] - price
            if surplus >= best:
                best, margin = surplus, price - plan["cost_to_serve"]
        total += margin * segment["accounts"]
    return total


def solve(folder):
    plans, segments = rows(folder / "plans.csv"), rows(folder / "segments.csv")
    values = {}
    for gone in plans:
        kept = [plan for plan in plans if plan is not gone]
        values[f"Withdraw {gone['plan']}"] = max(
            profit(segments, list(zip(kept, prices, strict=True))) for prices in product(PRICES, repeat=3)
        )
    return values
