"""Yearly cost with each site, under the cheapest assignment that fits both seasons."""

import csv


def rows(path):
    table = csv.DictReader(path.read_text(encoding="utf-8").splitlines())
    return [
        {key: int(cell) if cell.lstrip("-").isdigit() else cell for key, cell in row.items()} for row in table
    ]


def cheapest(dealers, depots):
    summer = [depot["capacity"] for depot in depots]
    winter = list(summer)

    def assign(index, spent, best):
        if spent >= best or index == len(dealers):
            return min(spent, best)
        dealer = dealers[index]
        for place, depot in enumerate(depots):
            if dealer["summer"] <= summer[place] and dealer["winter"] <= winter[place]:
                summer[place] -= dealer["summer"]
                winter[place] -= dealer["winter"]
                cost = (dealer["summer"] + dealer["winter"]) * dealer[depot["depot"]]
                best = assign(index + 1, spent + cost, best)
                summer[place] += dealer["summer"]
                winter[place] += dealer["winter"]
        return best

    return assign(0, sum(depot["rent"] for depot in depots), float("inf"))


def solve(folder):
    dealers = sorted(rows(folder / "dealers.csv"), key=lambda row: -row["summer"] - row["winter"])
    north, south, *sites = rows(folder / "depots.csv")
    return {site["depot"]: -cheapest(dealers, [north, south, site]) for site in sites}
