"""Find the best policy for the remaining days after each first ring."""

import csv
from functools import cache
from math import prod

DAYS, SCRAP = 5, 200


def read(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def solve(folder):
    states, rings = read(folder / "states.csv"), read(folder / "rings.csv")
    alarm = [[int(ring[state["state"]]) / 100 for state in states] for ring in rings]

    @cache
    def weigh(seen):
        """Give the chance of these results, and that chance times the expected loss."""
        chances = [
            int(state["percent"])
            / 100
            * prod(alarm[ring][at] if fired else 1 - alarm[ring][at] for ring, fired in seen)
            for at, state in enumerate(states)
        ]
        return sum(chances), sum(
            chance * int(state["loss_if_shipped"]) for chance, state in zip(chances, states, strict=True)
        )

    def trial(ring, seen):
        chance, loss = weigh(seen)
        today = chance * int(rings[ring]["daily_cost"]) + loss * int(rings[ring]["daily_harm_percent"]) / 100
        return today + sum(best(tuple(sorted((*seen, (ring, fired))))) for fired in (False, True))

    @cache
    def best(seen):
        chance, loss = weigh(seen)
        allowed = range(seen[-1][0], len(rings)) if len(seen) < DAYS else []
        return min(loss, chance * SCRAP, *(trial(ring, seen) for ring in allowed))

    return {ring["ring"].capitalize(): -trial(at, ()) for at, ring in enumerate(rings)}
