"""Expected cost of each contract under its best replacement policy."""

import csv
from itertools import product

MONTHS = 24
OLDEST = 4


def rows(path):
    table = csv.DictReader(path.read_text(encoding="utf-8").splitlines())
    return [
        {key: int(cell) if cell.lstrip("-").isdigit() else cell for key, cell in row.items()} for row in table
    ]


def outcomes(parts, ages):
    """Each way that a month can go: its chance, and the ages after it, where 0 marks a failure."""
    ways = [(1, ())]
    for part, age in zip(parts, ages, strict=True):
        risk = part[f"age_{age}"] / 100
        fates = ((risk, 0), (1 - risk, min(OLDEST, age + 1)))
        ways = [(chance * share, (*after, new)) for chance, after in ways for share, new in fates]
    return ways


def cost(parts, contract):
    prices = [part["list_price"] * contract["parts_percent"] / 100 for part in parts]
    states = {ages: index for index, ages in enumerate(product(range(OLDEST + 1), repeat=len(parts)))}
    moves = [[(chance, states[after]) for chance, after in outcomes(parts, ages)] for ages in states]
    new_parts = [sum(price for price, age in zip(prices, ages, strict=True) if not age) for ages in states]
    repairs = [
        new_parts[index] + ages.count(0) * contract["failure_charge"] for ages, index in states.items()
    ]
    visits = [0 if 0 in ages else contract["visit_charge"] for ages in states]
    swaps = [[states[after] for after in product(*({age, 0} for age in ages))] for ages in states]
    plan = [0] * len(states)
    for _ in range(MONTHS):
        run = [sum(chance * (repairs[after] + plan[after]) for chance, after in ways) for ways in moves]
        plan = [
            min(
                run[now],
                visits[now] - new_parts[now] + min(new_parts[after] + run[after] for after in swaps[now]),
            )
            for now in states.values()
        ]
    return MONTHS * contract["monthly_fee"] + plan[0]


def solve(folder):
    parts = rows(folder / "parts.csv")
    return {row["contract"]: -cost(parts, row) for row in rows(folder / "contracts.csv")}
