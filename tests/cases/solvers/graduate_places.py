"""Expected rise in billings under deferred acceptance, over every set of graduates who take part."""

import csv

PLACES, CHOICES = 3, 4
TEAMS = ("Audit", "Data", "Energy", "Health")


def rows(path):
    table = csv.DictReader(path.read_text(encoding="utf-8").splitlines())
    return [
        {key: int(cell) if cell.lstrip("-").isdigit() else cell for key, cell in row.items()} for row in table
    ]


def admit(held, graduate, rankings, larger):
    """What the teams hold once one more graduate has applied, and the change in billings."""
    held, choice, change = dict(held), 1, 0
    while choice <= CHOICES:
        team = graduate[f"choice_{choice}"]
        held[team] = sorted([*held[team], (rankings[team].index(graduate["graduate"]), choice, graduate)])
        change += graduate[f"billings_{choice}"]
        if len(held[team]) <= PLACES + (team == larger):
            break
        _, choice, graduate = held[team].pop()
        change -= graduate[f"billings_{choice}"]
        choice += 1
    return held, change


def billings(graduates, held, rankings, larger):
    """The order of applications does not change the matching, so graduates may join one at a time."""
    if not graduates:
        return 0
    graduate, *later = graduates
    chance = graduate["takes_part_percent"] / 100
    joined, change = admit(held, graduate, rankings, larger)
    value = chance * (change + billings(later, joined, rankings, larger))
    return value + (1 - chance) * billings(later, held, rankings, larger) if chance < 1 else value


def solve(folder):
    graduates = sorted(rows(folder / "graduates.csv"), key=lambda row: -row["takes_part_percent"])
    rankings = {row["team"]: row["ranking"].split() for row in rows(folder / "teams.csv")}
    empty = {team: [] for team in rankings}
    base = billings(graduates, empty, rankings, None)
    return {team: billings(graduates, empty, rankings, team) - base for team in TEAMS}
