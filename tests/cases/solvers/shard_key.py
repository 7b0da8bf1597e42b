"""Search the assignments of each key's values to the servers, dropping those that cannot win."""

import csv
from collections import Counter
from math import inf
from operator import add

SERVERS = 4
PERIODS = ("morning", "afternoon", "evening", "night")


def read(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def peak(workloads, pairs, key):
    values = sorted({row[key] for row in workloads})
    group = {row["workload"]: values.index(row[key]) for row in workloads}
    loads = [
        [sum(int(row[period]) for row in workloads if row[key] == value) for period in PERIODS]
        for value in values
    ]
    earlier = [Counter() for _ in values]
    for first, second, load in pairs:
        low, high = sorted((group[first], group[second]))
        if low != high:
            earlier[high][low] += load

    def place(home, own, extra, best):
        highest = max(map(add, map(max, own), extra))
        if highest >= best or len(home) == len(values):
            return min(highest, best)
        shared = [0] * SERVERS
        for other, load in earlier[len(home)].items():
            shared[home[other]] += load
        for server in reversed(range(min(SERVERS, max(home, default=-1) + 2))):
            more_own, more_extra = list(own), list(map(add, extra, shared))
            more_own[server] = list(map(add, own[server], loads[len(home)]))
            more_extra[server] = extra[server] + sum(shared) - shared[server]
            best = place((*home, server), more_own, more_extra, best)
        return best

    return place((), [[0] * len(PERIODS)] * SERVERS, [0] * SERVERS, inf)


def solve(folder):
    workloads = read(folder / "workloads.csv")
    pairs = [
        (row["first"], row["second"], int(row["extra_load"])) for row in read(folder / "transactions.csv")
    ]
    return {
        f"Shard by {key}": -peak(workloads, pairs, key) for key in ("customer", "region", "product", "team")
    }
