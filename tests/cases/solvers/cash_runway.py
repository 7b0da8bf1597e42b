"""Percentage chance of keeping cash at or above zero, over every run of wins and losses."""

import csv

CASH = 200
LOAN, CUT, SELL, NOTE = "Take the loan", "Cut staff", "Sell the invoices", "Sign the milestone note"


def rows(path):
    table = csv.DictReader(path.read_text(encoding="utf-8").splitlines())
    return [
        {key: int(cell) if cell.lstrip("-").isdigit() else cell for key, cell in row.items()} for row in table
    ]


def extra(step, month, wins):
    """What the step adds to a month's cash, given the number of deals won before that month."""
    if step == LOAN:
        return 130 if month == 1 else -20 if month >= 6 else 0
    if step == CUT:
        return -30 if month == 1 else 18
    return 170 if step == NOTE and month == 6 and wins >= 3 else 0


def survival(months, step, cash, won):
    if not months:
        return 1
    row, *later = months
    month = row["month"]
    chance = (row["win_percent"] - (10 if step == CUT and month >= 5 else 0)) / 100
    cash += extra(step, month, len(won)) - row["costs"]
    deal = (
        (month, row["deal_value"] * 85 / 100)
        if step == SELL
        else (month + row["pays_after"], row["deal_value"])
    )
    total = 0
    for weight, deals in ((chance, (*won, deal)), (1 - chance, won)):
        closing = cash + sum(value for due, value in deals if due == month)
        if closing >= 0:
            total += weight * survival(later, step, closing, deals)
    return total


def solve(folder):
    months = rows(folder / "months.csv")
    return {step: 100 * survival(months, step, CASH, ()) for step in (CUT, LOAN, SELL, NOTE)}
