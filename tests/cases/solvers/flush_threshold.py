"""Work out the expected cost of each of the writer's states, back from the session's end."""

import csv
from collections import defaultdict
from operator import mul

SLOTS, TICKS, FLUSH_COST, FALLBACK_COST, SETUP_TICKS, PER_TICK = 20, 80, 65, 30, 2, 4
THRESHOLDS = [4, 6, 9, 11]


def read(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def tick(buffer, records, threshold):
    queued, flushing, left = buffer
    taken = min(records, SLOTS - queued - flushing)
    paid, waiting = FALLBACK_COST * (records - taken), queued + taken
    if not left and waiting >= threshold:
        paid += FLUSH_COST
        waiting, flushing, left = 0, waiting, SETUP_TICKS + -(-waiting // PER_TICK)
    return paid + waiting, (waiting, flushing, left - 1) if left > 1 else (waiting, 0, 0)


def cost(arrivals, switches, threshold):
    buffers, places, steps = [(0, 0, 0)], {(0, 0, 0): 0}, defaultdict(list)
    for buffer in buffers:
        for mode, outcomes in arrivals.items():
            for records, chance in outcomes:
                paid, after = tick(buffer, records, threshold)
                if after not in places:
                    places[after] = len(buffers)
                    buffers.append(after)
                steps[mode].append((places[buffer], chance, paid, places[after]))
    ahead = {mode: [0.0] * len(buffers) for mode in arrivals}
    for _ in range(TICKS):
        by_buffer = list(zip(*ahead.values(), strict=True))
        for mode in arrivals:
            later = [sum(map(mul, switches[mode], costs)) for costs in by_buffer]
            now = ahead[mode] = [0.0] * len(buffers)
            for place, chance, paid, following in steps[mode]:
                now[place] += chance * (paid + later[following])
    return ahead["calm"][0]


def solve(folder):
    arrivals = defaultdict(list)
    for row in read(folder / "arrivals.csv"):
        arrivals[row["mode"]].append((int(row["records"]), int(row["percent"]) / 100))
    switches = {
        row["mode"]: [int(row[mode]) / 100 for mode in arrivals] for row in read(folder / "modes.csv")
    }
    return {f"Flush at {threshold} records": -cost(arrivals, switches, threshold) for threshold in THRESHOLDS}
