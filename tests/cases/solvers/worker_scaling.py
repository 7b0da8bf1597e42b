"""Run the autoscaler through the shift under each setting."""

import csv
from collections import Counter

START, QUOTA, MAXIMUM, WORKER_CENTS, PENALTY_CENTS = 5, 110, 20, 100, 3


def read(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def cost(shift, target=80, minimum=3, window=2, boot=2):
    pools, periods = shift
    ready_at = {pool["pool"]: [0] * START for pool in pools}
    advice, backlog, total = {name: [] for name in ready_at}, Counter(), 0
    for now, period in enumerate(periods):
        for pool in pools:
            name, rate = pool["pool"], int(pool["rate"])
            workers = ready_at[name]
            backlog[name] += int(period.get(name, 0))
            done = min(backlog[name], rate * sum(at <= now for at in workers))
            backlog[name] -= done
            if pool["passes_to"]:
                backlog[pool["passes_to"]] += done
            total += WORKER_CENTS * len(workers) + PENALTY_CENTS * backlog[name]
            advice[name].append(min(MAXIMUM, max(minimum, -(-100 * done // (target * rate)))))
            spare = QUOTA - sum(map(len, ready_at.values()))
            wanted = min(max(advice[name][-window:]), len(workers) + spare)
            ready_at[name] = workers[:wanted] + [now + boot + 1] * (wanted - len(workers))
    return total


def solve(folder):
    shift = read(folder / "pools.csv"), read(folder / "jobs.csv")
    return {
        "Lower the target": -cost(shift, target=70),
        "Raise the minimum": -cost(shift, minimum=5),
        "Look back over more periods": -cost(shift, window=7),
        "Use the slimmer image": -cost(shift, boot=1),
    }
