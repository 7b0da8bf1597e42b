"""Expected profit after each study, with the best adaptive sequence of launches."""

import csv
from functools import cache

LAUNCHES = 4


def rows(path):
    table = csv.DictReader(path.read_text(encoding="utf-8").splitlines())
    return [
        {key: int(cell) if cell.lstrip("-").isdigit() else cell for key, cell in row.items()} for row in table
    ]


def solve(folder):
    markets = {row["market"]: row for row in rows(folder / "markets.csv")}
    scenarios = rows(folder / "scenarios.csv")

    def split(possible, name):
        return [tuple(i for i in possible if scenarios[i][name] == result) for result in ("hit", "miss")]

    def weight(possible):
        return sum(scenarios[i]["weight"] for i in possible)

    @cache
    def rest(possible, launched):
        best = 0
        if possible and len(launched) < LAUNCHES:
            for name in markets.keys() - launched:
                hit, miss = split(possible, name)
                now = weight(hit) * markets[name]["hit_profit"] - weight(miss) * markets[name]["miss_loss"]
                best = max(best, now + rest(hit, launched | {name}) + rest(miss, launched | {name}))
        return best

    every = range(len(scenarios))
    return {
        name: sum(rest(part, frozenset()) for part in split(every, name)) / weight(every) - row["study_price"]
        for name, row in markets.items()
        if row["study_price"] != "not offered"
    }
