"""Run the autoscaler through the shift under each setting."""

import csv

START, RATE, MAXIMUM, WORKER_CENTS, PENALTY_CENTS = 5, 100, 20, 100, 2


def read(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def cost(arrivals, target=80, minimum=3, window=2, boot=2):
    ready_at, advice, backlog, total = [0] * START, [], 0, 0
    for now, new in enumerate(arrivals):
        done = min(backlog + new, RATE * sum(at <= now for at in ready_at))
        backlog += new - done
        total += WORKER_CENTS * len(ready_at) + PENALTY_CENTS * backlog
        advice.append(min(MAXIMUM, max(minimum, -(-done // target))))
        wanted = max(advice[-window:])
        ready_at = ready_at[:wanted] + [now + boot + 1] * (wanted - len(ready_at))
    return total


def solve(folder):
    arrivals = [int(row["new_jobs"]) for row in read(folder / "jobs.csv")]
    return {
        "Lower the target": -cost(arrivals, target=65),
        "Raise the minimum": -cost(arrivals, minimum=7),
        "Look back over more periods": -cost(arrivals, window=5),
        "Use the slimmer image": -cost(arrivals, boot=1),
    }
