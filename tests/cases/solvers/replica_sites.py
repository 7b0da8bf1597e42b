"""Weigh every combination of faults, and find the sites that reach a majority."""

import csv
from collections import defaultdict

LAYOUTS = ["ABCDGHO", "ABHIKMP", "BCFHKLO", "CDJKLNP"]


def read(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def islands(links, down):
    left = set(links) - down
    while left:
        island = [left.pop()]
        for site in island:
            for other in links[site]:
                if other in left and (f"{site}-{other}" if site < other else f"{other}-{site}") not in down:
                    left.remove(other)
                    island.append(other)
        yield frozenset(island)


def solve(folder):
    sites = read(folder / "sites.csv")
    links = {row["site"]: row["linked_to"].split() for row in sites}
    writes = {row["site"]: int(row["writes_per_hour"]) for row in sites}
    states = {frozenset(): 1.0}
    for fault in read(folder / "faults.csv"):
        active, after = int(fault["percent_of_time"]) / 100, defaultdict(float)
        for down, chance in states.items():
            after[down] += chance * (1 - active)
            after[down.union(fault["takes_down"].split())] += chance * active
        states = after
    refused = dict.fromkeys(LAYOUTS, sum(writes.values()))
    shares = defaultdict(float)
    for down, chance in states.items():
        for island in islands(links, down):
            shares[island] += chance
    for island, chance in shares.items():
        for layout in LAYOUTS:
            if 2 * len(island.intersection(layout)) > len(layout):
                refused[layout] -= chance * sum(writes[site] for site in island)
    return {f"Sites {', '.join(layout[:-1])} and {layout[-1]}": -lost for layout, lost in refused.items()}
