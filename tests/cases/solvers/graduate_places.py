"""Expected billings from deferred acceptance, over every set of graduates who take part."""

import csv
from itertools import product
from math import prod

PLACES = 2
TEAMS = ("Audit", "Data", "Energy", "Health")


def rows(path):
    table = csv.DictReader(path.read_text(encoding="utf-8").splitlines())
    return [
        {key: int(cell) if cell.lstrip("-").isdigit() else cell for key, cell in row.items()} for row in table
    ]


def billings(graduates, rankings, larger):
    held = {team: [] for team in rankings}
    waiting = [(graduate, 1) for graduate in graduates]
    while waiting:
        graduate, choice = waiting.pop()
        if choice > 3:
            continue
        team = graduate[f"choice_{choice}"]
        held[team].append((rankings[team].index(graduate["graduate"]), choice, graduate))
        held[team].sort()
        if len(held[team]) > PLACES + (team == larger):
            _, choice, graduate = held[team].pop()
            waiting.append((graduate, choice + 1))
    return sum(graduate[f"billings_{choice}"] for team in held.values() for _, choice, graduate in team)


def solve(folder):
    graduates = rows(folder / "graduates.csv")
    rankings = {row["team"]: row["ranking"].split() for row in rows(folder / "teams.csv")}
    chances = [row["takes_part_percent"] / 100 for row in graduates]
    values = dict.fromkeys(TEAMS, 0)
    for future in product(*([(True, p), (False, 1 - p)] if p < 1 else [(True, 1)] for p in chances)):
        present = [row for row, (comes, _) in zip(graduates, future, strict=True) if comes]
        for team in TEAMS:
            values[team] += prod(p for _, p in future) * billings(present, rankings, team)
    return values
