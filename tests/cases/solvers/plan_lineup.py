"""Monthly profit at the best prices for the four plans that remain."""

import csv

STEP, STEPS = 20, 12
STAYS = "Group"


def rows(path):
    table = csv.DictReader(path.read_text(encoding="utf-8").splitlines())
    return [
        {key: int(cell) if cell.lstrip("-").isdigit() else cell for key, cell in row.items()} for row in table
    ]


def best_last(segments, plan, held):
    """The best profit over the last plan's prices, from the highest step at which each segment takes it."""
    accounts, lost = [0] * (STEPS + 1), [0] * (STEPS + 1)
    for segment, (surplus, margin) in zip(segments, held, strict=True):
        step = (segment[plan["plan"]] - surplus) // STEP
        step = 0 if step < 0 else STEPS if step > STEPS else step
        accounts[step] += segment["accounts"]
        lost[step] += segment["accounts"] * margin
    return max(
        sum(lost[:step]) + sum(accounts[step:]) * (step * STEP - plan["cost_to_serve"])
        for step in range(1, STEPS + 1)
    )


def profit(segments, plans, held):
    """`held` is each segment's surplus and our margin, on its choice among the plans priced so far."""
    plan, *later = plans
    if not later:
        return best_last(segments, plan, held)
    results = []
    for price in range(STEP, STEP * STEPS + 1, STEP):
        offers = [(segment[plan["plan"]] - price, price - plan["cost_to_serve"]) for segment in segments]
        chosen = [new if new[0] >= old[0] else old for new, old in zip(offers, held, strict=True)]
        results.append(profit(segments, later, chosen))
    return max(results)


def solve(folder):
    plans, segments = rows(folder / "plans.csv"), rows(folder / "segments.csv")
    return {
        f"Withdraw {gone['plan']}": profit(
            segments, [plan for plan in plans if plan is not gone], [(0, 0)] * len(segments)
        )
        for gone in plans
        if gone["plan"] != STAYS
    }
