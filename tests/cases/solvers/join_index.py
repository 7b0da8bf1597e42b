"""Plan each query on the estimates, and cost that plan on the actual figures."""

import csv
from fractions import Fraction
from functools import cache
from math import prod

LOOKUP = 8
CANDIDATES = [
    ("orders", "customers"),
    ("payments", "orders"),
    ("products", "suppliers"),
    ("shipments", "orders"),
]


def read(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def work(query, rows, keys, index):
    @cache
    def size(joined, column):
        filtered = prod(rows[table] * Fraction(query[table][column]) / 100 for table in joined)
        return filtered / prod(rows[parent] for child, parent in keys if {child, parent} <= joined)

    @cache
    def rest(joined):
        guess, real = size(joined, "estimated_percent"), size(joined, "actual_percent")
        plans = []
        for child, parent in keys:
            if {child, parent} <= query.keys() and (child in joined) != (parent in joined):
                added = parent if child in joined else child
                estimated, actual = rest(joined | {added})
                plans.append((estimated + rows[added] + guess, actual + rows[added] + real))
                if added == parent or (child, parent) == index:
                    plans.append((estimated + LOOKUP * guess, actual + LOOKUP * real))
        return min(plans, default=(0, 0))

    return min([rows[table] + cost for cost in rest(frozenset([table]))] for table in query)[1]


def solve(folder):
    tables, queries, runs = read(folder / "tables.csv"), {}, {}
    rows = {row["table"]: int(row["rows"]) for row in tables}
    keys = [(row["table"], parent) for row in tables for parent in row["refers_to"].split()]
    for row in read(folder / "queries.csv"):
        queries.setdefault(row["query"], {})[row["table"]] = row
        runs[row["query"]] = int(row["daily_runs"])
    return {
        f"From {child} to {parent}": -float(
            sum(runs[name] * work(query, rows, keys, (child, parent)) for name, query in queries.items())
        )
        for child, parent in CANDIDATES
    }
