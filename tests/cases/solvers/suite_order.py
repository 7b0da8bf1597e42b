"""Find the best adaptive order of suites after each first suite."""

import csv
from functools import cache

SETUP = {"database": 8, "browser": 11, "cluster": 15, "none": 0}
FIRST = ["H", "D", "A", "I"]


def read(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def solve(folder):
    causes = read(folder / "causes.csv")
    suites = {row["suite"]: row for row in read(folder / "suites.csv")}
    weight = {row["cause"]: int(row["past_failures"]) for row in causes}
    fails = {
        suite: {row["cause"] for row in causes if suite in row["suites_that_fail"].split()}
        for suite in suites
    }

    def run(suite, left, rigs):
        rig = suites[suite]["rig"]
        minutes = int(suites[suite]["minutes"]) + (0 if rig in rigs else SETUP[rig])
        later = best(left & fails[suite], rigs | {rig}) + best(left - fails[suite], rigs | {rig})
        return minutes * sum(weight[cause] for cause in left) + later

    @cache
    def best(left, rigs):
        useful = [suite for suite in suites if left & fails[suite] and left - fails[suite]]
        return min((run(suite, left, rigs) for suite in useful), default=0)

    return {
        f"Suite {suite}": -run(suite, frozenset(weight), frozenset()) / sum(weight.values())
        for suite in FIRST
    }
