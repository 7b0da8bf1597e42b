"""Find the best policy for the remaining days after each first ring."""

import csv
from functools import cache
from operator import mul

DAYS, SCRAP = 8, 300


def read(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def solve(folder):
    states, rings = read(folder / "states.csv"), read(folder / "rings.csv")
    losses = [int(state["loss_if_shipped"]) for state in states]
    alarm = [[int(ring[state["state"]]) / 100 for state in states] for ring in rings]
    odds = [([1 - chance for chance in ring], ring) for ring in alarm]
    costs = [(int(ring["daily_cost"]), int(ring["daily_harm_percent"]) / 100) for ring in rings]

    @cache
    def chances(seen):
        if not seen:
            return [int(state["percent"]) / 100 for state in states]
        ring, fired = seen[-1]
        return list(map(mul, chances(seen[:-1]), odds[ring][fired]))

    @cache
    def weigh(seen):
        """Give the chance of these results, and that chance times the expected loss."""
        return sum(chances(seen)), sum(map(mul, chances(seen), losses))

    def trial(ring, seen):
        today = sum(map(mul, weigh(seen), costs[ring]))
        return today + best(tuple(sorted((*seen, (ring, False))))) + best((*seen, (ring, True)))

    @cache
    def best(seen):
        chance, loss = weigh(seen)
        allowed = range(seen[-1][0], len(rings)) if len(seen) < DAYS else []
        return min(loss, chance * SCRAP, *(trial(ring, seen) for ring in allowed))

    return {ring["ring"].capitalize(): -trial(at, ()) for at, ring in enumerate(rings)}
