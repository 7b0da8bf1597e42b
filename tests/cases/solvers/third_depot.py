"""Yearly cost with each site, under the cheapest assignment that fits every season."""

import csv
from math import inf
from operator import add

SEASONS = ("spring", "summer", "autumn", "winter")


def rows(path):
    table = csv.DictReader(path.read_text(encoding="utf-8").splitlines())
    return [
        {key: int(cell) if cell.lstrip("-").isdigit() else cell for key, cell in row.items()} for row in table
    ]


def groups(dealers, capacity):
    """Every set of dealers, as bits, that fits the capacity, with its loads in each season."""
    found = [(0, (0,) * len(SEASONS))]
    for index, dealer in enumerate(dealers):
        own = [dealer[season] for season in SEASONS]
        grown = [(bits | 1 << index, tuple(map(add, loads, own))) for bits, loads in found]
        found += [group for group in grown if max(group[1]) <= capacity]
    return found


def solve(folder):
    dealers, depots = rows(folder / "dealers.csv"), rows(folder / "depots.csv")
    north, south, *sites = depots
    totals = [sum(dealer[season] for dealer in dealers) for season in SEASONS]
    room = north["capacity"] + south["capacity"] + max(site["capacity"] for site in sites)
    candidates = [
        (bits, max(loads), min(room - total + load for total, load in zip(totals, loads, strict=True)))
        for bits, loads in groups(dealers, max(depot["capacity"] for depot in depots))
    ]

    def costs(depot):
        """The depot's cost for each set that fits it and leaves no more than the other two can hold."""
        bills = [sum(dealer[season] for season in SEASONS) * dealer[depot["depot"]] for dealer in dealers]
        return {
            bits: depot["rent"] + sum(bill for index, bill in enumerate(bills) if bits >> index & 1)
            for bits, peak, most in candidates
            if peak <= depot["capacity"] <= most
        }

    rests, southern = {}, costs(south)
    for first, cost in costs(north).items():
        for second in [bits for bits in southern if not bits & first]:
            rest = (1 << len(dealers)) - 1 - first - second
            rests[rest] = min(rests.get(rest, inf), cost + southern[second])
    return {
        site["depot"]: -min(cost + rests.get(bits, inf) for bits, cost in costs(site).items())
        for site in sites
    }
