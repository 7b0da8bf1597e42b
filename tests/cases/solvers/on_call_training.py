"""Weigh every pattern of absences, and test whether the rotas can be matched."""

import csv
from collections import defaultdict
from functools import cache

OFF_SITE = {"west": 0.06, "east": 0.04, "north": 0.08, "remote": 0}
ROTAS = [
    "database",
    "network",
    "payments",
    "search",
    "storage",
    "identity",
    "mobile",
    "email",
    "billing",
    "deploys",
]
CANDIDATES = [("E13", "deploys"), ("E17", "deploys"), ("E5", "identity"), ("E6", "network")]
SETS = 2 ** len(ROTAS)


def read(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


@cache
def lacking(bit):
    return sum(1 << rotas for rotas in range(SETS) if not rotas & bit)


def add_engineer(states, skills, away):
    """Take in one more engineer, and drop the states in which all rotas are covered."""
    moves = [(bit, lacking(bit)) for bit in (1 << ROTAS.index(skill) for skill in skills)]
    after = defaultdict(float)
    for covers, chance in states.items():
        after[covers] += chance * away
        wider = covers
        for bit, mask in moves:
            wider |= (covers & mask) << bit
        if wider.bit_length() < SETS:
            after[wider] += chance * (1 - away)
    return after


def shortfall(engineers, trainee, course):
    # A state has one bit for each set of rotas, which is on if those present so far can cover the set.
    states = {1: 1.0}
    for office, event in OFF_SITE.items():
        after = {covers: chance * (1 - event) for covers, chance in states.items()}
        for row in engineers:
            if row["office"] == office:
                skills = row["qualified_for"].split() + ([course] if row["engineer"] == trainee else [])
                after = add_engineer(after, skills, int(row["percent_away"]) / 100)
        for covers, chance in states.items():
            after[covers] += chance * event
        states = after
    return 100 * sum(states.values())


def solve(folder):
    engineers = read(folder / "engineers.csv")
    return {f"Train {name} for {rota}": -shortfall(engineers, name, rota) for name, rota in CANDIDATES}
