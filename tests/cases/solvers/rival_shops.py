"""Our final sales when both chains place their remaining shops as well as they can."""

import csv
from functools import cache
from math import inf

SHOPS = 6


def rows(path):
    table = csv.DictReader(path.read_text(encoding="utf-8").splitlines())
    return [
        {key: int(cell) if cell.lstrip("-").isdigit() else cell for key, cell in row.items()} for row in table
    ]


def solve(folder):
    towns = rows(folder / "towns.csv")
    distance = [[abs(a["east"] - b["east"]) + abs(a["north"] - b["north"]) for b in towns] for a in towns]
    spending = [town["spending"] for town in towns]

    @cache
    def nearest(shops):
        return [min(far[site] for site in shops) for far in distance]

    def play(ours, theirs, floor, ceiling):
        """Minimax, leaving out the lines that one chain or the other would never allow."""
        if len(ours) + len(theirs) == SHOPS:
            reach = zip(spending, nearest(ours), nearest(theirs), strict=True)
            return sum(money if us < them else money / 2 for money, us, them in reach if us <= them)
        our_turn = len(ours) == len(theirs)
        for site in range(len(towns)):
            if site in ours or site in theirs:
                continue
            if our_turn:
                floor = max(floor, play(ours | {site}, theirs, floor, ceiling))
            else:
                ceiling = min(ceiling, play(ours, theirs | {site}, floor, ceiling))
            if floor >= ceiling:
                break
        return floor if our_turn else ceiling

    return {towns[site]["town"]: play(frozenset({site}), frozenset(), -inf, inf) for site in range(4)}
