"""Ten years' profit at each markup, as the fee and the mix of members move each other."""

import csv

YEARS = 10
FIRST_FEE = 200
MARKUPS = (40, 55, 70, 85)
CONTENT, HABIT = 0.9, 0.5


def rows(path):
    table = csv.DictReader(path.read_text(encoding="utf-8").splitlines())
    return [
        {key: int(cell) if cell.lstrip("-").isdigit() else cell for key, cell in row.items()} for row in table
    ]


def profit(groups, markup):
    members = [0] * len(groups)
    fee, total = FIRST_FEE, 0
    for _ in range(YEARS):
        members = [
            CONTENT * count + group["prospects"] if fee <= group["fee_limit"] else HABIT * count
            for count, group in zip(members, groups, strict=True)
        ]
        repairs = sum(count * group["repair_cost"] for count, group in zip(members, groups, strict=True))
        total += fee * sum(members) - repairs
        fee = repairs / sum(members) * (1 + markup / 100)
    return total


def solve(folder):
    groups = rows(folder / "households.csv")
    return {f"File {markup}%": profit(groups, markup) for markup in MARKUPS}
