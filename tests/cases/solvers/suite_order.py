"""Find the best adaptive order of suites after each first suite."""

import csv
from functools import cache

SETUP = {"database": 8, "browser": 11, "cluster": 15, "none": 0}
FIRST = ["F", "G", "H", "L"]


def read(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def solve(folder):
    causes = read(folder / "causes.csv")
    suites = {row["suite"]: row for row in read(folder / "suites.csv")}
    weights = [int(row["past_failures"]) for row in causes]
    # Sets of causes and of rigs are held as bits.
    plans = {
        name: (
            sum(1 << at for at, cause in enumerate(causes) if name in cause["suites_that_fail"].split()),
            int(row["minutes"]),
            1 << list(SETUP).index(row["rig"]) if SETUP[row["rig"]] else 0,
            SETUP[row["rig"]],
        )
        for name, row in suites.items()
    }

    @cache
    def weight(left):
        return weights[(left & -left).bit_length() - 1] + weight(left & (left - 1)) if left else 0

    def run(plan, left, rigs):
        fails, minutes, rig, setup = plan
        later = best(left & fails, rigs | rig) + best(left & ~fails, rigs | rig)
        return (minutes + (0 if rig & rigs else setup)) * weight(left) + later

    @cache
    def best(left, rigs):
        return min((run(plan, left, rigs) for plan in plans.values() if 0 < left & plan[0] < left), default=0)

    every = (1 << len(causes)) - 1
    return {f"Suite {suite}": -run(plans[suite], every, 0) / sum(weights) for suite in FIRST}
