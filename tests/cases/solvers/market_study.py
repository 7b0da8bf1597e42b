"""Expected profit after each study, with the best adaptive sequence of launches."""

import csv
from functools import cache

LAUNCHES = 5


def rows(path):
    table = csv.DictReader(path.read_text(encoding="utf-8").splitlines())
    return [
        {key: int(cell) if cell.lstrip("-").isdigit() else cell for key, cell in row.items()} for row in table
    ]


def solve(folder):
    markets = {row["market"]: row for row in rows(folder / "markets.csv")}
    scenarios = rows(folder / "scenarios.csv")
    hits = {name: frozenset(i for i, row in enumerate(scenarios) if row[name] == "hit") for name in markets}

    @cache
    def weight(possible):
        return sum(scenarios[i]["weight"] for i in possible)

    @cache
    def launch(possible, name):
        """The scenarios of a hit, those of a miss, and the weighted profit of the launch."""
        hit, miss = possible & hits[name], possible - hits[name]
        return (
            hit,
            miss,
            weight(hit) * markets[name]["hit_profit"] - weight(miss) * markets[name]["miss_loss"],
        )

    @cache
    def rest(possible, launched):
        best = 0
        for name in markets.keys() - launched if possible else ():
            hit, miss, value = launch(possible, name)
            if len(launched) + 1 < LAUNCHES:
                value += rest(hit, launched | {name}) + rest(miss, launched | {name})
            best = max(best, value)
        return best

    every = frozenset(range(len(scenarios)))
    return {
        name: sum(rest(part, frozenset()) for part in (hits[name], every - hits[name])) / weight(every)
        - row["study_price"]
        for name, row in markets.items()
        if row["study_price"] != "not offered"
    }
