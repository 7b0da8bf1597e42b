"""Percentage chance of keeping cash at or above zero, over every run of wins and losses."""

import csv
from collections import defaultdict

CASH = 200
LOAN, CUT, SELL, NOTE = "Take the loan", "Cut staff", "Sell the invoices", "Sign the milestone note"
NOTE_MONTH, NOTE_WINS = 8, 4


def rows(path):
    table = csv.DictReader(path.read_text(encoding="utf-8").splitlines())
    return [
        {key: int(cell) if cell.lstrip("-").isdigit() else cell for key, cell in row.items()} for row in table
    ]


def extra(step, month, wins):
    """What the step adds to a month's cash, given the number of deals won before that month."""
    if step == LOAN:
        return 150 if month == 1 else -12 if month >= 6 else 0
    if step == CUT:
        return -30 if month == 1 else 16
    return 150 if step == NOTE and month == NOTE_MONTH and wins >= NOTE_WINS else 0


def survival(months, step):
    """A state is the cash in hundredths, the payments due in this month and the next three, and the wins."""
    states = {(100 * CASH, (0, 0, 0, 0), 0): 1}
    for row in months:
        month = row["month"]
        chance = (row["win_percent"] - (10 if step == CUT and month >= 5 else 0)) / 100
        wait, percent = (0, 92) if step == SELL else (row["pays_after"], 100)
        following = defaultdict(float)
        for (cash, due, wins), weight in states.items():
            left = cash + 100 * (extra(step, month, wins) - row["costs"])
            more = (*due[:wait], due[wait] + percent * row["deal_value"], *due[wait + 1 :])
            for share, paid, count in ((chance, more, wins + 1), (1 - chance, due, wins)):
                if left + paid[0] >= 0:
                    state = (left + paid[0], (*paid[1:], 0), count if month < NOTE_MONTH else 0)
                    following[state] += weight * share
        states = following
    return sum(states.values())


def solve(folder):
    months = rows(folder / "months.csv")
    return {step: 100 * survival(months, step) for step in (CUT, LOAN, SELL, NOTE)}
