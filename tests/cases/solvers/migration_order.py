"""Find the cheapest order of the remaining moves after each first move."""

import csv

RENT = {"r1": 12, "r2": 9, "r3": 24, "r4": 16, "r5": 24, "r6": 12}
FIRST = ["E", "J", "L", "N"]


def read(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def solve(folder):
    services = read(folder / "services.csv")
    # A set of services that are still in the old centre is held as bits.
    bit = {row["service"]: 1 << at for at, row in enumerate(services)}
    weeks = {bit[row["service"]]: int(row["weeks_to_move"]) for row in services}
    rack = {bit[row["service"]]: row["rack"] for row in services}
    members = {name: sum(service for service in rack if rack[service] == name) for name in RENT}
    peers = {service: [] for service in weeks}
    for row in read(folder / "traffic.csv"):
        peers[bit[row["first"]]].append((bit[row["second"]], int(row["weekly_cost"])))
        peers[bit[row["second"]]].append((bit[row["first"]], int(row["weekly_cost"])))
    weekly, best = [0], [0]
    for old in range(1, 1 << len(services)):
        one = old & -old
        traffic = sum(-cost if peer & old else cost for peer, cost in peers[one])
        rent = 0 if (old ^ one) & members[rack[one]] else RENT[rack[one]]
        rate = weekly[old ^ one] + traffic + rent
        weekly.append(rate)
        best.append(
            min(span * rate + best[old ^ service] for service, span in weeks.items() if service & old)
        )
    every = len(best) - 1
    return {
        f"Service {name}": -(weeks[bit[name]] * weekly[every] + best[every ^ bit[name]]) for name in FIRST
    }
