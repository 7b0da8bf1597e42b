"""Find the cheapest order of the remaining moves after each first move."""

import csv
from functools import cache

RENT = {"r1": 15, "r2": 14, "r3": 10, "r4": 9}
FIRST = ["E", "H", "I", "K"]


def read(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def solve(folder):
    services = read(folder / "services.csv")
    weeks = {row["service"]: int(row["weeks_to_move"]) for row in services}
    rack = {row["service"]: row["rack"] for row in services}
    pairs = [(row["first"], row["second"], int(row["weekly_cost"])) for row in read(folder / "traffic.csv")]

    @cache
    def weekly(old):
        traffic = sum(cost for first, second, cost in pairs if (first in old) != (second in old))
        return traffic + sum(RENT[name] for name in {rack[service] for service in old})

    def move(service, old):
        return weeks[service] * weekly(old) + best(old - {service})

    @cache
    def best(old):
        return min((move(service, old) for service in old), default=0)

    return {f"Service {service}": -move(service, frozenset(weeks)) for service in FIRST}
