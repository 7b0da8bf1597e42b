"""Carry the distribution of the writer's states through a session."""

import csv
from collections import defaultdict
from functools import cache

SLOTS, TICKS, FLUSH_COST, FALLBACK_COST, SETUP_TICKS, PER_TICK = 14, 100, 35, 65, 2, 4
SWITCH_PERCENT = {"calm": 8, "burst": 20}


def read(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def cost(arrivals, threshold):
    @cache
    def step(mode, queued, in_flush, ticks_left):
        expected, after = 0, defaultdict(float)
        switch, other = SWITCH_PERCENT[mode] / 100, "burst" if mode == "calm" else "calm"
        for records, chance in arrivals[mode]:
            taken = min(records, SLOTS - queued - in_flush)
            paid, waiting, flushing, left = (
                FALLBACK_COST * (records - taken),
                queued + taken,
                in_flush,
                ticks_left,
            )
            if not left and waiting >= threshold:
                paid += FLUSH_COST
                waiting, flushing, left = 0, waiting, SETUP_TICKS + -(-waiting // PER_TICK)
            expected += chance * (paid + waiting)
            buffer = (waiting, flushing, left - 1) if left > 1 else (waiting, 0, 0)
            after[mode, *buffer] += chance * (1 - switch)
            after[other, *buffer] += chance * switch
        return expected, after

    states, total = {("calm", 0, 0, 0): 1.0}, 0
    for _ in range(TICKS):
        following = defaultdict(float)
        for state, chance in states.items():
            expected, after = step(*state)
            total += chance * expected
            for successor, share in after.items():
                following[successor] += chance * share
        states = following
    return total


def solve(folder):
    arrivals = defaultdict(list)
    for row in read(folder / "arrivals.csv"):
        arrivals[row["mode"]].append((int(row["records"]), int(row["percent"]) / 100))
    return {f"Flush at {threshold} records": -cost(arrivals, threshold) for threshold in (2, 4, 7, 10)}
