"""Our final sales when both chains place their remaining shops as well as they can."""

import csv

TURNS = (False, True, False)  # whether each later opening is ours


def rows(path):
    table = csv.DictReader(path.read_text(encoding="utf-8").splitlines())
    return [
        {key: int(cell) if cell.lstrip("-").isdigit() else cell for key, cell in row.items()} for row in table
    ]


def solve(folder):
    towns = rows(folder / "towns.csv")
    distance = [[abs(a["east"] - b["east"]) + abs(a["north"] - b["north"]) for b in towns] for a in towns]

    def play(ours, theirs, turns):
        if not turns:
            sales = 0
            for town, far in zip(towns, distance, strict=True):
                lead = min(far[site] for site in theirs) - min(far[site] for site in ours)
                sales += town["spending"] * (1 if lead > 0 else 0.5 if lead == 0 else 0)
            return sales
        free = [site for site in range(len(towns)) if site not in ours + theirs]
        if turns[0]:
            return max(play((*ours, site), theirs, turns[1:]) for site in free)
        return min(play(ours, (*theirs, site), turns[1:]) for site in free)

    return {towns[site]["town"]: play((site,), (), TURNS) for site in range(4)}
