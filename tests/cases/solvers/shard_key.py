"""Try every assignment of each key's values to the servers."""

import csv
from itertools import product

SERVERS = 3


def read(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def peak(workloads, pairs, key):
    values = sorted({row[key] for row in workloads})
    group = {row["workload"]: values.index(row[key]) for row in workloads}
    loads = [
        [sum(int(row[period]) for row in workloads if row[key] == value) for value in values]
        for period in ("day", "night")
    ]
    peaks = []
    for rest in product(range(SERVERS), repeat=len(values) - 1):
        home, extra = (0, *rest), [0] * SERVERS
        for first, second, load in pairs:
            one, other = home[group[first]], home[group[second]]
            if one != other:
                extra[one] += load
                extra[other] += load
        totals = []
        for period in loads:
            servers = list(extra)
            for server, load in zip(home, period, strict=True):
                servers[server] += load
            totals += servers
        peaks.append(max(totals))
    return min(peaks)


def solve(folder):
    workloads = read(folder / "workloads.csv")
    pairs = [
        (row["first"], row["second"], int(row["extra_load"])) for row in read(folder / "transactions.csv")
    ]
    return {
        f"Shard by {key}": -peak(workloads, pairs, key) for key in ("customer", "region", "product", "team")
    }
