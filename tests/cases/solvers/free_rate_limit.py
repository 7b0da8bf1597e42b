"""Follow the accounts' choices and the success rate from month to month."""

import csv
from fractions import Fraction

FEE, CAPACITY, MONTHS, PER_UNIT = 300, 2200, 12, 0.5


def read(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def income(accounts, limit):
    success, total = Fraction(1), 0
    for _ in range(MONTHS):
        staying, sent = [], 0
        for account in accounts:
            demand, worth = int(account["demand"]), int(account["value_per_unit"]) * success
            courses = [
                (min(demand, limit), 0, 0),
                (min(demand, 2 * limit), int(account["second_key_cost"]), 0),
                (demand, FEE, FEE),
            ]
            benefits = [units * worth - cost for units, cost, _ in courses]
            if max(benefits) >= int(account["rival_benefit"]):
                units, _, fee = courses[benefits.index(max(benefits))]
                staying.append(account)
                sent += units
                total += fee
        total += PER_UNIT * min(sent, CAPACITY)
        accounts, success = staying, Fraction(CAPACITY, max(sent, CAPACITY))
    return total


def solve(folder):
    accounts = read(folder / "accounts.csv")
    return {f"{limit} units": income(accounts, limit) for limit in (20, 35, 50, 70)}
