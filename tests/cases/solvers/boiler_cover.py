"""Ten years' expected profit at each markup, over every run of mild and harsh years."""

import csv

YEARS = 10
FIRST_FEE = 200
MARKUPS = (40, 55, 70, 85)
CONTENT, HABIT = 0.9, 0.5
KINDS = ("mild_cost", "harsh_cost")


def rows(path):
    table = csv.DictReader(path.read_text(encoding="utf-8").splitlines())
    return [
        {key: int(cell) if cell.lstrip("-").isdigit() else cell for key, cell in row.items()} for row in table
    ]


def profit(groups, markup, before, fee, years):
    if not years:
        return 0
    members = [
        CONTENT * count + group["prospects"] if fee <= group["fee_limit"] else HABIT * count
        for count, group in zip(before, groups, strict=True)
    ]
    size, total = sum(members), 0
    for kind in KINDS:
        repairs = sum(count * group[kind] for count, group in zip(members, groups, strict=True))
        total += (
            fee * size
            - repairs
            + profit(groups, markup, members, repairs / size * (1 + markup / 100), years - 1)
        )
    return total / len(KINDS)


def solve(folder):
    groups = rows(folder / "households.csv")
    return {
        f"File {markup}%": profit(groups, markup, [0] * len(groups), FIRST_FEE, YEARS) for markup in MARKUPS
    }
