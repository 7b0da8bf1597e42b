"""Follow the accounts' choices and the success rate from month to month."""

import csv

FEE, PER_UNIT = 300, 0.5
LIMITS = [20, 40, 50, 60]


def read(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def income(accounts, months, limit):
    served, offered, total = 1, 1, 0
    for month in months:
        staying, sent = [], 0
        for account in accounts:
            demand = int(account["size"]) * int(month[account["sector"]])
            courses = [
                (min(demand, limit), 0, 0),
                (min(demand, 2 * limit), int(account["second_key_cost"]), 0),
                (demand, FEE, FEE),
            ]
            # Benefits are multiplied by the units offered last month, to keep them whole.
            worth = int(account["value_per_unit"]) * served
            benefits = [units * worth - cost * offered for units, cost, _ in courses]
            if max(benefits) >= int(account["rival_benefit"]) * offered:
                units, _, fee = courses[benefits.index(max(benefits))]
                staying.append(account)
                sent += units
                total += fee
        served = int(month["capacity"])
        total += PER_UNIT * min(sent, served)
        accounts, offered = staying, max(sent, served)
    return total


def solve(folder):
    accounts, months = read(folder / "accounts.csv"), read(folder / "months.csv")
    return {f"{limit} units": income(accounts, months, limit) for limit in LIMITS}
