"""Weigh every pattern of absences, and test whether the rotas can be matched."""

import csv
from collections import defaultdict
from itertools import product

OFF_SITE = {"west": 0.06}
ROTAS = ["database", "network", "payments", "search", "storage", "identity"]
CANDIDATES = [("E2", "storage"), ("E5", "identity"), ("E9", "database"), ("E9", "identity")]


def read(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def shortfall(engineers, trainee, course):
    total = 0
    for events in product((False, True), repeat=len(OFF_SITE)):
        closed, weight = dict(zip(OFF_SITE, events, strict=True)), 1.0
        for office, chance in OFF_SITE.items():
            weight *= chance if closed[office] else 1 - chance
        # A state holds every set of rotas, as bits, that those present so far can cover.
        states = {frozenset([0]): weight}
        for row in engineers:
            skills = row["qualified_for"].split() + ([course] if row["engineer"] == trainee else [])
            bits = [1 << ROTAS.index(skill) for skill in skills]
            away = 1 if closed.get(row["office"]) else int(row["percent_away"]) / 100
            after = defaultdict(float)
            for covers, chance in states.items():
                after[covers] += chance * away
                if away < 1:
                    after[covers | {cover | bit for cover in covers for bit in bits}] += chance * (1 - away)
            states = after
        total += sum(chance for covers, chance in states.items() if 2 ** len(ROTAS) - 1 not in covers)
    return 100 * total


def solve(folder):
    engineers = read(folder / "engineers.csv")
    return {f"Train {name} for {rota}": -shortfall(engineers, name, rota) for name, rota in CANDIDATES}
