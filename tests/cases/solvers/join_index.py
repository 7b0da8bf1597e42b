"""Plan each query on the estimates, and cost that plan on the actual figures."""

import csv
from functools import cache
from math import prod

LOOKUP = 8
CANDIDATES = [
    ("customers", "regions"),
    ("shipments", "orders"),
    ("shipments", "depots"),
    ("tickets", "customers"),
]


def read(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def work(query, rows, keys):
    """Give the query's actual work under each candidate index."""
    keys = [key for key in keys if set(key) <= query.keys()]
    # Costs are multiplied by this, to keep every size whole.
    scale = 100 ** len(query) * prod(rows[parent] for _, parent in keys)

    @cache
    def survey(joined):
        divisor = 100 ** len(joined) * prod(
            rows[parent] for child, parent in keys if {child, parent} <= joined
        )
        guess, real = (
            scale // divisor * prod(rows[table] * query[table][at] for table in joined) for at in (0, -1)
        )
        return guess, real, [key for key in keys if (key[0] in joined) != (key[1] in joined)]

    @cache
    def rest(joined, index):
        guess, real, links = survey(joined)
        plans = []
        for child, parent in links:
            added = parent if child in joined else child
            estimated, actual = rest(joined | {added}, index)
            scan = scale * rows[added]
            plans.append((estimated + scan + guess, actual + scan + real))
            if added == parent or (child, parent) == index:
                plans.append((estimated + LOOKUP * guess, actual + LOOKUP * real))
        return min(plans, default=(0, 0))

    def chosen(index):
        return min(
            [scale * rows[table] + cost for cost in rest(frozenset([table]), index)] for table in query
        )

    return {index: chosen(index if index in keys else None)[1] / scale for index in CANDIDATES}


def solve(folder):
    tables, totals = read(folder / "tables.csv"), dict.fromkeys(CANDIDATES, 0)
    rows = {row["table"]: int(row["rows"]) for row in tables}
    keys = [(row["table"], parent) for row in tables for parent in row["refers_to"].split()]
    for row in read(folder / "queries.csv"):
        query = {table: [int(part) for part in row[table].split("/")] for table in rows if row[table]}
        for index, cost in work(query, rows, keys).items():
            totals[index] += int(row["daily_runs"]) * cost
    return {f"From {child} to {parent}": -total for (child, parent), total in totals.items()}
